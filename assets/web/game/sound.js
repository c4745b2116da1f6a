// Plays the game's samples. Between sounds the audio is suspended, since running it costs power.

const LINGER_MS = 3000;

let audio, timer;

function keepRunning() {
  audio.resume().catch(() => {});
  clearTimeout(timer);
  timer = setTimeout(() => audio.suspend(), LINGER_MS);
}

// A page may make sound only if it began to in a click or a key.
function unlock() {
  if (audio || navigator.userActivation?.hasBeenActive === false) return;
  audio = new AudioContext();
  keepRunning();
}

export function play(samples, rate) {
  if (!audio) return;
  keepRunning();
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: rate });
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(audio.destination);
  source.start();
}

for (const kind of ["pointerup", "keydown"]) addEventListener(kind, unlock, { capture: true });

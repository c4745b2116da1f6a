// The player's files, in by a dialog or a drop and out as downloads, and the clipboard.

const TYPES = { pgn: "application/x-chess-pgn", png: "image/png", gif: "image/gif" };
// By then the browser has read it, even if it asked where to put it.
const DOWNLOAD_LIFE_MS = 120_000;

const MOST_KEPT = 4;

// The latest files stay, since one may be read again in another encoding, or have a game saved into it.
const kept = new Map();
let dropped;

function keep(name, bytes) {
  kept.delete(name);
  kept.set(name, bytes);
  if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value);
}

async function handIn(file) {
  // A folder has a name and no bytes. The game then says that it found no such file.
  const bytes = await file.arrayBuffer().then((buffer) => new Uint8Array(buffer), () => undefined);
  keep(file.name, bytes);
  return file.name;
}

export const bytesOf = (name) => kept.get(name);
export const readClipboard = async () => navigator.clipboard.readText();

// It names no types, since iOS would then refuse the ones that it does not know, such as PGN.
export function choose() {
  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  const chosen = new Promise((resolve) => {
    input.onchange = () => resolve(input.files[0] && handIn(input.files[0]));
    input.addEventListener("cancel", () => resolve());
  });
  document.body.appendChild(input).click();
  return chosen.finally(() => input.remove());
}

export function takeDropped() {
  const name = dropped;
  dropped = undefined;
  return name;
}

export function download(name, bytes) {
  const type = TYPES[name.split(".").pop()] ?? "application/octet-stream";
  // A second save goes on from this one. The bytes are a view of the game's memory.
  if (type === TYPES.pgn || kept.has(name)) keep(name, bytes.slice());
  const href = URL.createObjectURL(new Blob([bytes], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFE_MS);
}

addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", async (event) => {
  event.preventDefault();
  const [file] = event.dataTransfer.files;
  if (!file) return;
  dropped = await handIn(file);
  dispatchEvent(new Event("arrocco-drop"));
});

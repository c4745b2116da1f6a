// Runs the game's searches in Web Workers. One that is no longer wanted is ended with its worker.

// One for the opponent and one for the analysis.
const MOST_IDLE = 2;

const idle = [];
const jobs = new Map();
let program, lastJob = 0;

async function fetchFile(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  return response;
}

// Both parts are held here, so a new worker needs no network, and no file that a new release removed.
async function load() {
  const [script, wasm] = await Promise.all(["worker.js", "worker_bg.wasm"].map(fetchFile));
  return {
    url: URL.createObjectURL(new Blob([await script.text()], { type: "text/javascript" })),
    module: await WebAssembly.compile(await wasm.arrayBuffer()),
  };
}

async function newWorker() {
  program ??= load();
  const { url, module } = await program.catch((error) => {
    program = undefined;
    throw error;
  });
  const worker = new Worker(url);
  worker.postMessage(module);
  return worker;
}

// A failure shows when a job needs the worker.
export const prepare = () => newWorker().then((worker) => idle.push(worker), () => {});

export function start(name, question) {
  // The bytes are a view of the game's memory.
  const message = { name, question: question.slice() };
  const [number, job] = [++lastJob, {}];
  const messages = new ReadableStream({ start: (controller) => (job.messages = controller) });
  job.reader = messages.getReader();
  jobs.set(number, job);
  Promise.resolve(idle.pop() ?? newWorker()).then(
    (worker) => (jobs.has(number) ? employ(worker, job, message) : retire(worker)),
    () => jobs.has(number) && job.messages.enqueue(undefined),
  );
  return number;
}

function employ(worker, job, message) {
  job.worker = worker;
  worker.onerror = () => job.messages.enqueue(undefined);
  worker.onmessage = ({ data }) => {
    if (data instanceof Uint8Array) {
      job.worker = undefined;
      retire(worker);
    }
    job.messages.enqueue(data);
  };
  worker.postMessage(message);
}

function retire(worker) {
  if (idle.length < MOST_IDLE) idle.push(worker);
  else worker.terminate();
}

export const nextMessage = async (number) => (await jobs.get(number)?.reader.read())?.value;

export function stop(number) {
  const { worker, messages } = jobs.get(number);
  jobs.delete(number);
  if (worker) worker.onmessage = worker.onerror = null;
  worker?.terminate();
  messages.close();
}

export const sleep = (millis) => new Promise((resolve) => setTimeout(resolve, millis));

// Downloads the game and starts it. The Rust in the two `platform/web` folders calls `arrocco.host`.

import init from "./arrocco.js";
import * as files from "./files.js";
import "./input.js";
import * as locks from "./locks.js";
import * as page from "./page.js";
import * as sound from "./sound.js";
import * as storage from "./storage.js";
import * as typing from "./typing.js";
import * as workers from "./workers.js";

window.arrocco = { host: { files, locks, page, sound, storage, typing, workers } };

async function download() {
  const response = await fetch(new URL("arrocco_bg.wasm", import.meta.url));
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  const copy = response.clone();
  // Only a file that is served as wasm can be compiled while it arrives.
  const isWasm = response.headers.get("Content-Type") === "application/wasm";
  const compiled = isWasm ? WebAssembly.compileStreaming(response) : response.arrayBuffer().then(WebAssembly.compile);
  const [module] = await Promise.all([compiled, showProgress(copy.body.getReader())]);
  return module;
}

// The size comes from the page, since a host that compresses tells only the compressed one.
async function showProgress(reader) {
  for (let bytes = 0, part; !(part = await reader.read()).done; ) {
    bytes += part.value.length;
    page.showProgress((0.9 * bytes) / document.body.dataset.bytes);
  }
}

async function start() {
  if (!page.hasWebGl2()) return page.fail("no-webgl");
  const module = await download().catch((error) => page.fail("not-loaded", error.message));
  if (!module) return;
  await locks.whileStarting(() => init({ module_or_path: module }));
  await page.revealed;
  workers.prepare();
  // Without it the game needs the network, and is otherwise the same.
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}

start().catch((error) => page.crash(String(error)));

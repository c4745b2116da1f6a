// The page around the canvas: its cover, its address and what it tells a screen reader.

export { setLanguage } from "./language.js";

const board = document.querySelector("#board");
const cover = document.querySelector("#cover");
const coarsePointer = matchMedia("(pointer: coarse)");
// What starts a game or a mode. How the board looks stays in the address.
const ASKS_FOR_GAME = ["fen", "pgn", "white", "black", "clock", "chess960", "lesson", "showcase", "puzzle"];
// Graphics that are lost again this soon would only be lost once more.
const LEAST_MS_BETWEEN_RELOADS = 30_000;
const MOST_ANNOUNCEMENTS = 6;

let context, spare, hasFailed, markRevealed;

export const revealed = new Promise((resolve) => (markRevealed = resolve));
export const boardCanvas = () => board;
export const address = () => location.href;
export const bareAddress = () => location.href.split(/[?#]/)[0];
export const hasTouchScreen = () => coarsePointer.matches;
export const setProbe = (json) => (window.arrocco.probe = JSON.parse(json));
export const showProgress = (share) => (cover.querySelector("progress").value = share);

// A canvas has one context, so this is also the one that the game gets.
export function hasWebGl2() {
  context = board.getContext("webgl2", { antialias: false, depth: false });
  return Boolean(context);
}

// For a picture or a clip. With too many contexts a browser ends the oldest, which is the board's.
export function spareCanvas() {
  spare?.getContext("webgl2")?.getExtension("WEBGL_lose_context")?.loseContext();
  return (spare = document.createElement("canvas"));
}

export function reveal() {
  if (hasFailed) return;
  showProgress(1);
  cover.classList.add("lifted");
  board.focus();
  markRevealed();
}

// Shows the cover's message with this id. The first failure is the cause of any others.
export function fail(id, details = "") {
  if (hasFailed) return;
  hasFailed = true;
  cover.classList.remove("lifted");
  cover.querySelector("#details").textContent = details;
  for (const part of cover.querySelectorAll(`progress, #loading, #${id}, #details, button`)) part.hidden = !part.hidden;
}

export function crash(details) {
  if (context?.isContextLost()) return reloadForGraphics();
  console.error(details);
  fail("crashed", details);
}

// All that matters is stored, and starting again is surer than rebuilding every texture.
function reloadForGraphics() {
  if (hasFailed) return;
  fail("graphics-lost");
  if (Date.now() - (history.state?.graphicsLostAt ?? 0) < LEAST_MS_BETWEEN_RELOADS) return;
  history.replaceState({ ...history.state, graphicsLostAt: Date.now() }, "");
  if (document.hidden) document.addEventListener("visibilitychange", () => location.reload());
  else location.reload();
}

export function forgetAskedGame() {
  const url = new URL(location.href);
  for (const part of ["search", "hash"]) {
    const pairs = url[part].replace(/^[?#]+/, "").split("&");
    url[part] = pairs.filter((pair) => !ASKS_FOR_GAME.includes(pair.split("=")[0])).join("&");
  }
  history.replaceState(history.state, "", url);
}

export function announce(text) {
  const region = document.querySelector("#announcements");
  region.appendChild(document.createElement("p")).textContent = text;
  if (region.childElementCount > MOST_ANNOUNCEMENTS) region.firstChild.remove();
}

export function toggleFullscreen() {
  const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen?.();
  change?.catch(() => {});
}

export function wakeWith(wake) {
  for (const kind of ["paste", "arrocco-drop"]) {
    addEventListener(kind, () => hasFailed || wake());
  }
}

// Where a device is emulated, Chromium gives CSS pixels here. Without it winit multiplies by the scale, as in Safari.
delete ResizeObserverEntry.prototype.devicePixelContentBoxSize;

board.addEventListener("webglcontextlost", reloadForGraphics);
// A link that differs only after `#` does not load the page by itself.
addEventListener("hashchange", () => location.reload());
// A page that comes back from the browser's history has lost its locks, and may hold an old game.
addEventListener("pageshow", (event) => event.persisted && location.reload());

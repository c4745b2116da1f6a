// Keeps one whole release for when there is no network. `scripts/web` fills in its name and files.

const PREFIX = `arrocco ${registration.scope} `;
const CACHE = `${PREFIX}@GAME@`;
const FILES = ["./", ..."@FILES@".split(" ")];
// On a network that is there only in name, the kept page is better than a long wait.
const PATIENCE_MS = 3000;

async function keepRelease() {
  const cache = await caches.open(CACHE);
  // A release's own folder never changes, so the copy that was just downloaded will do.
  const request = (file) => new Request(file, { cache: file.startsWith("@GAME@") ? "force-cache" : "no-cache" });
  await cache.addAll(FILES.map(request));
  await skipWaiting();
}

async function forgetOthers() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await clients.claim();
}

const kept = (request) => caches.match(request, { cacheName: CACHE, ignoreVary: true });

// The page names its release, so it is the one file that is asked for first.
async function newestPage(request) {
  const fresh = await fetch(request.url, { cache: "no-cache", redirect: "manual", signal: AbortSignal.timeout(PATIENCE_MS) })
    .catch(() => undefined);
  const isUsable = fresh?.ok || fresh?.type === "opaqueredirect";
  return isUsable ? fresh : ((await kept("./")) ?? fetch(request));
}

addEventListener("install", (event) => event.waitUntil(keepRelease()));
addEventListener("activate", (event) => event.waitUntil(forgetOthers()));
addEventListener("fetch", (event) => {
  const { request } = event;
  const file = request.url.split(/[?#]/)[0].slice(registration.scope.length);
  if (request.mode === "navigate" && ["", "index.html"].includes(file)) {
    event.respondWith(newestPage(request));
  } else if (FILES.includes(file)) {
    event.respondWith(kept(file).then((response) => response ?? fetch(request)));
  }
});

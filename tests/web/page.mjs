// The folder on a file host: its first paint, its size, no network, and a new release.

import assert from "node:assert/strict";
import { cp, mkdtemp, readFile, readdir, rename, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { DESKTOP, SITE, serve } from "./browser.mjs";
import { host, scenario } from "./suite.mjs";

// The same game in a folder of another name, as `scripts/web` would leave it.
async function nextRelease() {
  const folder = await mkdtemp(join(tmpdir(), "arrocco-"));
  await cp(SITE, folder, { recursive: true });
  const old = (await readdir(folder)).find((name) => name.startsWith("game-"));
  await rename(join(folder, old), join(folder, "game-next"));
  for (const file of ["index.html", "service-worker.js"].map((name) => join(folder, name))) {
    await writeFile(file, (await readFile(file, "utf8")).replaceAll(old, "game-next"));
  }
  return folder;
}

async function untilKept(page, release) {
  for (let tries = 0; tries < 300; tries++) {
    const names = await page.evaluate(async () => (navigator.serviceWorker.controller ? caches.keys() : []));
    if (names.length === 1 && names[0].includes(release)) return;
    await page.waitForTimeout(200);
  }
  assert.fail(`${release} was never the one release kept`);
}

scenario("after one visit it works with no network, and it still takes a new release", async (open, context) => {
  // This host does not know what wasm is.
  const plain = await serve(SITE, { ".html": "text/html", ".js": "text/javascript" });
  const next = await nextRelease();
  try {
    const game = await open("", plain.url);
    await untilKept(game.page, "game-");
    const session = await context.newCDPSession(game.page);
    const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
    assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);

    plain.folder = next;
    await game.reload();
    assert.match(await game.page.getAttribute("script[src]", "src"), /^game-next/);
    await untilKept(game.page, "game-next");

    plain.close();
    await game.page.goto(`${plain.url}?probe&white=level:3`);
    await game.until((probe) => probe.moves.length === 1);
  } finally {
    plain.close();
    await rm(next, { recursive: true });
  }
}, { ...DESKTOP, serviceWorkers: "allow" });

scenario("the page shows the board and a bar while it loads, and says if WebGL2 is missing", async (_, context) => {
  const page = await context.newPage();
  await page.route("**/*.wasm", () => {});
  await page.goto(host.url);
  assert.ok((await page.evaluate(() => document.images[0].naturalWidth)) > 0);
  assert.ok(await page.isVisible("progress"));

  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.reload();
  await page.getByText("WebGL2").waitFor();
  assert.ok(!(await page.isVisible("progress")));
});

scenario("the best quality is drawn without an error", async (open) => {
  for (const quality of ["medium", "high"]) {
    const game = await open(`&quality=${quality}`);
    assert.equal((await game.settled()).message, null);
    await game.page.close();
  }
}, { viewport: { width: 560, height: 540 } });

test("the whole folder is at most 8 MB when compressed", { skip: Boolean(process.env.ARROCCO_WEB_QUICK) }, async () => {
  let bytes = 0;
  for (const entry of await readdir(SITE, { recursive: true, withFileTypes: true })) {
    if (entry.isFile()) bytes += gzipSync(await readFile(join(entry.parentPath, entry.name))).length;
  }
  assert.ok(bytes > 1e6 && bytes <= 8e6, `${bytes} bytes`);
});

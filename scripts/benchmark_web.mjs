// The measurements of `scripts/benchmark-web`.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

import { Game, SITE, launch, serve } from "../tests/web/browser.mjs";

const ROUNDS = 5;
const SECONDS_AT_REST = 20;
// The cube's window has this size.
const DEVICE = { viewport: { width: 1280, height: 720 } };

const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1];
const summary = (values) =>
  `${median(values).toFixed(2)} (${Math.min(...values).toFixed(2)} to ${Math.max(...values).toFixed(2)})`;

async function compare(what, peer, ours, theirs) {
  const [own, others] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    own.push(await ours());
    others.push(await theirs());
  }
  console.log(`${what}: ${summary(own)}; ${peer}: ${summary(others)}; ratio ${(median(own) / median(others)).toFixed(2)}`);
}

async function size(context, host) {
  host.served.length = 0;
  const game = await Game.open(context, `${host.url}?probe&white=level:1`);
  await game.until((probe) => probe.moves.length > 0);
  const files = [...new Set(host.served)].map((file) => readFileSync(file));
  const megabytes = (pack) => (files.reduce((sum, file) => sum + pack(file).length, 0) / 1e6).toFixed(2);
  console.log(`Up to the computer's first move: ${megabytes(gzipSync)} MB gzipped, ${megabytes((file) => file)} MB plain`);
}

// Runs in the page. Reading a pixel waits until all that was asked for has been drawn.
function timeFirstFrame() {
  const { drawElementsInstanced } = WebGL2RenderingContext.prototype;
  const CUBE_INDICES = 36;
  let context, hasCube;
  WebGL2RenderingContext.prototype.drawElementsInstanced = function (mode, count, ...rest) {
    [context, hasCube] = [this, hasCube || count === CUBE_INDICES];
    drawElementsInstanced.call(this, mode, count, ...rest);
  };
  window.firstFrame = new Promise((resolve) => {
    const timer = setInterval(() => {
      if (!(window.arrocco ? document.querySelector(".lifted") : hasCube)) return;
      context.readPixels(0, 0, 1, 1, context.RGBA, context.UNSIGNED_BYTE, new Uint8Array(4));
      clearInterval(timer);
      resolve(performance.now() / 1000);
    }, 10);
  });
}

async function start(context, host) {
  const cube = await serve(process.env.ARROCCO_CUBE);
  await context.addInitScript(timeFirstFrame);
  const seconds = async ({ url }) => {
    const page = await context.newPage();
    await page.goto(url);
    return page.evaluate(() => window.firstFrame).finally(() => page.close());
  };
  for (const each of [host, cube]) await seconds(each);
  await compare("Seconds to the first finished frame", "one cube", () => seconds(host), () => seconds(cube));
  cube.close();
}

async function rest(context, host) {
  const game = await Game.open(context, `${host.url}?probe&black=level:3`);
  await game.play("e2e4");
  await game.page.waitForTimeout(10_000);
  const session = await context.browser().newBrowserCDPSession();
  const sample = async () => {
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    return [processInfo.reduce((sum, it) => sum + it.cpuTime, 0), (await game.settled()).frame];
  };
  const [cpu, frames] = await sample();
  await game.page.waitForTimeout(1000 * SECONDS_AT_REST);
  const [laterCpu, laterFrames] = await sample();
  const percent = (100 * (laterCpu - cpu)) / SECONDS_AT_REST;
  console.log(`At rest: ${laterFrames - frames} frames, and ${percent.toFixed(2)}% of a core in all of Chromium's processes`);
}

async function engine(context, host) {
  const { page } = await Game.open(context, `${host.url}?probe`);
  const inWorker = () =>
    page.evaluate(async () => {
      const { workers } = window.arrocco.host;
      const job = workers.start("bench", new Uint8Array());
      // The answer is a length and then digits.
      const digits = (await workers.nextMessage(job)).slice(1);
      workers.stop(job);
      return new TextDecoder().decode(digits) / 1e6;
    });
  const native = () => /(\d+) nps/.exec(execFileSync(process.env.ARROCCO_NATIVE, ["bench"]))[1] / 1e6;
  await compare("Million nodes a second in a worker", "native", inWorker, native);
}

const all = { size, start, rest, engine };
const [browser, host] = [await launch(), await serve(SITE)];
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(all)) {
  const context = await browser.newContext({ ...DEVICE, serviceWorkers: "block" });
  await all[name](context, host);
  await context.close();
}
await browser.close();
host.close();

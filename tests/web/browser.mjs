// Serves a folder as a plain file host would, and plays the game in Chromium by its probe.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { extname, join } from "node:path";

const { chromium } = createRequire(import.meta.url)("playwright-core");

export const SITE = process.env.ARROCCO_SITE;
export const DESKTOP = { viewport: { width: 1000, height: 640 } };
export const touchScreen = (width, height, deviceScaleFactor = 1) =>
  ({ viewport: { width, height }, deviceScaleFactor, hasTouch: true, isMobile: true });

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };
const PATH = "/some/path/";
// In software, on a busy machine.
const PATIENCE_MS = Number(process.env.ARROCCO_PATIENCE_MS ?? 90_000);

export function launch(...flags) {
  const executablePath = execFileSync("sh", ["-c", 'command -v "${CHROMIUM:-chromium}"'], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", ...flags] });
}

// Set `folder` to publish another release. `served` has the file of each request.
export async function serve(folder, types = TYPES) {
  const host = { folder, served: [] };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://host");
    const file = join(host.folder, pathname.slice(PATH.length) || "index.html");
    const body = pathname.startsWith(PATH) && (await readFile(file).catch(() => false));
    if (!body) return response.writeHead(404).end();
    host.served.push(file);
    const type = types[extname(file)] ?? "application/octet-stream";
    // As long as GitHub Pages lets a browser keep a file.
    response.writeHead(200, { "Content-Type": type, "Cache-Control": "max-age=600" }).end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  host.url = `http://127.0.0.1:${server.address().port}${PATH}`;
  host.close = () => server.close().closeAllConnections();
  return host;
}

// One tab.
export class Game {
  static async open(context, url) {
    const game = new Game(await context.newPage(), new URL(url).origin);
    await game.page.goto(url);
    await game.settled();
    game.isTouch = await game.page.evaluate(() => navigator.maxTouchPoints > 0);
    return game;
  }

  constructor(page, origin) {
    this.page = page;
    this.errors = [];
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("console", (message) => {
      // Bevy logs its errors as plain messages.
      if (message.type() === "error" || message.text().includes("ERROR")) this.errors.push(message.text());
    });
    page.on("pageerror", (error) => this.errors.push(String(error)));
    page.on("request", (request) => request.url().includes(origin) || this.errors.push(`a request to ${request.url()}`));
  }

  // Returns the first report for which `holds` does.
  async until(holds) {
    let probe;
    for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await this.page.waitForTimeout(40)) {
      probe = await this.page.evaluate(() => window.arrocco?.probe).catch(() => undefined);
      if (probe && holds(probe)) return probe;
      assert.deepEqual(this.errors, []);
    }
    const { pieces, squares, button_sizes, ...seen } = probe ?? {};
    assert.fail(`${holds} never held: ${JSON.stringify(seen)}`);
  }

  settled() {
    return this.until((probe) => probe.settled && !probe.thinking);
  }

  // Returns once the game has answered with the frames that the click needs.
  async click([x, y]) {
    const { frame } = await this.until(() => true);
    await (this.isTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    await this.until((probe) => probe.frame > frame + 1);
  }

  async press(...labels) {
    for (const label of labels) {
      const probe = await this.until((probe) => label in probe.buttons && (probe.settled || probe.mode === "showcase"));
      await this.click(probe.buttons[label]);
    }
  }

  // For a button at the end of a page that scrolls.
  async scrollAndPress(label) {
    await this.page.keyboard.press("PageDown");
    await this.page.waitForTimeout(500);
    await this.press(label);
  }

  async move(from, to) {
    await this.click((await this.settled()).squares[from]);
    const { squares } = await this.until((probe) => probe.settled && probe.selected === from);
    await this.click(squares[to]);
    await this.until((probe) => probe.selected !== from);
  }

  // Moves such as "e2e4 e7e5".
  async play(moves) {
    for (const move of moves.split(" ")) await this.move(move.slice(0, 2), move.slice(2));
    return this.settled();
  }

  async reload() {
    await this.page.reload();
    return this.until((probe) => probe.settled);
  }

  // Drags a finger between two points.
  async swipe([fromX, fromY], [toX, toY]) {
    const screen = await this.page.context().newCDPSession(this.page);
    const touch = (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", { x: fromX, y: fromY });
    for (const share of [0.1, 0.4, 0.7, 1, 1.001]) {
      await touch("touchMove", { x: fromX + share * (toX - fromX), y: fromY + share * (toY - fromY) });
      await this.page.waitForTimeout(120);
    }
    await touch("touchEnd");
  }

  // Presses a button, and returns the name and bytes of the download that it starts.
  async download(label) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(label)]);
    return [download.suggestedFilename(), await readFile(await download.path())];
  }
}

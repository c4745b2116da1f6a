// What outlasts a reload, a closed tab, a second tab, lost graphics and storage that fails.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";

import { scenario } from "./suite.mjs";

scenario("a reload and a closed tab keep the game, its clocks and the settings", async (open) => {
  const game = await open("&black=level:1&clock=5+3");
  await game.press("Menu", "Settings", "Marble", "Back");
  await game.move("e2", "e4");
  const { moves } = await game.until((probe) => probe.moves.length === 2);
  const { clocks } = await game.until((probe) => probe.clocks.white < 298_000);
  const resumed = await game.reload();
  assert.deepEqual(resumed.moves, moves);
  assert.ok(resumed.clocks.white <= clocks.white && "Resume" in resumed.buttons, JSON.stringify(resumed.clocks));

  await game.page.close();
  const later = await open();
  assert.deepEqual((await later.settled()).moves, moves);
  assert.match(await later.page.evaluate(() => localStorage["arrocco/settings.toml"]), /theme = "marble"/);
});

scenario("what version 1 left in the storage opens whole", async (open, context) => {
  const samples = {
    "arrocco/autosave/2026-03-14-193005-5f3a9c1e.toml": "autosave-v1.toml",
    "arrocco/lessons.toml": "lessons-v1.toml",
  };
  for (const [key, name] of Object.entries(samples)) {
    const value = `1773516605000\n${await readFile(new URL(`../samples/${name}`, import.meta.url))}`;
    await context.addInitScript(([key, value]) => (localStorage[key] ??= value), [key, value]);
  }
  const game = await open();
  const { moves, clocks } = await game.settled();
  assert.deepEqual([moves, clocks.white, clocks.black], [["e4", "c5", "Nf3"], 591_200, 287_654]);
  await game.press("Menu", "Learn", "The rook");
  assert.equal((await game.until((probe) => probe.settled && probe.lesson)).lesson.step, 2);
});

scenario("two tabs lose nothing of each other's", async (open) => {
  const first = await open();
  await first.play("e2e4");
  const second = await open();
  assert.deepEqual((await second.play("d2d4")).moves, ["d4"]);
  await second.press("Menu", "Settings");
  await second.until((probe) => probe.settled && probe.page === "settings");
  await second.scrollAndPress("Loud");
  await first.page.bringToFront();
  await first.play("e7e5");
  await first.press("Menu", "Settings");
  await first.until((probe) => probe.settled && probe.page === "settings");
  await first.scrollAndPress("Fast");
  await first.settled();

  const stored = await first.page.evaluate(() => Object.values({ ...localStorage }).join("\n"));
  for (const part of ["1. e4 e5", "1. d4", "volume = 100", 'animation = "fast"']) assert.ok(stored.includes(part), part);
});

scenario("full storage gives a notice, play goes on, and the game is saved once there is room", async (open) => {
  const game = await open();
  await game.page.evaluate(() => {
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      try {
        localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
      } catch {}
    }
  });
  await game.play("e2e4 e7e5");
  await game.until((probe) => /storage is full/.test(probe.message));
  await game.page.evaluate(() => localStorage.removeItem("filler"));
  await game.until((probe) => /saved again/.test(probe.message));
});

scenario("lost graphics do not cost the game, even where storage is refused", async (open, context) => {
  await context.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get: refuse });
    Object.defineProperty(navigator, "locks", { value: undefined });
  });
  const game = await open();
  await game.play("e2e4");
  await game.until((probe) => /stores nothing/.test(probe.message));
  const loseContext = () => board.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext();
  await Promise.all([game.page.waitForEvent("load"), game.page.evaluate(loseContext)]);
  assert.deepEqual((await game.play("e7e5")).moves, ["e4", "e5"]);
});

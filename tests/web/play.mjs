// Games by mouse and keyboard.

import assert from "node:assert/strict";

import { scenario } from "./suite.mjs";

scenario("two people play to mate by mouse, heard and announced, and the page then rests", async (open, context) => {
  await context.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.sounds = 0;
    AudioBufferSourceNode.prototype.start = function () {
      window.sounds++;
      start.call(this);
    };
  });
  const game = await open();
  const { result, termination } = await game.play("f2f3 e7e5 g2g4 d8h4");
  assert.deepEqual([result, termination], ["0-1", "checkmate"]);
  assert.match(await game.page.textContent("#announcements"), /queen.*h4/i);
  assert.ok((await game.page.evaluate(() => window.sounds)) >= 4);

  // The picture at rest improves for up to two seconds.
  await game.page.waitForTimeout(3000);
  const { frame } = await game.settled();
  await game.page.waitForTimeout(2000);
  assert.equal((await game.settled()).frame, frame);
});

scenario("the computer thinks in a worker, and can be stopped, asked for a hint and offered a draw", async (open) => {
  const game = await open("&black=level:10&fen=r3k2r/ppp2ppp/2n5/8/8/2N5/PPP2PPP/R3K2R_w_KQkq_-_0_12");
  await game.move("a2", "a3");
  await game.until((probe) => probe.thinking);
  assert.ok(game.page.workers().length > 0);
  // A search on the page's thread would keep this click waiting until it had moved.
  await game.page.keyboard.press("Control+z");
  assert.deepEqual((await game.until((probe) => probe.settled && !probe.thinking)).moves, []);

  await game.page.keyboard.type("h3\n");
  await game.until((probe) => probe.moves.length === 2);
  await game.press("Hint");
  await game.until((probe) => /Look at/.test(probe.message));
  await game.press("Offer draw");
  await game.until((probe) => /declines/.test(probe.message) || probe.termination === "agreement");
});

scenario("a clock is right after a time with no frames, and the computer is not charged for it", async (open) => {
  const game = await open("&black=level:2&clock=1+0");
  await game.move("e2", "e4");
  // What a hidden tab gets.
  await game.page.evaluate(async () => {
    const [request, waiting] = [window.requestAnimationFrame, []];
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    await new Promise((resolve) => setTimeout(resolve, 6000));
    window.requestAnimationFrame = request;
    waiting.forEach((callback) => request(callback));
  });
  const { clocks } = await game.until((probe) => probe.moves.length === 2);
  assert.ok(clocks.black > 56_000, JSON.stringify(clocks));
});

scenario("a rated game of Chess960 castles through the worker, and its rating and accuracy outlast a reload", async (open) => {
  const game = await open("&black=elo:1500&chess960=3");
  await game.move("f1", "g1");
  const { moves, rating } = await game.until((probe) => probe.moves.length === 2);
  assert.equal(moves[0], "O-O");
  await game.press("Resign", "Yes");
  const after = await game.until((probe) => probe.rating.games < rating.games);

  assert.ok(!game.page.url().includes("chess960"));
  await game.reload();
  await game.press("Menu", "Your rating");
  const shown = await game.until((probe) => probe.texts.some((text) => /Accuracy \d+%/.test(text)));
  assert.equal(shown.rating.games, after.rating.games);
});

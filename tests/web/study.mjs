// Lessons, the review and the showcase, whose thinking is done in workers.

import assert from "node:assert/strict";

import { scenario } from "./suite.mjs";

scenario("a lesson is solved, and its progress is there after a reload", async (open) => {
  const game = await open("&lesson=rook");
  assert.ok((await game.play("d4d7 d7g7 g7g2")).lesson.solved);
  await game.reload();
  await game.press("Back", "The rook");
  assert.equal((await game.until((probe) => probe.settled && probe.lesson)).lesson.step, 2);
});

scenario("an ending is solved for a demonstration, and a game is reviewed", async (open, context) => {
  await context.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    window.asked = [];
    Worker.prototype.postMessage = function (message) {
      window.asked.push(message.name);
      postMessage.call(this, message);
    };
  });
  const game = await open("&lesson=rook-mate");
  for (let probe; !("Show me" in (probe = await game.settled()).buttons) || probe.lesson.step < probe.lesson.steps; ) {
    await game.press("Skip" in probe.buttons ? "Skip" : "Next");
  }
  await game.press("Show me");
  await game.until((probe) => probe.moves.length > 0);
  assert.ok((await game.page.evaluate(() => window.asked)).includes("ending"));

  await game.page.close();
  const review = await open("#pgn=1.e4+e5+2.Qh5+Nc6+3.Bc4+Nf6+4.Qxf7");
  await review.press("Review", "Next mistake");
  await review.page.waitForFunction(() => /Nf6: blunder.*Allows mate in one/.test(announcements.textContent));
  assert.equal((await review.settled()).moves.at(-1), "Nf6");
});

scenario("the showcase runs, and the computer plays itself in it", async (open) => {
  const game = await open();
  await game.press("Watch");
  await game.until((probe) => probe.mode === "showcase" && probe.moves.length > 0);
  await game.page.keyboard.press("s");
  await game.until((probe) => probe.showcase.title === "The computer plays itself");
});

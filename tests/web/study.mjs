// Lessons, the review, puzzles and the showcase, whose thinking is done in workers.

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

scenario("a lost game is reviewed and explored, and its mistake is a puzzle after a reload", async (open) => {
  const game = await open("&black=level:9&fen=r5k1/5ppp/8/8/8/8/5PPP/3R2K1_w");
  await game.play("d1d7");
  await game.play("d7d1");
  await game.press("Review", "Next mistake", "Analyse", "Previous move");
  const { analysis } = await game.until((probe) => probe.moves.length === 0 && probe.analysis?.depth > 5);
  assert.equal(analysis.lines.length, 3);
  await game.press("Line 1");
  await game.until((probe) => "Delete variation" in probe.buttons);

  await game.reload();
  await game.press("Puzzles");
  await game.until((probe) => probe.texts.some((text) => text.includes("you played Rd7")));
  await game.play("h2h3");
  await game.until((probe) => probe.puzzle.state === "solved");
});

scenario("a file of puzzles is read, and its bad row counted", async (open) => {
  const game = await open("&puzzle");
  await game.press("Choose puzzles");
  const [dialog] = await Promise.all([game.page.waitForEvent("filechooser"), game.press("Choose a file")]);
  const rows = "mine,7k/1p3ppp/8/8/8/8/8/R5K1 b - - 0 1,b7b6 a1a8,600\nbroken,,,\n";
  await dialog.setFiles({ name: "puzzles.csv", mimeType: "text/csv", buffer: Buffer.from(rows) });
  await game.until((probe) => probe.puzzle?.id === "mine" && /1 bad row/.test(probe.message));
  const { puzzle, rating } = await game.play("a1a8");
  assert.ok(puzzle.state === "solved" && rating.puzzles > 700);
});

scenario("the showcase runs, and the computer plays itself in it", async (open) => {
  const game = await open();
  await game.press("Watch");
  await game.until((probe) => probe.mode === "showcase" && probe.moves.length > 0);
  await game.page.keyboard.press("s");
  await game.until((probe) => probe.showcase.title === "The computer plays itself");
});

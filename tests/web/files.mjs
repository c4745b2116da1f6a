// Games in by a dialog, a drop, a paste or a link, and out as downloads and links.

import assert from "node:assert/strict";

import { DESKTOP } from "./browser.mjs";
import { scenario } from "./suite.mjs";

const WITH_CLIPBOARD = { ...DESKTOP, permissions: ["clipboard-read", "clipboard-write"] };
const pgn = (move) => `[White "Réti"]\r\n[Black "Tartakower"]\r\n\r\n1. ${move} *\r\n`;

async function assertOpens(game, move) {
  await game.until((probe) => probe.mode === "review" && probe.settled && probe.page === "game");
  for (let tries = 0; tries < 50 && (await game.settled()).moves[0] !== move; tries++) {
    await game.page.keyboard.press("End");
    await game.page.waitForTimeout(200);
  }
  assert.deepEqual((await game.settled()).moves, [move]);
}

scenario("a game opens from the dialog, a drop and the clipboard, and is downloaded", async (open) => {
  const game = await open();
  await game.press("Menu", "Open");
  const [dialog] = await Promise.all([game.page.waitForEvent("filechooser"), game.press("Choose a file")]);
  await dialog.setFiles({ name: "a.pgn", mimeType: "text/plain", buffer: Buffer.from(`\ufeff${pgn("a3")}`, "utf16le") });
  await assertOpens(game, "a3");

  await game.page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "b.pgn"));
    board.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, pgn("b3"));
  await assertOpens(game, "b3");

  await game.page.evaluate((text) => navigator.clipboard.writeText(text), pgn("c3"));
  await game.page.keyboard.press("Control+v");
  await assertOpens(game, "c3");
  await game.page.evaluate((text) => navigator.clipboard.writeText(text), pgn("d3"));
  await game.press("Games", "Paste");
  await assertOpens(game, "d3");

  await game.press("Save as");
  const [name, bytes] = await game.download("Download");
  assert.equal(name, "Réti - Tartakower.pgn");
  assert.match(bytes.toString(), /\[White "Réti"\][^]*1\. d3 \*/);
}, WITH_CLIPBOARD);

scenario("a game is saved into its file twice, and each download has the others as they were", async (open) => {
  const game = await open();
  await game.press("Menu", "Open");
  const [dialog] = await Promise.all([game.page.waitForEvent("filechooser"), game.press("Choose a file")]);
  const [before, after] = [`${pgn("a3")}\r\n`, `\r\n${pgn("c3")}`];
  await dialog.setFiles({ name: "club.pgn", mimeType: "text/plain", buffer: Buffer.from(before + pgn("b3") + after) });
  await game.press("Game 2");
  for (const [mark, shown, written] of [["Good move", "b3!", "b3 $1"], ["Blunder", "b3??", "b3 $4"]]) {
    await game.press(mark);
    await game.until((probe) => probe.texts.includes(shown));
    const [name, bytes] = await game.download("Save");
    const text = bytes.toString();
    assert.ok(name === "club.pgn" && text.startsWith(before) && text.endsWith(`${written} *\r\n${after}`), text);
  }
});

scenario("a picture and a clip are downloaded, and nothing that needs a program is offered", async (open) => {
  const game = await open("&black=level:1");
  assert.ok(!("Other engine" in (await game.settled()).buttons));
  await game.play("e2e4");
  await game.press("Menu", "Save picture", "Small");
  const [name, png] = await game.download("Download");
  assert.deepEqual([name.slice(-4), png.readUInt32BE(16), png.readUInt32BE(20)], [".png", 640, 480]);
  assert.ok(png.length > 100_000, "a picture with no board in it is far smaller");

  await game.press("Menu", "Save clip");
  assert.ok(!("MP4" in (await game.until((probe) => "Download" in probe.buttons)).buttons));
  const [, gif] = await game.download("Download");
  assert.equal(gif.toString("latin1", 0, 6), "GIF89a");
  assert.ok(gif.length > 100_000);
});

scenario("a shared link opens the whole game, for review or as a show", async (open) => {
  const game = await open();
  const { moves } = await game.play("e2e4 f7f6 d1h5");
  const links = [];
  await game.press("Menu");
  for (const label of ["Share", "Share as a show"]) {
    await game.press(label);
    await game.until((probe) => probe.settled && /link/.test(probe.message));
    links.push(await game.page.evaluate(() => navigator.clipboard.readText()));
  }
  await game.page.goto(`${links[0]}&probe`);
  await game.until((probe) => probe.settled && probe.mode === "review");
  await game.page.keyboard.press("End");
  assert.deepEqual((await game.until((probe) => probe.moves.length === 3)).moves, moves);

  await game.page.goto(`${links[1]}&probe`);
  await game.until((probe) => probe.mode === "showcase" && probe.moves[0] === "e4");
}, WITH_CLIPBOARD);

scenario("a bad parameter gets a notice, and its text stays text", async (open) => {
  const game = await open(`&white=uci:sh&fen=8/8/8/8/8/8/8/K6k+${encodeURIComponent("<img/src=x>")}&theme=${"a".repeat(300)}`);
  const { message } = await game.until((probe) => probe.message);
  assert.match(message, /"theme" is too long.*"white".*<img\/src=x>/);
  assert.equal(await game.page.locator("img").count(), 1);
  assert.deepEqual((await game.play("e2e4")).moves, ["e4"]);
});

// Phones and tablets.

import assert from "node:assert/strict";

import { touchScreen } from "./browser.mjs";
import { scenario } from "./suite.mjs";

const PHONE = touchScreen(390, 844);
const ANDROID = { ...PHONE, userAgent: "Mozilla/5.0 (Linux; Android 15) Chrome/150.0 Mobile Safari/537.36" };

async function assertFitsFingers(game, holds = () => true) {
  const { button_sizes, page } = await game.until((probe) => holds(probe) && (probe.settled || probe.mode === "showcase"));
  const small = Object.entries(button_sizes).filter(([, size]) => Math.min(...size) < 43.5);
  assert.ok(Object.keys(button_sizes).length > 0);
  assert.deepEqual(small, [], page);
}

scenario("a game by touch, on a board as wide as the phone, with a bar for each player", async (open) => {
  const game = await open("&white=human&black=human&clock=5+3");
  const { squares, buttons } = await game.play("f2f3 e7e5");
  assert.ok(squares.a1[0] < 60 && squares.h1[0] > 330, JSON.stringify([squares.a1, squares.h1]));
  assert.ok(buttons["Resign (Black)"][1] < squares.e8[1] && squares.e1[1] < buttons["Resign (White)"][1]);
  await assertFitsFingers(game);

  await game.swipe(squares.g2, squares.g4);
  await game.until((probe) => probe.moves.length === 3);
  assert.equal((await game.play("d8h4")).result, "0-1");
  await game.swipe([200, 800], [200, 500]);
  const view = await game.page.evaluate(() => [scrollY, visualViewport.scale, document.documentElement.scrollHeight]);
  assert.deepEqual(view, [0, 1, 844]);
}, PHONE);

scenario("every mode's buttons fit a finger, and the picture has the screen's own pixels", async (open) => {
  const game = await open();
  assert.deepEqual(await game.page.evaluate(() => [board.width, board.height]), [585, 1266]);
  await assertFitsFingers(game);
  for (const [labels, holds] of [
    [["Computer"], (probe) => "White" in probe.buttons],
    [["Menu"], (probe) => probe.page === "menu"],
    [["Clock and players", "5+3"], (probe) => probe.clocks],
    [["Menu", "Settings"], (probe) => probe.page === "settings"],
    [["Menu", "Set up a position"], (probe) => probe.mode === "editor"],
    [["Analyse"], (probe) => probe.mode === "review"],
    [["Menu", "Learn"], (probe) => probe.mode === "lesson"],
    [["Menu", "Watch"], (probe) => probe.mode === "showcase"],
  ]) {
    if (labels[0] === "Analyse") await game.swipe([200, 800], [200, 600]);
    await game.press(...labels);
    await assertFitsFingers(game, holds);
  }
}, touchScreen(390, 844, 1.5));

scenario("the first swipe scrolls to a field, where a phone's keyboard types, corrects a word, and goes away", async (open) => {
  const game = await open("#pgn=1.e4+e5");
  await game.swipe([200, 700], [200, 420]);
  await game.page.waitForTimeout(1000);
  await game.press("Comment");
  await game.page.waitForFunction(() => document.activeElement.id === "typing");
  await game.page.keyboard.insertText("Più solidx");
  await game.page.keyboard.press("Backspace");
  await game.page.keyboard.type("a");
  await game.page.waitForTimeout(1000);
  await game.press("Menu");
  await game.page.waitForFunction(() => document.activeElement.id === "board");
  await game.page.waitForFunction(() => Object.values({ ...localStorage }).join().includes("{Più solida}"));
}, ANDROID);

scenario("a finger draws an arrow, and rings a square with a quick tap, in a game and in the showcase", async (open) => {
  const game = await open();
  await game.press("Menu", "Draw");
  const { squares } = await game.until((probe) => probe.settled && probe.page === "game");
  await game.swipe(squares.a2, squares.a4);
  await game.click((await game.until((probe) => probe.settled && probe.drawings.length)).squares.d5);
  await game.until((probe) => probe.settled && probe.drawings.join() === "a2a4,d5d5");

  await game.press("Watch", "Pause");
  await game.click((await game.until((probe) => probe.settled && probe.showcase.paused)).squares.d5);
  await game.until((probe) => probe.drawings.join() === "d5d5");
}, touchScreen(390, 844));

scenario("on a tablet the far player's bar is turned round, and its buttons work there", async (open) => {
  const game = await open("&white=human&black=human");
  const { buttons } = await game.play("e2e4");
  assert.ok(buttons["Resign (Black)"][0] < 200 && buttons["Resign (White)"][0] > 620);
  await game.press("Resign (Black)", "Yes");
  await game.until((probe) => probe.result === "1-0");
}, touchScreen(820, 1180));

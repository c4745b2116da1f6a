// The page and the game follow the browser's language, until the address or the settings choose.

import assert from "node:assert/strict";

import { touchScreen } from "./browser.mjs";
import { scenario } from "./suite.mjs";

const wordsOfPage = (game) => game.page.evaluate(() => [document.documentElement.lang, loading.textContent]);

scenario("an Italian phone is spoken to in Italian, until its owner chooses English", async (open) => {
  const game = await open();
  assert.ok((await game.settled()).texts.includes("Due giocatori"));
  assert.deepEqual(await wordsOfPage(game), ["it", "Preparo la scacchiera…"]);
  await game.play("g1f3");
  await game.page.waitForFunction(() => announcements.textContent.includes("Il Bianco muove il cavallo da g1 in f3"));

  await game.press("Menu", "Settings", "Language (en)");
  await game.until((probe) => probe.texts.includes("Settings"));
  assert.ok((await game.reload()).texts.some((text) => text.endsWith(" to move")));
  assert.deepEqual(await wordsOfPage(game), ["en", "Setting up the board…"]);

  await game.page.close();
  assert.match((await (await open("&language=it&fen=8")).until((probe) => probe.message)).message, /^La posizione del link/);
}, { ...touchScreen(390, 844), locale: "it-IT" });

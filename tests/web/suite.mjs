// One browser and one host for all tests. Each test has a profile of its own, and a quiet console.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { DESKTOP, Game, SITE, launch, serve } from "./browser.mjs";

export const browser = await launch();
export const host = await serve(SITE);

after(async () => {
  await browser.close();
  host.close();
});

// `play` is given a function that opens a tab with some parameters, and the profile.
export function scenario(name, play, device = DESKTOP) {
  test(name, async () => {
    const context = await browser.newContext({ serviceWorkers: "block", locale: "en-GB", ...device });
    const tabs = [];
    const open = async (parameters = "", page = host.url) => {
      tabs.push(await Game.open(context, `${page}?probe${parameters}`));
      return tabs.at(-1);
    };
    try {
      await play(open, context);
      assert.deepEqual(tabs.flatMap((tab) => tab.errors), []);
    } finally {
      await context.close();
    }
  });
}

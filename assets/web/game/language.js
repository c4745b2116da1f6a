// The page's own words, which are needed before the game has started and after it has stopped.
// `scripts/web-words` puts them into the page, from each language's `page.ftl`.

import * as storage from "./storage.js";

const messages = JSON.parse(document.querySelector("#messages").textContent);

export function setLanguage(tag) {
  document.documentElement.lang = tag;
  for (const element of document.querySelectorAll("[data-message]")) {
    const { message, into } = element.dataset;
    const words = messages[tag]?.[message] ?? messages.en[message];
    if (into) element.setAttribute(into, words);
    else element.textContent = words;
  }
}

// In the game's own order: the address, the settings, the browser.
const wanted = [
  location.href.match(/[?#&]language=([\w-]+)/)?.[1],
  storage.get("arrocco/settings.toml")?.match(/^language = "(.+)"/m)?.[1],
  ...navigator.languages,
];
const tags = wanted.flatMap((tag) => (tag ? [tag, tag.split(/[-_]/)[0].toLowerCase()] : []));
setLanguage(tags.find((tag) => Object.hasOwn(messages, tag)) ?? "en");

// Divides keys and gestures between the game and the browser.

const BROWSERS_KEYS = ["F5", "F6", "F11", "F12"];
// Pasting is among them, since only the browser may read the clipboard unasked.
const BROWSERS_CHORDS = ["v", "r", "l", "t", "w", "n", "i", "j", "tab", "0", "+", "=", "-"];

// The canvas takes every key that reaches it.
function keepFromGame(event) {
  const isChord = (event.ctrlKey || event.metaKey) && !event.altKey;
  const isBrowsers = isChord ? BROWSERS_CHORDS.includes(event.key.toLowerCase()) : BROWSERS_KEYS.includes(event.key);
  if (isBrowsers) event.stopPropagation();
}

addEventListener("keydown", keepFromGame, { capture: true });
addEventListener("contextmenu", (event) => event.target.id === "board" && event.preventDefault());
// Safari zooms on a pinch whatever the page's viewport says.
addEventListener("gesturestart", (event) => event.preventDefault());

// A phone's keyboard lies over the page, and would hide the field that it types in.
visualViewport?.addEventListener("resize", () => {
  document.body.style.height = `${Math.round(visualViewport.height * visualViewport.scale)}px`;
});

// A host without HTTPS gets no clipboard object, though its pages may still copy.
if (!navigator.clipboard) {
  const writeText = async (text) => {
    const fill = (event) => (event.clipboardData.setData("text/plain", text), event.preventDefault(), event.stopPropagation());
    addEventListener("copy", fill, { capture: true, once: true });
    document.execCommand("copy");
  };
  Object.defineProperty(navigator, "clipboard", { value: { writeText } });
}

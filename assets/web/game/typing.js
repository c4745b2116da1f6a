// A canvas raises no keyboard on a touch screen. A hidden field does, and its changes go on as keys.

const board = document.querySelector("#board");
const field = document.querySelector("#typing");
// So that Backspace has something to remove: a phone reports only what changes.
const PADDING = " ".repeat(200);

let passedOn, wasTapped, isOverField;

function raiseKeyboard() {
  wasTapped = false;
  field.value = passedOn = PADDING;
  field.focus({ preventScroll: true });
}

export function offerKeyboard(isEditing, isOver) {
  isOverField = isOver;
  if (isEditing && wasTapped) raiseKeyboard();
  else if (!isEditing && !isOver && document.activeElement === field) board.focus();
}

function press(key) {
  for (const kind of ["keydown", "keyup"]) board.dispatchEvent(new KeyboardEvent(kind, { key }));
}

// A keyboard that suggests words rewrites the last one at any time.
field.addEventListener("input", () => {
  const [before, now] = [[...passedOn], [...field.value]];
  let same = 0;
  while (same < before.length && before[same] === now[same]) same++;
  before.slice(same).forEach(() => press("Backspace"));
  now.slice(same).forEach(press);
  passedOn = field.value;
});

field.addEventListener("keydown", (event) => {
  if (!/^(Enter|Escape|Tab|Arrow)/.test(event.key)) return;
  event.preventDefault();
  press(event.key);
});

// bevy_egui listens on the document, and would take these a second time.
for (const kind of ["keydown", "keyup", "paste"]) field.addEventListener(kind, (event) => event.stopPropagation());

board.addEventListener("pointerup", (event) => (wasTapped = event.pointerType !== "mouse"));
// Safari raises the keyboard only from within the touch.
board.addEventListener("touchend", () => isOverField && raiseKeyboard());

// The browser's local storage. What it will not take is kept in this tab's history entry, which
// outlasts a reload.

const rescued = { ...history.state?.unstored };
const unstored = { ...rescued };

// Even looking at the storage throws where it is refused.
function orNothing(look) {
  try {
    return look();
  } catch {
    return undefined;
  }
}

function noteUnstored(key, value) {
  if (unstored[key] === value) return;
  if (value === undefined) delete unstored[key];
  else unstored[key] = value;
  orNothing(() => history.replaceState({ ...history.state, unstored }, ""));
}

export const get = (key) => rescued[key] ?? orNothing(() => localStorage.getItem(key));
export const keys = () => Object.keys({ ...orNothing(() => localStorage), ...rescued });

export function set(key, value) {
  try {
    localStorage.setItem(key, value);
  } catch (error) {
    noteUnstored(key, value);
    throw error;
  }
  delete rescued[key];
  noteUnstored(key, undefined);
}

export function remove(key) {
  orNothing(() => localStorage.removeItem(key));
  delete rescued[key];
  noteUnstored(key, undefined);
}

for (const [key, value] of Object.entries(rescued)) orNothing(() => set(key, value));

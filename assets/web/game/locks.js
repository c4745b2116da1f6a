// Which games are open in other tabs. The game asks only as it starts, and cannot wait for an answer,
// so the answers are gathered before that.

const ROLL_CALL_MS = 200;

const heldElsewhere = new Set();
// With what releases each.
const own = new Map();
// A host without HTTPS has no locks, and neither has a page that may store nothing. Tabs then ask each other.
let locks = navigator.locks;
const otherTabs = new BroadcastChannel("arrocco");

otherTabs.onmessage = ({ data }) => {
  if (data === "roll call") otherTabs.postMessage([...own.keys()]);
  else data.forEach((name) => heldElsewhere.add(name));
};

// One tab starts at a time, so that each finds the locks of those before it.
export async function whileStarting(start) {
  await locks?.query().catch(() => (locks = undefined));
  if (!locks) {
    otherTabs.postMessage("roll call");
    await new Promise((resolve) => setTimeout(resolve, ROLL_CALL_MS));
    return start();
  }
  return locks.request("arrocco is starting", async () => {
    const { held, pending } = await locks.query();
    [...held, ...pending].forEach(({ name }) => heldElsewhere.add(name));
    await start();
  });
}

export function take(name) {
  if (heldElsewhere.has(name)) return false;
  const released = new Promise((release) => own.set(name, release));
  locks?.request(name, () => released);
  return true;
}

export function release(name) {
  own.get(name)?.();
  own.delete(name);
}

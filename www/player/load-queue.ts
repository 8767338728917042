// Starts the players of a page: those in view first, and the others right after, so that all are ready to be printed.

/** The most milliseconds for which players hold up the page's `load` event. */
const LONGEST_HOLD = 3000;

const waiting: { player: Element; load(): unknown }[] = [];

function isInView(element: Element) {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

/**
 * Makes the page's `load` event wait for some work, as it waits for an image. Pages print themselves and center their
 * slides on that event. The event waits for every frame, and a frame whose document is open has not finished loading.
 */
async function holdLoadEvent(parent: ParentNode, work: Promise<unknown>) {
  if (document.readyState === "complete") return;
  const frame = Object.assign(document.createElement("iframe"), { hidden: true });
  parent.append(frame);
  frame.contentDocument?.open();
  await Promise.race([work, new Promise((resolve) => setTimeout(resolve, LONGEST_HOLD))]);
  frame.contentDocument?.close();
  frame.remove();
}

async function loadWaiting() {
  // The players that are added in the same task take their turns together.
  await new Promise((resolve) => setTimeout(resolve));
  const all = waiting.splice(0);
  const first = all.filter(({ player }) => isInView(player));
  for (const group of [first, all.filter((entry) => !first.includes(entry))]) {
    await Promise.all(group.map(({ load }) => load()));
  }
}

export function queueLoad(player: Element, load: () => unknown) {
  if (waiting.push({ player, load }) === 1) holdLoadEvent(player.shadowRoot ?? player, loadWaiting());
}

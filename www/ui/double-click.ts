/**
 * The first click of a double-click may put something else under the pointer: Solve turns into Cancel, or a dialog
 * gives way to the board. This cancels the second click, which was not meant for that.
 */
export function guardDoubleClicks(root: EventTarget) {
  let first: [EventTarget, string | null] | undefined;
  let isStray = false;

  function press(event: Event) {
    const path = event.composedPath() as Element[];
    const target = path.find((part) => part.localName === "button") ?? path[0];
    const isFirst = (event as MouseEvent).detail < 2;
    if (isFirst) first = [target, target.textContent];
    isStray = !isFirst && (first?.[0] !== target || first[1] !== target.textContent);
    if (isStray) event.preventDefault();
  }

  function click(event: Event) {
    if (!isStray || (event as MouseEvent).detail < 2) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  root.addEventListener("mousedown", press, true);
  root.addEventListener("click", click, true);
}

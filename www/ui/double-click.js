/**
 * The first click of a double-click may put something else under the pointer: Solve turns into Cancel, or a dialog
 * gives way to the board. This cancels the second click, which was not meant for that.
 * @param {EventTarget} root
 */
export function ignoreEchoes(root) {
  /** @type {[EventTarget, string | null] | undefined} */
  let first;
  let isEcho = false;

  /** @param {Event} event */
  function press(event) {
    const path = /** @type {Element[]} */ (event.composedPath());
    const target = path.find((part) => part.localName === "button") ?? path[0];
    const isFirst = /** @type {MouseEvent} */ (event).detail < 2;
    if (isFirst) first = [target, target.textContent];
    isEcho = !isFirst && (first?.[0] !== target || first[1] !== target.textContent);
    if (isEcho) event.preventDefault();
  }

  /** @param {Event} event */
  function click(event) {
    if (!isEcho || /** @type {MouseEvent} */ (event).detail < 2) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  root.addEventListener("mousedown", press, true);
  root.addEventListener("click", click, true);
}

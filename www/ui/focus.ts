/**
 * A control that is removed, hidden or disabled must not take the keyboard's focus with it. This calls `refocus` when
 * that happens to a control inside `root`.
 */
export function keepFocus(root: Element, refocus: () => void) {
  let focused: Element | undefined;
  const isGone = () => focused && (focused.getClientRects().length === 0 || focused.matches(":disabled"));

  function rescue() {
    if (!isGone()) return;
    focused = undefined;
    refocus();
  }

  root.addEventListener("focusin", ({ target }) => (focused = target as Element));
  // Browsers differ on whether a control that goes away is told that it has lost the focus, and when.
  root.addEventListener("focusout", ({ target }) =>
    queueMicrotask(() => {
      if (isGone()) rescue();
      else if (focused === target && !focused.matches(":focus")) focused = undefined;
    }),
  );
  const changes = { subtree: true, childList: true, attributeFilter: ["hidden", "disabled", "data-mode"] };
  new MutationObserver(rescue).observe(root, changes);
}

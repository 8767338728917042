/** A control that is removed, hidden or disabled must not take the keyboard's focus with it. This hands the focus on. */
export function keepFocus(root: Element, heir: () => HTMLElement) {
  let holder: Element | undefined;
  const isGone = () => holder && (holder.getClientRects().length === 0 || holder.matches(":disabled"));

  function rescue() {
    if (!isGone()) return;
    holder = undefined;
    heir().focus({ preventScroll: true });
  }

  root.addEventListener("focusin", ({ target }) => (holder = target as Element));
  // Browsers differ on whether a control that goes away is told that it has lost the focus, and when.
  root.addEventListener("focusout", ({ target }) =>
    queueMicrotask(() => {
      if (isGone()) rescue();
      else if (holder === target && !holder.matches(":focus")) holder = undefined;
    }),
  );
  const changes = { subtree: true, childList: true, attributeFilter: ["hidden", "disabled", "data-mode"] };
  new MutationObserver(rescue).observe(root, changes);
}

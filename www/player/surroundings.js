// What a player learns from the page around it.

import { rgbOf } from "../ui/color.js";

/** An element and those that it is in, through shadow roots too. @param {Element} element */
function lineage(element) {
  const all = [];
  for (let at = element; at; at = at.parentElement ?? /** @type {ShadowRoot} */ (at.getRootNode()).host) all.push(at);
  return all;
}

/** @param {Element} host */
export function languageAround(host) {
  return (
    lineage(host)
      .find((element) => element.hasAttribute("lang"))
      ?.getAttribute("lang") || navigator.language
  );
}

/**
 * Sites switch to dark with a class or an attribute of their own, so this goes by the result: light words, or a dark ground.
 * @param {Element} host
 * @param {HTMLElement} probe Any element in it that can be given a color.
 */
export function isDarkAround(host, probe) {
  /** @param {string} color */
  function isLight(color) {
    probe.style.color = `color-mix(in srgb, ${color} 100%, transparent)`;
    const rgb = rgbOf(getComputedStyle(probe).color);
    return 3 * (rgb >> 16) + 6 * ((rgb >> 8) & 255) + (rgb & 255) > 1400;
  }
  const grounds = lineage(host)
    .slice(1)
    .map((element) => getComputedStyle(element).backgroundColor);
  const ground = grounds.find((color) => !/^rgba|\//.test(color));
  return isLight(getComputedStyle(host).color) || (!!ground && !isLight(ground));
}

/**
 * Calls back whenever the host's language, colors or scale may have changed.
 * @param {Element} host
 * @param {() => void} onChange
 * @param {AbortSignal} signal
 */
export function watchSurroundings(host, onChange, signal) {
  const observer = new MutationObserver(onChange);
  const around = lineage(host).slice(1);
  for (const element of around) observer.observe(element, { attributes: true });
  // Some sites swap a style sheet.
  observer.observe(document.head, { attributes: true, childList: true, subtree: true });
  document.head.addEventListener("load", onChange, { capture: true, signal });
  addEventListener("transitionend", ({ target }) => around.includes(/** @type {Element} */ (target)) && onChange(), {
    signal,
  });
  addEventListener("resize", onChange, { signal });
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", onChange, { signal });
  signal.addEventListener("abort", () => observer.disconnect());
}

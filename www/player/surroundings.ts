// What a player learns from the page around it.

import { rgbOf } from "../ui/color.ts";

/** An element and those that it is in, through shadow roots too. */
function lineage(element: Element) {
  const all = [];
  for (let at = element; at; at = at.parentElement ?? (at.getRootNode() as ShadowRoot).host) all.push(at);
  return all;
}

export function languageAround(host: Element) {
  return (
    lineage(host)
      .find((element) => element.hasAttribute("lang"))
      ?.getAttribute("lang") || navigator.language
  );
}

/**
 * Sites switch to dark with a class or an attribute of their own, so this goes by the result: light words, or a dark ground.
 * @param probe Any element in it that can be given a color.
 */
export function isDarkAround(host: Element, probe: HTMLElement) {
  function isLight(color: string) {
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
 * @param sensor An element in the host that has a transition on its inherited color.
 */
export function watchSurroundings(host: Element, sensor: Element, onChange: () => void, signal: AbortSignal) {
  const observer = new MutationObserver(onChange);
  const around = lineage(host).slice(1);
  for (const element of around) observer.observe(element, { attributes: true });
  // A switch that is made of CSS alone changes no attribute.
  sensor.addEventListener("transitionend", onChange, { signal });
  addEventListener("change", onChange, { signal });
  // Some sites swap a style sheet.
  observer.observe(document.head, { attributes: true, childList: true, subtree: true });
  document.head.addEventListener("load", onChange, { capture: true, signal });
  addEventListener("transitionend", ({ target }) => around.includes(target as Element) && onChange(), {
    signal,
  });
  addEventListener("resize", onChange, { signal });
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", onChange, { signal });
  signal.addEventListener("abort", () => observer.disconnect());
}

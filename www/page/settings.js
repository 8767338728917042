// The reader's settings, in local storage so that they are known before the first paint. See docs/storage.md.

const KEY = "peelback.settings";
const VERSION = 1;

/**
 * @typedef {object} Settings
 * @property {string} [language] Overrides the browser's.
 * @property {string} [theme] `light` or `dark`.
 * @property {boolean} [numbers]
 * @property {string} [address] A public address of the playground, for links.
 * @property {string} [rules] The puzzle that was last drawn on.
 */

const TYPES = { language: "string", theme: "string", numbers: "boolean", address: "string", rules: "string" };

/** Whatever cannot be read counts as not set. @returns {Settings} */
export function loadSettings() {
  try {
    const stored = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    return Object.fromEntries(
      Object.entries(TYPES).flatMap(([name, type]) => (typeof stored[name] === type ? [[name, stored[name]]] : [])),
    );
  } catch {
    return {};
  }
}

/** Keeps what another tab has changed meanwhile. Returns whether the browser let it. @param {Settings} changes */
export function saveSettings(changes) {
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...loadSettings(), ...changes, version: VERSION }));
    return true;
  } catch {
    return false;
  }
}

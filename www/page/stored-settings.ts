// The reader's settings, in local storage so that they are known before the first paint. See docs/storage.md.

const KEY = "peelback.settings";
const VERSION = 1;

export interface Settings {
  /** Overrides the browser's. */
  language?: string;
  /** `light` or `dark`. */
  theme?: string;
  numbers?: boolean;
  /** A public address of the playground, for links. */
  address?: string;
  /** The puzzle that was last drawn on. */
  rules?: string;
  /** Whether the user has finished the lesson or a game, after which games no longer offer the lesson. */
  hasLearned?: boolean;
}

const TYPES = {
  language: "string",
  theme: "string",
  numbers: "boolean",
  address: "string",
  rules: "string",
  hasLearned: "boolean",
};

/** The known settings in a record, if they have the right types. */
export const settingsIn = (record: Record<string, unknown>): Settings =>
  Object.fromEntries(
    Object.entries(TYPES).flatMap(([name, type]) => (typeof record[name] === type ? [[name, record[name]]] : [])),
  );

/** Whatever cannot be read counts as not set. */
export function loadSettings(): Settings {
  try {
    return settingsIn(JSON.parse(localStorage.getItem(KEY) ?? "{}"));
  } catch {
    return {};
  }
}

/** Keeps what another tab has changed meanwhile. Returns whether the browser let it. */
export function saveSettings(changes: Settings) {
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...loadSettings(), ...changes, version: VERSION }));
    return true;
  } catch {
    return false;
  }
}

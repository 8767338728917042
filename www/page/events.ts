/**
 * - `change`: some state that the page is drawn from has changed.
 * - `connected`: the database has opened.
 * - `award`: a finished puzzle has been recorded in the database.
 * - `day`: the date has changed.
 */
export type PageEvent = "change" | "connected" | "award" | "day";

const events = new EventTarget();

export const emit = (type: PageEvent) => void events.dispatchEvent(new Event(type));

export function on(type: PageEvent, listener: () => unknown, signal?: AbortSignal) {
  events.addEventListener(type, listener, { signal });
}

// The keyboard. `page.keys.*` in the locales describes it to people.

import { hover } from "./gestures.js";
import { SPEEDS } from "./playback.js";

/** @typedef {import("./session.js").Session} Session */
/** @typedef {Record<string, (() => unknown) | undefined>} Bindings */

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { arrowup: [-1, 0], arrowdown: [1, 0], arrowleft: [0, -1], arrowright: [0, 1] };

/**
 * @param {import("./view.js").View} view
 * @param {ReturnType<typeof import("./stage.js").stage>} stage
 * @returns {(event: KeyboardEvent) => void}
 */
export function keys(view, stage) {
  /** The session in which a rectangle has its first corner. @type {Session | undefined} */
  let anchored;

  /** @param {Session} session */
  function apply(session) {
    const { board, tool, color, cursor } = session;
    if (session.mode === "play") return session.game?.play(cursor, cursor);
    const isAnchored = anchored === session;
    if (!isAnchored) board.press(tool, color, cursor.row, cursor.col);
    anchored = tool === "rectangle" && !isAnchored ? session : undefined;
    if (anchored) session.emit();
    else session.edit(() => board.release());
  }

  /** @param {Session} session @param {[number, number]} way @param {boolean} draws */
  function moveCursor(session, [down, right], draws) {
    const { board, cursor, info } = session;
    const row = Math.max(0, Math.min(cursor.row + down, info.setup.size.rows - 1));
    const col = Math.max(0, Math.min(cursor.col + right, info.setup.size.cols - 1));
    session.cursor = { row, col };
    board.reveal(row, col, 1, 1);
    if (session.mode === "replay") session.playback.stop();
    if (anchored === session) board.drag(row, col);
    else if (draws) {
      board.press(session.tool, session.color, cursor.row, cursor.col);
      board.drag(row, col);
      session.edit(() => board.release());
    }
    hover(session, session.cursor);
    session.emit("cursor");
  }

  /** @param {Session} session @returns {Bindings} */
  function replaying(session) {
    const { playback } = session;
    const changeSpeed = (/** @type {number} */ by) => () => {
      playback.speed = SPEEDS[SPEEDS.findIndex((speed) => speed >= playback.speed) + by] ?? playback.speed;
      session.emit();
    };
    return {
      " ": () => playback.toggle(),
      arrowleft: () => playback.seek(playback.step - 1),
      arrowright: () => playback.advance(),
      home: () => playback.seek(0),
      end: () => playback.seek(playback.steps),
      "[": changeSpeed(-1),
      "]": changeSpeed(1),
      d: () => playback.turn(),
    };
  }

  /** @param {Session} session @returns {Bindings} */
  function editing(session) {
    const travel = (/** @type {boolean} */ isRedo) => () => session.edit((board) => board.travel(isRedo));
    return {
      p: () => view.tools.choose("pencil"),
      r: () => view.tools.choose("rectangle"),
      f: () => view.tools.choose("fill"),
      s: () => view.tools.choose("stamp"),
      "mod+z": travel(false),
      "mod+shift+z": travel(true),
      "mod+y": travel(true),
      "mod+enter": () => session.solve(),
      escape: () => {
        anchored = undefined;
        session.board.abort();
        session.cancel();
        session.draw();
      },
    };
  }

  /** @param {Session} session @returns {Bindings} */
  function playing({ game, report }) {
    return {
      "mod+z": () => game?.undo(),
      t: () => game?.turn(),
      h: view.options.hints ? () => game?.hint().catch(report) : undefined,
    };
  }

  /** @type {Bindings} */
  const looking = {
    "+": () => stage.zoom(2),
    "=": () => stage.zoom(2),
    "-": () => stage.zoom(0.5),
    0: () => stage.zoom(0),
    i: () => stage.zoom(1, 0, 0.25),
    j: () => stage.zoom(1, 0.25, 0),
    k: () => stage.zoom(1, 0, -0.25),
    l: () => stage.zoom(1, -0.25, 0),
    n: () => view.configure({ numbers: !view.options.numbers }),
  };

  /** @param {KeyboardEvent} event @param {Session} session @returns {(() => unknown) | undefined} */
  function commandFor(event, session) {
    const [target] = /** @type {Element[]} */ (event.composedPath());
    const { mode } = session;
    const key = event.key.toLowerCase();
    const way = ARROWS[key];
    const name = event.ctrlKey || event.metaKey ? `mod+${event.shiftKey ? "shift+" : ""}${key}` : key;
    const isNative = target.matches("select, textarea, input:not([type=range], [type=checkbox], [type=color])");
    const isTaken =
      key === " " || name === "enter"
        ? target.matches("button, a, summary, [type=checkbox], [type=color]")
        : way && target.matches("input");
    if (event.altKey || isNative || isTaken || !view.options.controls) return undefined;
    if (target === stage.canvas && way && (mode !== "replay" || event.shiftKey)) {
      return () => moveCursor(session, way, event.shiftKey && mode === "draw");
    }
    if (target === stage.canvas && mode !== "replay" && (name === " " || name === "enter")) return () => apply(session);
    if (/^[1-9]$/.test(name) && (mode === "play" || view.options.editable)) return () => view.tools.dip(Number(name));
    /** @type {Bindings} */
    const bindings = {
      ...looking,
      ...(view.options.editable && !session.game && editing(session)),
      ...(mode === "replay" && replaying(session)),
      ...(mode === "play" && playing(session)),
    };
    return bindings[name];
  }

  return (event) => {
    const command = view.session && commandFor(event, view.session);
    // Documentation sites turn their pages on arrow keys.
    if (command || event.key.startsWith("Arrow")) event.stopPropagation();
    if (!command) return;
    event.preventDefault();
    command();
  };
}

// The keyboard. `page.keys.*` in the locales describes it to people.

import { SPEEDS } from "./playback.ts";
import { selectNextStamp } from "./stamps.ts";
import { selectColor, selectTool } from "./tools.ts";
import type { View } from "./view.ts";

type Action = () => unknown;
type Bindings = Record<string, Action | undefined>;
/** Rows down, and columns to the right. */
type Offset = [number, number];

export const ARROWS: Record<string, Offset | undefined> = {
  arrowup: [-1, 0],
  arrowdown: [1, 0],
  arrowleft: [0, -1],
  arrowright: [0, 1],
};

/** The key in small letters. On a layout without Latin letters, such as Cyrillic, it is the key at that place in QWERTY. */
function keyOf({ key, code }: KeyboardEvent) {
  const latin = { BracketLeft: "[", BracketRight: "]" }[code] ?? /^Key(.)$/.exec(code)?.[1];
  return ((/^[^ -~]$/.test(key) && latin) || key).toLowerCase();
}

/** Acts on the cell under the cursor. A rectangle takes two presses, one for each corner. */
function pressAtCursor({ session, canEdit }: View) {
  const { tool, cursor, anchor, state, info } = session;
  if (session.onPick) return session.onPick(cursor, cursor);
  if (state.game) {
    const { isPeel, isClaiming } = state.game;
    session.anchor = info.can.drag && !isPeel && !isClaiming && !anchor ? cursor : undefined;
    if (session.anchor) return session.point(cursor);
    return session.move((handle) => handle.makeMove(session.pointer(anchor ?? cursor, cursor)));
  }
  if (!canEdit) return;
  session.act((handle) => {
    if (!state.isPressed) handle.press(tool, session.pointer(cursor));
    if (state.isPressed || tool !== "rectangle") handle.release();
  });
}

function moveCursor({ session }: View, [down, right]: Offset, draws: boolean) {
  const { handle, cursor, info } = session;
  const row = Math.max(0, Math.min(cursor.row + down, info.setup.size.rows - 1));
  const col = Math.max(0, Math.min(cursor.col + right, info.setup.size.cols - 1));
  session.cursor = { row, col };
  handle.reveal(row, col);
  if (session.mode === "replay") session.playback.pause();
  if (session.state.isPressed) {
    handle.drag(row, col);
  } else if (draws) {
    session.act(() => {
      handle.press(session.tool, session.pointer(cursor));
      handle.drag(row, col);
      handle.release();
    });
  }
  session.point(session.cursor);
  session.emit("cursor");
}

function replayKeys({ session, isPresenting }: View): Bindings {
  const { playback } = session;
  const changeSpeed = (by: number) => () => {
    playback.speed = SPEEDS[SPEEDS.findIndex((speed) => speed >= playback.speed) + by] ?? playback.speed;
  };
  return {
    " ": () => playback.toggle(),
    arrowleft: () => playback.retreat(),
    arrowright: () => playback.advance(),
    home: () => playback.seek(0),
    end: () => playback.seek("last"),
    "[": changeSpeed(-1),
    "]": changeSpeed(1),
    d: () => playback.reverse(),
    v: () => session.toggleLayers(),
    // These are what a clicker sends. Outside a presentation, they belong to the page.
    ...(isPresenting && { pagedown: () => playback.advance(true), pageup: () => playback.retreat(true) }),
  };
}

function drawingKeys(view: View): Bindings {
  const { session } = view;
  const redo = () => session.act((handle) => handle.redo());
  return {
    p: () => selectTool(view, "pencil"),
    r: () => selectTool(view, "rectangle"),
    f: () => selectTool(view, "fill"),
    s: () => selectTool(view, "stamp"),
    "mod+z": () => session.act((handle) => handle.undo()),
    "mod+shift+z": redo,
    "mod+y": redo,
    "mod+enter": () => session.watch(),
    escape: () => {
      session.cancel();
      session.act((handle) => {
        handle.abort();
        handle.startEditing();
      });
    },
  };
}

function gameKeys({ session, display }: View): Bindings {
  const undo = () => session.move((handle) => handle.undo());
  const dropAnchor = () => {
    session.anchor = undefined;
    session.point(session.cursor);
  };
  return {
    "mod+z": undo,
    escape: session.state.game?.isClaiming ? undo : session.anchor && dropAnchor,
    v: session.state.replay && (() => session.toggleLayers()),
    h: display.hidesHints ? undefined : () => session.hint().catch(session.report),
  };
}

function boardKeys({ session, toggleNumbers }: View): Bindings {
  return {
    "+": () => session.zoom(2),
    "=": () => session.zoom(2),
    "-": () => session.zoom(0.5),
    0: () => session.zoom(0),
    i: () => session.zoom(1, 0, 0.25),
    j: () => session.zoom(1, 0.25, 0),
    k: () => session.zoom(1, 0, -0.25),
    l: () => session.zoom(1, -0.25, 0),
    n: toggleNumbers,
    t: () => session.stampCount > 1 && selectNextStamp(session),
  };
}

/** Whether the focused control has its own use for a key. */
function isTakenBy(target: Element, name: string) {
  // A box for a number keeps Undo to itself only while something typed in it has not taken effect.
  if (name.startsWith("mod+") && target.matches("[type=number]:not([data-typing])")) return false;
  if (target.matches("select, textarea, input:not([type=range], [type=checkbox], [type=color])")) return true;
  if (name === " " || name === "enter") return target.matches("button, a, summary, [type=checkbox], [type=color]");
  return name in ARROWS && target.matches("input, pre, .queue");
}

function actionFor(view: View, event: KeyboardEvent): Action | undefined {
  const { session, display, canEdit, isPresenting } = view;
  const { mode } = session;
  const [target] = event.composedPath() as Element[];
  const key = keyOf(event);
  const name = event.ctrlKey || event.metaKey ? `mod+${event.shiftKey ? "shift+" : ""}${key}` : key;
  const isClicker = isPresenting && key.startsWith("page");
  if (!isClicker && (event.altKey || isTakenBy(target, name))) return undefined;

  const isOnBoard = target.matches("canvas.board");
  const offset = isOnBoard ? ARROWS[key] : undefined;
  if (offset && event.shiftKey && session.state.replay?.layers) {
    return () => session.turnLayers(-15 * offset[1], 5 * offset[0]);
  }
  if (display.hidesControls) return undefined;
  if (offset && (mode !== "replay" || event.shiftKey)) {
    return () => moveCursor(view, offset, event.shiftKey && mode === "draw" && canEdit);
  }
  if (isOnBoard && mode !== "replay" && (name === " " || name === "enter")) return () => pressAtCursor(view);
  if (/^[1-9]$/.test(name) && (mode === "play" || canEdit)) return () => selectColor(view, Number(name));
  const bindings: Bindings = {
    ...boardKeys(view),
    ...(canEdit && drawingKeys(view)),
    ...(mode === "replay" && replayKeys(view)),
    ...(mode === "play" && gameKeys(view)),
    ...(isPresenting && { escape: view.togglePresenting }),
  };
  return bindings[name];
}

export function handleKey(view: View, event: KeyboardEvent) {
  const action = actionFor(view, event);
  // Documentation sites turn their pages on arrow keys. A figure without controls lets them.
  if (action || (event.key.startsWith("Arrow") && !view.display.hidesControls)) event.stopPropagation();
  if (!action) return;
  event.preventDefault();
  action();
}

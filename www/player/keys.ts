// The keyboard. `page.keys.*` in the locales describes it to people.

import { SPEEDS } from "./playback.ts";
import type { Session } from "./session.ts";
import type { View } from "./view.ts";

export type Bindings = Record<string, (() => unknown) | undefined>;

export const ARROWS: Record<string, [number, number] | undefined> = {
  arrowup: [-1, 0],
  arrowdown: [1, 0],
  arrowleft: [0, -1],
  arrowright: [0, 1],
};

/** The key in small letters. Where the layout has no Latin ones, such as Cyrillic, it goes by its place. */
function keyOf({ key, code }: KeyboardEvent) {
  const place = { BracketLeft: "[", BracketRight: "]" }[code] ?? /^Key(.)$/.exec(code)?.[1];
  return ((/^[^ -~]$/.test(key) && place) || key).toLowerCase();
}

export function keys(view: View, stage: ReturnType<typeof import("./board.ts").stage>): (event: KeyboardEvent) => void {
  /** A rectangle takes two presses, one for each corner. */
  function apply(session: Session) {
    const { tool, cursor, anchor, state, info } = session;
    if (state.game) {
      const { isPeel, isClaiming } = state.game;
      session.anchor = info.can.drag && !isPeel && !isClaiming && !anchor ? cursor : undefined;
      if (session.anchor) return session.point(cursor);
      return session.move((handle) => handle.makeMove(session.pointer(anchor ?? cursor, cursor)));
    }
    if (!view.canEdit) return;
    session.act((handle) => {
      if (!state.isPressed) handle.press(tool, session.pointer(cursor));
      if (state.isPressed || tool !== "rectangle") handle.release();
    });
  }

  function moveCursor(session: Session, [down, right]: [number, number], draws: boolean) {
    const { handle, cursor, info } = session;
    const row = Math.max(0, Math.min(cursor.row + down, info.setup.size.rows - 1));
    const col = Math.max(0, Math.min(cursor.col + right, info.setup.size.cols - 1));
    session.cursor = { row, col };
    handle.reveal(row, col);
    if (session.mode === "replay") session.playback.pause();
    if (session.state.isPressed) handle.drag(row, col);
    else if (draws)
      session.act(() => {
        handle.press(session.tool, session.pointer(cursor));
        handle.drag(row, col);
        handle.release();
      });
    session.point(session.cursor);
    session.emit("cursor");
  }

  function replaying(session: Session): Bindings {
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
      v: stage.toggleLayers,
      // These are what a clicker sends. Outside a presentation, they belong to the page.
      ...(view.options.presents && { pagedown: () => playback.advance(true), pageup: () => playback.retreat(true) }),
    };
  }

  function editing(session: Session): Bindings {
    const redo = () => session.act((handle) => handle.redo());
    return {
      p: () => view.tools.choose("pencil"),
      r: () => view.tools.choose("rectangle"),
      f: () => view.tools.choose("fill"),
      s: () => view.tools.choose("stamp"),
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

  function playing(session: Session): Bindings {
    const undo = () => session.move((handle) => handle.undo());
    const dropAnchor = () => {
      session.anchor = undefined;
      session.point(session.cursor);
    };
    return {
      "mod+z": undo,
      escape: session.state.game?.isClaiming ? undo : session.anchor && dropAnchor,
      v: session.state.replay && stage.toggleLayers,
      h: view.display.hidesHints ? undefined : () => session.hint().catch(session.report),
    };
  }

  const looking: Bindings = {
    "+": () => stage.zoom(2),
    "=": () => stage.zoom(2),
    "-": () => stage.zoom(0.5),
    0: () => stage.zoom(0),
    i: () => stage.zoom(1, 0, 0.25),
    j: () => stage.zoom(1, 0.25, 0),
    k: () => stage.zoom(1, 0, -0.25),
    l: () => stage.zoom(1, -0.25, 0),
    n: stage.toggleNumbers,
    t: () => view.session.stampCount > 1 && stage.tray.cycle(),
  };

  function commandFor(event: KeyboardEvent, session: Session): (() => unknown) | undefined {
    const [target] = event.composedPath() as Element[];
    const { mode } = session;
    const key = keyOf(event);
    const way = ARROWS[key];
    const name = event.ctrlKey || event.metaKey ? `mod+${event.shiftKey ? "shift+" : ""}${key}` : key;
    const isNative = target.matches("select, textarea, input:not([type=range], [type=checkbox], [type=color])");
    const isTaken =
      key === " " || name === "enter"
        ? target.matches("button, a, summary, [type=checkbox], [type=color]")
        : way && target.matches("input");
    const isScrolling = way && target.matches("pre, .queue");
    const isClicker = view.options.presents && key.startsWith("page");
    if (!isClicker && (event.altKey || isNative || isTaken || isScrolling)) return undefined;
    if (target === stage.canvas && way && event.shiftKey && session.state.replay?.layers)
      return () => session.turn(-15 * way[1], 5 * way[0]);
    if (view.display.hidesControls) return undefined;
    if (target === stage.canvas && way && (mode !== "replay" || event.shiftKey)) {
      return () => moveCursor(session, way, event.shiftKey && mode === "draw" && view.canEdit);
    }
    if (target === stage.canvas && mode !== "replay" && (name === " " || name === "enter")) return () => apply(session);
    if (/^[1-9]$/.test(name) && (mode === "play" || view.canEdit)) return () => view.tools.dip(Number(name));
    const bindings: Bindings = {
      ...looking,
      ...(view.canEdit && editing(session)),
      ...(mode === "replay" && replaying(session)),
      ...(mode === "play" && playing(session)),
      ...(view.options.presents && { escape: () => view.present() }),
    };
    return bindings[name];
  }

  return (event) => {
    const command = view.session && commandFor(event, view.session);
    // Documentation sites turn their pages on arrow keys. A figure without controls lets them.
    if (command || (event.key.startsWith("Arrow") && view.session && !view.display.hidesControls))
      event.stopPropagation();
    if (!command) return;
    event.preventDefault();
    command();
  };
}

// Turns a mouse, fingers or a pen on the board into commands.

import { set } from "../ui/dom.js";

/** @typedef {import("#types").Cell} Cell */
/** @typedef {{ x: number, y: number }} Point */

/**
 * Shows what is under a pointer or the keyboard's cursor, in whichever mode the session is.
 * @param {import("./session.js").Session} session
 * @param {Cell | undefined} cell
 */
export function hover(session, cell) {
  const { board, mode } = session;
  session.pointed = undefined;
  if (!cell) board.pointAway();
  else if (mode === "draw") board.hover(session.tool, session.color, cell.row, cell.col);
  else if (mode === "play") session.game?.aim(cell, cell);
  else if (!session.playback.isPlaying) session.pointed = board.point(cell.row, cell.col);
  session.emit(mode === "replay" ? "change" : "paint");
}

/** @param {HTMLCanvasElement} canvas @param {import("./view.js").View} view */
export function attachGestures(canvas, view) {
  /** The pointers that are down. @type {Map<number, Point>} */
  const down = new Map();
  /** What they are doing. @type {"draw" | "aim" | "point" | "steer" | undefined} */
  let gesture;
  let from = { row: 0, col: 0 };
  let travel = 0;

  /** The page may have moved since the last event, so this asks every time. @param {MouseEvent} event */
  function pointOf(event) {
    const box = canvas.getBoundingClientRect();
    return {
      x: ((event.clientX - box.left) * canvas.width) / box.width,
      y: ((event.clientY - box.top) * canvas.height) / box.height,
    };
  }

  /** @param {MouseEvent} event */
  function hit(event) {
    const { x, y } = pointOf(event);
    const { cell, inside, aim } = view.session.board.hit(x, y);
    return { inside, cell: view.session.mode === "play" && !view.session.onPick ? aim : cell };
  }

  /** The middle of the pointers, and how far apart two of them are. */
  function grip() {
    const [a, b = a] = down.values();
    return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, span: Math.hypot(a.x - b.x, a.y - b.y) || 1 };
  }

  /** @param {PointerEvent} event */
  function press(event) {
    const { session } = view;
    const { cell, inside } = hit(event);
    down.set(event.pointerId, pointOf(event));
    canvas.setPointerCapture(event.pointerId);
    // A mouse or pen can inspect by hovering, so its press goes on drawing. A finger has only the press.
    const resumes =
      view.options.editable && !session.game && event.pointerType !== "touch" && !session.board.isZoomed();
    if (down.size > 1 || event.button !== 0 || !inside) {
      abandon();
      gesture = "steer";
      travel = Infinity;
    } else if (session.onPick) {
      session.onPick(cell);
    } else if (session.mode === "play") {
      gesture = "aim";
      from = session.cursor = cell;
      session.game?.aim(cell, cell);
    } else if (session.mode === "draw" || resumes) {
      gesture = "draw";
      session.cursor = cell;
      if (session.mode !== "draw") session.draw();
      session.board.press(session.tool, session.color, cell.row, cell.col);
    } else if (session.board.isZoomed()) {
      gesture = "steer";
      travel = 0;
    } else {
      gesture = "point";
      session.playback.pause();
      hover(session, cell);
    }
    session.emit("paint");
  }

  /** @param {PointerEvent} event */
  function move(event) {
    const { session } = view;
    const { cell, inside } = hit(event);
    if (!down.has(event.pointerId) || gesture === "point") return hover(session, inside ? cell : undefined);
    const before = grip();
    down.set(event.pointerId, pointOf(event));
    if (gesture === "steer") {
      const after = grip();
      travel += Math.hypot(after.x - before.x, after.y - before.y);
      session.board.steer(before.x, before.y, after.x - before.x, after.y - before.y, after.span / before.span);
    } else if (gesture === "draw") {
      for (const between of [...(event.getCoalescedEvents?.() ?? []), event]) {
        const { row, col } = hit(between).cell;
        session.board.drag(row, col);
      }
    } else if (gesture === "aim") {
      if (inside) session.game?.aim(from, cell);
      else session.board.pointAway();
    }
    session.emit(gesture === "steer" ? "change" : "paint");
  }

  /** @param {PointerEvent} event */
  function release(event) {
    const { session } = view;
    const { cell, inside } = hit(event);
    if (!down.delete(event.pointerId) || down.size > 0) return;
    if (gesture === "draw") session.edit((board) => board.release());
    else if (gesture === "aim" && inside) session.game?.play(from, cell);
    else if (gesture === "steer" && travel < 8) hover(session, cell);
    gesture = undefined;
  }

  /** Takes back what the first finger has done so far. */
  function abandon() {
    view.session.board.abort();
    hover(view.session, undefined);
    gesture = undefined;
  }

  /** In an article, the wheel keeps scrolling the page unless Ctrl is down. @param {WheelEvent} event */
  function wheel(event) {
    if (!event.ctrlKey && !view.options.ownsWheel) return;
    event.preventDefault();
    const { x, y } = pointOf(event);
    const pixels = Math.max(-120, Math.min(event.deltaY * (event.deltaMode ? 30 : event.ctrlKey ? 4 : 1), 120));
    view.session.board.steer(x, y, 0, 0, 2 ** (-pixels / 240));
    view.session.emit();
  }

  /** @template E @param {(event: E) => void} handler @returns {(event: E) => void} */
  const guarded = (handler) => (event) => {
    try {
      if (view.session) handler(event);
    } catch (error) {
      view.session.report(error);
    }
  };
  set(canvas, {
    onpointerdown: guarded(press),
    onpointermove: guarded(move),
    onpointerup: guarded(release),
    onpointercancel: guarded((event) => down.delete(event.pointerId) && abandon()),
    onpointerleave: guarded((event) => event.pointerType !== "touch" && hover(view.session, undefined)),
    oncontextmenu: (event) => view.session?.board.isZoomed() && event.preventDefault(),
    onwheel: guarded(wheel),
  });
}

// Turns a mouse, fingers or a pen on the board into commands.

import type { View } from "./view.ts";

export type Point = { x: number; y: number };

/** A pointer that travels fewer pixels than this has clicked. */
const CLICK = 8;
/** Pixels of dragging that turn the layers by a degree. */
const DEGREE = 2.5;

export function attachGestures(canvas: HTMLCanvasElement, currentView: () => View) {
  /** The pointers that are down. */
  const down: Map<number, Point> = new Map();
  /** What they are doing. */
  let gesture: "draw" | "aim" | "point" | "pick" | "pan" | "turn" | "toggle" | undefined;
  let from = { row: 0, col: 0 };
  let travel = 0;
  /** Where the pointer would be if the layers had followed it exactly. */
  let grabbed = { x: 0, y: 0 };
  /** Ends the watch for fingers that land elsewhere. */
  let watching = new AbortController();

  /** The page may have moved since the last event, so this asks every time. */
  function pointOf(event: MouseEvent) {
    const box = canvas.getBoundingClientRect();
    return {
      x: ((event.clientX - box.left) * canvas.width) / box.width,
      y: ((event.clientY - box.top) * canvas.height) / box.height,
    };
  }

  function hit(event: MouseEvent) {
    const { x, y } = pointOf(event);
    const { cell, inside, aim } = currentView().session.handle.hit(x, y, currentView().session.stamp);
    const { state, onPick } = currentView().session;
    return { inside, cell: state.game && !state.game.isClaiming && !onPick ? aim : cell };
  }

  /** The middle of the pointers, and how far apart two of them are. */
  function pointerSpread() {
    const [a, b = a] = down.values();
    return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, span: Math.hypot(a.x - b.x, a.y - b.y) || 1 };
  }

  function press(event: PointerEvent) {
    const { session } = currentView();
    // A size that has just been typed takes effect now, and not in the middle of this stroke.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    const { cell, inside } = hit(event);
    down.set(event.pointerId, pointOf(event));
    canvas.setPointerCapture(event.pointerId);
    if (session.state.replay?.layers) {
      [gesture, grabbed] = ["turn", { x: event.clientX, y: event.clientY }];
      return;
    }
    // A finger that is not the first belongs to a pinch, even if the other is beside the canvas.
    if (!event.isPrimary || down.size > 1 || event.button !== 0 || !inside) return pan();
    travel = 0;
    watching = new AbortController();
    addEventListener("pointerdown", guarded(pan), { capture: true, signal: watching.signal });
    if (session.onPick) {
      [gesture, from] = ["pick", cell];
    } else if (session.mode === "play") {
      gesture = "aim";
      from = session.cursor = cell;
      session.anchor = undefined;
      session.point(cell);
    } else if (session.mode === "draw" && currentView().canEdit) {
      gesture = "draw";
      session.cursor = cell;
      session.act((handle) => handle.press(session.tool, session.pointer(cell)));
    } else if (currentView().display.hidesControls && currentView().display.autoplay) {
      // There is no other way to stop it, or to start it again.
      gesture = "toggle";
    } else if (session.handle.isZoomed()) {
      gesture = "pan";
    } else {
      gesture = "point";
      session.playback.pause();
      session.point(cell);
    }
  }

  function move(event: PointerEvent) {
    const { session } = currentView();
    if (session.state.replay?.layers) return gesture === "turn" && event.isPrimary && turn(event);
    const { cell, inside } = hit(event);
    if (!down.has(event.pointerId) || gesture === "point") return session.point(inside ? cell : undefined);
    const before = pointerSpread();
    down.set(event.pointerId, pointOf(event));
    const after = pointerSpread();
    travel += Math.hypot(after.x - before.x, after.y - before.y) / devicePixelRatio;
    if (gesture === "pan" || gesture === "pick") {
      session.handle.zoomAndPan(before.x, before.y, after.x - before.x, after.y - before.y, after.span / before.span);
    } else if (gesture === "draw") {
      for (const between of [...(event.getCoalescedEvents?.() ?? []), event]) {
        const { row, col } = hit(between).cell;
        session.handle.drag(row, col);
      }
    } else if (gesture === "aim") {
      session.point(inside ? cell : undefined, from);
    }
    session.emit(gesture === "pan" ? "change" : "paint");
  }

  function turn({ clientX, clientY }: PointerEvent) {
    const [right, lower] = [clientX - grabbed.x, clientY - grabbed.y].map((pixels) => Math.trunc(pixels / DEGREE));
    grabbed = { x: grabbed.x + right * DEGREE, y: grabbed.y + lower * DEGREE };
    currentView().session.turnLayers(-right, lower);
  }

  function release(event: PointerEvent) {
    const { session } = currentView();
    const { cell, inside } = hit(event);
    if (!down.delete(event.pointerId) || down.size > 0) return;
    watching.abort();
    if (gesture === "draw") session.act((handle) => handle.release());
    else if (gesture === "aim" && inside) session.move((handle) => handle.makeMove(session.pointer(from, cell)));
    else if (gesture === "pick" && travel < CLICK) session.onPick?.(from, from);
    else if (gesture === "pick" && !session.handle.isZoomed()) session.onPick?.(from, cell);
    else if (gesture === "toggle" && travel < CLICK) session.playback.toggle();
    else if (gesture === "pan" && travel < CLICK) session.point(cell);
    gesture = undefined;
  }

  /** Takes back what the first finger has done so far. From here on, the pointers only move the view. */
  function pan() {
    watching.abort();
    if (gesture === "draw") currentView().session.act((handle) => handle.abort());
    currentView().session.point();
    [gesture, travel] = ["pan", Infinity];
  }

  /** The playground does not scroll in a wide window, so there the wheel is free to zoom. */
  const ownsWheel = () => currentView().isPage && matchMedia("(min-width: 860px)").matches;

  /** In an article, the wheel keeps scrolling the page unless Ctrl is down. */
  function wheel(event: WheelEvent) {
    if ((!event.ctrlKey && !ownsWheel()) || currentView().session.state.replay?.layers) return;
    event.preventDefault();
    const { x, y } = pointOf(event);
    const pixels = Math.max(-120, Math.min(event.deltaY * (event.deltaMode ? 30 : event.ctrlKey ? 4 : 1), 120));
    currentView().session.handle.zoomAndPan(x, y, 0, 0, 2 ** (-pixels / 240));
    currentView().session.emit("change");
  }

  /** Calls `handler` while the session can be used, and reports what it throws. */
  function guarded<E>(handler: (event: E) => unknown) {
    return (event: E) => {
      const { session } = currentView();
      try {
        if (session.isUsable) handler(event);
      } catch (error) {
        session.report(error);
      }
    };
  }

  function on<Type extends keyof HTMLElementEventMap>(
    type: Type,
    handler: (event: HTMLElementEventMap[Type]) => unknown,
  ) {
    canvas.addEventListener(type, guarded(handler));
  }

  on("pointerdown", press);
  on("pointermove", move);
  on("pointerup", release);
  on("pointercancel", (event) => down.delete(event.pointerId) && pan());
  on("pointerleave", (event) => event.pointerType !== "touch" && currentView().session.point());
  // Only now is it known that the press was the second half of a double-click on something else.
  on("mousedown", (event) => event.defaultPrevented && pan());
  on("contextmenu", (event) => currentView().session.handle.isZoomed() && event.preventDefault());
  on("wheel", wheel);
}

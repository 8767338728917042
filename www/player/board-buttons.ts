import { button, iconButton } from "../ui/buttons.ts";
import { html } from "../ui/html.ts";
import { FIT, FOLLOW, LAYERS, MINUS, NUMBERS, PLUS, PRESENT } from "./icons.ts";
import type { View } from "./view.ts";

/** A board with a longer side than this gets buttons for zooming. */
const LONGEST_WITHOUT_ZOOM = 16;

/** The small buttons at the board's edge, which change how the board is seen. */
export function boardButtons({ session, say, hasNumbers, isPresenting, toggleNumbers, togglePresenting }: View) {
  const { playback, info, state } = session;
  const isLayered = !!state.replay?.layers;
  const isZoomed = !isLayered && session.handle.isZoomed();
  const isReplay = session.mode === "replay";
  const canPresent = isPresenting || (isReplay && document.fullscreenEnabled);
  const canNumber = info.can.peel && !info.can.spell;
  const isLong = Math.max(info.setup.size.rows, info.setup.size.cols) > LONGEST_WITHOUT_ZOOM;
  const canZoom = isZoomed || (isLong && !isLayered);

  function toggleFollowing() {
    playback.follows = !playback.follows;
    session.emit("change");
  }

  return html`
    <div class="zoom">
      ${state.replay?.canShowLayers && button(say("ui.layers"), () => session.toggleLayers(), { icon: LAYERS, isPressed: isLayered })}
      ${canPresent && button(say("ui.present"), togglePresenting, { icon: PRESENT, isPressed: isPresenting })}
      ${canNumber && iconButton(say("ui.numbers"), NUMBERS, toggleNumbers, { isPressed: hasNumbers })}
      ${canZoom && iconButton(say("ui.zoom-in"), PLUS, () => session.zoom(2))}
      ${canZoom && iconButton(say("ui.zoom-out"), MINUS, () => session.zoom(0.5))}
      ${isZoomed && iconButton(say("ui.fit"), FIT, () => session.zoom(0))}
      ${isZoomed && isReplay && iconButton(say("ui.follow"), FOLLOW, toggleFollowing, { isPressed: playback.follows })}
    </div>
  `;
}

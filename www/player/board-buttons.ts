import type { PuzzleInfo } from "#types";
import { button, iconButton } from "../ui/buttons.ts";
import { html } from "../ui/html.ts";
import { FIT, FOLLOW, LAYERS, MINUS, NUMBERS, PLUS, PRESENT } from "./icons.ts";
import type { View } from "./view.ts";

/** A board with a longer side than this gets buttons for zooming. */
const LONGEST_WITHOUT_ZOOM = 16;

export const isLongBoard = ({ setup: { size } }: PuzzleInfo) => Math.max(size.rows, size.cols) > LONGEST_WITHOUT_ZOOM;

/** The small buttons at the board's edge, which change how the board is seen. */
export function boardButtons({
  session,
  say,
  hasNumbers,
  isPage,
  isPresenting,
  toggleNumbers,
  togglePresenting,
}: View) {
  const { playback, info, state } = session;
  const isLayered = !!state.replay?.layers;
  const isZoomed = !isLayered && session.handle.isZoomed();
  const isReplay = session.mode === "replay";
  const canPresent = isPresenting || (isReplay && document.fullscreenEnabled);
  // The playground has this switch in its menu.
  const canNumber = !isPage && info.can.peel && !info.can.spell;
  const canZoom = isZoomed || (isLongBoard(info) && !isLayered);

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

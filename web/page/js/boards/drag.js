// Dragging a piece, by mouse or by finger.

/** A press that moves less than this many pixels is a click. */
const DRAG_THRESHOLD_PX = 6;

/**
 * A listener for `pointerdown` on an element whose `.piece` can be dragged. Nothing may be redrawn
 * before the drop, since a touch belongs to the element that it began on.
 * @param {(under: Element | null) => void} drop Given what the piece is let go over.
 * @param {() => void} [lift]
 */
export function draggable(drop, lift) {
  return (/** @type {PointerEvent} */ down) => {
    const holder = down.currentTarget;
    if (!(holder instanceof HTMLElement) || down.button !== 0) return;
    const piece = holder.querySelector(".piece");
    if (!(piece instanceof HTMLElement)) return;
    const drag = new AbortController();
    let isLifted = false;

    const follow = (/** @type {PointerEvent} */ { clientX, clientY }) => {
      const x = clientX - down.clientX;
      const y = clientY - down.clientY;
      if (!isLifted && Math.hypot(x, y) < DRAG_THRESHOLD_PX) return;
      if (!isLifted) lift?.();
      isLifted = true;
      holder.classList.add("dragging");
      piece.style.translate = `${x}px ${y}px`;
    };
    const letGo = (/** @type {PointerEvent} */ { type, clientX, clientY }) => {
      drag.abort();
      holder.classList.remove("dragging");
      piece.style.translate = "";
      const under = type === "pointerup" ? document.elementFromPoint(clientX, clientY) : holder;
      // A piece that is put back where it was has only been clicked.
      if (isLifted && !holder.contains(under)) drop(under);
    };
    const options = { signal: drag.signal };
    document.addEventListener("pointermove", follow, options);
    document.addEventListener("pointerup", letGo, options);
    document.addEventListener("pointercancel", letGo, options);
  };
}

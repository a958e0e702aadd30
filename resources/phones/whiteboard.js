// The shared whiteboard. It is updated in place, since a new element would lose the finger that is drawing.

import { button, send } from "./asking.js";
import { line, make, shape } from "./dom.js";

const [WIDTH, HEIGHT] = [800, 450];
const POINTS_IN_A_STROKE = 200;
const SHORTEST_STEP = 5;
const SHARE_EVERY = 300;

// The first point comes twice, so that a tap leaves a dot.
const path = (points) => [...points.slice(0, 2), ...points].join(" ");

export function whiteboard(first) {
  const [shared, own] = [shape("g"), shape("g")];
  let block, finger, points, piece, timer;

  // The next piece begins where this one ends. Each stays until the console's own copy has had time to arrive.
  const share = async () => {
    clearTimeout(timer);
    const [sent, drawn] = [points, piece];
    if (!drawn) return;
    [points, piece, timer] = [points.slice(-2), null, null];
    if (await send({ ask: "act", action: { ...block.draws, points: sent } })) setTimeout(() => drawn.remove(), SHARE_EVERY);
    else drawn.remove();
  };
  const add = ({ clientX, clientY }) => {
    const box = sheet.getBoundingClientRect();
    const within = (part, most) => Math.max(0, Math.min(most, Math.round(part * most)));
    const [x, y] = [within((clientX - box.left) / box.width, WIDTH), within((clientY - box.top) / box.height, HEIGHT)];
    if (points.length && Math.hypot(x - points.at(-2), y - points.at(-1)) < SHORTEST_STEP) return;
    points.push(x, y);
    piece ??= own.appendChild(shape("polyline"));
    piece.setAttribute("points", path(points));
    if (points.length === 2 * POINTS_IN_A_STROKE) share();
    else timer ??= setTimeout(share, SHARE_EVERY);
  };
  const pointerdown = (event) => {
    if (!block.draws || !event.isPrimary) return;
    [finger, points] = [event.pointerId, []];
    sheet.setPointerCapture(finger);
    add(event);
  };
  const pointermove = (event) => event.pointerId === finger && add(event);
  const lostpointercapture = (event) => {
    if (event.pointerId !== finger) return;
    finger = undefined;
    share();
  };
  const about = { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": first.label };
  const sheet = shape("svg", { ...about, pointerdown, pointermove, lostpointercapture }, shared, own);
  const foot = make("div", { class: "foot" });
  const element = make("div", { class: "stack whiteboard" }, sheet, foot);
  element.kind = first.kind;
  element.update = (next) => {
    block = next;
    sheet.classList.toggle("open", Boolean(block.draws));
    shared.replaceChildren(...(block.strokes ?? []).map((one) => shape("polyline", { points: path(one) })));
    const clear = block.clear && button(block.clear, { click: () => send({ ask: "act", action: block.clear.action }) });
    foot.replaceChildren(...[line(block.label, "muted"), clear].filter(Boolean));
  };
  element.update(first);
  return element;
}

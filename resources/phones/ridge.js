// Resilience Ridge: the two bars.

import { button } from "./asking.js";
import { icon, make } from "./dom.js";

function bar({ id, label, level, steps }, zones) {
  const cells = zones.map((zone, at) => make("i", { class: at < level ? `${zone} full` : zone }));
  const meter = { role: "meter", "aria-label": label, "aria-valuenow": level, "aria-valuemin": 0 };
  return make(
    "div",
    { class: `bar ${id}` },
    make(
      "div",
      {},
      make("p", {}, icon(id), label, make("b", {}, level)),
      make("div", { class: "cells", ...meter, "aria-valuemax": zones.length }, cells),
    ),
    steps.map((step) => button(step)),
  );
}

export const kinds = {
  bars: ({ bars, zones }) => make("div", { class: "card bars" }, bars.map((one) => bar(one, zones))),
};

// SIEP: cards, the note sheet and the record.

import { send } from "./asking.js";
import { icon, make, picture } from "./dom.js";

function face({ title, text, note, picture: name }) {
  const words = [make("h3", {}, title), make("p", { class: "muted" }, text), note && make("p", { class: "lead" }, note)];
  return make("div", { class: "head" }, picture(name), make("div", {}, words));
}

function line({ card, title, note, known, mark }, marks) {
  const toggle = ([value, name, label]) => {
    const click = () => send({ ask: "mark", card, mark: mark === value ? null : value });
    const about = { "aria-label": label, "aria-pressed": String(mark === value), "data-is": `${card} ${value}` };
    return make("button", { class: `bare ${value}`, ...about, click }, icon(name));
  };
  const out = known === "held" || known === "shown" || (!known && mark === "no");
  return make(
    "div",
    { class: out ? "line out" : "line", role: "group", "aria-label": title },
    make("p", {}, make("span", {}, title), note && make("small", {}, note)),
    !known && marks.map(toggle),
  );
}

function entry({ over, cards, text }) {
  const named = cards.map(([title, name]) => make("li", {}, picture(name), title));
  return make("div", { class: "entry" }, make("h3", {}, over), make("ul", {}, named), make("p", { class: "muted" }, text));
}

export const kinds = {
  entry,
  face,
  legend: ({ marks }) => make("p", { class: "legend" }, marks.map(([, name, label]) => make("span", {}, icon(name), label))),
  sheet: ({ title, lines, marks }) =>
    make("div", { class: "card sheet" }, make("h2", {}, title), lines.map((one) => line(one, marks))),
};

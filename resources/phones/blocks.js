// Draws the blocks that the console sends. A game's module adds its own kinds.

import { button } from "./asking.js";
import { board } from "./board.js";
import { buzz, fixed, icon, make, picture, recall, remember } from "./dom.js";
import { form, note } from "./forms.js";
import { stored } from "./link.js";

export const draw = (block) => kinds[block.kind](block);

function card({ title, body, over, picture: name, tone = "", name: role }) {
  const words = make("div", {}, over && make("p", { class: "over" }, over), make("h2", {}, title));
  const head = make("div", { class: "head" }, picture(name), words);
  return make("div", { class: `card stack ${tone}`, "data-name": role }, head, body.map(draw));
}

function choices({ body, columns }) {
  const element = make("div", { class: "choices", "data-columns": columns }, body.map(draw));
  element.style.setProperty("--columns", columns);
  return element;
}

function timer({ seconds }) {
  let ticking;
  const face = make("b", { role: "timer" });
  const show = (left) => (face.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`);
  const stop = () => {
    ticking = clearInterval(ticking);
    toggle.textContent = fixed.words.start_timer;
    show(seconds);
  };
  const start = () => {
    const end = Date.now() + seconds * 1000;
    show(seconds);
    toggle.textContent = fixed.words.stop_timer;
    ticking = setInterval(() => {
      if (!face.isConnected) return stop();
      if (Date.now() < end) return show(Math.ceil((end - Date.now()) / 1000));
      stop();
      face.textContent = fixed.words.timer_done;
      buzz();
    }, 250);
  };
  const toggle = make("button", { click: () => (ticking ? stop() : start()) });
  stop();
  return make("div", { class: "timer" }, face, toggle);
}

// It buzzes once and stays closed, however often the page is loaded.
function reminder({ text, at }) {
  const close = () => {
    remember(stored("closed"), String(at));
    element.hidden = true;
  };
  const closer = make("button", { class: "bare", "aria-label": fixed.words.close, click: close }, icon("close"));
  const element = make("div", { class: "reminder", role: "alert" }, icon("bell"), make("p", {}, text), closer);
  element.hidden = recall(stored("closed")) === String(at);
  if (recall(stored("buzzed")) !== String(at)) buzz();
  remember(stored("buzzed"), String(at));
  return element;
}

function jotting({ over, text, delete: remove }) {
  const words = make("div", {}, make("p", { class: "over" }, over), make("p", {}, text));
  return make("div", { class: "card jotting" }, words, button(remove));
}

export const kinds = {
  board,
  card,
  choices,
  form,
  jotting,
  note,
  reminder,
  timer,
  choice: (block) => button(block),
  code: (block) => make("img", { class: "code", src: block.picture, alt: block.label, "data-url": block.url }),
  cover: ({ label, body }) =>
    make("details", {}, make("summary", {}, label), make("div", { class: "stack" }, body.map(draw))),
  language: () => (fixed.language_card ? draw(fixed.language_card) : make("div", { hidden: true })),
  rules: () => draw(fixed.rules),
  text: ({ text, role, lead }) => make("p", { class: role }, lead && make("b", { class: "before" }, lead, " "), text),
};

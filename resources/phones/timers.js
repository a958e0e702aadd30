// Timers count from the session's playing time, which comes with every message, so all screens agree.

import { bare } from "./asking.js";
import { buzz, fixed, make } from "./dom.js";

let played = 0;

export function setPlayed(seconds) {
  played = seconds;
  document.querySelectorAll(".timer").forEach((one) => one.follow());
}

export function timer({ caption, left, since, buttons = [], chimes = true, name }) {
  const face = make("b", { role: "timer", "aria-label": caption });
  const words = make("div", {}, make("p", { class: "over" }, caption), face);
  const element = make("div", { class: "timer", "data-name": name }, words, buttons.map(bare));
  let shown;
  element.follow = () => {
    // The playing time comes in tenths of a second, so it may be a little behind `since`.
    const seconds = Math.ceil(Math.max(0, since === undefined ? left : left - Math.max(0, played - since)));
    if (shown && !seconds && chimes && buttons.length) buzz();
    shown = seconds;
    face.textContent = seconds ? `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}` : fixed.words.timer_done;
    element.classList.toggle("done", !seconds);
  };
  element.follow();
  return element;
}

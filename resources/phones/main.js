// The frame of the page: the clock and tools above, the tabs below, and the console's blocks between.

import { bare, say, seen } from "./asking.js";
import { draw } from "./blocks.js";
import { buzz, fixed, make, recall, reconcile, remember } from "./dom.js";
import { roomCode } from "./forms.js";
import { connect, stored } from "./link.js";
import { nav, showTab, tabButton, turnTo } from "./tabs.js";
import { setPlayed } from "./timers.js";

const part = (id) => document.getElementById(id);

const TOOLS_BESIDE_A_NAME = 3;

// Whoever leads has at least undo and redo.
const leading = () => part("tools").children.length > 1;

let trouble = "";
let blocksBefore = [];

function takeFixed(next) {
  if (JSON.stringify(next.board) !== JSON.stringify(fixed.board)) {
    fixed.pictures?.forEach(URL.revokeObjectURL);
    fixed.pictures = next.board.map((svg) => URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })));
  }
  if (JSON.stringify(next.rules) !== JSON.stringify(fixed.rules)) part("pages").replaceChildren();
  Object.assign(fixed, next);
  document.documentElement.lang = next.language.replace("_", "-");
  document.title = next.title;
  nav.setAttribute("aria-label", next.words.pages);
}

function showPage({ revision, who, badge, place, roomy, focus = "", tools = [], notices = [], tabs, blocks: sent }) {
  // A number stands for the block that had that place in the page before.
  const blocks = sent.map((tab) => tab.map((block) => (typeof block === "number" ? blocksBefore[block] : block)));
  blocksBefore = blocks.flat();
  seen.revision = revision;
  part("who").textContent = who;
  part("who").classList.toggle("unseen", tools.length > TOOLS_BESIDE_A_NAME);
  document.body.classList.toggle("roomy", Boolean(roomy));
  Object.assign(part("badge"), { textContent: badge ?? "", hidden: !badge });
  Object.assign(part("place"), { textContent: place ?? "", hidden: !place });
  reconcile(part("tools"), tools, bare);
  showNotices(notices);
  reconcile(part("pages"), tabs.map((tab) => tab.id), (id) => make("div", { class: "stack", "data-tab": id }));
  blocks.forEach((tab, at) => reconcile(part("pages").children[at], tab, draw));
  reconcile(nav, tabs.length > 1 ? tabs.filter((tab) => !tab.tucked) : [], tabButton);
  nav.hidden = tabs.length < 2;
  showTab();
  if (nav.hidden) remember(stored("tab"), "");
  followQuestion();
  bringForward(focus, leading());
  document.body.dataset.revision = revision;
}

// The first tab comes forward with a new activity, and with the result of the facilitator's own answer.
function bringForward(focus, leads) {
  const answered = seen.actedAt !== null && seen.actedAt !== seen.revision;
  const called = focus && focus !== recall(stored("focus")) && !document.activeElement?.matches("textarea");
  remember(stored("focus"), focus);
  if (answered) seen.actedAt = null;
  if (called || (answered && leads)) turnTo();
  else if (answered) scrollTo(0, 0);
}

function showNotices(notices) {
  const before = [...part("notices").children];
  reconcile(part("reminders"), notices.filter((one) => one.kind === "reminder"), draw);
  reconcile(part("notices"), notices.filter((one) => one.kind !== "reminder"), draw);
  if ([...part("notices").children].some((one) => !before.includes(one))) {
    scrollTo(0, 0);
    buzz();
  }
}

// A new question is read out, and on the facilitator's phone brought into sight.
function followQuestion() {
  const now = document.querySelector('[data-name="now"] .head');
  const question = now ? [...now.querySelectorAll("p, h2")].map((one) => one.textContent).join("\n") : "";
  if (question === part("spoken").textContent) return;
  part("spoken").textContent = question;
  if (now?.offsetParent && leading()) scrollTo(0, 0);
}

function showNews({ fixed: next, page, clock }) {
  if (next) takeFixed(next);
  setPlayed(clock.played);
  if (page) showPage(page);
  const [time, label] = part("clock").children;
  time.textContent = clock.time;
  label.textContent = clock.label;
  part("clock").classList.toggle("late", Boolean(clock.late));
  if (trouble) say(trouble);
  trouble = "";
}

function showLink(text) {
  part("link").textContent = text;
  document.body.classList.toggle("dropped", Boolean(text));
}

connect({
  welcome(welcome) {
    trouble = welcome.trouble ?? "";
    showLink("");
  },
  news: showNews,
  dropped: (farewell) => showLink(farewell ?? fixed.words.lost ?? part("link").textContent),
  stranger(message) {
    showLink("");
    nav.hidden = true;
    for (const id of ["tools", "notices", "reminders"]) part(id).replaceChildren();
    part("pages").replaceChildren(roomCode(message));
  },
});

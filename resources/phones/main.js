// The frame of the page: the clock and tools above, the tabs below, and the console's blocks between.

import { button, say, seen } from "./asking.js";
import { draw, kinds } from "./blocks.js";
import { buzz, fixed, icon, make, recall, reconcile, remember } from "./dom.js";
import { roomCode } from "./forms.js";
import { connect, stored } from "./link.js";

const part = (id) => document.getElementById(id);
const nav = document.querySelector("nav");

let trouble = "";
let inTurn = Promise.resolve();

async function takeFixed(next) {
  Object.assign(kinds, (await import(`./${next.module}.js`)).kinds);
  if (JSON.stringify(next.board) !== JSON.stringify(fixed.board)) {
    fixed.pictures?.forEach(URL.revokeObjectURL);
    fixed.pictures = next.board.map((svg) => URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })));
  }
  if (next.language !== fixed.language) part("pages").replaceChildren();
  Object.assign(fixed, next);
  document.documentElement.lang = next.language.replace("_", "-");
  document.title = next.title;
  nav.setAttribute("aria-label", next.words.pages);
}

function showTab(wanted) {
  const pages = [...part("pages").children];
  const shown = pages.find((page) => page.dataset.tab === wanted) ?? pages[0];
  pages.forEach((page) => (page.hidden = page !== shown));
  for (const tab of nav.children) tab.setAttribute("aria-current", tab.dataset.tab === shown.dataset.tab);
}

function tabButton({ id, label, icon: name }) {
  const click = () => {
    remember(stored("tab"), id);
    showTab(id);
    scrollTo(0, 0);
  };
  return make("button", { "data-tab": id, click }, icon(name), label);
}

function showPage({ revision, who, badge, tools, notices, tabs }) {
  seen.revision = revision;
  part("who").textContent = who;
  part("who").classList.toggle("unseen", tools.length > 0);
  Object.assign(part("badge"), { textContent: badge ?? "", hidden: !badge });
  reconcile(part("tools"), tools, (tool) => button(tool));
  showNotices(notices);
  reconcile(part("pages"), tabs.map((tab) => tab.id), (id) => make("div", { class: "stack", "data-tab": id }));
  tabs.forEach((tab, at) => reconcile(part("pages").children[at], tab.blocks, draw));
  reconcile(nav, tabs.length > 1 ? tabs.map(({ blocks, ...tab }) => tab) : [], tabButton);
  nav.hidden = tabs.length < 2;
  showTab(recall(stored("tab")));
  followQuestion();
  document.body.dataset.revision = revision;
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
  if (now?.offsetParent && part("tools").children.length) scrollTo(0, 0);
}

async function showNews({ fixed: next, page, clock }) {
  if (next) await takeFixed(next);
  if (page) showPage(page);
  const [time, label] = part("clock").children;
  time.textContent = clock.time;
  label.textContent = clock.label;
  part("clock").classList.toggle("late", clock.late);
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
  news(message) {
    inTurn = inTurn.then(() => showNews(message)).catch((error) => {
      console.error(error);
      // A module that failed to load stays failed until the page is loaded again.
      if (message.fixed) setTimeout(() => location.reload(), 3000);
    });
  },
  dropped: () => showLink(fixed.words.lost ?? part("link").textContent),
  stranger(message) {
    showLink("");
    nav.hidden = true;
    for (const id of ["tools", "notices", "reminders"]) part(id).replaceChildren();
    part("pages").replaceChildren(roomCode(message));
  },
});

// Buttons that ask the console for something, and what is shown when it says no.

import { classes, fixed, icon, make, picture } from "./dom.js";
import { request } from "./link.js";

const DOUBLE_TAP = 250;
const RESULT_WAIT = 2000;

// `actedAt` is the revision that a button of this phone has just answered.
export const seen = { revision: 0, actedAt: null };

const toast = document.getElementById("toast");
const dialog = document.querySelector("dialog");

export function say(text, extra) {
  const close = make("button", { class: "bare", "aria-label": fixed.words.close, click: () => say("") }, icon("close"));
  toast.replaceChildren(...(text ? [make("div", {}, make("p", {}, text), extra), close] : []));
}

// True when the console did it. A warning that the page did not know of is asked now.
export async function send(body, revision = seen.revision) {
  say("");
  const reply = await request(body, revision);
  const override = reply?.override;
  if (override?.asks) return (await confirmed(reply.refused, override.label)) && answer(override.send, revision);
  if (!reply) say(fixed.words.unsent);
  else if (reply.refused) say(reply.refused, override && button({ label: override.label, action: override.send }, { revision }));
  return Boolean(reply && !reply.refused);
}

// The page that follows an answer brings its result into sight.
async function answer(body, revision) {
  seen.actedAt = revision;
  const done = await send(body, revision);
  setTimeout(() => seen.actedAt === revision && (seen.actedAt = null), done ? RESULT_WAIT : 0);
  return done;
}

function confirmed(question, label) {
  const way = (value, text, look) => make("button", { class: look, click: () => dialog.close(value) }, text);
  dialog.returnValue = "";
  dialog.replaceChildren(
    make("p", { id: "question" }, question),
    make("div", { class: "stack" }, way("yes", label, "main"), way("", fixed.words.cancel, "quiet")),
  );
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue === "yes")));
}

// The second half of a double tap must not answer the next question.
async function choose(block, action, revision, deliver) {
  if (!action || document.body.classList.contains("busy")) return;
  const question = block.warning ?? block.double_check;
  if (question && !(await confirmed(question, block.label))) return;
  const body = action.ask ? action : { ask: "act", action: block.warning ? { ...action, sure: true } : action };
  document.body.classList.add("busy");
  await Promise.all([deliver(body, revision), new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP))]);
  document.body.classList.remove("busy");
}

// A `bare` one is its picture alone, and leaves the page where it is. `click` replaces the giving of an action.
export function button(block, { bare, revision, action = () => block.action, click } = {}) {
  const { label, detail, role, size } = block;
  const wordless = bare || size === "tile";
  const element = make(
    "button",
    {
      type: "button",
      class: classes(role, size, bare && "bare"),
      disabled: !block.action && !click,
      lang: block.action?.ask === "language" && block.action.code.replace("_", "-"),
      "aria-label": wordless && label,
      "aria-current": role === "chosen" && "true",
      "data-is": bare ? `${block.picture} ${Object.keys(block.action ?? {})}` : label,
      click: click ?? (() => choose(block, action(), revision ?? seen.revision, bare ? send : answer)),
    },
    picture(block.picture),
    !wordless && make("span", { class: "words" }, label, detail && make("small", {}, detail)),
  );
  if (block.share) element.style.flexGrow = block.share;
  return element;
}

export const bare = (block) => button(block, { bare: true });

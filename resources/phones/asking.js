// Buttons that ask the console for something, and what is shown when it says no.

import { fixed, icon, make, picture } from "./dom.js";
import { request } from "./link.js";

const DOUBLE_TAP = 250;

export const seen = { revision: 0 };

const toast = document.getElementById("toast");
const dialog = document.querySelector("dialog");

export function say(text, extra) {
  const close = make("button", { class: "bare", "aria-label": fixed.words.close, click: () => say("") }, icon("close"));
  toast.replaceChildren(...(text ? [make("div", {}, make("p", {}, text), extra), close] : []));
}

// True when the console did it.
export async function send(body, revision = seen.revision) {
  say("");
  const reply = await request(body, revision);
  if (!reply) say(fixed.words.unsent);
  else if (reply.refused) say(reply.refused, reply.override && button(reply.override, undefined, revision));
  return Boolean(reply && !reply.refused);
}

function confirmed({ confirm, label }) {
  const answer = (value, text, look) => make("button", { class: look, click: () => dialog.close(value) }, text);
  dialog.returnValue = "";
  dialog.replaceChildren(
    make("p", { id: "question" }, confirm),
    make("div", { class: "stack" }, answer("yes", label, "leading"), answer("", fixed.words.cancel, "quiet")),
  );
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue === "yes")));
}

// The second half of a double tap must not answer the next question.
async function choose(choice, body, revision) {
  if (!body || document.body.classList.contains("busy")) return;
  if (choice.confirm && !(await confirmed(choice))) return;
  document.body.classList.add("busy");
  await Promise.all([send(body, revision), new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP))]);
  document.body.classList.remove("busy");
}

export function button(choice, body = () => choice.send, revision = undefined) {
  const words = make("span", { class: "words" }, choice.label, choice.detail && make("small", {}, choice.detail));
  return make(
    "button",
    {
      type: "button",
      class: [choice.look, choice.bare && "bare"].filter(Boolean).join(" "),
      disabled: !choice.send,
      lang: choice.language?.replace("_", "-"),
      "aria-label": choice.bare && choice.label,
      "aria-pressed": choice.pressed?.toString(),
      "data-is": choice.bare ? `${choice.icon} ${Object.keys(choice.send?.action ?? {})}` : choice.label,
      click: () => choose(choice, body(), revision ?? seen.revision),
    },
    picture(choice.picture),
    choice.icon && icon(choice.icon),
    !choice.bare && words,
  );
}

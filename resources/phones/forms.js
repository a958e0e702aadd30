// Whatever is filled in before it is sent.

import { button, send } from "./asking.js";
import { fixed, make, recall, remember } from "./dom.js";
import { stored } from "./link.js";

// `options` are pairs of a value and its label.
export function list(label, options, blank) {
  const entries = options.map(([, text], at) => make("option", { value: at }, text));
  const select = make("select", { required: blank }, blank && make("option", { value: "" }, fixed.words.choose), entries);
  const element = make("label", { class: "field" }, make("span", {}, label), select);
  return { element, select, value: () => options[select.value]?.[0] };
}

const chip = (attributes, text) => make("label", { class: "chip" }, make("input", attributes), text);

function chips({ name, label, options }) {
  const each = options.map(([value, text]) => chip({ type: "radio", name, value }, text));
  const element = make("fieldset", {}, make("legend", {}, label), make("div", { class: "chips" }, each));
  return { element, value: () => element.querySelector(":checked")?.value };
}

function input(field) {
  if (field.chips) return chips(field);
  const [first, label] = field.options[0];
  const mayStand = first === null || label === "0" || field.options.length === 1;
  return list(field.label, field.options, !mayStand);
}

export function form({ fields, submits, into }) {
  const inputs = fields.map(input);
  const element = make("form", { class: "stack", submit: (event) => event.preventDefault() });
  const filledIn = (choice) => {
    if (!element.reportValidity()) return null;
    const body = JSON.parse(JSON.stringify(choice.send));
    fields.forEach((field, at) => {
      // "dice.1" is the second of a list.
      const [name, index] = field.name.split(".");
      if (index) body[into][name][index] = inputs[at].value();
      else body[into][name] = inputs[at].value();
    });
    return body;
  };
  element.append(...inputs.map((one) => one.element), ...submits.map((one) => button(one, () => filledIn(one))));
  return element;
}

export function note(block) {
  const draft = stored("draft");
  const cut = make("p", { class: "muted", role: "status", hidden: true }, fixed.words.cut.replace("{limit}", block.limit));
  // With `maxlength`, the browser would cut a paste and tell nobody.
  const typed = () => {
    const letters = [...text.value];
    if (letters.length > block.limit) text.value = letters.slice(0, block.limit).join("");
    cut.hidden = letters.length <= block.limit;
    remember(draft, text.value);
  };
  const text = make("textarea", { rows: 3, input: typed });
  text.value = recall(draft);
  const tags = block.tags.map(([value, label]) => chip({ type: "checkbox", name: "tag", value }, label));
  const star = chip({ type: "checkbox" }, block.star);
  const about = list(block.about, block.people, false);
  const save = make("button", { class: "leading" }, block.save);
  const submit = async (event) => {
    event.preventDefault();
    const content = {
      text: text.value.trim(),
      tags: new FormData(element).getAll("tag"),
      starred: star.firstChild.checked,
      player: about.value(),
    };
    if (!content.text && !content.tags.length && !content.starred) return text.focus();
    save.disabled = true;
    if (await send({ ask: "note", note: content })) {
      element.reset();
      cut.hidden = true;
      remember(draft, "");
    }
    save.disabled = false;
  };
  const writing = make("label", { class: "writing" }, block.label, text);
  const marks = make("div", { class: "chips" }, tags, star);
  const element = make("form", { class: "card stack", submit }, writing, cut, marks, about.element, save);
  return element;
}

export function roomCode({ text, words }) {
  const code = make("input", { required: true, autocapitalize: "characters", autocomplete: "off", spellcheck: "false" });
  const submit = (event) => {
    event.preventDefault();
    location.hash = code.value.replace(/[^a-z0-9]/gi, "");
    location.reload();
  };
  const field = make("label", { class: "writing" }, words.room_code, code);
  const join = make("button", { class: "leading" }, words.join);
  return make("form", { class: "card stack", submit }, make("p", {}, text), field, join);
}

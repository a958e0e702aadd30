"""The pieces of a phone's page, as plain data with every word in place. `resources/phones` draws them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from console.game import Answer, Fact, Option, Prompt, Viewer
from console.i18n import _

Block = dict[str, Any]
View = TypeVar("View")


@dataclass(frozen=True)
class Scene(Generic[View]):
    """What a game's `phones` module builds a page from. It holds what the viewer may know, and not the state."""

    viewer: Viewer
    view: View
    prompt: Prompt | None
    leads: bool
    """The facilitator's phone, also while it shows the audience's view."""
    headline: str
    """Of the outcome; empty before there is one."""
    latest: Sequence[str]
    facts: Sequence[Fact]
    """Of the last action."""
    marks: Mapping[str, str]


def block(kind: str, **parts: Any) -> Block:
    return {"kind": kind, **{name: part for name, part in parts.items() if part not in (None, "")}}


def present(blocks: Iterable[Block | None]) -> list[Block]:
    return [one for one in blocks if one]


def tab(name: str, label: str, icon: str, *blocks: Block | None) -> Block:
    return {"id": name, "label": label, "icon": icon, "blocks": present(blocks)}


def card(title: str, *body: Block | None, over: str = "", picture: str = "", tone: str = "", name: str = "") -> Block:
    """`tone` is info, warning, danger or success."""
    return block("card", title=title, body=present(body), over=over, picture=picture, tone=tone, name=name)


def text(words: str, role: str = "", lead: str = "") -> Block | None:
    """`role` is lead, muted or strong."""
    return block("text", text=words, role=role, lead=lead) if words else None


def cover(label: str, *body: Block | None) -> Block:
    return block("cover", label=label, body=present(body))


def choice(label: str, send: Mapping[str, Any] | None, detail: str = "", **looks: Any) -> Block:
    """With nothing to send it is disabled. `looks` may be look, picture, icon, confirm, pressed, language, bare."""
    return block("choice", label=label, send=send, detail=detail, **looks)


def choices(*each: Block | None, columns: int = 1) -> Block | None:
    return block("choices", body=present(each), columns=columns) if any(each) else None


def act(action: Answer) -> dict[str, Any]:
    return {"ask": "act", "action": action}


def offered(option: Option, **looks: Any) -> Block:
    return choice(option.label, act(option.action), option.detail, **looks)


def field(name: str, label: str, options: Iterable[tuple[Any, str]], *, chips: bool = False) -> Block:
    """A list with several options starts empty and must be answered, unless its first value is None or 0."""
    return block("field", name=name, label=label, options=list(options), chips=chips)


def form(fields: Sequence[Block], *submits: Block, into: str = "action", fresh: object = None) -> Block:
    """The values go into that part of what a submit sends. It is emptied whenever `fresh` changes."""
    return block("form", fields=fields, submits=submits, into=into, fresh=fresh)


def target(area: Sequence[float], name: str, detail: str, action: Answer, line: Sequence[Any] = ()) -> Block:
    """A place on the board that can be tapped. Several with one name are different ways there."""
    go = choice(_("Move here: {place}").format(place=name), act(action), detail, look="leading")
    return {"area": area, "name": name, "line": line, "go": go}


def now(scene: Scene[Any], *body: Block | None, ending: Iterable[Block | None] = ()) -> Block:
    """What happens now, or how the game ended."""
    prompt = scene.prompt
    if prompt is None:
        debrief = choice(_("Go to the debrief"), {"ask": "debrief"}, look="leading")
        after = (*ending, choices(debrief)) if scene.leads else ()
        return card(scene.headline, *after, over=_("The game is over"), tone="info", name="now")
    words = (text(prompt.working, "lead"), *(text(hint, "muted") for hint in prompt.hints))
    return card(prompt.question, *words, *body, over=prompt.heading, name="now")


def latest(scene: Scene[Any]) -> Block | None:
    return card(_("Just now"), *map(text, scene.latest), name="latest") if scene.latest else None

"""What a scene is made of: values with every word in place, which the window, the projector, phones and paper draw.

A `picture` is a path under `resources/art` without its ending, such as "ridge/pawn" or "icons/dice".
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, fields, is_dataclass
from typing import Any, Literal, TypeVar

from console.game.prompt import Answer

T = TypeVar("T")

Tone = Literal["", "info", "success", "warning", "danger"]
Zone = Literal["red", "grey", "green"]
Point = tuple[float, float]
Area = tuple[float, float, float, float]

ENTER = "Enter"
"""The key of the answer that Enter and Space give."""


@dataclass(frozen=True)
class Text:
    text: str
    role: Literal["", "lead", "strong", "muted", "small"] = ""
    lead: str = ""
    """A few bold words before the text."""
    tone: Tone = ""


@dataclass(frozen=True)
class Card:
    title: str
    body: tuple["Block", ...] = ()
    over: str = ""
    """A small line above the title."""
    picture: str = ""
    tone: Tone = ""
    name: str = ""


@dataclass(frozen=True)
class Fold:
    """Something that is seldom needed and no secret. A small screen keeps it shut until it is asked for."""

    label: str
    body: tuple["Block", ...]


@dataclass(frozen=True)
class Steps:
    """Numbered from 1."""

    steps: tuple[tuple["Block", ...], ...]


@dataclass(frozen=True)
class Secret:
    """Something for one pair of eyes. The window shows it on the hand-over screen, and a phone under a cover."""

    title: str
    body: tuple["Block", ...] | None = None
    """None where this viewer may not know it. It is then `Scene.secret(name)` in the scene of `seat`."""
    seat: int | None = None
    """Whom it is for. None is the facilitator."""
    name: str = ""
    text: str = ""
    """What anybody may be told about it beforehand."""
    logs: Answer | None = None
    """The command that must be given before it is shown."""
    then: Answer | None = None
    """The command that is given once it has been seen and the laptop is back."""


@dataclass(frozen=True)
class Button:
    """It gives a command, opens something, uncovers a secret or turns to a page. With none of these it is disabled."""

    label: str
    action: Answer | None = None
    detail: str = ""
    role: Literal["plain", "main", "chosen", "spent", "danger"] = "plain"
    picture: str = ""
    key: str = ""
    name: str = ""
    size: Literal["normal", "compact", "tile"] = "normal"
    """A tile is a large picture alone."""
    share: float = 1
    """How much of its row's width it takes."""
    warning: str = ""
    """What the session will say before it carries the action out."""
    double_check: str = ""
    """A question for a touch screen to ask first, since a finger slips more easily than a mouse."""
    opens: "Now | Card | None" = None
    """A further question in place of this one, or a card to read. Opening it changes nothing in the session."""
    uncovers: Secret | None = None
    page: str = ""
    """The id of a page of the scene to turn to."""

    @property
    def enabled(self) -> bool:
        return bool(self.action or self.opens or self.uncovers or self.page)


@dataclass(frozen=True)
class Buttons:
    rows: tuple[tuple[Button, ...], ...]


@dataclass(frozen=True)
class Pick:
    label: str
    sets: Answer = field(default_factory=dict)
    """What it adds to the action of its form. See `filled`."""
    picture: str = ""
    key: str = ""
    name: str = ""


@dataclass(frozen=True)
class Field:
    name: str
    label: str
    picks: tuple[Pick, ...]
    style: Literal["list", "cards", "die", "search", "count", "toggles", "text"] = "list"
    """A `count` has one button that steps through its picks, and `toggles` fall back to the first pick."""
    chosen: int | None = None
    """The pick that stands at first. With None, the field must be answered."""
    picture: str = ""
    key: str = ""
    prompt: str = ""
    """How to ask for it where it is asked for alone."""
    into: tuple[str, ...] = ()
    """The keys that lead to where a `text` field puts its words in the action."""
    limit: int = 0
    """The most characters that a `text` field holds."""


@dataclass(frozen=True)
class Form:
    name: str
    fields: tuple[Field, ...]
    submits: tuple[Button, ...]
    at_once: bool = False
    """The last pick gives the first submit, where a surface is quick to undo."""
    summary: str = ""
    """The first submit's label once something is picked, with `{findings}` for the picks."""
    seldom: bool = False
    """It is the unusual way to answer, so its picks stay out of sight until they are asked for."""
    otherwise: str = ""
    """The name of the button that takes over the typed words when a search finds nothing."""


@dataclass(frozen=True)
class Now:
    """What happens now, with all that this viewer can do about it."""

    heading: str
    question: str
    working: str = ""
    hints: tuple[str, ...] = ()
    inputs: tuple["Input", ...] = ()
    offered: tuple[str, ...] = ()
    """What the group can choose between, for a viewer who has no inputs."""
    keys_help: str = ""
    """How to answer with a mouse and a keyboard."""
    on_board: bool = False
    """The answer is a place on the board, or depends on it."""
    tone: Tone = ""
    picture: str = ""


@dataclass(frozen=True)
class Latest:
    """What has just happened."""

    title: str
    text: str = ""
    result: str = ""
    over: str = ""
    picture: str = ""
    is_card: bool = False
    dice: tuple[int, ...] = ()
    throw: int = 0
    """Tells two throws with the same result apart."""
    cards: tuple["Face", ...] = ()
    """The cards that lie before the group."""


@dataclass(frozen=True)
class Timer:
    """It counts on the game clock, so it is the same everywhere, and a pause holds it."""

    caption: str
    whole: int
    left: float
    since: float | None = None
    """The playing time at which it had `left`. None while it stands still."""
    buttons: tuple[Button, ...] = ()
    chimes: bool = True
    name: str = ""

    def left_at(self, played: float) -> float:
        return self.left if self.since is None else max(0.0, self.left - (played - self.since))


@dataclass(frozen=True)
class Tally:
    caption: str
    count: int
    most: int
    buttons: tuple[Button, ...] = ()


@dataclass(frozen=True)
class Whiteboard:
    label: str
    strokes: tuple[tuple[int, ...], ...] = ()
    """Each runs across and down by turns, in the units of `props.WHITEBOARD`."""
    draws: Answer | None = None
    """The command that takes a stroke as its `points`. None for a viewer who only watches."""
    clear: Button | None = None


@dataclass(frozen=True)
class Copy:
    label: str
    text: str
    done: str
    """What is said once it is on the clipboard."""
    name: str = ""


@dataclass(frozen=True)
class Copies:
    """Secrets to paste into a private chat. They are never shown."""

    copies: tuple[Copy, ...]


@dataclass(frozen=True)
class Meter:
    id: str
    label: str
    level: int
    zones: tuple[Zone, ...]
    """One for each level from 1."""
    tip: str = ""
    buttons: tuple[Button, ...] = ()
    """Down, then up."""
    picture: str = ""
    notes: tuple[str, str] = ("", "")
    """What the red zone means, and what the green one does."""


@dataclass(frozen=True)
class Face:
    """A card drawn large. A face-down one has a question for its title, and nothing of the card."""

    title: str
    text: str = ""
    picture: str = ""
    note: str = ""
    face_down: bool = False
    button: Button | None = None


@dataclass(frozen=True)
class Faces:
    title: str
    faces: tuple[Face, ...]
    remark: str = ""
    name: str = ""


@dataclass(frozen=True)
class Seat:
    name: str
    picture: str = ""
    note: str = ""
    standing: Literal["", "turn", "asked", "won", "out"] = ""


@dataclass(frozen=True)
class Row:
    number: int
    seat: int
    cards: tuple[tuple[str, str], ...]
    """Each card's title and picture."""
    replies: tuple[Literal["asker", "passed", "showed", "must-show", ""], ...]
    """One for each seat."""
    result: Literal["", "nobody", "right", "wrong"]
    text: str
    """The replies and the result in a sentence."""
    doubted: bool = False


@dataclass(frozen=True)
class Record:
    """Who asked what, and how each seat replied."""

    title: str
    columns: tuple[str, ...]
    seats: tuple[Seat, ...]
    rows: tuple[Row, ...]
    empty: str
    """What it says while it has no rows."""
    choices: tuple[tuple[str, ...], ...] = ()
    """For each column, the titles of all that can be named."""


@dataclass(frozen=True)
class Entry:
    id: str
    title: str
    picture: str = ""
    note: str = ""
    known: Literal["held", "shown", "envelope", ""] = ""
    """What the game itself has told this seat. Only an entry that is not known takes the seat's own marks."""


@dataclass(frozen=True)
class Checklist:
    """A seat's notes on some cards."""

    title: str
    entries: tuple[Entry, ...]


@dataclass(frozen=True)
class Target:
    """A place on the board that can be chosen. Several with one name are different ways there."""

    name: str
    area: Area
    button: Button
    line: tuple[Point, ...] = ()


@dataclass(frozen=True)
class Board:
    """What lies over the game's picture of its board, in that picture's units."""

    size: tuple[int, int]
    label: str
    pieces: tuple[tuple[str, Area], ...] = ()
    trail: tuple[tuple[Point, Point], ...] = ()
    stamps: tuple[tuple[Point, str], ...] = ()
    targets: tuple[Target, ...] = ()


@dataclass(frozen=True)
class Own:
    """The place for a widget that the game brings to the window. Other surfaces leave it out."""

    name: str


Input = Buttons | Form | Own
Block = (
    Text | Card | Fold | Steps | Buttons | Form | Timer | Tally | Faces | Record | Checklist | Whiteboard | Copies | Own
)


def present(*some: T | None) -> tuple[T, ...]:
    return tuple(one for one in some if one is not None)


def say(text: str, role: Literal["", "lead", "strong", "muted", "small"] = "", lead: str = "") -> Text | None:
    """Nothing, where there is nothing to say."""
    return Text(text, role, lead) if text else None


def buttons(*rows: Iterable[Button | None]) -> Buttons | None:
    kept = tuple(filter(None, (present(*row) for row in rows)))
    return Buttons(kept) if kept else None


def in_rows(some: Sequence[T], columns: int) -> list[Sequence[T]]:
    return [some[first : first + columns] for first in range(0, len(some), columns)]


def text_field(name: str, label: str, into: tuple[str, ...], limit: int, *, optional: bool = False) -> Field:
    """A field that is typed in. One that is optional and left empty adds nothing to the action."""
    return Field(name, label, (), "text", 0 if optional else None, into=into, limit=limit)


def typed(into: Field, text: str) -> Pick:
    """What has been typed in a `text` field, as a pick."""
    sets: Any = text.strip()
    for key in reversed(into.into):
        sets = {key: sets}
    return Pick(text.strip(), sets if text.strip() else {})


def filled(action: Answer, picks: Iterable[Pick]) -> Answer:
    """A form's action with its picks. Lists are joined and tables are merged, so two fields can fill one key."""
    for pick in picks:
        action = _merged(action, pick.sets)
    return action


def _merged(before: Any, added: Any) -> Any:
    if isinstance(before, dict) and isinstance(added, dict):
        return {**before, **{key: _merged(before.get(key), value) for key, value in added.items()}}
    return before + added if isinstance(before, list) and isinstance(added, list) else added


def within(value: object) -> Iterator[Any]:
    """Every block and part of a block in `value`, at any depth."""
    waiting = [value]
    while waiting:
        if isinstance(one := waiting.pop(), (tuple, list)):
            waiting += one[::-1]
        elif hasattr(one, "__dataclass_fields__"):
            yield one
            waiting += reversed(vars(one).values())


def as_data(value: object) -> Any:
    """As JSON holds it. A block's `kind` is its class in lower case, and a part that has its default is left out."""
    if isinstance(value, tuple | list):
        return [as_data(one) for one in value]
    if not is_dataclass(value):
        return value
    parts = ((part, getattr(value, part.name)) for part in fields(value))
    return {"kind": type(value).__name__.lower(), **{one.name: as_data(it) for one, it in parts if it != one.default}}

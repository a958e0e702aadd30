"""What a game is to the rest of Tableside. Nothing outside a game's own folders knows more than this."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Literal, NamedTuple, Self, TypeVar

from console.i18n import _, told
from console.model import Frozen
from console.packs import Agenda, Pack

if TYPE_CHECKING:
    from console.history import Step
    from console.story import Moment, Story

Answer = dict[str, Any]
"""An action as plain data, the way that it stands in a script."""

CHANCE: Answer = {"do": "chance"}
"""Asks the session to roll or draw, and to act on the result."""

TIME_UP: Answer = {"do": "time-up"}
"""Ends any game because the clock has run out."""

STOP: Answer = {"do": "stop"}
"""Ends any game by hand, before its time."""


class Viewer(NamedTuple):
    role: Literal["facilitator", "audience", "seat"]
    seat: int | None = None

    def __str__(self) -> str:
        return self.role if self.seat is None else f"seat:{self.seat}"


FACILITATOR = Viewer("facilitator")
AUDIENCE = Viewer("audience")


def seat(number: int) -> Viewer:
    return Viewer("seat", number)


class Fact(NamedTuple):
    """Something that happened. It holds plain data and no words, so that it can be told in any language."""

    kind: str
    data: dict[str, Any]
    seen_by: tuple[str, ...] | None = None
    """The viewers who may know it; None for everybody."""

    def visible_to(self, viewer: Viewer) -> bool:
        return self.seen_by is None or str(viewer) in self.seen_by


class Line(NamedTuple):
    """A fact in words. Routine lines are the turn's mechanics; a highlight is also marked on the chart."""

    text: str
    weight: Literal["routine", "event", "highlight", "override"] = "event"


@dataclass(frozen=True)
class Option:
    label: str
    action: Answer
    detail: str = ""


@dataclass(frozen=True)
class Prompt:
    """What happens now. The window and the phones both draw from it."""

    awaiting: str
    seat: int | None
    heading: str
    question: str
    options: tuple[Option, ...] = ()
    working: str = ""
    hints: tuple[str, ...] = ()


@dataclass(frozen=True)
class Outcome:
    id: str
    headline: str
    success: bool


@dataclass(frozen=True)
class Gauge:
    """A level that rises and falls through a game."""

    id: str
    label: str
    top: int
    red_up_to: int
    green_from: int


@dataclass(frozen=True)
class Section:
    """A part of the briefing or of the rules. `source` tells published rules from our rulings and stand-ins."""

    title: str
    paragraphs: tuple["Paragraph", ...]


class Paragraph(NamedTuple):
    text: str
    source: Literal["published", "ruling", "stand-in"] = "published"
    lead: str = ""


State = TypeVar("State", bound=Frozen)


class Game(ABC, Generic[State]):
    """One game's rules, bound to a pack and a set-up. Pure: no clock, no randomness, no files."""

    id: ClassVar[str]
    state_type: type[State]
    pack: Pack
    setup: Frozen
    names: tuple[str, ...]
    """One for each seat; empty where none was given."""

    @abstractmethod
    def __init__(self, setup: Mapping[str, Any], pack: Mapping[str, Any] | None = None) -> None:
        """With no pack, the shipped one. Raises `Invalid`."""

    @abstractmethod
    def start(self) -> State: ...

    @abstractmethod
    def read_action(self, answer: Mapping[str, Any]) -> Frozen:
        """Checks an action's shape, not whether the rules allow it. Raises `Invalid`."""

    @abstractmethod
    def apply(self, state: State, action: Any) -> tuple[State, list[Fact]]:
        """Raises `Refusal`. The first fact is the action itself, and is public."""

    @abstractmethod
    def chance(self, state: State, random: Random) -> Answer:
        """The roll or the draw that is awaited. Raises `Refusal` when none is."""

    @abstractmethod
    def random_action(self, state: State, random: Random) -> Answer:
        """Some action that the rules allow in a game that is not over."""

    @abstractmethod
    def prompt(self, state: State, viewer: Viewer) -> Prompt | None:
        """None once the game is over."""

    @abstractmethod
    def view(self, state: State, viewer: Viewer) -> Frozen:
        """Built by adding what that viewer may know, never by stripping the state."""

    @abstractmethod
    def summary(self, state: State) -> dict[str, Any]:
        """The `state` that `tableside play` prints."""

    @abstractmethod
    def turn(self, state: State) -> int: ...

    @abstractmethod
    def is_over(self, state: State) -> bool: ...

    @abstractmethod
    def outcome(self, state: State) -> Outcome | None:
        """It can stand while the game is not over: a group may play on after a loss."""

    @abstractmethod
    def describe(self, fact: Fact) -> Line: ...

    @abstractmethod
    def name_action(self, fact: Fact) -> str:
        """A few words for Undo and Redo, from an action's first fact."""

    @abstractmethod
    def rulebook(self) -> Sequence[Section]: ...

    @abstractmethod
    def story(self, steps: Sequence["Step"]) -> "Story":
        """What a report tells of this game; `steps` begins with the start."""

    @abstractmethod
    def moments(self, steps: Sequence["Step"]) -> Sequence["Moment"]:
        """The moments that only this game's rules can find."""

    @abstractmethod
    def without_names(self) -> Self:
        """The same game with nobody named, for whatever leaves the room."""

    def reread(self, before: State, step: "Step") -> "Step":
        """The step as it is to be told: in its own turn, and with what format 1 left out or told wrongly.

        It compares the stored states before and after, and plays no rule.
        """
        return step

    def as_stopped(self, steps: Sequence["Step"]) -> Sequence["Step"]:
        """These steps, of which the first is a `time-up`, as they would stand had it been a `stop`."""
        return steps

    @property
    def agenda(self) -> Agenda:
        return self.pack.agenda

    @property
    def gauges(self) -> Sequence[Gauge]:
        return ()

    def levels(self, state: State) -> Sequence[int]:
        """One for each gauge."""
        return ()

    def deliberates(self, state: State) -> bool:
        """Whether time spent in this state is the group deciding, and not an activity."""
        return True

    @property
    def people(self) -> Sequence[str]:
        """Every name that was typed in."""
        return [name for name in self.names if name]

    @property
    def run_from_phone(self) -> bool:
        """Whether it was set up to be led from the facilitator's phone."""
        return False

    @property
    def head_count(self) -> int:
        """0 where the set-up does not tell. A seat is one person, unless a game says otherwise."""
        return len(self.names)

    @property
    def help_contacts(self) -> Sequence[str]:
        """Empty, or the person and then the helpline that the set-up names; either may be blank."""
        return ()

    def retold(self, text: str) -> str:
        """A pack's text, translated, with the names that this group has given to the people in its story."""
        return told(text)

    def seat_name(self, number: int) -> str:
        return self.names[number] or _("Player {number}").format(number=number + 1)

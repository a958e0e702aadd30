"""What a game gives the audience window, and the scenes that every game shares."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import ceil
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QRectF

from console.debrief.feedback import replies, statements
from console.debrief.summary import Help, OnScreen
from console.game import AUDIENCE, Fact, Game, Outcome, Prompt
from console.i18n import _, clock_text, told
from console.plugins import FOLDERS
from console.session import Session
from console.session.clock import Clock
from ui.audience.pieces import Code, Cover, Feature, Live, Panel, Scene, Text, centred, cut, glyph, grid
from ui.bridge import Bridge, Presented
from ui.panels.clock import LAST_MINUTES
from ui.screens import Mirror

View = TypeVar("View")

HEADER = 50
_COVER_SHAPE = 2.4
_STEPS_RECALLED = 8


@dataclass(frozen=True)
class Seen(Generic[View]):
    """The game as the audience knows it."""

    view: View
    prompt: Prompt | None
    outcome: Outcome | None
    recent: tuple[tuple[Fact, ...], ...]
    """The public facts of the last few actions, the newest first."""
    step: int

    @property
    def last(self) -> tuple[Fact, ...]:
        return self.recent[0] if self.recent else ()


def seen_by_audience(session: Session) -> Seen[Any]:
    game, state, steps = session.game, session.state, session.history.steps
    public = (tuple(fact for fact in step.facts if fact.visible_to(AUDIENCE)) for step in steps[-_STEPS_RECALLED:])
    recent = tuple(filter(None, public))[::-1]
    return Seen(game.view(state, AUDIENCE), game.prompt(state, AUDIENCE), game.outcome(state), recent, len(steps))


class GameScenes(ABC, Generic[View]):
    """Each game's `audience` module has one, as `SCENES`. It is shown no state, and no view but the audience's."""

    def __init__(self, game: Game[Any]) -> None:
        self.game = game

    @abstractmethod
    def brief(self, view: View) -> Sequence[tuple[str, Callable[[QRectF], Scene]]]:
        """A title and a scene for each part of the Brief page."""

    @abstractmethod
    def play(self, box: QRectF, seen: Seen[View], presented: Presented) -> Scene: ...

    def presented(self, bridge: Bridge) -> Presented:
        return bridge.presented

    def pause_text(self, view: View) -> str:
        return _("Paused")

    def story(self, box: QRectF) -> Scene:
        pack = self.game.pack
        left, words = cut(box, "left", box.width() * 0.36)
        picture, below = cut(centred(left, left.width(), 400), "top", left.width() / _COVER_SHAPE)
        credit = (Text(told(pack.title), 44, "accent", True), Text(f"{told(pack.credit)} {told(pack.unofficial)}", 18))
        story = tuple(Text(self.game.retold(text), 32) for text in pack.story)
        return [
            (picture, Cover(FOLDERS[self.game.id])),
            (below, Panel(credit, fill=None, padding=4)),
            (words, Feature(story, padding=34)),
        ]

    def rules(self, box: QRectF) -> Scene:
        paragraphs = self.game.rulebook()[0].paragraphs
        panels = [Feature((Text(one.lead, 27, "accent", True), Text(one.text)), padding=14) for one in paragraphs]
        return grid(box, list(panels), 2, 10)


def header(box: QRectF, title: str, part: str) -> Scene:
    words = f"{title} · {part}" if part else title
    return [(box.adjusted(0, 0, -440, 0), Panel((Text(words, 28, "muted", True),), fill=None, padding=2))]


def game_clock(box: QRectF, clock: Clock, pause_text: str) -> Scene:
    if clock.game_over:
        caption, seconds, ink = _("Time played"), int(clock.state.played), "muted"
    elif clock.left <= 0:
        caption, seconds, ink = _("Time is up"), 0, "danger"
    elif clock.state.paused:
        caption, seconds, ink = pause_text, ceil(clock.left), "warning"
    else:
        caption, seconds, ink = _("Time left"), ceil(clock.left), "text"
        ink = "warning" if clock.left <= LAST_MINUTES * 60 else ink
    digits, rest = cut(box, "right", 136)
    notable = clock.state.paused or ink == "danger"
    said = Text(caption, 26, ink if notable else "muted", notable)
    return [
        (cut(rest, "right", 286)[0], Panel((said,), align="right", fill=None, padding=0)),
        (digits, Panel((Text(clock_text(seconds), 40, ink, True),), align="right", fill=None, padding=0)),
    ]


def title_card(box: QRectF, game: Game[Any], words: str) -> Scene:
    picture, below = cut(centred(box, 840, 560), "top", 840 / _COVER_SHAPE)
    texts = (Text(told(game.pack.title), 60, "accent", True), Text(words, 32, "muted"))
    return [(picture, Cover(FOLDERS[game.id])), (below, Panel(texts, align="centre", fill=None))]


def join_code(box: QRectF, svg: str, caption: str) -> Scene:
    side = min(box.height(), box.width() / 2)
    left, words = cut(box, "left", side)
    texts = (Text(_("Join with your phone"), 48, "accent", True), Text(caption or _("Scan to take a seat"), 32))
    return [(centred(left, side, side), Code(svg)), (words, Panel(texts, fill=None, padding=28))]


def question(box: QRectF, shown: OnScreen) -> Scene:
    texts = (Text(shown.title, 32, "accent", True), Text(shown.question, 60, bold=True))
    return [(box, Feature(texts, align="centre", padding=72))]


def key_moment(box: QRectF, shown: OnScreen, mirror: Mirror) -> Scene:
    left, words = cut(box, "left", box.width() * 0.46)
    texts = (Text(shown.title, 30, "accent", True), Text(shown.saw, 30), Text(shown.question, 44, bold=True))
    return [(left, Live(mirror)), (words, Feature(texts, padding=36))]


def feedback(box: QRectF) -> Scene:
    top, rest = cut(box, "top", 110)
    answers = Text(" · ".join(replies().values()), 44, "accent", True)
    numbered = enumerate(statements().values(), 1)
    panels: list[Panel] = [Feature((Text(f"{n}. {text}", 46, bold=True),), padding=44) for n, text in numbered]
    return [(top, Panel((answers,), align="centre", fill=None)), *grid(rest, panels, 1)]


def farewell(box: QRectF, known: Help) -> Scene:
    texts = (
        Text(_("Thank you for taking part"), 52, "accent", True),
        Text(known.text, 32),
        Text(known.person and _("You can talk to: {person}").format(person=known.person), 36, bold=True),
        Text(known.helpline and _("A helpline: {helpline}").format(helpline=known.helpline), 36, bold=True),
    )
    return [(box, Feature(texts, glyph("lifebuoy"), 96, "centre", padding=64))]

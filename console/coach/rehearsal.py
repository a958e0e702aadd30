"""Practice against a simulated group. Each cue follows from the session as it stands, whatever the learner has done."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Generic, NamedTuple

from console.errors import TablesideError
from console.game import Answer, Game, State
from console.game.history import Step
from console.i18n import _
from console.model import Frozen
from console.plugins import plugin_of
from console.session import Session

RECORD = "rehearsal"


class Rehearsed(Frozen):
    skipped: tuple[str, ...] = ()
    """The lessons whose tips the learner has passed over."""


class Cue(NamedTuple):
    speech: str
    """What the group says or does."""
    tip: str
    lesson: str
    """What the tip is about, so that it can be skipped."""
    action: Answer | None = None


class Rehearsal(ABC, Generic[State]):
    last_turn: ClassVar[int]
    """Counted from the learner's first. A game that has strayed is ended after it."""
    undo_turn: ClassVar[int]
    note_turn: ClassVar[int]
    coach_turn: ClassVar[int]

    def __init__(self, session: Session) -> None:
        self.session = session

    @classmethod
    @abstractmethod
    def usual_game(cls) -> Game[Any]:
        """What the set-up form shows when the rehearsal begins."""

    @classmethod
    @abstractmethod
    def setup_cue(cls) -> Cue: ...

    @classmethod
    def rigged(cls, chosen: Game[Any]) -> Game[Any]:
        """The game that the learner has set up, with a deal that keeps it short."""
        return chosen

    @classmethod
    def new_session(cls, chosen: Game[Any] | None = None, **details: Any) -> Session:
        session = Session.new(cls.rigged(chosen or cls.usual_game()), kind="rehearsal", **details)
        session.time_the_brief(False)
        session.set_reminders([])
        return session

    @abstractmethod
    def wish(self, state: State) -> Answer:
        """What the group wants done. It is the same whenever it is asked."""

    @abstractmethod
    def cue_for(self, state: State, wish: Answer) -> Cue: ...

    @abstractmethod
    def own_milestones(self) -> Mapping[str, bool]:
        """The game's own things to meet, by title, and whether each has been met."""

    @abstractmethod
    def remark(self) -> str:
        """Something said in the group that is worth a note."""

    @abstractmethod
    def ending(self) -> Cue: ...

    @abstractmethod
    def is_slip(self, step: Step) -> bool:
        """Whether this is an entry that the group could have got wrong."""

    def apology(self) -> str:
        return _("“Oh, sorry, we misread that roll! Can you take it back?”")

    @property
    def first_turn(self) -> int:
        return 1

    @property
    def own_steps(self) -> Sequence[Step]:
        return [step for step in self.session.history.steps[1:] if step.turn >= self.first_turn]

    @property
    def skipped(self) -> tuple[str, ...]:
        return (self.session.kept(RECORD, Rehearsed) or Rehearsed()).skipped

    @property
    def undone(self) -> bool:
        return any(entry.kind == "undo" for entry in self.session.journal.entries)

    def turn_of(self, state: State) -> int:
        return self.session.game.turn(state) - self.first_turn + 1

    def skipping(self, lesson: str) -> Rehearsed:
        return Rehearsed(skipped=(*self.skipped, lesson))

    def milestones(self) -> dict[str, bool]:
        debriefed = self.session.clock.state.stage in ("debrief", "report")
        met = {_("Undo"): self.undone, _("Note"): bool(self.session.notes), _("Debrief"): debriefed}
        return {**self.own_milestones(), **met}

    def cue(self, page: str = "play") -> Cue:
        cue = self._cue(page)
        return cue._replace(tip="", lesson="") if cue.lesson in self.skipped else cue

    def _cue(self, page: str) -> Cue:
        session, state = self.session, self.session.state
        over = session.game.is_over(state)
        if page == "brief" and session.clock.waiting and "begin" not in self.skipped:
            tip = _("No clock runs yet, so this is the time to print the cards. Then click “The group is here”.")
            return Cue(_("The group comes in and sits down."), tip, "begin")
        if page == "brief" and session.clock.state.stage == "brief":
            tip = _("Read each part aloud: “Next” turns the page. Have a look at a few, then click “Start the game”.")
            return Cue(_("The group listens."), tip, "brief")
        if page != "play":
            return _away(page, over)
        if not session.notes and "note" not in self.skipped and (over or self.turn_of(state) >= self.note_turn):
            tip = _("That is worth a note. Press N, type a few words, then Enter. It is private to you.")
            return Cue(self.remark(), tip, "note")
        if over:
            return self.ending()
        last = session.history.steps[-1]
        due = self.turn_of(state) >= self.undo_turn and self.is_slip(last)
        if due and not self.undone and "undo" not in self.skipped:
            tip = _("Nothing is final. Click the Undo arrow at the top, or press Ctrl+Z.")
            return Cue(self.apology(), tip, "undo")
        if (wish := self._wish_if_any(state)) is None or self.turn_of(state) > self.last_turn:
            tip = _("A game need not be played to its end. Click Debrief at the top, then “End it now”.")
            return Cue(_("“Shall we stop here, and talk about it?”"), tip, "stop", session.ending)
        cue = self.cue_for(state, wish)
        if self._strayed():
            tip = _("That was not quite what the group said. Undo it, or play on: the group goes along with you.")
            return cue if "strayed" in self.skipped else cue._replace(tip=tip, lesson="strayed")
        opens_turn = wish["do"] in ("roll", "suggest")
        if opens_turn and self.turn_of(state) == self.coach_turn and "coach" not in self.skipped:
            tip = _("Enter that. The line beside the clock is your pace coach: it says whether time will be enough.")
            return cue._replace(tip=tip, lesson="coach")
        return cue

    def misreads(self, state: State) -> bool:
        """The group gets one thing wrong, so that there is something to undo."""
        return self.turn_of(state) == self.undo_turn and not self.undone

    def _wish_if_any(self, state: State) -> Answer | None:
        """An override can leave a game where the group finds no move."""
        try:
            return self.wish(state)
        except TablesideError:
            return None

    def _strayed(self) -> bool:
        steps, game = self.session.history.steps, self.session.game
        # After an undo the learner is putting things right already.
        if not self.own_steps or self.session.history.undone or game.is_over(steps[-2].state):
            return False
        wish = self._wish_if_any(steps[-2].state)
        if wish is None:
            return False
        wanted, _facts = game.apply(steps[-2].state, game.read_action(wish))
        return bool(self.gist(wanted) != self.gist(steps[-1].state))

    def gist(self, state: State) -> object:
        """What two ways of entering the same thing have in common."""
        return state


def _away(page: str, over: bool) -> Cue:
    if not over or page == "brief":
        return Cue(
            _("The group is waiting at the table."),
            _("Click Play at the top to go back, or end the game here."),
            "away",
        )
    if page == "debrief":
        tip = _(
            "Read a question aloud, listen, then go on to the next. Try two or three, then click Report at the top."
        )
        return Cue(_("The group pulls its chairs into a circle."), tip, "debrief")
    tip = _("The report has written itself. It is marked as a rehearsal, and stays out of funders’ figures.")
    return Cue(_("That was all of it. You are ready for a real group."), tip, "report")


def rehearsal_class(game_id: str) -> type[Rehearsal[Any]]:
    return plugin_of(game_id).rehearsal()

"""The last few turns of a lesson. Simulated teams have played the rest, so there is a record to look at."""

import math
from collections.abc import Mapping, Sequence
from functools import cache
from random import Random

from console.coach.rehearsal import Cue, Rehearsal
from console.errors import Invalid
from console.game import Answer
from console.game.history import Step
from console.games.siep.game import Siep
from console.games.siep.rules.box import deal
from console.games.siep.rules.state import Search
from console.games.siep.rules.transaction import asked, room
from console.i18n import _
from console.session import Session
from console.session.clock import Time
from console.simulation.group import Timed, new_group

FIRST_TURN = 9
TURNS = 4
TEAMS = ("Owls", "Foxes", "Otters")
SEED = 86
"""Where the search for a fitting lesson begins. It ends at once unless the rules or the teams have changed."""


class _Earlier(Time):
    """The part of the lesson before the learner takes over."""

    longest_tick = math.inf
    seconds = 0.0

    def steady(self) -> float:
        return self.seconds


class SearchRehearsal(Rehearsal[Search]):
    last_turn, undo_turn, note_turn, coach_turn = TURNS + 2, 1, 3, 3

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        assert isinstance(session.game, Siep)
        self.game, self.box = session.game, session.game.box

    @classmethod
    def new_session(cls) -> Session:
        seed, earlier = _fitting_lesson()
        time = _Earlier()
        session = Session.new(_lesson(seed), time, kind="rehearsal")
        session.enter("play")
        for action, seconds in earlier:
            time.seconds += seconds
            session.act(action)
        # The learner begins with a roll, not with the cover over a card that was shown before they came.
        session.set_props(0, looked=session.history.steps[-1].number)
        session.set_reminders([])
        return Session.from_journal(session.snapshot().journal)

    @property
    def first_turn(self) -> int:
        return FIRST_TURN

    def wish(self, state: Search) -> Answer:
        action = _next(self.game, state).action
        if action["do"] == "roll" and self.misreads(state):
            low, high = sorted(action["dice"])
            return {**action, "dice": [high, low % 6 + 1]}
        return action

    def cue_for(self, state: Search, wish: Answer) -> Cue:
        do, holder = wish["do"], asked(self.box, state)
        team = holder if do == "show" and holder is not None else state.team
        line = _("{name}: “{speech}”").format(name=self.box.team_name(team), speech=self._speech(state, wish))
        tip = _tips()[do]
        if not self.own_steps:
            tip = _("You take over a lesson half way. Enter what each team says: click the face of each die.")
        elif self.own_steps[-1].action["do"] == "show":
            tip = _(
                "Now the asking team sees its card: lift the cover, or skip that. Then enter what the next team says."
            )
        return Cue(line, tip, do, wish)

    def own_milestones(self) -> Mapping[str, bool]:
        done = {step.action["do"] for step in self.own_steps}
        return {_("Hypothesis"): "suggest" in done, _("Card shown"): "show" in done, _("Deduction"): "deduce" in done}

    def remark(self) -> str:
        return _("A pupil says to her team: “Why does nobody in the story just tell a teacher?”")

    def ending(self) -> Cue:
        if self.session.state.ending == "solved":
            tip = _("Solved or not, the learning is in the talk afterwards. Click “Go to the debrief”.")
            return Cue(_("“We knew it!”"), tip, "over")
        tip = _("Turn the cards over with the class, then click “Go to the debrief”.")
        return Cue(_("“So what was in the envelope?”"), tip, "over")

    def is_slip(self, step: Step) -> bool:
        return step.action.get("do") == "roll"

    def gist(self, state: Search) -> object:
        return state.steps, state.tokens, state.record, state.shown, state.team

    def _speech(self, search: Search, wish: Answer) -> str:
        box = self.box
        match wish["do"]:
            case "roll":
                return _("We rolled a {first} and a {second}.").format(first=wish["dice"][0], second=wish["dice"][1])
            case "move":
                return _("Next stop: {place}.").format(place=box.spot_name(wish["to"]))
            case "show":
                return _("We will show them this card: {card}.").format(card=box.title(wish["card"]))
            case "suggest" | "deduce":
                cards = (wish["character"], wish["tool"], wish.get("place") or room(box, search) or "")
                said = _("Our hypothesis: {cards}.") if wish["do"] == "suggest" else _("We want to deduce: {cards}!")
                return said.format(cards=box.titles(cards))
        plain = {"stay": _("We stay where we are."), "passage": _("We take the secret passage.")}
        return plain.get(wish["do"], _("That is all from us this turn."))


def _tips() -> dict[str, str]:
    return {
        "roll": _("Click the face of each die, or press the two numbers."),
        "move": _("The console marks how far the dice reach. Click that place on the map."),
        "stay": _("A team may stay in its room and ask again. Click the Stay button, or press S."),
        "passage": _("A secret passage needs no dice. Click its button, or press T."),
        "suggest": _("Click the character and the tool. The console knows the room, and finds who must show a card."),
        "show": _(
            "The card is a secret. Hand the laptop over, lift the cover, click their card, and take the laptop back."
        ),
        "deduce": _("Click the Deduce button or press D, pick the character and the tool, then check the envelope."),
        "end": _("Click the button that ends the turn, or press Enter."),
    }


def _lesson(seed: int) -> Siep:
    box = Siep({}).box
    dealt = deal(box.pack, box.characters[: len(TEAMS)], Random(seed))
    teams = [{**team, "name": name} for team, name in zip(dealt["teams"], TEAMS, strict=True)]
    return Siep({**dealt, "teams": teams, "lesson": 90})


def _next(game: Siep, state: Search) -> Timed:
    return new_group(game, Random(f"{game.box.hands}{state.turn}{state.awaiting}"), "careful").next_action(state)


@cache
def _fitting_lesson() -> tuple[int, Sequence[Timed]]:
    """The first deal whose last turns begin with a roll, show a card and end in the solution; and what led there."""
    for seed in range(SEED, SEED + 2000):
        game = _lesson(seed)
        state, earlier, last = game.start(), [], []
        while not state.ending and state.turn < FIRST_TURN + TURNS:
            timed = _next(game, state)
            if state.turn < FIRST_TURN:
                earlier.append(timed)
            else:
                last.append(timed.action["do"])
            state, _facts = game.apply(state, game.read_action(timed.action))
        if state.ending == "solved" and state.turn >= FIRST_TURN + TURNS - 1 and last[0] == "roll" and "show" in last:
            return seed, earlier
    raise Invalid(_("No lesson fits a rehearsal."))

"""The usual lesson, with a deal in which a simulated team is lucky enough to solve it in the first round."""

from collections.abc import Mapping
from functools import cache
from random import Random
from typing import Any

from console.coach.rehearsal import Cue, Rehearsal
from console.errors import Invalid
from console.game import Answer, Game
from console.game.history import Step
from console.games.siep.game import Siep
from console.games.siep.preparing import carried_over
from console.games.siep.rules.box import deal
from console.games.siep.rules.state import Search
from console.games.siep.rules.transaction import asked, room
from console.i18n import _
from console.session import Session
from console.simulation.group import Timed, new_group

TEAMS = 4
TURNS = 4
SEED = 45
"""Where the search for a fitting deal begins. It ends at once unless the rules or the teams have changed."""
WALKING_FROM = 9
"""The learner's first turn in a rehearsal that release 0.1 saved, whose teams roll and walk."""


class SearchRehearsal(Rehearsal[Search]):
    last_turn, undo_turn, note_turn, coach_turn = TURNS + 2, 2, 3, 3

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        assert isinstance(session.game, Siep)
        self.game, self.box = session.game, session.game.box

    @classmethod
    def usual_game(cls) -> Siep:
        return _lesson(_fitting_seed())

    @classmethod
    def setup_cue(cls) -> Cue:
        tip = _(
            "These are the usual answers. Type a few pupils’ names if you like, then click “Continue to the brief”."
        )
        return Cue(_("A class is coming for a single lesson, in four teams."), tip, "setup")

    @classmethod
    def rigged(cls, chosen: Game[Any]) -> Game[Any]:
        return carried_over(cls.usual_game(), chosen).game if isinstance(chosen, Siep) else chosen

    @property
    def first_turn(self) -> int:
        return WALKING_FROM if self.box.walks else 1

    def wish(self, state: Search) -> Answer:
        action = _next(self.game, state).action
        if action["do"] == "roll" and self.misreads(state):
            low, high = sorted(action["dice"])
            return {**action, "dice": [high, low % 6 + 1]}
        if action["do"] == "suggest" and self.misreads(state) and not self.box.walks:
            return {**action, "tool": self.box.tools[self.box.tools.index(action["tool"]) - 1]}
        return action

    def apology(self) -> str:
        return super().apology() if self.box.walks else _("“Oh, sorry, we meant another tool! Can you take it back?”")

    def cue_for(self, state: Search, wish: Answer) -> Cue:
        do, holder = wish["do"], asked(self.box, state)
        team = holder if do == "show" and holder is not None else state.team
        line = _("{name}: “{speech}”").format(name=self.box.team_name(team), speech=self._speech(state, wish))
        tip = _tips()[do]
        if not self.box.walks:
            tip = _quick_tips().get(do, tip)
        if self.own_steps and self.own_steps[-1].action["do"] == "show":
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
        return step.action.get("do") == ("roll" if self.box.walks else "suggest")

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


def _quick_tips() -> dict[str, str]:
    return {
        "suggest": _("Enter what the team says: click the three cards. The console finds who must show one."),
        "deduce": _("Nobody could show a card. Click the Deduce button or press D, then check the envelope."),
    }


def _lesson(seed: int) -> Siep:
    """As the set-up form has it until something is changed."""
    box = Siep({}).box
    dealt = deal(box.pack, box.characters[:TEAMS], Random(seed))
    return Siep({**dealt, "quick": True, "dice": "console", "animal_teams": True})


def _next(game: Siep, state: Search) -> Timed:
    return new_group(game, Random(f"{game.box.hands}{state.turn}{state.awaiting}"), "careful").next_action(state)


@cache
def _fitting_seed() -> int:
    """Of the first deal in which a card is shown in every turn but the last, which ends in the solution."""
    for seed in range(SEED, SEED + 5000):
        game = _lesson(seed)
        state, shown = game.start(), 0
        while not state.ending and state.turn <= TURNS:
            action = _next(game, state).action
            shown += action["do"] == "show"
            state, _facts = game.apply(state, game.read_action(action))
        if state.ending == "solved" and shown == TURNS - 1:
            return seed
    raise Invalid(_("No lesson fits a rehearsal."))

"""A hike of a few turns, on a hill whose one path leads past a road sign, a landmark and a camp."""

from collections.abc import Mapping
from random import Random
from typing import Any

from console.coach.rehearsal import Cue, Rehearsal
from console.game import FACILITATOR, Answer, Game
from console.game.grid import square_name
from console.game.history import Step
from console.games.ridge.game import Ridge
from console.games.ridge.rules.allowance import awaiting
from console.games.ridge.rules.board import neighbour
from console.games.ridge.rules.effects import Score
from console.games.ridge.rules.state import Hike, Move, Resolve
from console.i18n import _, told
from console.session import Session
from console.simulation.group import new_group

BOARD = (
    "####T####",
    "####..###",
    "#####.###",
    "#####C.##",
    "######.##",
    "##..E.5##",
    "##.######",
    "##...####",
    "####S####",
)
LANDMARK = 5
PLAYERS = ("Ada", "Bo", "Cy")
DICE = (4, 5, 4, 3)
MISREAD = 2
CARD = "animal"
LEVEL = 8
MINUTES = 15


class HikeRehearsal(Rehearsal[Hike]):
    last_turn, undo_turn, note_turn, coach_turn = 8, 2, 3, 4

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        assert isinstance(session.game, Ridge)
        self.game, self.box = session.game, session.game.box

    @classmethod
    def usual_game(cls) -> Ridge:
        pack = Ridge({}).pack.model_dump()
        landmarks = [one for one in pack["landmarks"] if one["number"] == LANDMARK]
        pack |= {"board": BOARD, "landmarks": landmarks, "landmarks_needed": 1, "reminders": ()}
        pack["agenda"]["play"] = MINUTES
        return Ridge({"players": PLAYERS, "energy": LEVEL, "motivation": LEVEL}, pack)

    @classmethod
    def setup_cue(cls) -> Cue:
        tip = _("Every session begins here. This one is set up for a small hill. Click “Continue to the brief”.")
        return Cue(_("Three colleagues are coming for a short hike."), tip, "setup")

    @classmethod
    def rigged(cls, chosen: Game[Any]) -> Ridge:
        usual = cls.usual_game()
        return Ridge(usual.setup.model_dump() | {"players": chosen.names}, usual.pack.model_dump())

    def wish(self, state: Hike) -> Answer:
        """The die, the first card and the score are fixed, so that the game is short and the same for everybody."""
        if state.queue[0].task == "roll":
            return {"do": "roll", "die": MISREAD if self.misreads(state) else DICE[(state.turn - 1) % len(DICE)]}
        if awaiting(self.box, state) == "draw" and CARD in state.pile:
            return {"do": "draw", "card": CARD}
        if isinstance(task := state.queue[0], Resolve) and isinstance(task.effect, Score):
            return {"do": "score", "points": task.effect.most}
        return new_group(self.game, Random(state.turn), "careful").next_action(state).action

    def cue_for(self, state: Hike, wish: Answer) -> Cue:
        prompt, task = self.game.prompt(state, FACILITATOR), state.queue[0]
        assert prompt is not None
        speech, lesson = self._speech(state, wish), "skill" if wish["do"] == "skill" else prompt.awaiting
        if lesson != "skill" and isinstance(task, Resolve) and isinstance(task.source, int):
            lesson = "landmark"
        line = _("{name}: “{speech}”").format(name=self.game.seat_name(prompt.seat or 0), speech=speech)
        return Cue(line, _tips().get(lesson, _("Click the group’s answer.")), lesson, wish)

    def own_milestones(self) -> Mapping[str, bool]:
        drew = any(step.action["do"] == "draw" for step in self.own_steps)
        return {_("Event"): drew, _("Landmark"): bool(self.session.state.visited)}

    def remark(self) -> str:
        text = _("{quiet} has gone quiet. {other} turns round: “Take your time. We are not going on without you.”")
        return text.format(quiet=self.game.seat_name(2), other=self.game.seat_name(1))

    def ending(self) -> Cue:
        won = self.session.state.ending == "summit"
        speech = _("“We made it!”") if won else _("“Oh well. That was quite a walk.”")
        return Cue(speech, _("Won or lost, the learning is in the talk afterwards. Click “Go to the debrief”."), "over")

    def is_slip(self, step: Step) -> bool:
        task = step.state.pending
        return step.action.get("do") == "roll" and isinstance(task, Move) and task.kind == "turn"

    def gist(self, state: Hike) -> object:
        return state.pawn, state.energy, state.motivation, state.queue

    def _speech(self, hike: Hike, wish: Answer) -> str:
        match wish["do"]:
            case "roll":
                return _("I rolled a {die}.").format(die=wish["die"])
            case "move":
                end = hike.pawn
                for direction in wish["path"]:
                    end = neighbour(end, direction)
                return (
                    _("Let’s go to {square}.").format(square=square_name(end)) if wish["path"] else _("We stay here.")
                )
            case "draw":
                return _("I drew the card {card}.").format(card=self.box.title(wish["card"]))
            case "skill":
                return _("We play the skill {skill}.").format(skill=told(self.box.skills[wish["card"]].title))
            case "score":
                return _("We have done the activity. Our score is {points}.").format(points=wish["points"])
        prompt = self.game.prompt(hike, FACILITATOR)
        assert prompt is not None
        chosen = next((one.label for one in prompt.options if one.action == wish), prompt.options[0].label)
        said = {"drain": _("Take it off {choice}."), "camp": _("A rest! Put it on {choice}.")}
        return said.get(prompt.awaiting, _("We choose: {choice}.")).format(choice=chosen)


def _tips() -> dict[str, str]:
    return {
        "roll": _("The group plays, and you enter what it says. Click that face of the die, or press its number."),
        "move": _("The console has worked out the steps. Click that square on the map, or its button."),
        "draw": _("A road sign brings an event. Click the card that was drawn, and the console does the rest."),
        "landmark": _(
            "A landmark! The guide on the left leads its activity, with a timer. Have a look, then click the score."
        ),
        "drain": _("Every turn costs one point. Click the bar that the group chose, or press 1 or 2."),
        "camp": _("A camp gives one point back. Click the bar that the group chose."),
        "skill": _("A skill can be played at any moment, once. Click it in the Skills tab."),
    }

"""What a game would have been with one earlier action put right. Nothing here changes a session."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

from console.errors import Invalid, Refusal
from console.game import Answer, Fact, Game
from console.game.history import Step
from console.i18n import _, clock_text
from console.model import Frozen
from console.storage.entries import Entry


class Replayed(NamedTuple):
    was: Step
    turn: int
    action: Answer
    facts: Sequence[Fact]
    state: Frozen

    def entry(self, number: int, table: int) -> Entry:
        """With the times of the step that it replaces."""
        told = json.dumps(self.action), json.dumps(self.facts)
        return Entry(number, "replayed", self.was.at, self.was.stamp.isoformat(), *told, table=table, turn=self.turn)


def replay(game: Game[Any], steps: Sequence[Step], index: int, answer: Answer) -> list[Replayed]:
    """The action of that index, from 0, and all later ones. Raises `Refusal` for the first that does not fit."""
    if not 0 <= index < len(steps) - 1:
        raise Refusal(_("There is no action {index} to correct.").format(index=index))
    try:
        played = [_play(game, steps[index].state, steps[index + 1], answer)]
    except Refusal as refusal:
        override = refusal.override and {"do": "amend", "index": index, "with": refusal.override}
        raise Refusal(refusal.reason, override) from refusal
    for later, step in enumerate(steps[index + 2 :], index + 1):
        try:
            played.append(_play(game, played[-1].state, step, step.action))
        except (Refusal, Invalid) as error:
            text = _("Nothing was changed, because action {index} would no longer fit: {action} (turn {turn}, {time}).")
            named = text.format(
                index=later, action=game.name_action(step.facts[0]), turn=step.turn, time=clock_text(step.at)
            )
            raise Refusal(f"{named} {error}") from error
    return played


def _play(game: Game[Any], before: Frozen, was: Step, answer: Answer) -> Replayed:
    action = game.read_action(answer)
    state, facts = game.apply(before, action)
    return Replayed(was, game.turn(before), action.model_dump(mode="json", exclude_unset=True), facts, state)

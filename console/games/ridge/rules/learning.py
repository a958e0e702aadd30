"""Cards that the console does not know, entered as they are played."""

from collections.abc import Container
from itertools import count

from console.errors import Refusal
from console.games.ridge.rules import actions
from console.games.ridge.rules.effects import ChangeBars, Effect, Gain, Lasting
from console.games.ridge.rules.pack import Event, Skill
from console.games.ridge.rules.transaction import Transaction
from console.i18n import _, folded

MOST_LEARNT = 30
"""Of each kind, since every saved state holds them all."""


def learn_skill(play: Transaction, action: actions.PlaySkill) -> str:
    if action.character is None or action.character not in play.box.characters:
        raise Refusal(_("There is no character “{id}”.").format(id=action.character))
    if not (action.energy or action.motivation):
        raise Refusal(_("Say what the skill gives."))
    known = play.hike.learnt.skills
    _require_room(len(known))
    card = _new_id("own-skill", play.box.skills, {one.id for one in play.box.whole_pack.skills})
    gain = {"energy": action.energy, "motivation": action.motivation}
    play.learn(skills=(*known, Skill(id=card, title=action.title, character=action.character, **gain)))
    return card


def learn_event(play: Transaction, action: actions.Draw) -> str:
    """A card that is entered twice alike is one card."""
    effects: list[Effect] = []
    if action.energy or action.motivation:
        effects.append(ChangeBars(energy=action.energy, motivation=action.motivation))
    if action.lasting:
        lasts = {"amount": action.amount, "turns": action.turns}
        effects.append(Lasting(kind=action.lasting, direction=action.direction, **lasts))
    if not (effects or action.title):
        raise Refusal(_("Give the card’s title, or say what it does."))
    known = play.hike.learnt.events
    for one in known:
        if (folded(one.title), one.effects) == (folded(action.title), tuple(effects)):
            return one.id
    _require_room(len(known))
    card = _new_id("own-event", play.box.events, {one.id for one in play.box.whole_pack.events})
    play.learn(events=(*known, Event(id=card, title=action.title, effects=tuple(effects))))
    return card


def learn_outcome(play: Transaction, option: str, gain: Gain) -> None:
    play.learn(outcomes={**play.hike.learnt.outcomes, option: gain})


def _new_id(stem: str, *taken: Container[str]) -> str:
    ids = (f"{stem}-{number}" for number in count(1))
    return next(new for new in ids if not any(new in some for some in taken))


def _require_room(learnt: int) -> None:
    if learnt >= MOST_LEARNT:
        raise Refusal(_("One game can take at most {most} new cards of a kind.").format(most=MOST_LEARNT))

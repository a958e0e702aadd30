"""How a group met each landmark and event card, for setting one table's hike beside another's."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from console.game import Fact
from console.game.history import Step
from console.game.story import Encounter
from console.games.ridge.rules.state import BARS
from console.games.ridge.words.sentences import bar_name, played_skill
from console.games.ridge.words.story import result_text
from console.i18n import _

if TYPE_CHECKING:
    from console.games.ridge.game import Ridge

_OPENINGS = {"drew": "card", "reached": "landmark", "skipped": "landmark"}
_DECISIONS = ("skipped", "chose", "passed", "waived", "skill")


@dataclass
class _Meeting:
    source: str | int
    first: Step
    last: Step
    facts: list[Fact] = field(default_factory=list)


def find_encounters(game: "Ridge", steps: Sequence[Step]) -> list[Encounter]:
    """A skill counts as the group's answer to what it met last in that turn."""
    meetings: list[_Meeting] = []
    for step in steps:
        for fact in step.facts:
            if fact.kind in _OPENINGS:
                meetings.append(_Meeting(fact.data[_OPENINGS[fact.kind]], step, step, [fact]))
                continue
            ongoing = (one for one in reversed(meetings) if one.first.turn == step.turn)
            if met := next(
                (one for one in ongoing if fact.kind == "skill" or fact.data.get("source") == one.source), None
            ):
                met.last = step
                met.facts.append(fact)
    # A card that was entered in play has an id of its table's own.
    in_pack = {*game.box.landmarks, *(card.id for card in game.box.pack.events)}
    return [_encounter(game, one) for one in meetings if one.source in in_pack]


def _encounter(game: "Ridge", met: _Meeting) -> Encounter:
    state = met.last.state
    results = [text.removesuffix(".") for fact in met.facts if (text := _told(game, met.last, fact))]
    levels = [_("{label}: {text}").format(label=bar_name(bar), text=state.level(bar)) for bar in BARS]
    standing = f"{_('Turn {turn}').format(turn=met.first.turn)} · {', '.join(levels)}"
    bars = game.box.bars
    zones = [(level > bars.red_up_to) + (level >= bars.green_from) for level in game.levels(state)]
    return Encounter(
        subject=str(met.source),
        title=game.box.title(met.source),
        step=met.last.number,
        choice=tuple(
            sorted({f"{one.kind} {one.data.get('option', '')}" for one in met.facts if one.kind in _DECISIONS})
        ),
        circumstance=(zones, _data(met, "scored", "points"), _data(met, "rolled-for", "text")),
        told="\n".join(filter(None, (" · ".join(results), standing))),
        question=_("What was it like at each table, and what made the difference?"),
        levels=tuple(game.levels(state)),
    )


def _data(met: _Meeting, kind: str, key: str) -> list[object]:
    return [one.data[key] for one in met.facts if one.kind == kind]


def _told(game: "Ridge", step: Step, fact: Fact) -> str:
    match fact.kind:
        case "skipped":
            return _("Skipped")
        case "reached":
            return _("Reached")
        case "skill":
            return _("{label}: {text}").format(label=_("Skill"), text=played_skill(game.box_at(step.state), fact))
    return result_text(fact)

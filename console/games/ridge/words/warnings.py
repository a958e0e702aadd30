"""What is said before an action that the rules allow, and that may be a slip."""

from collections.abc import Sequence

from console.game import Fact
from console.games.ridge.rules.actions import Action, Decide, PlaySkill, Skip
from console.games.ridge.rules.box import Box
from console.games.ridge.rules.gains import asked_change, real_change
from console.games.ridge.rules.state import Hike
from console.games.ridge.words.sentences import gain_text, landmarks_text, played_skill
from console.i18n import _


def warning(box: Box, hike: Hike, action: Action, facts: Sequence[Fact]) -> str:
    if isinstance(action, PlaySkill):
        return _full_bar(played_skill(box, facts[0]), facts[0])
    match next((fact.data["ending"] for fact in facts if fact.kind == "ended"), None):
        case "too-few-landmarks":
            text = _("The summit now would lose the game. {progress}.")
            return text.format(progress=landmarks_text(len(hike.visited), box.needed))
        case "motivation" if isinstance(action, Skip):
            text = _("The skip costs {cost} Motivation and the group has {level}: it would lose the game.")
            return text.format(cost=box.pack.skip_cost, level=hike.motivation)
        case "energy" | "motivation" as bar if isinstance(action, Decide) and facts[0].kind == "drained":
            return _way_round_the_drain(box, hike, bar)
    return ""


def _way_round_the_drain(box: Box, hike: Hike, bar: str) -> str:
    """Where there is none, there is nothing to ask."""
    if max(hike.energy, hike.motivation) > 1:
        return _("That would lose the game. The other bar can still go down.")
    if any(getattr(skill, bar) > 0 for skill in box.skills.values() if skill.id not in hike.skills_used):
        return _("That would lose the game. A skill can still save it.")
    return ""


def _full_bar(skill: str, played: Fact) -> str:
    asked, real = asked_change(played), real_change(played)
    if real[0] >= asked[0] and real[1] >= asked[1]:
        return ""
    if any(real):
        text = _("{skill} would give only {real}, because a bar would be full. It can be played only once.")
    else:
        text = _("{skill} would give nothing now, because its bar is full. It can be played only once.")
    return text.format(skill=skill, real=gain_text(*real))

"""The warning before a skill is spent on a bar with no room for it. The rules allow that, so no script is asked."""

from console.game import Answer
from console.games.ridge.gains import fitted
from console.games.ridge.sentences import gain_text
from console.games.ridge.view import HikeView
from console.i18n import _


def full_bar_warning(view: HikeView, action: Answer) -> str | None:
    """None for any other action, and for a skill whose whole gain fits."""
    if action["do"] != "skill":
        return None
    skill = next((one for each in view.characters for one in each.skills if one.id == action["card"]), None)
    if skill is None or skill.used:
        return None
    asked = skill.energy, skill.motivation
    real = fitted((view.energy, view.motivation), asked, view.bars.top)
    if real[0] >= asked[0] and real[1] >= asked[1]:
        return None
    if any(real):
        text = _("{skill} would give only {real}, because a bar would be full. It can be played only once.")
    else:
        text = _("{skill} would give nothing now, because its bar is full. It can be played only once.")
    return text.format(skill=skill.title, real=gain_text(*real))

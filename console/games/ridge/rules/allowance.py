"""What the rules allow at this moment: how far, which way, and what may be skipped, waived or rescued."""

from typing import Literal, NamedTuple

from console.games.ridge.rules.board import PATH
from console.games.ridge.rules.box import Box, Source
from console.games.ridge.rules.effects import Choose, Drift, Hold, Roll, Score, all_effects
from console.games.ridge.rules.routes import Limits
from console.games.ridge.rules.state import BARS, Bar, Chore, Hike, Move, Resolve
from console.i18n import _


class Working(NamedTuple):
    """The sum behind a move's steps, term by term, before red Motivation has its say."""

    steps: int
    penalties: tuple[tuple[int, Source | None], ...] = ()
    green: tuple[Bar, ...] = ()
    bonuses: tuple[tuple[int, Source | None], ...] = ()
    cap: tuple[int, Source | None] | None = None


def steps_allowed(box: Box, hike: Hike, die: int) -> Working:
    """Penalties come off the die first: a group that cannot move earns no bonus. A cap comes last."""
    penalties = tuple((one.effect.amount, one.source) for one in hike.in_force("penalty"))
    steps = die - sum(amount for amount, _source in penalties)
    if steps <= 0:
        return Working(0, penalties)
    green = tuple(bar for bar in BARS if hike.level(bar) >= box.bars.green_from)
    bonuses = tuple((one.effect.amount, one.source) for one in hike.in_force("bonus"))
    steps += len(green) + sum(amount for amount, _source in bonuses)
    caps = [(one.effect.amount, one.source) for one in hike.in_force("cap") if one.effect.amount < steps]
    cap = min(caps, key=lambda cap: cap[0], default=None)
    return Working(cap[0] if cap else steps, penalties, green, bonuses, cap)


def move_limits(box: Box, hike: Hike, move: Move) -> Limits:
    """Lasting effects and green bars touch only the turn's own move. Red binds every move."""
    steps, only, diagonals = move.steps, move.direction, 0
    if move.kind == "turn":
        steps = steps_allowed(box, hike, move.steps).steps
        forced = hike.in_force("direction")
        only = forced[-1].effect.direction if forced else None
        diagonals = sum(one.effect.amount for one in hike.in_force("diagonal"))
    stuck = hike.motivation <= box.bars.red_up_to
    summit = summit_result(box, hike)
    return Limits(
        steps=0 if stuck else steps,
        stuck=stuck,
        no_climbing=hike.energy <= box.bars.red_up_to,
        only=only,
        diagonals=diagonals,
        landmarks=open_landmarks(box, hike),
        summit="barred" if move.kind == "drift" and summit == "loses" else summit,
        camps_used=hike.camps_used,
    )


def open_landmarks(box: Box, hike: Hike) -> tuple[int, ...]:
    return tuple(number for number in box.landmarks if number not in hike.visited and number != hike.skipped)


def summit_result(box: Box, hike: Hike) -> Literal["wins", "loses", "barred"]:
    """With just enough landmarks and one left out, the skip must have been paid."""
    visited = len(hike.visited)
    if visited < box.needed:
        return "loses"
    unpaid = hike.skipped is None and not box.setup.free_skip
    return "barred" if visited == box.needed < len(box.landmarks) and unpaid else "wins"


def in_light_turn(box: Box, hike: Hike) -> bool:
    """In light play, whatever the pawn finds is entered while the turn's drain is awaited."""
    return box.setup.light and hike.pending is not None and hike.pending.task == "drain"


def away(box: Box, hike: Hike) -> tuple[int, ...]:
    """The players who lack a character that they began with."""
    return tuple(sorted({first for first, now in zip(box.holders, hike.holders, strict=True) if first != now}))


def why_no_skip_now(box: Box, hike: Hike) -> str | None:
    pending = hike.pending
    before_roll = (isinstance(pending, Chore) and pending.task == "roll") or in_light_turn(box, hike)
    if not before_roll and not (isinstance(pending, Move) and pending.kind != "drift"):
        return _("A landmark can be skipped only before the roll, or while a move is awaited.")
    if box.setup.map and box.board[hike.pawn] != PATH:
        return _("A landmark can be skipped only while the pawn is on plain path.")
    return None


def may_waive(box: Box, task: Resolve) -> bool:
    if box.setup.waive_any and isinstance(task.source, int):
        return True
    return box.setup.mode != "table" and isinstance(task.effect, Score) and task.effect.waive_steps is not None


def stranded(box: Box, hike: Hike) -> bool:
    """Motivation is in red, and all the known skills that are left would not lift it out."""
    lift = sum(max(0, skill.motivation) for skill in box.skills.values() if skill.id not in hike.skills_used)
    return hike.motivation + lift <= box.bars.red_up_to


def drift_dice(box: Box, hike: Hike) -> int:
    if not hike.held:
        return 2
    return next(effect.dice for effect in all_effects(box.events[hike.held[0]].effects) if isinstance(effect, Hold))


def awaiting(box: Box, hike: Hike) -> str | None:
    pending = hike.pending
    if not isinstance(pending, Resolve):
        return pending.task if pending else None
    match pending.effect:
        case Drift():
            return "roll" if len(pending.dice) < drift_dice(box, hike) else "pick"
        case Roll():
            return "roll"
        case Choose():
            return "choice"
    return "score"

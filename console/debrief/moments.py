"""Key moments: those that any game can have, the best of all that are found, and those that are kept."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import median
from typing import TYPE_CHECKING, Any

from console.debrief.record import Debrief, Pick
from console.game import AUDIENCE, TIME_UP, Game
from console.history import Step
from console.i18n import _, ngettext
from console.notes import Note
from console.story import Moment
from console.timeline import step_items

if TYPE_CHECKING:
    from console.session import Session

OFFERED = 5
STARRED = "starred"
OWN = "own"
"""The kind of a moment that the facilitator picked from the replay."""

_STAR_WEIGHT = 0.9
_SHORTEST_DELIBERATION = 45
_TIMES_THE_PACE = 3
_FEWEST_FOR_A_PACE = 5
_MOST_NOTES = 6


def pick_of(moment: Moment) -> Pick:
    return Pick(kind=moment.kind, step=moment.step)


def position_at(steps: Sequence[Step], number: int) -> int:
    """Where in `steps` the game stood at that number, be it a step's, a note's or an undone step's."""
    return max(0, bisect_right(steps, number, key=lambda step: step.number) - 1)


def step_at(steps: Sequence[Step], number: int) -> Step:
    return steps[position_at(steps, number)]


def found_moments(session: "Session", game: Game[Any]) -> list[Moment]:
    """Every moment that stands out, in the order of play."""
    steps = session.history.steps
    starred = {step_at(steps, note.number).number for note in session.notes.values() if note.starred}
    # Where a star falls on a moment that was found anyway, that moment tells it better.
    found = [
        replace(moment, weight=1.0) if moment.step in starred else moment
        for moment in (*game.moments(steps), *_deliberations(session, game))
    ]
    found += [replace(plain_moment(game, steps, number), kind=STARRED, weight=_STAR_WEIGHT) for number in starred]
    return sorted({pick_of(moment): moment for moment in found}.values(), key=lambda moment: moment.step)


def best_moments(found: Sequence[Moment], steps: Sequence[Step]) -> list[Moment]:
    """The strongest few, spread over kinds and turns so that the group does not discuss one thing five times."""
    turns = {moment.step: step_at(steps, moment.step).turn for moment in found}
    best: list[Moment] = []

    def worth(moment: Moment) -> float:
        same_kind = sum(one.kind == moment.kind and one.weight < _STAR_WEIGHT for one in best)
        same_turn = sum(turns[one.step] == turns[moment.step] for one in best)
        return moment.weight * 0.45**same_kind * 0.7**same_turn

    while len(best) < OFFERED and (left := [one for one in found if all(one.step != kept.step for kept in best)]):
        best.append(max(left, key=worth))
    return sorted(best, key=lambda moment: moment.step)


def kept_moments(record: Debrief, found: Sequence[Moment], game: Game[Any], steps: Sequence[Step]) -> list[Moment]:
    if record.moments is None:
        return best_moments(found, steps)
    known = {pick_of(moment): moment for moment in found}
    return [known.get(pick) or replace(plain_moment(game, steps, pick.step), kind=pick.kind) for pick in record.moments]


def plain_moment(game: Game[Any], steps: Sequence[Step], number: int) -> Moment:
    """Any step as a moment, told only from what the whole table saw."""
    position = position_at(steps, number)
    step = steps[position]
    if step.number != number:
        saw = _("I saw something in turn {turn} that was later taken back.").format(turn=game.turn(step.state))
    elif position == 0:
        saw = _("I saw the game about to begin.")
    else:
        saw = _("I saw this in turn {turn}: {what}.").format(turn=step.turn, what=_happenings(game, steps, position))
    title = _("A closer look at turn {turn}").format(turn=step.turn)
    return Moment(OWN, number, title, saw, _("What was going on for you at that point?"), 0)


def nearby_notes(session: "Session", number: int) -> list[Note]:
    """The notes closest to a step, from its own turn and the turns on either side. They are private."""
    step = step_at(session.history.steps, number)
    near = [note for note in session.notes.values() if abs(note.turn - step.turn) <= 1]
    closest = sorted(near, key=lambda note: abs(note.number - number))[:_MOST_NOTES]
    return sorted(closest, key=lambda note: note.number)


def public_text(game: Game[Any], step: Step) -> str:
    return "; ".join(item.text.rstrip(".?") for item in step_items(game, step, AUDIENCE))


def _happenings(game: Game[Any], steps: Sequence[Step], position: int) -> str:
    """A step of mere mechanics says little, so the last event of its turn comes before it."""
    step = steps[position]
    for earlier in reversed(steps[1 : position + 1]):
        if earlier.turn != step.turn:
            break
        if any(item.weight != "routine" for item in step_items(game, earlier, AUDIENCE)):
            return "; ".join(public_text(game, one) for one in dict.fromkeys([earlier, step]))
    return public_text(game, step)


def _deliberations(session: "Session", game: Game[Any]) -> Iterator[Moment]:
    waits = dict(_waits(session, game))
    if len(waits) < _FEWEST_FOR_A_PACE:
        return
    by_action = defaultdict(list)
    for step, seconds in waits.items():
        by_action[step.action.get("do")].append(seconds)
    # Choosing a route takes longer than rolling a die, so like is measured against like where there is enough of it.
    overall = median(waits.values())
    paces = {do: median(some) for do, some in by_action.items() if len(some) >= _FEWEST_FOR_A_PACE}
    for step, seconds in waits.items():
        pace = max(1.0, overall, paces.get(step.action.get("do"), 0))
        if seconds >= max(_SHORTEST_DELIBERATION, _TIMES_THE_PACE * pace):
            saw = _("I saw the group take {length} over a decision in turn {turn} ({what}). It usually took {usual}.")
            yield Moment(
                "deliberation",
                step.number,
                _("A long deliberation"),
                saw.format(length=_length(seconds), turn=step.turn, what=public_text(game, step), usual=_length(pace)),
                _("What were you weighing up, and how did you come to a decision?"),
                min(0.8, 0.45 + 0.03 * seconds / pace),
            )


def _waits(session: "Session", game: Game[Any]) -> Iterator[tuple[Step, float]]:
    """The seconds before each decision. The game clock already leaves pauses out."""
    steps = session.history.steps
    # The wait for a step that follows an undo, or a break that was counted, was not all spent deciding.
    breaks = [entry.number for entry in session.journal.entries if entry.kind in ("undo", "redo")]
    breaks += [one.number for one in session.logged if one.facts[0].kind == "clock-gap" and one.facts[0].data["counts"]]
    interrupted = {position_at(steps, number) for number in breaks}
    # Before the first step the group is still settling in.
    for position, (before, step) in enumerate(pairwise(steps[1:]), 1):
        decided = step.action != TIME_UP and game.describe(step.facts[0]).weight != "override"
        if decided and position not in interrupted and game.deliberates(before.state):
            yield step, step.at - before.at


def _length(seconds: float) -> str:
    if seconds < 100:
        return ngettext("{count} second", "{count} seconds", round(seconds)).format(count=round(seconds))
    minutes = round(seconds / 60)
    return ngettext("about {count} minute", "about {count} minutes", minutes).format(count=minutes)

"""What would spoil a hike although each part of its pack is well formed."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from statistics import fmean
from typing import Any

from console.game.grid import BOARD_LIMIT, Square, square_name
from console.games.ridge.rules.board import LANDMARK_MARKS, ROCK, SIGN, START, STRAIGHT, SUMMIT, MountainMap, neighbour
from console.games.ridge.rules.effects import FACES, Choose, Drift, Effect, ExtraSteps, Lasting, Roll, Score
from console.games.ridge.rules.pack import RidgePack, can_be_held, no_card
from console.i18n import _, ngettext
from console.packs.checks import Problem, blanks, entries

LASTING_LIMIT = 40
"""The turns of all the lasting effects that one card can start. More would pile up past the game's backlog."""


def board_legend() -> str:
    return _("Marks: # trees or rock, . path, S start, C camp, E road sign, 1 to 5 landmarks, T summit.")


def contents(data: Mapping[str, Any]) -> list[str]:
    characters, skills, events, landmarks = (len(data[key]) for key in ("characters", "skills", "events", "landmarks"))
    return [
        ngettext("{count} character", "{count} characters", characters).format(count=characters),
        ngettext("{count} skill", "{count} skills", skills).format(count=skills),
        ngettext("{count} event card", "{count} event cards", events).format(count=events),
        ngettext("{count} landmark", "{count} landmarks", landmarks).format(count=landmarks),
    ]


def board_problems(data: Mapping[str, Any]) -> Iterator[Problem]:
    rows = [row.upper() for row in data["board"]]
    if len(rows) > BOARD_LIMIT or any(len(row) > BOARD_LIMIT or row.strip("#.SCET12345") for row in rows):
        return
    starts = tuple((r, c) for r, row in enumerate(rows) for c, mark in enumerate(row) if mark == START)
    if len(starts) > 1:
        yield Problem(("board",), _("The board has more than one start, S."), starts)
    if len(starts) != 1:
        return
    board = MountainMap(rows)
    reached, summits = _within_reach(board), tuple(board.squares(SUMMIT))
    if not summits:
        yield Problem(("board",), _("The board has no summit, T."))
    elif reached.isdisjoint(summits):
        yield Problem(("board",), _("There is no way from the start to the summit."), summits)
    cards = {str(landmark["number"]) for landmark in data["landmarks"]}
    drawn = {mark: squares for mark in LANDMARK_MARKS if (squares := tuple(board.squares(mark)))}
    for mark, squares in drawn.items():
        if mark not in cards:
            yield Problem(("board",), no_card(mark), squares)
        elif reached.isdisjoint(squares):
            cause = _("Landmark {number} at {square} is cut off: no path leads to it from the start.")
            yield Problem(("board",), cause.format(number=mark, square=square_name(squares[0])), squares)
    if isinstance(needed := data["landmarks_needed"], int) and len(drawn) < needed <= len(cards):
        cause = _("Landmarks needed to win: {needed}. Landmarks on the board: {count}.")
        yield Problem(("board",), cause.format(needed=needed, count=len(drawn)))


def pack_problems(pack: RidgePack) -> Iterator[Problem]:
    cards = pack.model_dump(include={"events", "landmarks", "roles"})
    yield from blanks(cards, ("attitude", "emotion"))
    for path, value in entries(cards):
        if path[-1] == "faces" and not value:
            yield Problem(path, _("Give this result at least one face of the die."))
        elif isinstance(value, dict) and value.get("do") in ("choose", "score"):
            yield from blanks({"question": value["question"]}, ("question",), path)
    for deck in ("events", "landmarks"):
        for at, card in enumerate(getattr(pack, deck)):
            if _most(card.effects, lambda one: one.turns if isinstance(one, Lasting) else 0) > LASTING_LIMIT:
                cause = _("The lasting effects of one card may add up to at most {limit} turns.")
                yield Problem((deck, at, "effects"), cause.format(limit=LASTING_LIMIT))
    yield from _endless_chain(pack)


def _within_reach(board: MountainMap) -> set[Square]:
    """By straight steps, and never over the summit, which ends the hike."""
    reached, waiting = {board.start}, [board.start]
    while waiting:
        square = waiting.pop()
        for onward in () if board[square] == SUMMIT else (neighbour(square, way) for way in STRAIGHT):
            if board[onward] != ROCK and onward not in reached:
                reached.add(onward)
                waiting.append(onward)
    return reached


def _endless_chain(pack: RidgePack) -> Iterator[Problem]:
    """A card that moves the pawn can pass signs, and so draw more cards.

    Every turn ends if a pass through the pile draws fewer cards than it plays, with fair dice and a group that
    heads for the signs.
    """
    board = MountainMap(pack.board)
    signs = set(board.squares(SIGN))
    gap = min((_steps_to_another(board, sign, signs) for sign in signs), default=1)

    def passed(steps: int) -> int:
        return min(len(signs), 1 + (steps - 1) // gap) if steps else 0

    def draws(effect: Effect) -> float:
        match effect:
            case ExtraSteps():
                return passed(effect.count)
            case Score():
                return passed(effect.steps * effect.most)
            case Drift():
                return fmean(map(passed, FACES))
            case Roll():
                return sum(len(one.faces) * sum(map(draws, one.effects)) for one in effect.results) / len(FACES)
            case Choose():
                return max(sum(map(draws, one.effects)) for one in effect.options)
        return 0

    drawn = [sum(map(draws, event.effects)) for event in pack.events]
    if sum(drawn) >= sum(not can_be_held(event.effects) for event in pack.events):
        cause = _(
            "Cards like this one move the pawn past more road signs, which draw more cards, so a turn might never end. "
            "Give fewer steps, or add cards that leave the pawn where it is."
        )
        yield Problem(("events", drawn.index(max(drawn)), "effects"), cause)


def _steps_to_another(board: MountainMap, sign: Square, signs: set[Square]) -> int:
    """Along the paths, counted no further than a die reaches."""
    edge, seen = {sign}, {sign}
    for steps in FACES:
        edge = {one for square in edge for way in STRAIGHT if board[one := neighbour(square, way)] != ROCK} - seen
        if edge & signs:
            return steps
        seen |= edge
    return max(FACES)


def _most(effects: Sequence[Effect], amount: Callable[[Effect], int]) -> int:
    """The largest sum that any rolls and choices can lead to."""
    total = 0
    for effect in effects:
        branches = effect.results if isinstance(effect, Roll) else effect.options if isinstance(effect, Choose) else ()
        total += amount(effect) + max((_most(branch.effects, amount) for branch in branches), default=0)
    return total

"""Simulated hikers. They see the board, the bars, their skills and the clock, and never the order of the pile."""

import math
from itertools import permutations
from random import Random
from typing import NamedTuple

from console.errors import Invalid
from console.game import Answer
from console.game.grid import Square
from console.games.ridge.bots import timing
from console.games.ridge.bots.wayfinding import read_map, without
from console.games.ridge.game import Ridge
from console.games.ridge.rules.allowance import awaiting, move_limits, open_landmarks, why_no_skip_now
from console.games.ridge.rules.board import PATH, neighbour
from console.games.ridge.rules.box import Box
from console.games.ridge.rules.effects import Alternative, ChangeBars, Choose, Drift, Score
from console.games.ridge.rules.state import BARS, Bar, Hike, Move, Resolve
from console.i18n import _
from console.simulation.group import Group, Skill

SECONDS_A_STEP = 20
"""A group's rule of thumb for the time that walking takes, with its cards and camps."""

FAR = 1e6


class Habits(NamedTuple):
    blur: float
    """By how many steps it can misjudge a square."""
    sign: float
    """The steps that it would walk to avoid a road sign."""
    camp: float
    """The steps that it would walk for a camp."""
    margin: int
    """It plays a skill when a bar is this close to red."""
    slips: float
    """How often it chooses without thinking."""
    success: float
    """The chance of each point in an activity."""


HABITS: dict[Skill, Habits] = {
    "careless": Habits(blur=4.0, sign=0.0, camp=0.5, margin=0, slips=0.5, success=0.5),
    "typical": Habits(blur=2.0, sign=0.5, camp=2.0, margin=0, slips=0.15, success=0.6),
    "careful": Habits(blur=0.0, sign=1.5, camp=2.5, margin=2, slips=0.0, success=0.7),
}


class Hikers(Group[Hike]):
    def __init__(self, game: Ridge, skill: Skill, pace: float, random: Random) -> None:
        super().__init__(game, skill, pace, random)
        self.box = box = game.box
        self.habits = HABITS[skill]
        activities = {n: timing.activity_seconds(box, one) / SECONDS_A_STEP for n, one in box.landmarks.items()}
        self.map = read_map(box.board.rows, self.habits.sign, tuple(activities.items()))

    @classmethod
    def imagine(cls, game: Ridge, state: Hike, random: Random) -> tuple[Ridge, Hike]:
        """With no map, the pack's board stands in, and the pawn is at the landmark reached last."""
        if game.box.setup.map:
            return game, state
        mapped = Ridge({**game.setup.model_dump(), "map": True}, game.pack.model_dump())
        board = mapped.box.board
        pawn = next(board.squares(str(state.visited[-1])), board.start) if state.visited else board.start
        return mapped, state.model_copy(update={"pawn": pawn, "last_landmark": pawn})

    def usual_seconds(self, state: Hike, action: Answer) -> float:
        seconds = timing.usual_seconds(self.box, state, action)
        if action["do"] == "move":
            end = state.pawn
            for direction in action["path"]:
                end = neighbour(end, direction)
            number = self.map.landmarks.get(end)
            if number is not None and number in open_landmarks(self.box, state):
                seconds += timing.unasked_activity_seconds(self.box, number)
        return seconds

    def decide(self, state: Hike, left: float) -> Answer:
        task, random = state.queue[0], self.random
        if isinstance(task, Move):
            return self._skill_for(state, moving=True) or self._move(state, task, left)
        match awaiting(self.box, state):
            case "roll":
                return {"do": "roll", "die": random.randint(1, 6)}
            case "draw":
                return self._skill_for(state) or {"do": "draw", "card": random.choice(sorted(state.pile))}
            case "camp":
                return {"do": "choose", "option": self._bars_by_need(state)[0]}
            case "drain":
                return self._drain(state)
        assert isinstance(task, Resolve)
        effect = task.effect
        if isinstance(effect, Score):
            return {"do": "score", "points": sum(random.random() < self.habits.success for _ in range(effect.most))}
        if isinstance(effect, Drift):
            ways = effect.directions or ()
            steps, direction = max(permutations(task.dice, 2), key=lambda two: ways[two[1] - 1] == "U")
            return {"do": "pick", "steps": steps, "direction": direction}
        assert isinstance(effect, Choose)
        return {"do": "choose", "option": self._option(state, task, effect).id}

    # The bars

    def _bars_by_need(self, hike: Hike) -> list[Bar]:
        if self.random.random() < self.habits.slips:
            return self.random.sample(BARS, 2)
        return sorted(BARS, key=lambda bar: (reserve(self.box, hike, bar), hike.level(bar)))

    def _drain(self, hike: Hike) -> Answer:
        needy, other = self._bars_by_need(hike)
        if hike.level(other) > 1:
            return {"do": "choose", "option": other}
        return self._skill_for(hike) or {"do": "choose", "option": needy}

    def _skill_for(self, hike: Hike, *, moving: bool = False, spending: int = 0) -> Answer | None:
        """Everybody acts when red stops the move. Only a group with a margin looks ahead to the next card."""
        bars, margin = self.box.bars, self.habits.margin
        low = bars.red_up_to + margin if moving or margin else 1
        for bar, level in (("motivation", hike.motivation - spending), ("energy", hike.energy)):
            if level <= low:
                left = [one for one in self.box.skills.values() if one.id not in hike.skills_used]
                if helpful := [one for one in left if getattr(one, bar) > 0]:
                    return {"do": "skill", "card": self.random.choice(helpful).id}
        return None

    def _option(self, hike: Hike, task: Resolve, effect: Choose) -> Alternative:
        """What comes of a landmark's vote or debate is not the group's to pick."""
        if isinstance(task.source, int) or self.random.random() < self.habits.slips:
            return self.random.choice(effect.options)

        def worth(option: Alternative) -> int:
            return sum(one.energy + one.motivation if isinstance(one, ChangeBars) else -1 for one in option.effects)

        return max(effect.options, key=worth)

    # The way

    def _move(self, hike: Hike, task: Move, left: float) -> Answer:
        box, habits, random = self.box, self.habits, self.random
        if not box.setup.map:
            raise Invalid(_("A simulated group needs the map."))
        landmarks = open_landmarks(box, hike)
        count, must_skip = self._plan(hike, landmarks, left)
        ready_to_skip = must_skip and count <= 0
        if ready_to_skip and not why_no_skip_now(box, hike):
            skip: Answer = {"do": "skip", "landmark": landmarks[0]}
            return self._skill_for(hike, moving=True, spending=box.pack.skip_cost) or skip
        limits = move_limits(box, hike, task)
        ahead, blur = self.map.to_go(landmarks, count), habits.blur

        def cost_at(square: Square) -> float:
            cost = ahead.get(square, FAR)
            number = self.map.landmarks.get(square)
            if number in landmarks and square != hike.pawn:
                assert number is not None
                onward = self.map.to_go(without(landmarks, number), count - 1).get(square, FAR)
                # Nobody stops short of the landmark that they are making for.
                return onward + self.map.activities[number] - blur
            if ready_to_skip and box.board[square] != PATH:
                cost += 3
            # However it misjudges, a group would rather walk on than stand still.
            return -FAR if cost == 0 else cost + blur * (1 if square == hike.pawn else random.random())

        # With Energy in red and no skill to lift it, a camp is the only way on.
        camp = habits.camp + (10 if limits.no_climbing else 0)
        path, _end = self.map.best_move(hike.pawn, limits, camp, habits.sign, cost_at)
        return {"do": "move", "path": list(path)}

    def _plan(self, hike: Hike, landmarks: tuple[int, ...], left: float) -> tuple[int, bool]:
        """How many more landmarks to visit, and whether that means paying for the skip."""
        box = self.box
        count = box.needed - len(hike.visited)
        if count < 0 or hike.skipped is not None or not landmarks or box.needed == len(box.landmarks):
            return count, False
        short = self.map.to_go(landmarks, count).get(hike.pawn, math.inf)
        long = self.map.to_go(landmarks, count + 1).get(hike.pawn, math.inf)
        if long == math.inf:
            return count, True
        if reserve(self.box, hike, "motivation") - box.pack.skip_cost <= box.bars.red_up_to:
            return count + 1, False
        # The skip costs what that many turns would drain, and a turn is about three steps.
        walk = long - short - min(self.map.activities[number] for number in landmarks)
        hurried = self.skill != "careless" and long * SECONDS_A_STEP * self.pace > left
        return (count, True) if hurried or walk > 3 * box.pack.skip_cost else (count + 1, False)


def reserve(box: Box, hike: Hike, bar: Bar) -> int:
    """The bar, with all that the skills left could add."""
    left = (one for one in box.skills.values() if one.id not in hike.skills_used)
    return hike.level(bar) + sum(max(0, getattr(one, bar)) for one in left)

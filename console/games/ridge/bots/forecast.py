"""The coach on a hike: where a group with no map may be, and what a skip or a waived activity would save."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import combinations
from random import Random
from typing import Any

from console.coach.forecast import Forecaster, Offer, Plan, Work
from console.game import Answer
from console.game.history import Step
from console.games.ridge.bots.hikers import Hikers
from console.games.ridge.bots.timing import SECONDS, activity_seconds
from console.games.ridge.game import Ridge
from console.games.ridge.rules.allowance import may_waive, open_landmarks, why_no_skip_now
from console.games.ridge.rules.board import ROCK
from console.games.ridge.rules.state import Hike, Resolve
from console.i18n import _, ngettext
from console.simulation.group import Group, Played, Skill

UNSEEN_BOARD = 0.1
"""With no map, the board on the table may be longer or shorter than the pack's: the spread of the logarithm."""

MOST_SQUARES = 1000
"""On a board with more open squares, one simulated move could keep the window waiting."""

TRIES = 3
WAIVE: Answer = {"do": "choose", "option": "waive"}


class HikeForecaster(Forecaster[Hike]):
    def __init__(self, game: Ridge) -> None:
        super().__init__(game)
        self._ridge, self.box = game, game.box
        self._studied: set[tuple[Skill, tuple[int, ...]]] = set()

    @cached_property
    def obstacle(self) -> str:
        if self.box.setup.light:
            return _("No forecast in the light way")
        if self.box.skills_unknown:
            # Simulated groups would lack skills that the real one holds, and would mostly lose.
            return _("No forecast without your box's skills")
        too_large = sum(len(row) - row.count(ROCK) for row in self.box.board.rows) > MOST_SQUARES
        return _("This board is too large to forecast.") if too_large else ""

    def reached(self, state: Hike) -> bool:
        return state.ending == "summit"

    def range_text(self, low: int, high: int) -> str:
        text = ngettext("Summit in about {low} to {high} minute", "Summit in about {low} to {high} minutes", high)
        return text.format(low=low, high=high)

    def chance_text(self, chance: float) -> str:
        return _("The summit looks out of reach")

    def awaited_seconds(self, state: Hike) -> float:
        task = _activity(state)
        return activity_seconds(self.box, self.box.landmarks[int(task.source)]) if task else SECONDS["move"]

    @property
    def caveat(self) -> str:
        if self.box.setup.map:
            return ""
        return _("With no map this is rougher: it goes by the landmarks reached, on a board like ours.")

    def danger(self, state: Hike) -> str:
        red = self.box.bars.red_up_to
        if state.energy <= red:
            return _("Both bars are in red") if state.motivation <= red else _("Energy is in red")
        return _("Motivation is in red") if state.motivation <= red else ""

    def footing(self, steps: Sequence[Step]) -> object:
        hike: Hike = steps[-1].state
        waived = sum(step.action.get("option") == "waive" for step in steps)
        return super().footing(steps), hike.skipped, waived, self.danger(hike)

    def set_out(self, steps: Sequence[Step], skill: Skill, pace: float, random: Random) -> Work[tuple[Any, Hike]]:
        """With no map, a simulated group first walks the turns since the last landmark, without finding another."""
        now: Hike = steps[-1].state
        mapped = self.box.setup.map
        game, here = Hikers.imagine(self._ridge, now, random)
        group = Hikers(game, skill, pace if mapped else pace * random.lognormvariate(0, UNSEEN_BOARD), random)
        yield from self._study(group, now)
        if mapped:
            return group, now
        then: Hike = next(step.state for step in steps if step.state.visited == now.visited)
        start = then.model_copy(update={"pawn": here.pawn, "last_landmark": here.last_landmark})
        walked = start
        for _try in range(TRIES if then.turn < now.turn else 0):
            for played in group.play_on(start):
                yield
                if played.state.visited != now.visited or played.state.ending:
                    break
                walked = played.state
                if walked.turn >= now.turn:
                    break
            if walked.turn >= now.turn:
                break
        return group, here.model_copy(update={"pawn": walked.pawn, "camps_used": walked.camps_used})

    def _study(self, group: Hikers, hike: Hike) -> Work[None]:
        """Works out the group's distances one at a time: its first move would otherwise ask for them all at once."""
        ahead = open_landmarks(self.box, hike)
        if (group.skill, ahead) in self._studied:
            return
        spare = len(ahead) + len(hike.visited) - self.box.needed
        for size in range(len(ahead) + 1):
            for landmarks in combinations(ahead, size):
                for count in range(max(0, size - spare), size + 1):
                    yield
                    group.map.to_go(landmarks, count)
        self._studied.add((group.skill, ahead))

    def plans(self, state: Hike) -> Sequence[Plan]:
        box, ahead = self.box, open_landmarks(self.box, state)
        may_skip = state.skipped is None and len(state.visited) + len(ahead) > box.needed
        skips = [Plan("skip", number) for number in ahead if may_skip]
        return [*skips, Plan("waive", 0)] if ahead or _activity(state) else skips

    def offer(self, plan: Plan, state: Hike) -> Offer:
        return self._offer_skip(plan.subject, state) if plan.kind == "skip" else self._offer_waiver(state)

    def follow(self, plan: Plan, group: Group[Hike], state: Hike, left: float) -> Iterator[Played[Hike]]:
        game = group.game
        if plan.kind == "skip":
            for action in self._skipping(plan.subject, state):
                seconds = group.usual_seconds(state, action) * group.pace
                state, facts = game.apply(state, game.read_action(action))
                left -= seconds
                yield Played(action, seconds, state, facts)
        else:
            for played in () if _activity(state) else group.play_on(state, left):
                yield played
                state, left = played.state, left - played.seconds
                if _activity(state):
                    break
            if _activity(state):
                seconds = group.usual_seconds(state, WAIVE) * group.pace
                state, facts = game.apply(state, game.read_action({**WAIVE, "force": True}))
                left -= seconds
                yield Played(WAIVE, seconds, state, facts)
        yield from group.play_on(state, left)

    def _skipping(self, landmark: int, hike: Hike) -> Iterator[Answer]:
        """The group first plays the skills that keep Motivation out of red."""
        box = self.box
        level = hike.motivation - box.pack.skip_cost
        for skill in box.skills.values():
            if level <= box.bars.red_up_to and skill.motivation > 0 and skill.id not in hike.skills_used:
                level += skill.motivation
                yield {"do": "skill", "card": skill.id}
        yield {"do": "skip", "landmark": landmark, "force": True}

    def _offer_skip(self, landmark: int, hike: Hike) -> Offer:
        title, cost = _("Skip {landmark}").format(landmark=self.box.title(landmark)), self.box.pack.skip_cost
        if hike.motivation <= cost:
            return Offer(title, _("It costs {cost} Motivation, so a skill must be played first.").format(cost=cost))
        if reason := why_no_skip_now(self.box, hike):
            return Offer(title, reason)
        note = _("Motivation goes from {before} to {after}.")
        if hike.motivation - cost <= self.box.bars.red_up_to:
            note = _("Motivation goes from {before} to {after}, in red: the group will need a skill.")
        note = note.format(before=hike.motivation, after=hike.motivation - cost)
        return Offer(title, note, _("Skip"), {"do": "skip", "landmark": landmark})

    def _offer_waiver(self, hike: Hike) -> Offer:
        task = _activity(hike)
        if task is None:
            note = _("Come back here when the group reaches a landmark.")
            return Offer(_("Waive the next activity"), note)
        title = _("Waive the activity at {landmark}").format(landmark=self.box.title(task.source))
        if may_waive(self.box, task):
            return Offer(title, _("The landmark still counts."), _("Waive"), WAIVE)
        note = _("The rules do not allow it here, so it is logged as an override.")
        return Offer(title, note, _("Waive anyway"), {**WAIVE, "force": True})


def _activity(hike: Hike) -> Resolve | None:
    task = hike.pending
    return task if isinstance(task, Resolve) and isinstance(task.source, int) else None

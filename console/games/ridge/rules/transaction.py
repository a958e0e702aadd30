"""A hike while one action changes it: its bars, pawn, deck and queue, and all that follows without being asked."""

from itertools import pairwise
from random import Random
from typing import Any

from console.game import FACILITATOR, Fact
from console.games.ridge.rules.allowance import move_limits, summit_result
from console.games.ridge.rules.box import Box, Source
from console.games.ridge.rules.effects import (
    FACES,
    ChangeBars,
    Drift,
    Effects,
    ExtraSteps,
    GoBack,
    Hold,
    Lasting,
    Straight,
)
from console.games.ridge.rules.gains import asked_change, fitted, with_real_change
from console.games.ridge.rules.routes import Route, extended, hindrance
from console.games.ridge.rules.state import Chore, Ending, Hike, InForce, Move, Resolve, Task

ROLL, DRAW, CAMP, DRAIN = Chore(task="roll"), Chore(task="draw"), Chore(task="camp"), Chore(task="drain")


def shuffled(box: Box, cards: tuple[str, ...], shuffles: int) -> tuple[str, ...]:
    """Decided by the set-up's seed alone, so that undo and draw again gives the same card."""
    deck = sorted({*box.events, *cards} if box.setup.same_weather else cards)
    return tuple(card for card in Random(f"{box.setup.seed}:{shuffles}").sample(deck, len(deck)) if card in cards)


def whole_turn(box: Box) -> tuple[Task, ...]:
    return (DRAIN,) if box.setup.light else (ROLL, DRAIN)


def first_state(box: Box) -> Hike:
    return Hike(
        holders=box.holders,
        pawn=box.board.start,
        energy=box.setup.energy or box.bars.start,
        motivation=box.setup.motivation or box.bars.start,
        queue=whole_turn(box),
        pile=shuffled(box, tuple(box.events), 0),
    )


class Transaction:
    def __init__(self, box: Box, hike: Hike) -> None:
        self._first_box = box
        self.box = box.knowing(hike.learnt)
        self.hike = hike
        self.facts: list[Fact] = []

    def set(self, **changes: Any) -> None:
        self.hike = self.hike.model_copy(update=changes)

    def learn(self, **cards: Any) -> None:
        self.set(learnt=self.hike.learnt.model_copy(update=cards))
        self.box = self._first_box.knowing(self.hike.learnt)

    def tell(self, kind: str, /, **data: Any) -> None:
        self.facts.append(Fact(kind, self._titled(kind, data)))

    def tell_facilitator(self, kind: str, /, **data: Any) -> None:
        self.facts.append(Fact(kind, self._titled(kind, data), (str(FACILITATOR),)))

    def _titled(self, kind: str, data: dict[str, Any]) -> dict[str, Any]:
        """A fact is put into words without the state, so one about a learnt card brings that card's title."""
        learnt, card = self.hike.learnt, data.get("source", data.get("card"))
        for one in learnt.skills if kind == "skill" else learnt.events:
            if one.id == card:
                return {**data, "title": one.title}
        return data

    # The queue

    def done(self, *then: Task) -> None:
        """The task in hand is over; `then` comes straight after it."""
        self.set(queue=(*then, *self.hike.queue[1:]))

    def tasks_of(self, source: Source, effects: Effects) -> list[Task]:
        return [Resolve(source=source, effect=effect) for effect in effects]

    def enqueue(self, findings: list[Task], camps: int) -> None:
        """Findings wait behind earlier findings, and camps behind them all."""
        queue = self.hike.queue
        end = next(index for index, task in enumerate(queue) if _is_part_of_every_turn(task))
        self.set(queue=(*queue[:end], *findings, *queue[end:-1], *[CAMP] * camps, queue[-1]))

    def settle(self) -> None:
        """Works through whatever needs no answer."""
        while not self.hike.ending:
            task = self.hike.queue[0]
            if task.task == "drain" and self.hike.in_force("rest") and not self.box.setup.light:
                self.tell("rested")
                self.next_turn()
            elif not (isinstance(task, Resolve) and self._resolve_unasked(task)):
                break
        if not self.hike.pile:
            self.shuffle()
            self.tell("reshuffled")

    def next_turn(self) -> None:
        hike = self.hike
        self.set(
            turn=hike.turn + 1,
            player=self.player_after(hike.player),
            queue=whole_turn(self.box),
            lasting=tuple(one for one in hike.lasting if one.last > hike.turn),
        )

    def player_after(self, player: int) -> int:
        return min((one for one in self.hike.holders if one > player), default=min(self.hike.holders))

    def _resolve_unasked(self, task: Resolve) -> bool:
        effect, source, turn = task.effect, task.source, self.hike.turn
        match effect:
            case ChangeBars():
                self.done()
                self.gain(effect.energy, effect.motivation, source)
            case Lasting():
                self.done()
                in_force = InForce(effect=effect, source=source, first=turn + 1, last=turn + effect.turns)
                self.set(lasting=(*self.hike.lasting, in_force))
                self.tell("lasting", source=source, effect=effect.model_dump())
            case ExtraSteps():
                self.done(*self.reward(effect.count, source))
            case GoBack():
                self.done()
                self._go_back()
            case Hold():
                self.done()
                self.lift_card(str(source))
                self.set(held=(*self.hike.held, source))
                self.tell("held", card=source)
            case Drift() if self.box.setup.light or effect.directions is None:
                self._drift_at_the_table(source)
            case _:
                return False
        return True

    # Bars and endings

    def gain(self, energy: int, motivation: int, source: Source) -> None:
        if energy or motivation:
            self.change_bars("bars", source=source, energy=energy, motivation=motivation)

    def change_bars(self, kind: str, /, **data: Any) -> None:
        """Tells a fact, and makes the change that it asks for. An empty bar loses the game at once."""
        fact, hike = Fact(kind, self._titled(kind, data)), self.hike
        energy, motivation = fitted((hike.energy, hike.motivation), asked_change(fact), self.box.bars.top)
        self.facts.append(with_real_change(fact, (energy, motivation)))
        self.set(energy=hike.energy + energy, motivation=hike.motivation + motivation)
        if not (self.hike.energy and self.hike.motivation):
            self.end("motivation" if self.hike.energy else "energy")

    def end(self, ending: Ending, **details: Any) -> None:
        self.tell("ended", ending=ending, counts=self.hike.first_ending is None, **details)
        self.set(ending=ending, first_ending=self.hike.first_ending or ending)

    # The pawn

    def reward(self, steps: int, source: Source) -> list[Task]:
        if steps and self.box.setup.light:
            self.tell("steps-won", source=source, steps=steps)
            return []
        return [Move(kind="reward", steps=steps, source=source)] if steps else []

    def drift(self, steps: int, direction: Straight, source: Source) -> None:
        """Straight on, until the steps are spent or something stops it."""
        move = Move(kind="drift", steps=steps, source=source, direction=direction)
        if not self.box.setup.map:
            self.done(move)
            return
        self.done()
        board, limits = self.box.board, move_limits(self.box, self.hike, move)
        route = Route(self.hike.pawn)
        while not hindrance(board, limits, route, direction):
            route = extended(board, limits, route, direction)
        self.travel(route, move)

    def _drift_at_the_table(self, source: Source) -> None:
        """The players roll and read the card themselves, and a held card is used."""
        self.tell("drifts", source=source, held=self.hike.held[0] if self.hike.held else None)
        if self.hike.held:
            self.discard(self.hike.held[0])
        self.done(*(() if self.box.setup.light else (Move(kind="drift", steps=max(FACES), source=source),)))

    def travel(self, route: Route, move: Move, *, forced: bool = False) -> None:
        hike, leg = self.hike, (self.hike.pawn, *route.squares)
        signs, camps = len(route.signs), len(route.camps)
        self.tell("moved", kind=move.kind, leg=leg, signs=signs, camps=camps, forced=forced)
        if route.squares:
            stretches = (*hike.trail, *((min(pair), max(pair)) for pair in pairwise(leg)))
            trail = tuple(dict.fromkeys(stretches))
            self.set(pawn=route.end, trail=trail, last_leg=leg, camps_used=hike.camps_used + route.camps)
            self.arrive(signs, camps, route.landmark, route.summit)

    def arrive(self, signs: int, camps: int, landmark: int | None, summit: bool) -> None:
        """Signs come first, then the landmark, which counts as visited already.

        The summit ends the game at once; what was found on the way waits, in case the group plays on.
        """
        if summit:
            self.end("too-few-landmarks" if summit_result(self.box, self.hike) == "loses" else "summit")
        findings: list[Task] = [DRAW] * signs
        if landmark is not None:
            self.set(visited=(*self.hike.visited, landmark), last_landmark=self.hike.pawn)
            self.tell("reached", landmark=landmark)
            findings += self.tasks_of(landmark, self.box.landmarks[landmark].effects)
        if findings or camps:
            self.enqueue(findings, camps)

    def _go_back(self) -> None:
        hike = self.hike
        self.set(pawn=hike.last_landmark or self.box.board.start, last_leg=())
        self.tell("went-back", landmark=hike.visited[-1] if hike.visited else None, to=self.hike.pawn)

    # The deck

    def lift_card(self, card: str) -> None:
        """Takes a card from wherever it lies."""
        places = ("pile", "played", "held", "taken_out")
        self.set(**{place: tuple(one for one in getattr(self.hike, place) if one != card) for place in places})

    def discard(self, card: str) -> None:
        if card not in self.hike.taken_out:
            self.lift_card(card)
            self.set(played=(*self.hike.played, card))

    def shuffle(self) -> None:
        shuffles = self.hike.shuffles + 1
        self.set(pile=shuffled(self.box, self.hike.pile + self.hike.played, shuffles), played=(), shuffles=shuffles)


def _is_part_of_every_turn(task: Task) -> bool:
    return task.kind == "turn" if isinstance(task, Move) else task.task in ("roll", "camp", "drain")

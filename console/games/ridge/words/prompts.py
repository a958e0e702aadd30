"""The question of the moment, with its answers."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import permutations

from console.game import CHANCE, FACILITATOR, Option, Prompt, Viewer
from console.games.ridge.rules.allowance import awaiting, drift_dice, in_light_turn, may_waive, move_limits
from console.games.ridge.rules.box import Box
from console.games.ridge.rules.effects import FACES, Choose, Drift, Roll, Score, all_effects
from console.games.ridge.rules.routes import hindrance_in_words, only_in_words
from console.games.ridge.rules.state import BARS, Bar, Hike, Move, Resolve
from console.games.ridge.words import sentences as say
from console.i18n import _, listed, ngettext, told


@dataclass(frozen=True)
class Prompter:
    box: Box
    hike: Hike
    viewer: Viewer
    names: Sequence[str]

    def prompt(self) -> Prompt | None:
        match task := self.hike.pending:
            case None:
                return None
            case Move():
                return self._move(task)
            case Resolve():
                return self._resolve(task)
        match task.task:
            case "roll":
                return self._ask(_("Roll the die."), _dice())
            case "draw":
                return self._draw()
            case "camp":
                return self._ask(_("A camp! Which bar goes up by 1?"), [self._bar(bar, 1) for bar in BARS])
        if in_light_turn(self.box, self.hike):
            return self._light_turn()
        return self._ask(_("The turn ends. Which bar goes down by 1?"), [self._bar(bar, -1) for bar in BARS])

    def _ask(self, question: str, options: Sequence[Option], working: str = "", hints: Sequence[str] = ()) -> Prompt:
        hike, pending = self.hike, self.hike.pending
        if isinstance(pending, Resolve) and isinstance(pending.source, int):
            leader = self.box.characters[self.box.landmarks[pending.source].leader]
            seat, characters = hike.holders[leader], [leader]
            heading = _("Turn {turn} · led by {name}, {characters}")
        else:
            seat, characters = hike.player, [one for one, holder in enumerate(hike.holders) if holder == hike.player]
            heading = _("Turn {turn} · {name}, {characters}")
        titles = listed([told(self.box.pack.characters[one].title) for one in characters])
        heading = heading.format(turn=hike.turn, name=self.names[seat], characters=titles)
        return Prompt(awaiting(self.box, hike) or "", seat, heading, question, tuple(options), working, tuple(hints))

    def _bar(self, bar: Bar, change: int) -> Option:
        bars, before = self.box.bars, self.hike.level(bar)
        after = min(bars.top, before + change)
        if after == before:
            detail = _("already full")
        elif after == 0:
            detail = _("{before} → 0: the game is lost")
        elif bars.zone(after) == bars.zone(before):
            detail = "{before} → {after}"
        else:
            detail = {
                ("grey", "red"): _("{before} → {after}: into red"),
                ("green", "red"): _("{before} → {after}: into red"),
                ("red", "grey"): _("{before} → {after}: out of red"),
                ("green", "grey"): _("{before} → {after}: out of green"),
            }.get((bars.zone(before), bars.zone(after)), _("{before} → {after}: into green"))
        return Option(say.bar_name(bar), {"do": "choose", "option": bar}, detail.format(before=before, after=after))

    def _light_turn(self) -> Prompt:
        """The players work out their own steps, so they are reminded of what the bars do to them."""
        zones = {bar: self.box.bars.zone(self.hike.level(bar)) for bar in BARS}
        limits = move_limits(self.box, self.hike, Move(kind="turn", steps=0))
        if limits.stuck:
            hints = [hindrance_in_words("stuck", limits)]
        else:
            hints = [hindrance_in_words("climbing", limits)] if limits.no_climbing else []
            hints += [say.labelled(say.bar_name(bar), _("green: +1 step")) for bar in BARS if zones[bar] == "green"]
        if self.hike.in_force("rest"):
            onward = Option(_("Next turn"), {"do": "choose", "option": "rest"}, _("No drain this turn"))
            return self._ask(_("Roll and move."), [onward], hints=hints)
        options = [self._bar(bar, -1) for bar in BARS]
        return self._ask(_("Roll and move. Then which bar goes down?"), options, hints=hints)

    def _move(self, move: Move) -> Prompt:
        limits, hints = move_limits(self.box, self.hike, move), []
        if limits.stuck:
            hints.append(hindrance_in_words("stuck", limits))
        elif limits.steps:
            hints += [hindrance_in_words("climbing", limits)] if limits.no_climbing else []
            hints += [only_in_words(limits.only)] if limits.only else []
            if limits.diagonals and not limits.only:
                text = ngettext("{count} step may be diagonal.", "{count} steps may be diagonal.", limits.diagonals)
                hints.append(text.format(count=limits.diagonals))
            if move.kind == "drift":
                hints.append(_("It goes straight on until the steps are spent or something stops it."))
            elif limits.summit == "barred":
                hints.append(hindrance_in_words("summit", limits))
        if self.box.setup.map:
            question, option = _("Where does the group go?"), Option(_("Stay here"), {"do": "move", "path": []})
        else:
            question, option = _("Move the pawn. What did it find?"), Option(_("Nothing"), {"do": "found"})
        if not limits.steps:
            question, option = _("The group cannot move."), Option(_("Stay here"), option.action)
        return self._ask(question, [option], say.working_text(self.box, self.hike, move), hints)

    def _draw(self) -> Prompt:
        cards = sorted((self.box.title(card), card) for card in self.box.events if card not in self.hike.held)
        named = [Option(title, {"do": "draw", "card": card}) for title, card in cards]
        by_console = self.box.setup.cards == "console"
        question = _("A road sign! Draw an event card.") if by_console else _("A road sign! Which card was drawn?")
        return self._ask(question, [Option(_("Draw a card"), CHANCE), *named])

    def _resolve(self, task: Resolve) -> Prompt:
        effect, hints = task.effect, self._after_roll(task)
        waive = self._waive(task)
        match effect:
            case Drift():
                return self._drift(task, effect)
            case Roll():
                results = say.roll_results(effect) if isinstance(task.source, str) else []
                return self._ask(told(effect.question) or _("Roll the die."), _dice() + waive, hints=hints + results)
            case Choose():
                if self.hike.held and any(isinstance(one, Drift) for one in all_effects([effect])):
                    count = drift_dice(self.box, self.hike)
                    text = ngettext(
                        "{card}: remind the group that it could pick from {count} die.",
                        "{card}: remind the group that it could pick from {count} dice.",
                        count,
                    )
                    hints.append(text.format(card=self.box.title(self.hike.held[0]), count=count))
                unknown = self.box.unknown_outcomes(task.source)
                options = [
                    Option(
                        told(option.label),
                        {"do": "choose", "option": option.id},
                        say.effects_text(option.effects) if self._knows_card(task) and option.id not in unknown else "",
                    )
                    for option in effect.options
                ]
                return self._ask(told(effect.question), options + waive, hints=hints)
        assert isinstance(effect, Score)
        scores = [
            Option(str(points), {"do": "score", "points": points}, say.reward_text(effect, points))
            for points in range(effect.most + 1)
        ]
        return self._ask(told(effect.question), scores + waive, hints=hints)

    def _drift(self, task: Resolve, drift: Drift) -> Prompt:
        assert drift.directions
        dice, wanted = task.dice, drift_dice(self.box, self.hike)
        rolled = _("Rolled so far: {dice}").format(dice=", ".join(map(str, dice))) if dice else ""
        hints = [_("Directions: {directions}.").format(directions=say.directions_text(drift))]
        if len(dice) < wanted and self.hike.held:
            question = _("{card}: roll die {number} of {all}.")
            card = self.box.title(self.hike.held[0])
            return self._ask(question.format(card=card, number=len(dice) + 1, all=wanted), _dice(), rolled, hints)
        if len(dice) < wanted:
            return self._ask(_("Roll for direction.") if dice else _("Roll for steps."), _dice(), rolled, hints)
        picks = {(steps, drift.directions[face - 1]): face for steps, face in sorted(permutations(dice, 2))}
        options = [
            Option(
                _("{steps} {direction}").format(steps=say.steps_text(steps), direction=say.direction_name(direction)),
                {"do": "pick", "steps": steps, "direction": face},
            )
            for (steps, direction), face in picks.items()
        ]
        return self._ask(_("Pick one die for steps and another for direction."), options, rolled, hints)

    def _after_roll(self, task: Resolve) -> list[str]:
        if task.after is None:
            return []
        if task.after.character is None:
            return [told(task.after.text)]
        holder = self.hike.holders[self.box.characters[task.after.character]]
        return [say.labelled(self.names[holder], told(task.after.text))]

    def _waive(self, task: Resolve) -> list[Option]:
        if not may_waive(self.box, task):
            return []
        steps = task.effect.waive_steps if isinstance(task.effect, Score) else None
        return [Option(_("Waive the activity"), {"do": "choose", "option": "waive"}, say.steps_text(steps or 0))]

    def _knows_card(self, task: Resolve) -> bool:
        """Only its leader reads a landmark's card, and may tell the consequences or not."""
        if isinstance(task.source, str) or self.viewer == FACILITATOR:
            return True
        return self.viewer.seat == self.hike.holders[self.box.characters[self.box.landmarks[task.source].leader]]


def _dice() -> list[Option]:
    return [Option(_("Roll for us"), CHANCE), *(Option(str(face), {"do": "roll", "die": face}) for face in FACES)]

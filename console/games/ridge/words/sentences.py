"""Effects and sums, read back in words."""

from collections.abc import Sequence

from console.game import Fact
from console.games.ridge.rules.allowance import Working, steps_allowed
from console.games.ridge.rules.box import Box, skill_title
from console.games.ridge.rules.effects import (
    ChangeBars,
    Choose,
    Drift,
    Effect,
    ExtraSteps,
    GoBack,
    Hold,
    Lasting,
    Roll,
    Score,
)
from console.games.ridge.rules.gains import Pair, asked_change, real_change
from console.games.ridge.rules.routes import Route
from console.games.ridge.rules.state import Hike, InForce, Move
from console.i18n import _, listed, ngettext, pgettext, signed, told


def bar_name(bar: str) -> str:
    return _("Energy") if bar == "energy" else _("Motivation")


def direction_name(direction: str) -> str:
    return {
        "L": pgettext("direction", "left"),
        "R": pgettext("direction", "right"),
        "U": pgettext("direction", "up"),
        "D": pgettext("direction", "down"),
    }[direction]


def steps_text(count: int) -> str:
    return ngettext("{count} step", "{count} steps", count).format(count=count)


def gain_text(energy: int, motivation: int) -> str:
    parts = [_("{amount} Energy").format(amount=signed(energy))] if energy else []
    parts += [_("{amount} Motivation").format(amount=signed(motivation))] if motivation else []
    return ", ".join(parts) or _("No change")


def real_gain_text(asked: Pair, real: Pair) -> str:
    """The change that the bars took, and why, where a gain did not fit."""
    text = gain_text(*real)
    match asked[0] > real[0], asked[1] > real[1]:
        case True, True:
            return _("{gain} (both bars are full)").format(gain=text)
        case True, False:
            return _("{gain} (Energy is full)").format(gain=text)
        case False, True:
            return _("{gain} (Motivation is full)").format(gain=text)
    return text


def change_text(fact: Fact) -> str:
    return real_gain_text(asked_change(fact), real_change(fact))


def played_skill(box: Box, fact: Fact) -> str:
    """The title of the skill that a fact tells of."""
    return skill_title(fact.data["title"] if "title" in fact.data else box.skills[fact.data["card"]].title)


def drawn_effect(printed: str, facts: Sequence[Fact]) -> str:
    """A card's printed effect, in which each gain that these facts cut short is told as it really was."""
    for fact in facts:
        if fact.kind == "bars" and real_change(fact) != asked_change(fact):
            printed = printed.replace(f"{gain_text(*asked_change(fact))}.", f"{change_text(fact)}.", 1)
    return printed


def lasting_text(effect: Lasting) -> str:
    count = effect.amount
    match effect.kind:
        case "bonus":
            text = ngettext("{count} more step", "{count} more steps", count)
        case "penalty":
            text = _("{count} off the die")
        case "cap":
            text = ngettext("at most {count} step", "at most {count} steps", count)
        case "diagonal":
            text = ngettext("{count} step may be diagonal", "{count} steps may be diagonal", count)
        case "direction":
            text = {"L": _("only left"), "R": _("only right"), "U": _("only up"), "D": _("only down")}[effect.direction]
        case "rest":
            text = _("no drain")
    return text.format(count=count)


def remaining_text(in_force: InForce, turn: int) -> str:
    if in_force.first > turn:
        count = in_force.last - in_force.first + 1
        return (
            ngettext("next {count} turn", "next {count} turns", count).format(count=count)
            if count > 1
            else _("next turn")
        )
    count = in_force.last - turn
    if count == 0:
        return _("this turn")
    if count == 1:
        return _("this turn and the next")
    return ngettext("this turn and {count} more", "this turn and {count} more", count).format(count=count)


def effects_text(effects: Sequence[Effect]) -> str:
    return " ".join(map(effect_text, effects)) or _("Nothing happens.")


def effect_text(effect: Effect) -> str:
    match effect:
        case ChangeBars():
            return f"{gain_text(effect.energy, effect.motivation)}."
        case Lasting() if effect.turns == 1:
            return _("Next turn: {effect}.").format(effect=lasting_text(effect))
        case Lasting():
            text = ngettext("Next {count} turn: {effect}.", "Next {count} turns: {effect}.", effect.turns)
            return text.format(count=effect.turns, effect=lasting_text(effect))
        case ExtraSteps():
            text = ngettext("Take {count} step at once.", "Take {count} steps at once.", effect.count)
            return text.format(count=effect.count)
        case GoBack():
            return _("The pawn returns to the landmark visited last, or to the start.")
        case Drift(directions=None):
            return _("Roll for steps, then for direction as the card says, and drift straight on.")
        case Drift():
            text = _("Roll for steps, then for direction ({directions}), and drift straight on.")
            return text.format(directions=directions_text(effect))
        case Hold():
            return ngettext(
                "Kept until the group next drifts: it then picks from {count} die.",
                "Kept until the group next drifts: it then picks from {count} dice.",
                effect.dice,
            ).format(count=effect.dice)
        case Score():
            return _("Score 0 to {most}. For each point: {reward}.").format(
                most=effect.most, reward=reward_text(effect, 1)
            )
        case Roll():
            results = roll_results(effect) if any(one.effects for one in effect.results) else []
            return " ".join([_("Roll the die."), *results])
        case Choose():
            return " ".join(labelled(told(option.label), effects_text(option.effects)) for option in effect.options)


def roll_results(roll: Roll) -> list[str]:
    return [
        labelled(faces_text(result.faces), effects_text(result.effects) if result.effects else told(result.text))
        for result in roll.results
    ]


def labelled(label: str, text: str) -> str:
    return _("{label}: {text}").format(label=label, text=text)


def reward_text(score: Score, points: int) -> str:
    parts = [steps_text(score.steps * points)] if score.steps else []
    if score.energy or score.motivation:
        parts.append(gain_text(score.energy * points, score.motivation * points))
    return listed(parts) or _("No change")


def faces_text(faces: Sequence[int]) -> str:
    run = len(faces) > 1 and sorted(faces) == list(range(min(faces), max(faces) + 1))
    return f"{min(faces)}–{max(faces)}" if run else ", ".join(map(str, sorted(faces)))


def directions_text(drift: Drift) -> str:
    faces: dict[str, list[int]] = {}
    for face, direction in enumerate(drift.directions or (), 1):
        faces.setdefault(direction, []).append(face)
    return ", ".join(f"{faces_text(some)} {direction_name(direction)}" for direction, some in faces.items())


def landmarks_text(visited: int, needed: int) -> str:
    return _("Landmarks visited: {visited} ({needed} needed)").format(visited=visited, needed=needed)


def findings_text(signs: int, camps: int) -> list[str]:
    parts = [ngettext("{count} road sign", "{count} road signs", signs).format(count=signs)] if signs else []
    return parts + ([ngettext("{count} camp", "{count} camps", camps).format(count=camps)] if camps else [])


def route_text(route: Route, landmark_title: str) -> str:
    """What a route will trigger, for showing before it is taken."""
    parts = [steps_text(len(route.path))]
    if route.summit:
        return " · ".join([*parts, _("the summit")])
    return " · ".join(
        parts + findings_text(len(route.signs), len(route.camps)) + ([landmark_title] if route.landmark else [])
    )


def working_text(box: Box, hike: Hike, move: Move) -> str:
    """The sum in full: "4 rolled − 2 Dangerous Path + 1 green Energy = 3 steps"."""
    if move.kind == "drift" and move.direction is None:
        return effect_text(Drift(directions=None))
    if move.kind == "turn":
        working = steps_allowed(box, hike, move.steps)
        terms = [_("{die} rolled").format(die=move.steps), *_terms(box, working)]
    else:
        working = Working(move.steps)
        terms = [f"{move.steps} ({box.title(move.source)})"]
    if working.steps and hike.motivation <= box.bars.red_up_to:
        return _("{sum}, but Motivation is in red = 0 steps").format(sum=" ".join(terms))
    if working.cap:
        text = ngettext(
            "{sum}, but {source} allows only {count} step",
            "{sum}, but {source} allows only {count} steps",
            working.steps,
        )
        return text.format(sum=" ".join(terms), source=box.title(working.cap[1]), count=working.steps)
    return f"{' '.join(terms)} = {steps_text(working.steps)}"


def _terms(box: Box, working: Working) -> list[str]:
    green = {"energy": _("green Energy"), "motivation": _("green Motivation")}
    return [
        *(f"− {amount} {box.title(source)}" for amount, source in working.penalties),
        *(f"+ 1 {green[bar]}" for bar in working.green),
        *(f"+ {amount} {box.title(source)}" for amount, source in working.bonuses),
    ]


def chosen_text(fact: Fact) -> str:
    """A landmark's answer, such as "Most of them", says nothing without its question."""
    answer = told(fact.data["label"])
    # The first release stored no question with the answer.
    question = fact.data.get("question") if isinstance(fact.data["source"], int) else None
    return f"{told(question)} {answer}" if question else answer

"""What the players may do, and what comes of it."""

from collections import Counter
from typing import NoReturn

from console.errors import Refusal
from console.games.ridge.rules import actions, learning
from console.games.ridge.rules.allowance import (
    awaiting,
    in_light_turn,
    may_waive,
    move_limits,
    open_landmarks,
    why_no_skip_now,
)
from console.games.ridge.rules.effects import FACES, Alternative, Choose, Drift, Gain, Roll, Score
from console.games.ridge.rules.routes import Limits, hindrance_in_words, walk
from console.games.ridge.rules.state import BARS, Move, Resolve
from console.games.ridge.rules.transaction import Transaction
from console.i18n import _

FINDINGS_LIMIT = 30


def roll(play: Transaction, action: actions.RollDie) -> None:
    _expect(play, "roll")
    die, task = action.die, play.hike.queue[0]
    if die not in FACES:
        raise Refusal(_("A die shows 1 to 6."))
    if not isinstance(task, Resolve):
        play.tell("rolled", die=die, player=play.hike.player)
        play.done(Move(kind="turn", steps=die))
    elif isinstance(task.effect, Roll):
        result = next(result for result in task.effect.results if die in result.faces)
        play.tell("rolled-for", die=die, source=task.source, text=result.text)
        play.done(*play.tasks_of(task.source, result.effects))
        following = play.hike.queue[0]
        if isinstance(following, Resolve) and following.source == task.source and result.text:
            play.done(following.model_copy(update={"after": result}))
    elif isinstance(task.effect, Drift) and task.effect.directions:
        play.tell("rolled-for", die=die, source=task.source, text="")
        if task.dice and not play.hike.held:
            play.drift(task.dice[0], task.effect.directions[die - 1], task.source)
        else:
            play.done(task.model_copy(update={"dice": (*task.dice, die)}))


def pick(play: Transaction, action: actions.PickDice) -> None:
    """Two different dice of those rolled. The held card is then used."""
    _expect(play, "pick")
    task = play.hike.queue[0]
    assert isinstance(task, Resolve)
    assert isinstance(task.effect, Drift)
    assert task.effect.directions
    if Counter([action.steps, action.direction]) - Counter(task.dice):
        dice = ", ".join(map(str, task.dice))
        raise Refusal(_("Pick two different dice from {dice}.").format(dice=dice))
    card, direction = play.hike.held[0], task.effect.directions[action.direction - 1]
    play.tell("picked", card=card, steps=action.steps, direction=direction)
    play.discard(card)
    # A drift that a forced card has interrupted can no longer pick: it keeps its first die, for the steps.
    queue = (
        one.model_copy(update={"dice": one.dice[:1]}) if isinstance(one, Resolve) else one for one in play.hike.queue
    )
    play.set(queue=tuple(queue))
    play.drift(action.steps, direction, task.source)


def move(play: Transaction, action: actions.Walk) -> None:
    task, limits = _awaited_move(play)
    if not play.box.setup.map:
        raise Refusal(_("This game has no map: say what the move found."))
    board, pawn = play.box.board, play.hike.pawn
    try:
        route = walk(board, limits, pawn, action.path)
    except Refusal as refusal:
        try:
            route = walk(board, limits.overruled(), pawn, action.path)
        except Refusal:
            raise refusal from None
        _refuse_unless_forced(action, refusal.reason)
    play.done()
    play.travel(route, task, forced=action.force)


def found(play: Transaction, action: actions.Found) -> None:
    if in_light_turn(play.box, play.hike):
        _found_lightly(play, action)
        return
    task, limits = _awaited_move(play)
    if play.box.setup.map:
        raise Refusal(_("This game has a map: give the move's path."))
    _check_findings(play, action)
    squares = action.signs + action.camps + (action.landmark is not None) + action.summit
    if squares > limits.steps:
        _refuse_unless_forced(action, hindrance_in_words("stuck" if limits.stuck else "steps", limits))
    if squares and limits.no_climbing and limits.only == "U":
        _refuse_unless_forced(action, hindrance_in_words("climbing", limits))
    if action.summit and limits.summit == "barred":
        _refuse_unless_forced(action, hindrance_in_words("summit", limits))
    play.done()
    play.tell("found", kind=task.kind, signs=action.signs, camps=action.camps, forced=action.force)
    play.arrive(action.signs, action.camps, action.landmark, action.summit)


def _found_lightly(play: Transaction, action: actions.Found) -> None:
    """The console has seen no die, so it does not judge how far the pawn went."""
    _check_findings(play, action)
    if not (action.signs or action.camps or action.summit) and action.landmark is None:
        raise Refusal(_("That changes nothing."))
    limits = move_limits(play.box, play.hike, Move(kind="turn", steps=0))
    if action.summit and limits.summit == "barred":
        _refuse_unless_forced(action, hindrance_in_words("summit", limits))
    if action.signs or action.camps or action.force:
        play.tell("found", kind="turn", signs=action.signs, camps=action.camps, forced=action.force)
    play.arrive(action.signs, action.camps, action.landmark, action.summit)


def _check_findings(play: Transaction, action: actions.Found) -> None:
    if not (0 <= action.signs <= FINDINGS_LIMIT and 0 <= action.camps <= FINDINGS_LIMIT):
        raise Refusal(_("A move finds from 0 to {most} signs or camps.").format(most=FINDINGS_LIMIT))
    if action.landmark is not None and action.summit:
        raise Refusal(_("A move stops at a landmark or at the summit, not at both."))
    if action.landmark is not None:
        _require_open(play, action.landmark)


def draw(play: Transaction, action: actions.Draw) -> None:
    """Any card but a held one, as from a physical deck."""
    card = learning.learn_event(play, action) if action.card is None else action.card
    require_card(play, card)
    if card in play.hike.held:
        raise Refusal(_("{card} is held, so it is not in the pile.").format(card=play.box.title(card)))
    tasks = play.tasks_of(card, play.box.events[card].effects)
    if play.hike.queue[0].task == "draw":
        play.done(*tasks)
    else:
        if not in_light_turn(play.box, play.hike):
            _refuse_unless_forced(action, _out_of_turn(play))
        play.set(queue=(*tasks, *play.hike.queue))
    play.tell("drew", card=card, player=play.hike.player, forced=action.force)
    play.discard(card)


def choose(play: Transaction, action: actions.Decide) -> None:
    task = play.hike.queue[0]
    unknown = isinstance(task, Resolve) and action.option in play.box.unknown_outcomes(task.source)
    entered = (action.energy, action.motivation) != (None, None)
    if entered and not unknown:
        raise Refusal(_("The console already knows what that choice does."))
    if in_light_turn(play.box, play.hike) and play.hike.in_force("rest"):
        _rest(play, action.option)
    elif task.task in ("camp", "drain"):
        _choose_bar(play, action.option, task.task)
    elif isinstance(task, Resolve) and isinstance(task.effect, Choose) and (chosen := _option(task.effect, action)):
        play.tell("chose", source=task.source, option=chosen.id, label=chosen.label, question=task.effect.question)
        play.done(*play.tasks_of(task.source, chosen.effects))
        if entered:
            gain = Gain(energy=action.energy or 0, motivation=action.motivation or 0)
            learning.learn_outcome(play, chosen.id, gain)
            play.gain(gain.energy, gain.motivation, task.source)
    elif isinstance(task, Resolve) and isinstance(task.source, int) and action.option == "waive":
        _waive(play, task, action)
    elif isinstance(task, Resolve) and isinstance(task.source, int) and action.option == "pass":
        play.tell("passed", source=task.source)
        _leave_card(play, task, steps=0)
    elif isinstance(task, Resolve) and isinstance(task.effect, Choose):
        _refuse_option([option.id for option in task.effect.options])
    else:
        raise Refusal(_out_of_turn(play))


def score(play: Transaction, action: actions.GiveScore) -> None:
    _expect(play, "score")
    task, points = play.hike.queue[0], action.points
    assert isinstance(task, Resolve)
    assert isinstance(task.effect, Score)
    each = task.effect
    if not 0 <= points <= each.most:
        raise Refusal(_("The score is from 0 to {most}.").format(most=each.most))
    play.tell("scored", source=task.source, points=points, most=each.most)
    play.done(*play.reward(points * each.steps, task.source))
    play.gain(points * each.energy, points * each.motivation, task.source)


def skill(play: Transaction, action: actions.PlaySkill) -> None:
    """At any moment, once in a game."""
    named = learning.learn_skill(play, action) if action.card is None else action.card
    hike, card = play.hike, play.box.skills.get(named)
    if card is None:
        raise Refusal(_("There is no skill “{id}”.").format(id=action.card))
    if card.id in hike.skills_used:
        _refuse_unless_forced(action, _("That skill has been played already."))
    else:
        play.set(skills_used=(*hike.skills_used, card.id))
    player = hike.holders[play.box.characters[card.character]]
    gain = {"energy": card.energy, "motivation": card.motivation}
    play.change_bars("skill", card=card.id, player=player, **gain, forced=action.force)


def skip(play: Transaction, action: actions.Skip) -> None:
    if play.hike.skipped is not None:
        raise Refusal(_("The group has used its one skip."))
    _require_open(play, action.landmark)
    if reason := why_no_skip_now(play.box, play.hike):
        _refuse_unless_forced(action, reason)
    play.set(skipped=action.landmark)
    play.change_bars("skipped", landmark=action.landmark, cost=play.box.pack.skip_cost, forced=action.force)


def require_card(play: Transaction, card: str) -> None:
    if card not in play.box.events:
        raise Refusal(_("There is no event card “{id}”.").format(id=card))


def _choose_bar(play: Transaction, bar: str, task: str) -> None:
    if bar not in BARS:
        _refuse_option(list(BARS))
    if task == "camp":
        play.done()
        play.change_bars("camped", bar=bar)
        return
    play.change_bars("drained", bar=bar)
    if not play.hike.ending:
        play.next_turn()


def _rest(play: Transaction, option: str) -> None:
    if option != "rest":
        raise Refusal(_("No bar goes down in this turn: the choice is “rest”."))
    play.tell("rested")
    play.next_turn()


def _option(effect: Choose, action: actions.Decide) -> Alternative | None:
    return next((option for option in effect.options if option.id == action.option), None)


def _waive(play: Transaction, task: Resolve, action: actions.Decide) -> None:
    """The whole card counts as played."""
    if not may_waive(play.box, task):
        _refuse_unless_forced(action, _("This activity cannot be waived in this game."))
    steps = (task.effect.waive_steps or 0) if isinstance(task.effect, Score) else 0
    play.tell("waived", source=task.source, steps=steps, forced=action.force)
    _leave_card(play, task, steps)


def _leave_card(play: Transaction, task: Resolve, steps: int) -> None:
    rest = (one for one in play.hike.queue if not (isinstance(one, Resolve) and one.source == task.source))
    play.set(queue=(*play.reward(steps, task.source), *rest))


def _awaited_move(play: Transaction) -> tuple[Move, Limits]:
    task = play.hike.queue[0]
    if not isinstance(task, Move):
        raise Refusal(_out_of_turn(play))
    return task, move_limits(play.box, play.hike, task)


def _require_open(play: Transaction, landmark: int) -> None:
    if landmark not in play.box.landmarks:
        raise Refusal(_("There is no landmark {number}.").format(number=landmark))
    if landmark not in open_landmarks(play.box, play.hike):
        raise Refusal(_("{landmark} has been visited or skipped already.").format(landmark=play.box.title(landmark)))


def _refuse_option(options: list[str]) -> NoReturn:
    raise Refusal(_("The choice is between {options}.").format(options=", ".join(options)))


def _refuse_unless_forced(action: actions.Forceable, reason: str) -> None:
    if not action.force:
        raise Refusal(reason, {**action.model_dump(mode="json", exclude_unset=True), "force": True})


def _expect(play: Transaction, awaited: str) -> None:
    if awaiting(play.box, play.hike) != awaited:
        raise Refusal(_out_of_turn(play))


def _out_of_turn(play: Transaction) -> str:
    return {
        "roll": _("A roll of the die comes first."),
        "move": _("The move comes first."),
        "draw": _("An event card must be drawn first."),
        "choice": _("The group must choose first."),
        "score": _("The activity's score comes first."),
        "pick": _("Two of the dice must be picked first."),
        "camp": _("The group must first choose the bar that the camp raises."),
        "drain": _("The group must first choose the bar to lower."),
    }[awaiting(play.box, play.hike) or "roll"]

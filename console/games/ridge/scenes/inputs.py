"""For each kind of question, the quickest way to answer it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from console.game import CHANCE, Option, Prompt
from console.game.blocks import ENTER, Button, Field, Form, Input, Now, Own, Pick, buttons, in_rows
from console.game.scene import button_for
from console.games.ridge.scenes import AnyScene
from console.games.ridge.scenes.pictures import art
from console.games.ridge.view import HikeView
from console.games.ridge.words.sentences import findings_text, gain_text
from console.i18n import _

_MOST_PASSED = 9


def asking(scene: AnyScene, prompt: Prompt) -> Now:
    view = scene.view
    waive = [one for one in prompt.options if one.action.get("option") == "waive"]
    options = [one for one in prompt.options if one not in waive]
    if (
        (landmark := view.landmark_reached)
        and landmark.card
        and landmark.card.role_play
        and prompt.awaiting == "choice"
    ):
        # The leader may keep the consequences back, so they stay among the landmark's secrets.
        options = [replace(one, detail="") for one in options]
    inputs: list[Input | None] = []
    if scene.sight.leads:
        waiving = buttons(button_for(one, key="W") for one in waive)
        inputs = [_rescue(view, prompt), *_answers(scene, prompt, options), waiving, _skips(scene, prompt)]
    offered = options if prompt.awaiting in ("choice", "camp", "drain") and not scene.sight.leads else []
    return scene.ask(
        prompt,
        *inputs,
        hints=(*prompt.hints, *_hindrances(scene)),
        offered=tuple(f"{one.label}: {one.detail}" if one.detail else one.label for one in offered),
        keys_help=_keys_help(view, prompt) if scene.sight.leads else "",
        on_board=prompt.awaiting in ("move", "pick", "choice"),
    )


def ending(scene: AnyScene) -> Now:
    view, outcome = scene.view, scene.sight.outcome
    assert outcome is not None
    if outcome.success:
        heading, hints = _("Turn {turn} · the game is won"), [_("Well done, everybody! Now talk about how it went.")]
    elif outcome.id == "stopped":
        heading, hints = _("Turn {turn} · the game is stopped"), [_("There is plenty to talk about.")]
    else:
        heading, hints = _("Turn {turn} · the game is lost"), [_("A lost game gives just as much to talk about.")]
        if view.ending == "summit":
            hints.insert(0, _("The group played on, and reached the summit after all."))
    going_on = None
    if view.ending == "stopped":
        going_on = Button(_("Take up the game again"), {"do": "undo"}, name="take-up")
    elif view.ending != "summit":
        going_on = Button(
            _("Play on"), {"do": "play-on"}, _("For the learning. The report keeps the loss."), name="play-on"
        )
    return Now(
        heading.format(turn=view.turn),
        outcome.headline,
        scene.progress,
        tuple(hints),
        scene.if_leading(buttons([scene.to_debrief()], [going_on])),
        tone="success" if view.ending == "summit" else "",
        picture=art("summit" if outcome.success else "pawn"),
    )


def _answers(scene: AnyScene, prompt: Prompt, options: Sequence[Option]) -> Iterator[Input | None]:
    view = scene.view
    match prompt.awaiting:
        case "roll":
            chance = [_chance(one, "dice", view.dice == "console") for one in options if one.action == CHANCE]
            faces = [
                button_for(one, key=one.label, picture=f"icons/die-{one.action['die']}", size="tile")
                for one in options
                if one.action != CHANCE
            ]
            yield buttons(chance, faces) if view.dice == "console" else buttons(faces, chance)
        case "move" if view.limits and view.limits.steps and view.board is None:
            yield _findings(view)
        case "move" if view.limits and view.limits.steps and not view.limits.stuck:
            yield Own("route")
            yield buttons([button_for(options[0], key="0", name="stay")])
        case "move":
            yield buttons([button_for(options[0], key=ENTER, role="main", name="stay" if view.board else "found")])
        case "draw":
            yield from _cards(view, options)
        case "score":
            yield _scores(scene, options)
        case "camp" | "drain":
            yield buttons(_bar(scene, prompt, one, str(key)) for key, one in enumerate(options, 1))
        case _:
            yield scene.numbered(options)


def _chance(option: Option, picture: str, main: bool) -> Button:
    return button_for(option, key=ENTER, picture=f"icons/{picture}", role="main" if main else "plain")


def _bar(scene: AnyScene, prompt: Prompt, option: Option, key: str) -> Button:
    bar = option.action["option"]
    button = button_for(option, key=key, picture=f"icons/{bar}")
    loses = prompt.awaiting == "drain" and getattr(scene.view, bar) == 1
    return scene.warned(replace(button, role="danger")) if loses else button


def _cards(view: HikeView, options: Sequence[Option]) -> Iterator[Input | None]:
    """The way of drawing that the set-up expects comes first, and has the main button."""
    by_console = view.cards == "console"
    picks = tuple(
        Pick(one.label, {"card": card}, art(f"event-{card}"), name=f"draw-{card}")
        for one in options
        if (card := one.action.get("card"))
    )
    submit = Button(_("Play this card"), {"do": "draw"}, role="plain" if by_console else "main")
    label = (
        _("Drew a real card? Type part of its name.") if by_console else _("Click the card, or type part of its name.")
    )
    named = Form(
        "draw", (Field("card", _("Card"), picks, "search", prompt=label),), (submit,), at_once=True, seldom=by_console
    )
    chance = buttons(_chance(one, "card", by_console) for one in options if one.action == CHANCE)
    yield from (chance, named) if by_console else (named, chance)


def _findings(view: HikeView) -> Form:
    """Beside a real board, the facilitator taps what the pawn passed, and then says that this is all."""
    assert view.limits is not None
    counts = range(1, _MOST_PASSED + 1)
    none = Pick(_("None"))
    signs = (none, *(Pick(findings_text(count, 0)[0], {"signs": count}) for count in counts))
    camps = (none, *(Pick(findings_text(0, count)[0], {"camps": count}) for count in counts))
    stops = [
        Pick(one.title, {"landmark": one.number}, art(name), str(one.number), f"found-{name}")
        for one in view.landmarks
        if one.number in view.limits.landmarks and (name := f"landmark-{one.number}")
    ]
    summit = Pick(_("Summit"), {"summit": True}, art("summit"), "T", "found-summit")
    fields = (
        Field("found-sign", _("Road sign"), signs, "count", 0, art("sign"), "S"),
        Field("found-camp", _("New camp"), camps, "count", 0, art("camp"), "C"),
        Field("found-stop", _("Landmark"), (none, summit, *stops), "toggles", 0),
    )
    done = Button(_("Done: nothing found"), {"do": "found"}, role="main", key=ENTER, name="found")
    return Form("found", fields, (done,), summary=_("Done: {findings}"))


def _scores(scene: AnyScene, options: Sequence[Option]) -> Input | None:
    scores = [button_for(one, key=one.label if len(one.label) == 1 else "") for one in options]
    counted = None
    if 0 < (points := scene.sight.props.tally) < len(scores):
        label = _("Take the tally: {points}").format(points=points)
        counted = replace(scores[points], label=label, key=ENTER, role="main", name="take-tally")
    return buttons([counted], *in_rows(scores, 6 if max(len(one.detail) for one in scores) <= 8 else 4))


def _rescue(view: HikeView, prompt: Prompt) -> Input | None:
    if not view.stranded or view.landmark_now:
        return None
    # While a card is awaited, a letter begins its name.
    key, detail = "" if prompt.awaiting == "draw" else "H", _("Lifts Motivation just out of red")
    return buttons([Button(_("Rescue the group"), {"do": "rescue"}, detail, "chosen", "icons/lifebuoy", key, "rescue")])


def _skips(scene: AnyScene, prompt: Prompt) -> Input | None:
    view = scene.view
    if view.summit != "barred" or prompt.awaiting not in ("roll", "move") or view.event_now or view.landmark_now:
        return None
    loses = view.motivation <= view.skip_cost
    detail = _("{cost}: the game would be lost") if loses else _("{cost}, and the summit opens")
    skips = [
        Button(
            _("Skip {landmark}").format(landmark=one.title),
            {"do": "skip", "landmark": one.number},
            detail.format(cost=gain_text(0, -view.skip_cost)),
            "danger" if loses else "plain",
            art(f"landmark-{one.number}"),
            name=f"skip-now-{one.number}",
        )
        for one in view.landmarks
        if one.status == "open"
    ]
    return buttons(*in_rows([scene.warned(one) for one in skips], 2))


def _hindrances(scene: AnyScene) -> list[str]:
    view = scene.view
    if view.stranded:
        return [_("The group is stranded: no skill is left that can lift Motivation out of red.")]
    stuck = view.limits is not None and view.limits.stuck and scene.sight.leads
    return [_("Play a skill from the Skills tab below, and the steps come back.")] if stuck else []


def _keys_help(view: HikeView, prompt: Prompt) -> str:
    if view.landmark_now is not None:
        return _("Follow the guide on the left. The Landmarks tab brings it back.")
    if prompt.awaiting == "roll":
        return _("Rolled a real die? Click its face, or press 1 to 6.")
    if not (view.board and view.limits and view.limits.steps) or view.limits.stuck:
        return ""
    text = _("Click any marked square, or draw a route by dragging or with the arrow keys.")
    return "\n".join([text, _("Diagonal steps: Q ↖, E ↗, Z ↙, C ↘.")]) if view.limits.diagonals else text

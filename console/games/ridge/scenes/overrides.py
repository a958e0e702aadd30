"""Where the facilitator outranks the rules."""

from collections.abc import Iterable, Iterator
from typing import Any

from console.game.blocks import Block, Button, Field, Fold, Form, Pick, Text, buttons, present
from console.game.grid import square_name
from console.games.ridge.rules.board import ROCK
from console.games.ridge.scenes import AnyScene
from console.games.ridge.scenes.entering import effect_kinds, effect_ways
from console.games.ridge.view import HikeView
from console.games.ridge.words.sentences import bar_name, labelled
from console.i18n import _, pgettext

_TURNS_AHEAD = 50
_LARGEST_EFFECT = 20


def menu(scene: AnyScene) -> tuple[Button, ...]:
    view = scene.view

    def plain(do: str, label: str, possible: bool = not view.ending) -> Button:
        return Button(label, {"do": do} if possible else None, name=do)

    def to_page(name: str, label: str, page: str) -> Button:
        return Button(label, name=name, page="" if view.ending else page)

    return (
        to_page("skill", _("Play a skill…"), "skills"),
        to_page("skip", _("Skip a landmark…"), "landmarks"),
        plain("shuffle", _("Shuffle the event cards")),
        plain("end-turn", _("End this turn now")),
        to_page("override", _("Override the pawn, bars or effects…"), "override"),
        to_page("hand-over", _("A player leaves…"), "override"),
        *(() if view.ending else _returns(view)),
        plain("rescue", _("Rescue the group"), view.may_rescue),
        plain("play-on", _("Play on after the loss"), view.ending not in (None, "summit", "stopped")),
        Button(_("End the game…"), None if view.ending else scene.sight.ending, name="end-game"),
    )


def page(scene: AnyScene) -> Iterator[Block | None]:
    view = scene.view
    if view.ending:
        yield Text(_("The game is over."), "small")
        return
    playing = {number: view.players[number] for number in sorted({one.player for one in view.characters})}
    yield buttons(*([one] for one in _returns(view)))
    yield Text(_("Set things as they should be. Each change is logged, and can be undone."), "small")
    yield _settings(view, playing)
    yield buttons([Button(_("End this turn now"), {"do": "end-turn"}, name="end-turn")])
    yield Fold(_("Lasting effects"), present(_new_effect(), _removals(view)))
    yield Fold(_("A player leaves"), (_leaving(view, playing),))


def _leaving(view: HikeView, playing: dict[int, str]) -> Form:
    """A player who has several characters can hand them over together, or one by one."""
    holders = [one.player for one in view.characters]
    whole = [Pick(name, {"player": one}) for one, name in playing.items()]
    single = [
        Pick(labelled(playing[one.player], one.title), {"player": one.player, "character": one.id})
        for one in sorted(view.characters, key=lambda one: one.player)
        if holders.count(one.player) > 1
    ]
    heirs = tuple(Pick(name, {"to": one}) for one, name in playing.items())
    fields = (
        Field("leaver", _("Who leaves"), (*whole, *single), chosen=0),
        Field("heir", _("Who takes over"), heirs, chosen=min(1, len(heirs) - 1)),
    )
    return Form("hand-over", fields, (Button(_("Hand over their characters"), {"do": "hand-over"}, name="hand-over"),))


def _returns(view: HikeView) -> list[Button]:
    label = _("{name} comes back")
    return [
        Button(label.format(name=view.players[one]), {"do": "come-back", "player": one}, name=f"come-back-{one}")
        for one in view.away
    ]


def _setting(key: str, label: str, values: Iterable[tuple[Any, str]], now: Any) -> Field:
    """The value that stands now sets nothing, so that only what was changed is logged."""
    picks = tuple(Pick(text, {} if value == now else {key: value}) for value, text in values)
    chosen = next((place for place, pick in enumerate(picks) if not pick.sets), 0)
    return Field(f"set-{key}", label, picks, chosen=chosen)


def _settings(view: HikeView, playing: dict[int, str]) -> Form:
    levels = [(level, str(level)) for level in range(1, view.bars.top + 1)]
    turns = ((turn, str(turn)) for turn in range(max(1, view.turn - _TURNS_AHEAD), view.turn + _TURNS_AHEAD))
    fields = [
        _setting("energy", bar_name("energy"), levels, view.energy),
        _setting("motivation", bar_name("motivation"), levels, view.motivation),
        _setting("turn", pgettext("its number in the game", "Turn"), turns, view.turn),
        _setting("player", _("Whose turn"), playing.items(), view.player),
    ]
    if view.board and view.pawn:
        squares = [(c, r) for r, row in enumerate(view.board) for c, mark in enumerate(row) if mark != ROCK]
        named = (([r, c], square_name((r, c))) for c, r in sorted(squares))
        fields.append(_setting("pawn", _("Pawn"), named, list(view.pawn)))
    return Form("set", tuple(fields), (Button(_("Apply the changes"), {"do": "override"}, name="set-apply"),))


def _new_effect() -> Form:
    kinds, ways = effect_kinds(), effect_ways()
    effects = (
        *(Pick(text, {"effect": {"kind": kind}}) for kind, text in kinds.items()),
        *(Pick(text, {"effect": {"kind": "direction", "direction": way}}) for way, text in ways.items()),
    )

    def number(key: str, label: str) -> Field:
        picks = tuple(Pick(str(one), {"effect": {key: one}}) for one in range(1, _LARGEST_EFFECT + 1))
        return Field(f"effect-{key}", label, picks, chosen=0)

    fields = (
        Field("effect-kind", _("Effect"), effects, chosen=0),
        number("amount", _("Steps")),
        number("turns", pgettext("how many an effect lasts", "Turns")),
    )
    return Form(
        "effect", fields, (Button(_("Add this effect, starting now"), {"do": "add-effect"}, name="add-effect"),)
    )


def _removals(view: HikeView) -> Block | None:
    return buttons(
        *(
            [
                Button(
                    _("Remove “{effect}”").format(effect=one.text),
                    {"do": "remove-effect", "index": index},
                    f"{one.title} · {one.remaining}",
                    name=f"remove-effect-{index}",
                )
            ]
            for index, one in enumerate(view.effects)
        )
    )

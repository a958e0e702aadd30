"""Where the facilitator outranks the rules."""

from collections.abc import Iterator

from console.game.blocks import Block, Button, Field, Fold, Form, Pick, Text, buttons, in_rows, present
from console.game.grid import square_name
from console.games.siep.rules.board import CORRIDOR, STARTS
from console.games.siep.scenes import AnyScene, secrets
from console.games.siep.scenes.pictures import card_art
from console.games.siep.scenes.tokens import team_art, token_art
from console.games.siep.view import SearchView
from console.i18n import _


def menu(scene: AnyScene) -> tuple[Button, ...]:
    view, playing = scene.view, not scene.view.ending
    return present(
        None if view.light else Button(_("Show me a hint"), name="hint", page="hints" if playing else ""),
        Button(_("Show a team its hand…"), name="hands", page="hands") if view.dealt else None,
        secrets.peek(view) if view.dealt else None,
        Button(_("End this turn now"), {"do": "end-turn"} if playing else None, name="end-turn"),
        Button(_("Override the turn, a team or a token…"), name="override", page="override" if playing else ""),
        Button(_("End the game and open the envelope…"), scene.sight.ending if playing else None, name="end-game"),
    )


def page(scene: AnyScene) -> Iterator[Block | None]:
    view = scene.view

    def about(team: int, do: str, label: str, possible: bool = True) -> Button:
        action = {"do": do, "team": team} if possible else None
        return Button(label, action, picture=team_art(view, team), name=f"{do}-{team}", size="compact")

    turns = [about(number, "give-turn", one.name, not one.out) for number, one in enumerate(view.teams)]
    outs = [
        about(number, "bring-back", _("Bring back: {team}").format(team=one.name))
        if one.out
        else about(number, "put-out", one.name)
        for number, one in enumerate(view.teams)
    ]
    yield Text(_("Set things as they should be. Each change is logged, and can be undone."), "small")
    end_turn = Button(_("End this turn now"), {"do": "end-turn"}, name="end-turn")
    if not view.light:
        yield buttons([end_turn, Button(_("End the game…"), scene.sight.ending, name="end-game")])
    yield Fold(_("Give a team the turn"), present(buttons(*in_rows(turns, 3))))
    yield Fold(_("Take a team out, or bring it back"), present(buttons(*in_rows(outs, 3))))
    if view.board is not None:
        yield Fold(_("Move a token"), (_token_form(view, view.board),))


def _token_form(view: SearchView, rows: tuple[str, ...]) -> Form:
    tokens = tuple(Pick(one.title, {"character": one.id}, token_art(view, n)) for n, one in enumerate(view.characters))
    squares = sorted((c, r) for r, row in enumerate(rows) for c, mark in enumerate(row) if mark in CORRIDOR + STARTS)
    places = (
        *(Pick(one.title, {"to": one.id}, card_art(one.id)) for one in view.places),
        *(Pick(square_name((r, c)), {"to": [r, c]}) for c, r in squares),
    )
    fields = (Field("put-character", _("Character"), tokens, chosen=0), Field("put-to", _("Where?"), places, chosen=0))
    return Form("put-token", fields, (Button(_("Put the token there"), {"do": "put-token"}, name="put-token"),))

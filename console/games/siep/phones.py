"""SIEP on a phone: what a team may do, and the pages of a team and of the facilitator."""

from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import TYPE_CHECKING

from console.game import CHANCE, FACILITATOR, Viewer
from console.game.grid import square_name
from console.games.siep.art.drawing import card_picture, school_svg, token_picture
from console.games.siep.art.floorplan import CELL, Floorplan, canvas_size, centre
from console.games.siep.rules.actions import Action, Show
from console.games.siep.view import CardView, SearchView, SeatView, SheetLine, result_text
from console.games.siep.words.narration import kind_titles
from console.i18n import _, listed, pgettext
from console.phones import blocks
from console.phones.blocks import Block, act, block, card, choice, choices, cover, field, form, offered, tab, text

if TYPE_CHECKING:
    from console.games.siep.game import Siep

Scene = blocks.Scene[SearchView]

SEATS_ARE_TEAMS = True

_floorplan = lru_cache(maxsize=2)(Floorplan)


def allows(view: SearchView, viewer: Viewer, action: Action) -> bool:
    """Only the team that is asked chooses a card: anybody else could learn its hand from the refusals."""
    if isinstance(action, Show):
        return viewer.seat is not None and viewer.seat == view.asked
    return viewer == FACILITATOR


def markable(game: "Siep") -> Collection[str]:
    return game.box.cards


def board_pictures(game: "Siep") -> list[str]:
    """Light, then dark."""
    box = game.box
    names = [box.title(place) for place in box.places]
    drawn = (school_svg(box.board.rows, places=box.places, names=names, dark=dark) for dark in (False, True))
    # A browser gives a picture no web fonts, and would fall back on one with serifs.
    return (
        [svg.replace('font-family="Inter"', 'font-family="Inter, sans-serif"') for svg in drawn]
        if box.setup.map
        else []
    )


def urgent(scene: Scene) -> list[Block]:
    """What a team must see whichever page it is on."""
    view, prompt, own = scene.view, scene.prompt, scene.view.seat
    if own is None or prompt is None:
        return []
    if view.asked == own.team:
        cards = [
            choice(one.label, act(one.action), picture=_picture(one.action["card"]), confirm=prompt.question)
            for one in prompt.options
        ]
        return [card(prompt.question, choices(*cards), over=prompt.working, tone="warning", name="show")]
    if own.shown and (last := own.shown[-1]).to == own.team and last.number == len(view.record):
        over = _("Shown by: {team}").format(team=view.teams[last.by].name)
        return [card(_cards(view)[last.card].title, over=over, picture=_picture(last.card), tone="success")]
    return []


def tabs(scene: Scene) -> list[Block]:
    view = scene.view
    now = blocks.now(scene, *_answers(scene), ending=[_enter_envelope(view)])
    asked = view.seat is not None and view.asked == view.seat.team
    top = (None if asked else now, _envelope(view))
    table = tab("table", _("Board"), "home", *top, _board(scene), blocks.latest(scene))
    corrections = _corrections(view) if scene.viewer == FACILITATOR and not view.ending else None
    doubts = [card(one.text, tone="warning") for one in view.doubts if scene.viewer == FACILITATOR]
    record = tab(
        "record", pgettext("the list of what was asked", "Record"), "book", *doubts, corrections, _record(view)
    )
    if view.seat is None:
        return [table, record]
    hand = tab("hand", _("Our cards"), "card", *top, *_hand(view, view.seat))
    return [hand, tab("sheet", _("Note sheet"), "edit", *_sheet(scene, view.seat)), table, record]


def _cards(view: SearchView) -> dict[str, CardView]:
    return {one.id: one for one in (*view.characters, *view.tools, *view.places)}


def _picture(card_id: str) -> str:
    return f"art/siep/{card_picture(card_id).name}"


def _face(view: SearchView, card_id: str, note: str = "") -> Block:
    one = _cards(view)[card_id]
    return block("face", title=one.title, text=one.text, picture=_picture(card_id), note=note)


def _teams(view: SearchView, numbers: Iterable[int]) -> str:
    return listed([view.teams[number].name for number in numbers])


def _hand(view: SearchView, own: SeatView) -> list[Block | None]:
    if not view.dealt:
        return [card(_("Your hand"), text(_("Your cards are on the table. You can keep your note sheet here.")))]
    shown_to = {
        line.card: _("Seen by: {teams}").format(teams=_teams(view, line.shown_to))
        for line in own.sheet
        if line.shown_to
    }
    seen = [
        _face(view, line.card, _("Shown by: {team}").format(team=view.teams[line.shown_by].name))
        for line in own.sheet
        if line.shown_by is not None
    ]
    held = card(_("Your hand"), *(_face(view, one, shown_to.get(one, "")) for one in own.hand), name="hand")
    return [held, card(_("Shown to you"), *seen, name="seen") if seen else None]


def _sheet(scene: Scene, own: SeatView) -> list[Block | None]:
    view, lines = scene.view, {line.card: line for line in own.sheet}
    marks = [("no", "close", _("Ruled out")), ("maybe", "more", _("Maybe")), ("yes", "check", _("We think so"))]
    sheets = [
        block("sheet", title=title, marks=marks, lines=[_sheet_line(scene, one, lines[one.id]) for one in kind])
        for title, kind in zip(kind_titles(), (view.characters, view.tools, view.places), strict=True)
    ]
    return [block("legend", marks=marks), *sheets]


def _sheet_line(scene: Scene, one: CardView, line: SheetLine) -> Block:
    view = scene.view
    if line.shown_by is not None:
        note = _("Shown by: {team}").format(team=view.teams[line.shown_by].name)
    elif line.mark:
        note = _("In your hand") if line.mark == "held" else _("In the envelope")
    else:
        note = _("Not with: {teams}").format(teams=_teams(view, line.lacking)) if line.lacking else ""
    return {"card": one.id, "title": one.title, "note": note, "known": line.mark, "mark": scene.marks.get(one.id)}


def _envelope(view: SearchView) -> Block | None:
    if view.envelope is None:
        return None
    faces = [_face(view, one) for one in view.envelope]
    if view.ending:
        return card(_("In the envelope"), *faces, name="envelope")
    return card(_("Your team is out"), cover(_("Look in the envelope, and tell nobody"), *faces), tone="warning")


def _record(view: SearchView) -> Block:
    cards = _cards(view)
    rows = [
        block(
            "entry",
            over=f"{row.number}. {view.teams[row.team].name}",
            cards=[(cards[one].title, _picture(one)) for one in (row.character, row.tool, row.place)],
            text=result_text(view, row),
        )
        for row in reversed(view.record)
    ]
    return card(_("Public record"), *rows, None if rows else text(_("Nothing yet."), "muted"))


def _naming(view: SearchView, places: Collection[str]) -> list[Block]:
    who, tool, where = kind_titles()
    return [
        field("character", who, [(one.id, one.title) for one in view.characters]),
        field("tool", tool, [(one.id, one.title) for one in view.tools]),
        field("place", where, [(one.id, one.title) for one in view.places if one.id in places]),
    ]


def _answers(scene: Scene) -> list[Block | None]:
    view, prompt = scene.view, scene.prompt
    if prompt is None or not scene.leads:
        return []
    fresh = (view.turn, len(view.record))
    found: list[Block | None] = []
    if view.suggest_in and view.awaiting in ("act", *(() if view.dealt else ("start",))):
        ask = choice(_("Make the hypothesis"), act({"do": "suggest"}), look="leading")
        found.append(form(_naming(view, view.suggest_in), ask, fresh=fresh))
    options = [
        offered(one, look="leading", icon="dice") if one.action == CHANCE else offered(one) for one in prompt.options
    ]
    found.append(choices(*options, columns=2 if view.awaiting in ("move", "answer") else 1))
    if view.awaiting == "start":
        faces = [(face, str(face)) for face in range(1, 7)]
        dice = [field(f"dice.{n}", label, faces) for n, label in enumerate((_("First die"), _("Second die")))]
        rolled = choice(_("Use these dice"), act({"do": "roll", "dice": [1, 1]}))
        found.append(cover(_("We rolled real dice"), form(dice, rolled, fresh=fresh)))
    if view.deduce_in and view.awaiting != "move":
        found.append(cover(_("Make a deduction"), form(_naming(view, view.deduce_in), *_deduce(view), fresh=fresh)))
    return found


def _deduce(view: SearchView) -> list[Block]:
    if view.dealt:
        warning = _("A team deduces only once. If it is wrong, it is out.")
        return [choice(_("Check the envelope"), act({"do": "deduce"}), confirm=warning)]
    return [
        choice(label, act({"do": "deduce", "right": right}))
        for label, right in ((_("It was right"), True), (_("It was wrong"), False))
    ]


def _enter_envelope(view: SearchView) -> Block | None:
    enter = choice(_("This was in the envelope"), act({"do": "envelope"}))
    return form(_naming(view, [one.id for one in view.places]), enter) if view.envelope_wanted else None


def _board(scene: Scene) -> Block | None:
    view = scene.view
    if view.board is None:
        return None
    plan, cards = _floorplan(view.board, tuple(one.id for one in view.places)), _cards(view)
    spots = [view.tokens.get(one.id) for one in view.characters]
    where = [
        _("{character}: {place}").format(
            character=one.title, place=cards[spot].title if isinstance(spot, str) else square_name(spot)
        )
        for one, spot in zip(view.characters, spots, strict=True)
        if spot is not None
    ]
    targets = []
    if scene.leads and view.awaiting == "move":
        for room in view.reachable_rooms:
            targets.append(blocks.target(plan.floors[room], cards[room].title, "", {"do": "move", "to": room}))
        for square in sorted(view.reachable_squares):
            x, y = centre(square)
            area = (x - CELL / 2, y - CELL / 2, CELL, CELL)
            targets.append(blocks.target(area, square_name(square), "", {"do": "move", "to": square}))
    return block(
        "board",
        size=canvas_size(view.board),
        label=_("The school. {tokens}").format(tokens="; ".join(where)),
        pieces=[(f"art/siep/{token_picture(number).name}", area) for number, area in plan.token_areas(spots).items()],
        targets=targets,
    )


def _corrections(view: SearchView) -> Block:
    team = field("team", _("Team"), [(number, one.name) for number, one in enumerate(view.teams)])
    about = form(
        [team],
        choice(_("Give the team the turn"), act({"do": "give-turn"})),
        choice(_("Take the team out"), act({"do": "put-out"})),
        choice(_("Bring the team back"), act({"do": "bring-back"})),
    )
    who, _tool, place = _naming(view, [one.id for one in view.places])
    put = form(
        [who | {"label": _("Character")}, place | {"name": "to"}],
        choice(_("Put the token there"), act({"do": "put-token"})),
    )
    return card(
        _("Override"),
        choices(choice(_("End this turn now"), act({"do": "end-turn"}))),
        cover(_("Change a team"), about),
        cover(_("Move a token"), put) if view.board else None,
    )

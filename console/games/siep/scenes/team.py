"""What one team has of its own: its hand, the cards that it was shown, and its note sheet."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from console.game.blocks import Block, Button, Card, Checklist, Entry, Faces, Secret, Text, buttons
from console.games.siep.scenes import AnyScene
from console.games.siep.scenes.pictures import card_art, face
from console.games.siep.view import SearchView, SeatView, SheetLine
from console.games.siep.words.narration import kind_titles
from console.i18n import _, listed


def has_looked(view: SearchView, own: SeatView) -> bool:
    return view.dealt and any(row.team == own.team and row.result in ("right", "wrong") for row in view.record)


def choice(scene: AnyScene) -> Card | None:
    """The cards that this team may show, while it is the one that is asked."""
    view, prompt = scene.view, scene.sight.prompt
    if view.seat is None or prompt is None or view.asked != view.seat.team:
        return None
    faces = []
    for key, one in enumerate(prompt.options, 1):
        label = _("Show this card: {card}").format(card=one.label)
        show = Button(label, one.action, role="main", key=str(key), name=f"show-{key}", double_check=prompt.question)
        faces.append(replace(face(view, one.action["card"]), button=show))
    return Card(prompt.question, (Faces("", tuple(faces)),), prompt.working, tone="warning", name="show")


def urgent(scene: AnyScene) -> tuple[Card, ...]:
    view, own = scene.view, scene.view.seat
    if own is None or view.ending:
        return ()
    if asked := choice(scene):
        return (asked,)
    if own.shown and (last := own.shown[-1]).to == own.team and last.number == len(view.record):
        over = _shown_by(view, last.by)
        return (
            Card(view.cards[last.card].title, over=over, picture=card_art(last.card), tone="success", name="shown"),
        )
    return ()


def hand(scene: AnyScene) -> Iterator[Block | None]:
    view, own = scene.view, scene.view.seat
    assert own is not None
    if view.teams[own.team].out and not view.ending:
        yield Card(_("Your team is out"), tone="warning", name="out")
    if has_looked(view, own) and not view.ending:
        cards = Faces("", tuple(face(view, one) for one in view.envelope or ()))
        secret = Secret(_("The envelope"), (cards,), own.team)
        yield buttons([Button(_("Look in the envelope, and tell nobody"), picture="icons/eye", uncovers=secret)])
    if not view.dealt:
        yield Card(_("Your hand"), (Text(_("Your cards are on the table. You can keep your note sheet here.")),))
        return
    seen_by = {
        line.card: _("Seen by: {teams}").format(teams=_names(view, line.shown_to))
        for line in own.sheet
        if line.shown_to
    }
    yield Faces(_("Your hand"), tuple(face(view, one, seen_by.get(one, "")) for one in own.hand), name="hand")
    shown = [face(view, line.card, _shown_by(view, line.shown_by)) for line in own.sheet if line.shown_by is not None]
    yield Faces(_("Shown to you"), tuple(shown), name="seen") if shown else None


def sheet(scene: AnyScene) -> Iterator[Checklist]:
    view, own = scene.view, scene.view.seat
    assert own is not None
    lines = {line.card: line for line in own.sheet}
    for title, cards in zip(kind_titles(), (view.characters, view.tools, view.places), strict=True):
        yield Checklist(title, tuple(_entry(scene, lines[one.id]) for one in cards))


def _entry(scene: AnyScene, line: SheetLine) -> Entry:
    view, known = scene.view, line.mark
    if known == "envelope" and (scene.sight.face_down or not view.ending):
        # A sheet lies open among the pupils, so it tells of the envelope only once everybody has seen it.
        known = ""
    if line.shown_by is not None:
        note = _shown_by(view, line.shown_by)
    elif known:
        note = _("In your hand") if known == "held" else _("In the envelope")
    else:
        note = _("Not with: {teams}").format(teams=_names(view, line.lacking)) if line.lacking else ""
    return Entry(line.card, view.cards[line.card].title, card_art(line.card), note, known)


def _shown_by(view: SearchView, team: int) -> str:
    return _("Shown by: {team}").format(team=view.teams[team].name)


def _names(view: SearchView, teams: Iterable[int]) -> str:
    return listed([view.teams[number].name for number in teams])

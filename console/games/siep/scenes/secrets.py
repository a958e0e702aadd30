"""What is passed round on the laptop. The facilitator's scene only names a secret; the team's own scene holds it."""

from collections.abc import Iterator
from dataclasses import replace

from console.game.blocks import Block, Button, Card, Faces, Own, Secret, Text, buttons, in_rows
from console.games.siep.scenes import AnyScene, team
from console.games.siep.scenes.pictures import face, team_art
from console.games.siep.view import SearchView
from console.i18n import _


def hand_over(view: SearchView, seat: int) -> Button:
    """Its key is not Enter, which is pressed out of habit."""
    secret = _for(view, seat, "choice")
    return Button(_("Hand the laptop over"), None, secret.title, "main", "icons/lock", "L", "lift", uncovers=secret)


def peek(view: SearchView) -> Button:
    text = _("The envelope is under the cover. If you look, that goes on the timeline and cannot be undone.")
    secret = Secret(_("For the teacher only"), name="envelope", text=text, logs={"do": "peek"})
    return Button(
        _("Peek into the envelope…"), picture="icons/eye", name="peek", uncovers=None if view.ending else secret
    )


def hands(scene: AnyScene) -> Iterator[Block | None]:
    view = scene.view
    teams = [
        Button(one.name, picture=team_art(view, seat), name=f"hand-{seat}", uncovers=_for(view, seat, "hand"))
        for seat, one in enumerate(view.teams)
    ]
    yield Text(_("A team’s hand, the cards it was shown and its note sheet. Each opens behind a cover."), "small")
    yield buttons(*in_rows(teams, 3), [peek(view)])
    yield Own("print-hands")


def due(scene: AnyScene) -> Secret | None:
    view = scene.view
    if not view.dealt or view.ending:
        return None
    if scene.sight.last_action == "show":
        return _for(view, view.record[-1].team, "shown", _("The card that was shown to them is under the cover."))
    if scene.sight.last_action == "deduce":
        text = _("The deduction was wrong. The team is out, but still shows cards, and may see the envelope.")
        return _for(view, view.record[-1].team, "envelope", text)
    return None


def body(scene: AnyScene, name: str) -> Card | None:
    view, own = scene.view, scene.view.seat
    if own is None:
        peeked = scene.is_facilitator and name == "envelope" and view.dealt
        return _cards(scene, _("This is what the envelope holds."), scene.game.box.envelope) if peeked else None
    if name == "envelope" and team.has_looked(view, own):
        return _cards(scene, _("This is what the envelope holds. Keep it to yourselves."), view.envelope or ())
    if name == "choice" and (asked := team.choice(scene)):
        return replace(asked, body=(*asked.body, *team.sheet(scene)))
    if name == "shown" and own.shown:
        text = _("{team} showed you this card, so it is not in the envelope.")
        card = _cards(scene, text.format(team=view.teams[own.shown[-1].by].name), (own.shown[-1].card,))
    elif name == "hand":
        card = _cards(scene, _("Your hand, and what you have found out so far."), own.hand)
    else:
        return None
    return replace(card, body=(*card.body, *team.sheet(scene)))


def _for(view: SearchView, seat: int, name: str, text: str = "") -> Secret:
    return Secret(_("For {team} only").format(team=view.teams[seat].name), None, seat, name, text)


def _cards(scene: AnyScene, title: str, cards: tuple[str, ...]) -> Card:
    return Card(title, (Faces("", tuple(face(scene.view, card) for card in cards)),))

"""What has just happened, as the console and the audience window both tell it."""

from collections.abc import Iterable, Sequence

from console.game import Fact
from console.games.ridge.view import HikeView
from console.i18n import _


def worth_telling(facts: Sequence[Fact]) -> list[Fact]:
    """Beside a box, a move that passed nothing is no news next to where it arrived."""
    public = [fact for fact in facts if fact.seen_by is None and fact.kind != "deck-arranged"]
    return [one for one in public if one.kind != "found" or one.data["signs"] or one.data["camps"]] or list(facts[:1])


def follows_from_a_card(fact: Fact) -> bool:
    return fact.kind == "picked" or isinstance(fact.data.get("source"), str)


def card_in_sight(view: HikeView, actions: Iterable[Sequence[Fact]]) -> str | None:
    """Its id. It stays until the hike has moved on, so that it can be read aloud. `actions` begin with the newest."""
    if view.event_now is not None:
        return view.event_now.id
    first = next((facts[0] for facts in actions if facts and not follows_from_a_card(facts[0])), None)
    return first.data["card"] if first is not None and first.kind == "drew" else None


def drawer_text(view: HikeView, card: str, actions: Iterable[Sequence[Fact]]) -> str:
    """The turn may have passed on since the card was drawn."""
    draws = (facts[0].data for facts in actions if facts and facts[0].kind == "drew")
    player = next((data["player"] for data in draws if data["card"] == card), view.player)
    return _("{name} drew this card").format(name=view.players[player])

"""What has just happened: the die, the card that was drawn, or the last action in words."""

from collections.abc import Sequence

from console.game import Fact
from console.game.blocks import Latest
from console.games.ridge.scenes import AnyScene
from console.games.ridge.scenes.pictures import art
from console.games.ridge.words.sentences import drawn_effect
from console.i18n import _

_PICTURES = {"camped": "camp", "drew": "sign"}


def latest(scene: AnyScene) -> Latest:
    facts = _worth_telling(scene.last_facts)
    if not facts:
        return Latest(_("The hike begins"), _("The group stands at the foot of the mountain."), picture=art("start"))
    first, lines = scene.last_facts[0], [scene.game.describe(fact).text for fact in facts]
    dice = (first.data["die"],) if first.data.get("die") else ()
    throw = scene.sight.revision if dice else 0
    if (drawn := card_in_sight(scene)) is None:
        picture = "" if dice else _picture(scene, first)
        return Latest(lines[0], " · ".join(lines[1:]), picture=picture, dice=dice, throw=throw)
    card, prompt = scene.view.events[drawn], scene.sight.prompt
    result = " · ".join(lines) if _follows_from_a_card(first) else drawn_effect(card.effect, scene.last_facts)
    # A choice on the card is spelt out by its answers.
    choosing = scene.view.event_now and prompt and prompt.awaiting == "choice"
    story = scene.spoken.events[drawn].text
    over = _("{name} drew this card").format(name=scene.view.players[_drawer(scene, drawn)])
    return Latest(card.title, story, "" if choosing else result, over, art(f"event-{drawn}"), True, dice, throw)


def all_pictures(scene: AnyScene) -> list[str]:
    events, landmarks = (f"event-{card}" for card in scene.view.events), scene.view.landmarks
    names = ("pawn", "summit", *_PICTURES.values(), *events, *(f"landmark-{one.number}" for one in landmarks))
    return [
        *(f"icons/{name}" for name in ("energy", "motivation", *(f"die-{n}" for n in range(1, 7)))),
        *map(art, names),
    ]


def _worth_telling(facts: Sequence[Fact]) -> list[Fact]:
    """Beside a box, a move that passed nothing is no news next to where it arrived."""
    public = [fact for fact in facts if fact.seen_by is None and fact.kind != "deck-arranged"]
    return [one for one in public if one.kind != "found" or one.data["signs"] or one.data["camps"]] or list(facts[:1])


def _follows_from_a_card(fact: Fact) -> bool:
    return fact.kind == "picked" or isinstance(fact.data.get("source"), str)


def card_in_sight(scene: AnyScene) -> str | None:
    """A card stays until the hike has moved on, so that it can be read aloud."""
    if scene.view.event_now is not None:
        return scene.view.event_now.id
    first = next((facts[0] for facts in scene.sight.recent if not _follows_from_a_card(facts[0])), None)
    return first.data["card"] if first is not None and first.kind == "drew" else None


def _drawer(scene: AnyScene, card: str) -> int:
    """The turn may have passed on since the card was drawn."""
    draws = (facts[0].data for facts in scene.sight.recent if facts[0].kind == "drew")
    player: int = next((data["player"] for data in draws if data["card"] == card), scene.view.player)
    return player


def _picture(scene: AnyScene, first: Fact) -> str:
    if first.kind == "drained":
        return f"icons/{first.data['bar']}"
    reached = [f"landmark-{fact.data['landmark']}" for fact in scene.last_facts if fact.kind == "reached"]
    return art(
        "summit" if scene.view.ending == "summit" else reached[0] if reached else _PICTURES.get(first.kind, "pawn")
    )

"""A landmark's activity, step by step. Everybody has its steps, timer and tally; the card itself is its leader's."""

from console.game.blocks import Block, Button, Card, Secret, Steps, Text, buttons, in_rows, present, say
from console.games.ridge.scenes import AnyScene
from console.games.ridge.scenes.pictures import art
from console.games.ridge.view import LandmarkCard, LandmarkView
from console.games.ridge.words.sentences import labelled
from console.i18n import _, language


def guide(scene: AnyScene, landmark: LandmarkView) -> Card:
    """One that is not under way is only for reading, and has no timer and no tally."""
    view, card = scene.view, landmark.card
    under_way = landmark.number == view.landmark_now
    # Whatever is read aloud or guessed is in the group's language, whatever the device's is.
    spoken = next(one.card for one in scene.spoken.landmarks if one.number == landmark.number)
    texts = [text for text, _seconds in card.guide] if card else landmark.steps
    steps: list[list[Block | None]] = [
        [Text(text), scene.step_timer(step) if under_way else None] for step, text in enumerate(texts)
    ]
    last: list[Block | None] = [Text(_("Enter the result."))] if scene.sight.leads else []
    if card and spoken:
        first = steps[0] if steps else last
        first.insert(1, buttons([_words(landmark, scene, spoken)], *in_rows(_roles(scene, card), 3)))
        last.append(_result(scene, landmark, card, spoken))
    last.append(scene.tally() if under_way else None)
    waivable = under_way and view.mode != "table" and not scene.sight.leads and _may_waive(scene)
    care = _("Play it on camera, or waive it. Anyone may pass.") if waivable else _("Anyone may pass on an activity.")
    body: tuple[Block, ...] = present(
        say(spoken.text, "lead") if spoken else None,
        Steps(tuple(filter(None, (present(*step) for step in (*steps, last))))),
        Text(care, "small"),
    )
    over = _("Led by {name}, {character}").format(name=view.players[landmark.player], character=landmark.leader)
    return Card(landmark.title, body, over, art(f"landmark-{landmark.number}"), name="guide")


def _may_waive(scene: AnyScene) -> bool:
    prompt = scene.sight.prompt
    return prompt is not None and any(one.action.get("option") == "waive" for one in prompt.options)


def _uncovering(label: str, name: str, secret: Secret) -> Button:
    return Button(label, picture="icons/eye", name=name, uncovers=secret)


def _words(landmark: LandmarkView, scene: AnyScene, spoken: LandmarkCard) -> Button | None:
    if not spoken.secrets:
        return None
    with language(scene.sight.group_language):
        forbids = _("{word}, without saying: {forbidden}")
        lines = (
            Text(forbids.format(word=word, forbidden=", ".join(no)) if no else word) for word, no in spoken.secrets
        )
        secret = Secret(_("Secret words"), tuple(lines), landmark.player)
    return _uncovering(_("Show the secret words"), "show-secrets", secret)


def _roles(scene: AnyScene, card: LandmarkCard) -> list[Button]:
    """One player's cards at a time, since each is a secret from the others."""
    if not card.role_play:
        return []
    cards: dict[int, list[Text]] = {}
    with language(scene.sight.group_language):
        title = _("Secret role-play card")
        for one in scene.spoken.characters:
            if one.role is not None:
                cards.setdefault(one.player, []).append(Text(labelled(one.title, getattr(one.role, card.role_play))))
    return [
        _uncovering(
            _("Show {name}’s card").format(name=scene.view.players[player]),
            f"show-role-{player}",
            Secret(title, tuple(cards[player]), player),
        )
        for player in sorted(cards)
    ]


def _result(scene: AnyScene, landmark: LandmarkView, card: LandmarkCard, spoken: LandmarkCard) -> Block | None:
    if card.most is not None:
        return say(card.result, "muted")
    if not card.role_play and scene.sight.leads:
        return None
    with language(scene.sight.group_language):
        title = _("The consequences. You may tell them, or keep them to yourself.")
    secret = Secret(title, (Text(spoken.result),), landmark.player)
    return buttons([_uncovering(_("Show the consequences"), "show-result", secret)])

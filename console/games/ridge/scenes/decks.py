"""The pages of the three decks: skills, landmarks and events."""

from collections.abc import Iterable, Iterator

from console.game import Answer
from console.game.blocks import Block, Button, Field, Form, Pick, Secret, Text, buttons, in_rows, say
from console.games.ridge.scenes import AnyScene, activity, entering
from console.games.ridge.scenes.pictures import art
from console.games.ridge.view import HikeView, SkillView
from console.games.ridge.words.sentences import gain_text
from console.i18n import _, pgettext


def skill_button(view: HikeView, skill: SkillView, label: str, picture: str = "") -> Button:
    """A played one can still be pressed, so that the facilitator can overrule the refusal."""
    return Button(
        label,
        None if view.ending else {"do": "skill", "card": skill.id},
        pgettext("a skill card", "Played") if skill.used else skill.gain,
        "spent" if skill.used else "plain",
        picture,
        name=f"skill-{skill.id}",
        double_check=_("{skill}: play this skill now? It can be played only once.").format(skill=skill.title),
    )


def skills(scene: AnyScene) -> Iterator[Block | None]:
    view = scene.view
    each = [
        skill_button(view, skill, f"{skill.title} · {view.players[one.player]}", art(f"character-{one.id}"))
        for one in view.characters
        for skill in one.skills
    ]
    yield buttons(*in_rows(each, 2), [entering.skill(view) if view.skills_unknown or view.mode == "table" else None])


def skills_left(view: HikeView) -> Text | None:
    """For those who have no page of skills. Beside a box, the cards that are left lie on the table."""
    left = [
        f"{skill.title} ({view.players[one.player]})"
        for one in view.characters
        for skill in one.skills
        if not skill.used
    ]
    return say(
        _("Skills left: {skills}").format(skills=", ".join(left)) if left and not view.skills_unknown else "", "small"
    )


def landmarks(scene: AnyScene) -> Iterator[Block | None]:
    view = scene.view
    skip_left = all(one.status != "skipped" for one in view.landmarks)
    note = _("Choose a landmark for its guide. The group may skip one: {cost}.")
    note = note if skip_left else _("Choose a landmark for its guide. The group has used its one skip.")
    yield Text(note.format(cost=gain_text(0, -view.skip_cost)), "small")
    standing = {
        "open": pgettext("a landmark", "Skip"),
        "visited": pgettext("a landmark", "Visited"),
        "skipped": pgettext("a landmark", "Skipped"),
    }
    rows = []
    for one in view.landmarks:
        label = _("{number}. {landmark}, led by {name}")
        guide = Button(
            label.format(number=one.number, landmark=one.title, name=view.players[one.player]),
            role="plain" if one.status == "open" else "chosen" if one.status == "visited" else "spent",
            picture=art(f"landmark-{one.number}"),
            name=f"guide-{one.number}",
            size="compact",
            share=5,
            opens=activity.guide(scene, one),
        )
        may_skip = skip_left and one.status == "open" and view.ending is None
        skip = {"do": "skip", "landmark": one.number} if may_skip else None
        rows.append([guide, Button(standing[one.status], skip, name=f"skip-{one.number}", size="compact")])
    yield buttons(*rows)


def events(scene: AnyScene) -> Iterator[Block | None]:
    view, deck = scene.view, scene.view.deck
    if deck is None:
        return

    def on_deck(name: str, label: str, action: Answer | None) -> Button:
        return Button(label, None if view.ending else action, name=f"deck-{name}")

    def line(text: str, cards: Iterable[str]) -> str:
        titles = ", ".join(deck.cards[card].title for card in cards)
        return text.format(cards=titles) if titles else ""

    counts = _("In the pile: {pile} · Played: {played} · Held: {held}")
    yield Text(counts.format(pile=len(deck.pile), played=len(view.played), held=len(view.held)), "strong")
    top = on_deck("draw", _("Draw the top card"), {"do": "draw", "card": deck.pile[0]} if deck.pile else None)
    yield buttons([top, on_deck("shuffle", _("Shuffle"), {"do": "shuffle"})])
    by_title = sorted(deck.cards.values(), key=lambda card: card.title)
    picks = tuple(Pick(card.title, {"card": card.id}, art(f"event-{card.id}")) for card in by_title)
    submits = (
        on_deck("name", pgettext("an event card", "Play it"), {"do": "draw"}),
        on_deck("put-on-top", _("Put on top"), {"do": "put-on-top"}),
        on_deck("take-out", _("Take out"), {"do": "take-out"}),
        on_deck("put-back", _("Put back"), {"do": "put-back"} if deck.taken_out else None),
    )
    yield Form("deck", (Field("deck-card", _("Event card"), picks, chosen=0),), submits)
    yield say(line(_("Held: {cards}"), (card.id for card in view.held)), "muted")
    yield say(line(_("Played, the latest first: {cards}"), (card.id for card in reversed(view.played))), "muted")
    yield say(line(_("Taken out: {cards}"), deck.taken_out), "muted")
    order = Secret(_("Event cards"), (Text(line(_("From the top: {cards}"), deck.pile)),))
    yield buttons([Button(_("Show the pile’s order"), picture="icons/eye", name="show-pile", uncovers=order)])

"""The story, the characters and the players' rules, ready to read aloud."""

from functools import partial

from PySide6.QtWidgets import QWidget

from console.games.ridge.view import CharacterView
from console.i18n import _, language, told
from resources import resource
from ui.bridge import Bridge
from ui.games.ridge.spoken import spoken_view
from ui.handover import HandOver, HandOverScreen, Secret
from ui.look.theme import scaled
from ui.pages.brief import aloud, section_part, story_part
from ui.widgets import Card, ElidedLabel, button, column, divider, label, restyle, row
from ui.widgets.picture import Picture


def briefing(bridge: Bridge) -> list[tuple[str, QWidget]]:
    pack = bridge.game.pack
    with language(bridge.session.group_language):
        story = story_part(
            told(pack.title),
            [*map(told, pack.story), _("Anyone may pass on any activity, without giving a reason.")],
            Picture(resource("art", "ridge", "cover.svg")),
            f"{told(pack.credit)} {told(pack.unofficial)}",
        )
        rules = section_part(bridge.game.rulebook()[0])
    return [(_("Story"), story), (_("Characters"), _Characters(bridge)), (_("Rules"), rules)]


class _Characters(QWidget):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self._bridge = bridge
        view = spoken_view(bridge)
        self._players = [ElidedLabel("", "strong") for _character in view.characters]
        cards = row(spacing=10)
        for number, (character, player) in enumerate(zip(view.characters, self._players, strict=True)):
            restyle(player, tone="info")
            with language(bridge.session.group_language):
                card = _character_card(character, player)
            if character.role is not None:
                card.body.addWidget(divider())
                card.body.addWidget(button(_("Show role-play card"), partial(self._hand_over, number), "quiet", "eye"))
            cards.addWidget(card, 1)
        secret = _("Each character also has a secret role-play card. Let only its player read it.")
        layout = column(cards, label(secret, "muted", wrap=True))
        layout.setStretch(0, 1)
        self.setLayout(layout)
        bridge.changed.connect(self._name_players)
        self._name_players()

    def _hand_over(self, number: int) -> None:
        view = spoken_view(self._bridge)
        character, code = view.characters[number], self._bridge.session.group_language
        HandOverScreen(self, HandOver(view.players[character.player], code, partial(_role_card, character)))

    def _name_players(self) -> None:
        view = spoken_view(self._bridge)
        for character, player in zip(view.characters, self._players, strict=True):
            player.setText(view.players[character.player])


def _character_card(character: CharacterView, player: QWidget) -> Card:
    portrait = resource("art", "ridge", f"character-{character.id}.svg")
    picture = Picture(portrait if portrait.is_file() else resource("art", "ridge", "pawn.svg"), scaled(52))
    top = row(picture, player)
    top.setStretch(1, 1)
    card = Card()
    card.setAccessibleName(character.title)
    card.body.addLayout(
        column(
            *(
                top,
                label(character.title, "heading", wrap=True),
                6,
                label(_("Why you came"), "caption"),
                aloud(character.reason, 17),
            ),
            *(6, label(_("What worries you"), "caption"), aloud(character.worry, 17)),
            *(6, label(_("Your skills"), "caption")),
            *(label(f"{skill.title}: {skill.gain}", wrap=True) for skill in character.skills),
            None,
            spacing=4,
        )
    )
    return card


def _role_card(character: CharacterView) -> Secret:
    role = character.role
    assert role is not None
    text = _("At the debate: {attitude}\n\nTo mime: {emotion}").format(attitude=role.attitude, emotion=role.emotion)
    return Secret(_("Role-play card: {character}").format(character=character.title), [text])

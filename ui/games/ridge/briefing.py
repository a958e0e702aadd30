"""The story, the characters and the players' rules, ready to read aloud."""

from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QLabel, QWidget

from console.games.ridge.view import CharacterView, HikeView
from console.i18n import _, told
from resources import resource
from ui.bridge import Bridge
from ui.pages.brief import aloud, section_part, story_part
from ui.theme import scaled
from ui.widgets import Card, ElidedLabel, button, column, divider, label, restyle, row
from ui.widgets.picture import Picture


def briefing(bridge: Bridge) -> list[tuple[str, QWidget]]:
    pack = bridge.game.pack
    care = _("Anyone may pass on any activity, without giving a reason.")
    story = story_part(
        told(pack.title),
        [*map(told, pack.story), care],
        Picture(resource("art", "ridge", "cover.svg")),
        f"{told(pack.credit)} {told(pack.unofficial)}",
    )
    return [
        (_("Story"), story),
        (_("Characters"), _Characters(bridge)),
        (_("Rules"), section_part(bridge.game.rulebook()[0])),
    ]


class _Characters(QWidget):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self._bridge = bridge
        view: HikeView = bridge.view
        self._players = [ElidedLabel("", "strong") for _character in view.characters]
        cards = row(spacing=10)
        for character, player in zip(view.characters, self._players, strict=True):
            restyle(player, tone="info")
            cards.addWidget(_character_card(character, player), 1)
        secret = _("Each character also has a secret role-play card. Let only its player read it.")
        layout = column(cards, label(secret, "muted", wrap=True))
        layout.setStretch(0, 1)
        self.setLayout(layout)
        bridge.changed.connect(self._name_players)
        self._name_players()

    def _name_players(self) -> None:
        view: HikeView = self._bridge.view
        for character, player in zip(view.characters, self._players, strict=True):
            player.setText(view.players[character.player])


def _character_card(character: CharacterView, player: QWidget) -> Card:
    portrait = resource("art", "ridge", f"character-{character.id}.svg")
    picture = Picture(portrait if portrait.is_file() else resource("art", "ridge", "pawn.svg"), scaled(64))
    names = column(None, label(character.title, "heading", wrap=True), player, None, spacing=2)
    top = row(picture, names)
    top.setStretch(1, 1)
    card = Card()
    card.setAccessibleName(character.title)
    card.body.addLayout(
        column(
            *(top, 6, label(_("Why you came"), "caption"), aloud(character.reason, 17)),
            *(6, label(_("What worries you"), "caption"), aloud(character.worry, 17)),
            *(6, label(_("Your skills"), "caption")),
            *(label(f"{skill.title}: {skill.gain}", wrap=True) for skill in character.skills),
            None,
            spacing=4,
        )
    )
    if character.role is not None:
        role = label("", wrap=True)
        role.hide()
        text = _("At the debate: {attitude}\n\nTo mime: {emotion}")
        text = text.format(attitude=character.role.attitude, emotion=character.role.emotion)
        cover = _Cover(role, text)
        for each in (role, divider(), cover):
            card.body.addWidget(each)
    return card


class _Cover(QWidget):
    """The secret is in no widget until it is asked for, and leaves it again with the page."""

    def __init__(self, shown_in: QLabel, secret: str) -> None:
        super().__init__()
        self._label, self._secret = shown_in, secret
        self._button = button(_("Show role-play card"), self._toggle, "quiet", "eye")
        self.setLayout(column(self._button))

    def hideEvent(self, event: QHideEvent) -> None:
        self._show(False)

    def _toggle(self) -> None:
        self._show(not self._label.text())

    def _show(self, shown: bool) -> None:
        self._label.setText(self._secret if shown else "")
        self._label.setVisible(shown)
        self._button.setText(_("Hide it again") if shown else _("Show role-play card"))

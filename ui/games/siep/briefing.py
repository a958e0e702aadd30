"""A word of care, the story, the teams, the cards and the players' rules, ready to read aloud."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, cast

from PySide6.QtWidgets import QGridLayout, QWidget

from console.game import AUDIENCE
from console.games.siep.art.drawing import card_picture, token_picture
from console.games.siep.view import CardView
from console.games.siep.words.narration import kind_titles
from console.i18n import _, language, told
from resources import resource
from ui.bridge import Bridge
from ui.games.siep.briefing_care import CarePart
from ui.look.theme import scaled
from ui.pages.brief import aloud, section_part, story_part
from ui.panels.forms import holder
from ui.widgets import Card, button, clear_layout, column, label, restyle, row
from ui.widgets.picture import Picture

if TYPE_CHECKING:
    from console.games.siep.game import Siep


def briefing(bridge: Bridge) -> list[tuple[str, QWidget]]:
    game = cast("Siep", bridge.game)
    with language(bridge.session.group_language):
        rules = section_part(game.rulebook()[0])
    return [
        (_("Before we start"), CarePart(bridge)),
        (_("Story"), _Retold(bridge, _story_part)),
        (_("Teams"), _Teams(bridge)),
        (_("Cards"), _Retold(bridge, _cards_part)),
        (_("Rules"), rules),
    ]


class _Retold(QWidget):
    """A part in the group's language, made again when the people in the story are renamed."""

    def __init__(self, bridge: Bridge, make: Callable[["Siep"], QWidget]) -> None:
        super().__init__()
        self._bridge, self._make, self._layout = bridge, make, column()
        self.setLayout(self._layout)
        bridge.record_changed.connect(self._fill)
        self._fill("setup")

    def _fill(self, record: str) -> None:
        if record == "setup":
            clear_layout(self._layout)
            with language(self._bridge.session.group_language):
                self._layout.addWidget(self._make(cast("Siep", self._bridge.game)))


def _story_part(game: "Siep") -> QWidget:
    return story_part(
        told(game.pack.title),
        [game.retold(text) for text in game.pack.story],
        Picture(resource("art", "siep", "cover.svg")),
        f"{told(game.pack.credit)} {told(game.pack.unofficial)}",
    )


class _Teams(QWidget):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self._bridge = bridge
        self._shown: object = None
        self._grid = QGridLayout()
        self._grid.setSpacing(10)
        if bridge.view.dealt:
            text = _("The console has dealt. Teams see their hands on paper, on phones, or one by one on this screen.")
            paper = button(_("Print the hands…"), partial(bridge.sharing_wanted.emit, "cards"), icon="print")
        else:
            text = _("Put one character, one tool and one place in the envelope unseen, and deal all the other cards.")
            paper = button(_("Print note sheets…"), partial(bridge.sharing_wanted.emit, "cards"), icon="print")
        phones = button(_("Use phones…"), partial(bridge.sharing_wanted.emit, "phones"), icon="people")
        hands = row(label(text, "muted", wrap=True), paper, phones)
        hands.setStretch(0, 1)
        layout = column(self._grid, hands)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        bridge.changed.connect(self._fill)
        self._fill()

    def _fill(self) -> None:
        """Again whenever names change, so that erased ones leave this page too."""
        game = cast("Siep", self._bridge.game)
        teams = game.box.teams
        if teams == self._shown:
            return
        self._shown = teams
        clear_layout(self._grid)
        columns = 2 if len(teams) in (2, 4) else 3
        for number in range(len(teams)):
            with language(self._bridge.session.group_language):
                self._grid.addWidget(_team_card(game, number), *divmod(number, columns))
            self._grid.setColumnStretch(number % columns, 1)
            self._grid.setRowStretch(number // columns, 1)


def _team_card(game: "Siep", number: int) -> Card:
    box, team = game.box, game.box.teams[number]
    words = column(None, label(box.team_name(number), "title", wrap=True), spacing=4)
    if team.name:
        words.addWidget(label(box.title(team.character), "muted", wrap=True))
    if members := ", ".join(filter(None, team.members)):
        words.addWidget(aloud(members, 17))
    if number == box.setup.first:
        begins = label(_("This team begins"), "strong")
        restyle(begins, tone="info")
        words.addWidget(begins)
    words.addStretch(1)
    content = row(Picture(token_picture(box.characters.index(team.character)), scaled(84)), words, spacing=16)
    content.setStretch(1, 1)
    card = Card()
    card.setAccessibleName(box.team_name(number))
    card.body.addLayout(content)
    return card


def _cards_part(game: "Siep") -> QWidget:
    view = game.view(game.start(), AUDIENCE)
    layout = row(spacing=10)
    for title, cards in zip(kind_titles(), (view.characters, view.tools, view.places), strict=True):
        layout.addWidget(_kind_card(game, title, cards), 1)
    return holder(layout)


def _kind_card(game: "Siep", title: str, cards: Sequence[CardView]) -> Card:
    kind = Card(title)
    kind.body.setSpacing(2)
    for card in cards:
        text = label(game.box.retold(card.text), "small", wrap=True)
        words = column(None, label(card.title, "strong", wrap=True), text, None, spacing=0)
        line = row(Picture(card_picture(card.id), scaled(46)), words, spacing=10)
        line.setStretch(1, 1)
        kind.body.addLayout(line, 1)
    return kind

"""A word of care, the story, the teams, the cards and the players' rules, ready to read aloud."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, cast

from PySide6.QtWidgets import QGridLayout, QWidget

from console.game import AUDIENCE
from console.games.siep.drawing import card_picture, token_picture
from console.games.siep.view import CardView, SearchView
from console.i18n import _, language, told
from resources import resource
from ui.bridge import Bridge
from ui.pages.brief import aloud, section_part, story_part
from ui.panels.forms import holder
from ui.theme import scaled
from ui.widgets import Banner, Card, clear_layout, column, label, restyle, row
from ui.widgets.picture import Picture

if TYPE_CHECKING:
    from console.games.siep.game import Siep


def briefing(bridge: Bridge) -> list[tuple[str, QWidget]]:
    game, theirs = cast("Siep", bridge.game), bridge.session.group_language
    pack = game.pack
    with language(theirs):
        story = story_part(
            told(pack.title),
            [game.retold(text) for text in pack.story],
            Picture(resource("art", "siep", "cover.svg")),
            f"{told(pack.credit)} {told(pack.unofficial)}",
        )
        cards = _cards_part(game, game.view(bridge.session.state, AUDIENCE))
        rules = section_part(game.rulebook()[0])
    return [
        (_("Before we start"), _care_part(game, theirs)),
        (_("Story"), story),
        (_("Teams"), _Teams(bridge)),
        (_("Cards"), cards),
        (_("Rules"), rules),
    ]


def _care_part(game: "Siep", group_language: str) -> QWidget:
    warning = Banner()
    if game.shared_names():
        # This page may be projected, so it says neither which name nor whose.
        text = _(
            "Not to read aloud: somebody in the class shares a name with the story. Have a quiet word first, "
            "or go Home and set up again with another name."
        )
        warning.show_message(text, "warning")
    with language(group_language):
        layout = column(warning, _care_card(game))
    layout.setStretch(1, 1)
    return holder(layout)


def _care_card(game: "Siep") -> Card:
    words = [game.retold(text) for text in game.pack.care]
    adult, helpline = game.help_contacts
    if adult:
        words.append(_("An adult you can turn to: {adult}").format(adult=adult))
    if helpline:
        words.append(_("A helpline: {helpline}").format(helpline=helpline))
    card = Card()
    card.body.setContentsMargins(32, 16, 32, 16)
    card.body.addLayout(column(None, label(_("Before we start"), "title"), *map(aloud, words), None, spacing=14))
    return card


class _Teams(QWidget):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self._bridge = bridge
        self._shown: object = None
        self._grid = QGridLayout()
        self._grid.setSpacing(10)
        if bridge.view.dealt:
            hands = _("The console has filled the envelope and dealt. Each team sees its hand once the game starts.")
        else:
            hands = _("Put one person, one tool and one place in the envelope unseen, and deal all the other cards.")
        layout = column(self._grid, label(hands, "muted", wrap=True))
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


def _cards_part(game: "Siep", view: SearchView) -> QWidget:
    kinds = {_("Who can help"): view.characters, _("With which tool"): view.tools, _("In which place"): view.places}
    layout = row(spacing=10)
    for title, cards in kinds.items():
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

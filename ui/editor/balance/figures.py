"""What a finished study shows, for one way of playing."""

from PySide6.QtWidgets import QLayout, QWidget

from console.i18n import _
from console.simulation.findings import percent
from console.simulation.group import SKILLS
from console.simulation.runner import Results
from ui.editor.balance.heat_map import HeatMap
from ui.editor.balance.plots import Lengths, Swings, Wins
from ui.widgets import Plate, Segmented, column, label, row

CARDS_SHOWN = 10


class BalanceFigures(QWidget):
    def __init__(self, results: Results, setting: str) -> None:
        super().__init__()
        self.bench = results.bench
        self.tally = results.tallies[setting, "typical"]
        self.wins = Wins({skill: results.tallies[setting, skill] for skill in SKILLS})
        self.lengths = Lengths(self.tally, results.games[setting].agenda.play)
        self.map = HeatMap(self.bench.tiles(), self.tally.games)
        self.swings = Swings([(self.bench.card_title(one.card), one) for one in self.tally.swings()[:CARDS_SHOWN]])
        self.layer = Segmented({"walked": _("Where they go"), "stuck": _("Where they get stuck")})
        self.layer.changed.connect(self._show_layer)
        self._map_note = label("", "small", wrap=True)
        first = column(self._wins_card(), self._lengths_card(), spacing=10)
        first.setStretch(1, 1)
        layout = row(first, self._map_card(), self._cards_card(), spacing=10)
        for place, stretch in enumerate((10, 11, 9)):
            layout.setStretch(place, stretch)
        self.setLayout(layout)
        self._show_layer()

    def _wins_card(self) -> Plate:
        card, tally = Plate(_("How often do groups win?")), self.tally
        card.body.addWidget(self.wins)
        card.body.addWidget(label(_("The line across each bar is its 95 % interval."), "small", wrap=True))
        card.body.addWidget(label(_("Among typical groups"), "strong"))
        shares = {text: tally.share(cause) for cause, text in self.bench.losses().items()}
        if tally.closest_to_red:
            shares[_("A bar went red")] = tally.near_red(0) or 0
            shares[_("Red, or one away from it")] = tally.near_red(1) or 0
        lines: list[QLayout] = [row(label(text), None, label(percent(share))) for text, share in shares.items()]
        card.body.addLayout(column(*lines, spacing=2))
        return card

    def _lengths_card(self) -> Plate:
        card = Plate(_("How long does it take?"))
        low, high = (round(self.tally.minutes(quantile)) for quantile in (0.1, 0.9))
        text = _("Minutes: from {low} to {high} in 8 typical games of 10. Grey games were lost.").format(
            low=low, high=high
        )
        self.lengths.setAccessibleDescription(text)
        card.body.addWidget(self.lengths, 1)
        card.body.addWidget(label(text, "small", wrap=True))
        return card

    def _map_card(self) -> Plate:
        card = Plate(_("Typical groups on the board"))
        card.body.addWidget(self.layer)
        card.body.addWidget(self.map, 1)
        card.body.addWidget(self._map_note)
        return card

    def _cards_card(self) -> Plate:
        card = Plate(_("Which cards matter most?"))
        if self.swings.swings:
            card.body.addWidget(label(self.bench.swing_note(), wrap=True))
            card.body.addWidget(self.swings)
            card.body.addWidget(
                label(_("Each is set against an average card. A pale bar could be luck."), "small", wrap=True)
            )
        else:
            card.body.addWidget(label(_("No card was drawn in these games."), "muted", wrap=True))
        card.body.addStretch()
        return card

    def _show_layer(self) -> None:
        stuck = self.layer.value() == "stuck"
        counts = self.tally.stuck if stuck else self.tally.walked
        self.map.show_counts(counts, trouble=stuck)
        if not stuck:
            note = _("The stronger the colour, the more often. Point at a square for its count.")
        else:
            note = _("Where a turn brought no progress.") if counts else _("Nobody got stuck.")
        signs = {tile.mark: tile.name for tile in self.map.tiles.values() if tile.mark and not tile.mark.isdigit()}
        key = "   ".join(f"{mark}\N{NO-BREAK SPACE}{name}" for mark, name in signs.items())
        self._map_note.setText(f"{note}\n{key}".strip())

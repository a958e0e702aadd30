"""The teams with their tokens: whose turn it is, who must show, and who is out."""

from PySide6.QtCore import QEvent, QRectF
from PySide6.QtGui import QHelpEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from console.games.siep.view import SearchView
from console.i18n import _
from ui.games.siep.table_art import cards_of, draw_icon, draw_plate, token_icon, token_of, write
from ui.panels.answers import text_width
from ui.theme import colours
from ui.widgets import set_tip

_GAP = 5


class TeamStrip(QWidget):
    """Its lettering grows with the height that it is given."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("teams")
        self.setAccessibleName(_("Teams"))
        self._teams: list[tuple[int, str, str, str]] = []

    def show_view(self, view: SearchView) -> None:
        teams = [(token_of(view, number), one.name, *_standing(view, number)) for number, one in enumerate(view.teams)]
        if teams != self._teams:
            self._teams = teams
            self.setAccessibleDescription("\n".join(f"{name}: {note}" for _token, name, note, _look in teams))
            self.update()

    @property
    def lines(self) -> int:
        return 1 if len(self._teams) <= 3 else 2

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            under = (team for team, box in zip(self._teams, self._boxes(), strict=True) if box.contains(event.pos()))
            set_tip(self, next((team[1] for team in under), ""))
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = colours()
        paints = {
            "turn": (theme.accent_soft, theme.accent),
            "asked": (theme.warning_soft, theme.warning),
            "won": (theme.success_soft, theme.success),
            "out": (theme.raised, theme.muted),
        }
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for (token, name, note, look), box in zip(self._teams, self._boxes(), strict=True):
                fill, ink = paints.get(look, (theme.surface, theme.muted))
                lit, unit = look not in ("", "out"), min(box.height(), box.width() / 3.4)
                draw_plate(painter, box, fill, ink if lit else theme.border, unit / 6, 2 if lit else 1)
                painter.setOpacity(0.4 if look == "out" else 1)
                draw_icon(painter, token_icon(token), QRectF(box.x(), box.y(), unit * 0.9, box.height()), unit * 0.62)
                painter.setOpacity(1)
                words, size = box.adjusted(unit * 0.86, 0, -4, 0), max(10, unit * 0.29)
                if look != "out" and box.height() >= 44 and text_width(name, round(size), True) > words.width():
                    # The frame says enough of how the team stands; a long name needs the second line more.
                    name, note = _in_two(name, words.width(), round(size), note)
                if box.height() >= 32:
                    below = words.translated(0, size * 0.65)
                    write(painter, below, note, max(10, size * 0.86), ink, bold=lit)
                    words.translate(0, -size * 0.62)
                write(painter, words, name, size, theme.muted if look == "out" else theme.text, bold=True)

    def _boxes(self) -> list[QRectF]:
        across = max(1, -(-len(self._teams) // self.lines))
        width, height = (self.width() + _GAP) // across, (self.height() + _GAP) // self.lines
        return [
            QRectF(number % across * width, number // across * height, width - _GAP, height - _GAP)
            for number in range(len(self._teams))
        ]


def _in_two(name: str, width: float, size: int, otherwise: str) -> tuple[str, str]:
    words = name.split()
    fitting = [count for count in range(1, len(words)) if text_width(" ".join(words[:count]), size, True) <= width]
    cut = max(fitting, default=1)
    return " ".join(words[:cut]), " ".join(words[cut:]) or otherwise


def _standing(view: SearchView, team: int) -> tuple[str, str]:
    """A few words under the team's name, and the look that goes with them."""
    if team == view.winner:
        return _("Solved it"), "won"
    if team == view.asked:
        return _("Shows a card"), "asked"
    if view.teams[team].out:
        return _("Out, still shows"), "out"
    if team == view.team:
        return _("Their turn"), "turn"
    return cards_of(view)[view.teams[team].character].title, ""

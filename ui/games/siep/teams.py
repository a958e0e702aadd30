"""The teams with their tokens: whose turn it is, who must show, and who is out."""

from functools import partial
from itertools import zip_longest

from PySide6.QtCore import QEvent, QPointF, QRectF
from PySide6.QtGui import QHelpEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from console.games.siep.view import SearchView
from console.i18n import _
from ui.games.siep.table_art import cards_of, draw_icon, draw_plate, token_icon, token_of, write
from ui.look.lettering import text_width
from ui.look.theme import colours, scaled
from ui.widgets import kept_picture, set_tip

_GAP = 5
_LEADING = 1.25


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
            before, self._teams = self._teams, teams
            self.setAccessibleDescription(
                "\n".join(f"{name}: {note}" if note else name for _token, name, note, _look in teams)
            )
            for box, team, was in zip_longest(self._boxes(), teams, before):
                if team != was:
                    self.update(box.toAlignedRect())

    @property
    def lines(self) -> int:
        return 1 if len(self._teams) <= 3 else 2

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            under = (team for team, box in zip(self._teams, self._boxes(), strict=True) if box.contains(event.pos()))
            set_tip(self, next((team[1] for team in under), ""))
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio, theme = self.devicePixelRatioF(), colours()
        with QPainter(self) as painter:
            for team, box in zip(self._teams, self._boxes(), strict=True):
                if event.region().intersects(place := box.toAlignedRect()):
                    draw = partial(_draw_team, *team, QRectF(QPointF(), box.size()))
                    painter.drawPixmap(place.topLeft(), kept_picture((team, theme.dark), place.size(), ratio, draw))

    def _boxes(self) -> list[QRectF]:
        across = max(1, -(-len(self._teams) // self.lines))
        if across > 2 and self.width() / across < scaled(130) and self.height() >= 44 * (self.lines + 1):
            across = 2
        width, height = (
            (self.width() + _GAP) // across,
            (self.height() + _GAP) // max(1, -(-len(self._teams) // across)),
        )
        return [
            QRectF(number % across * width, number // across * height, width - _GAP, height - _GAP)
            for number in range(len(self._teams))
        ]


def _draw_team(token: int, name: str, note: str, look: str, box: QRectF, painter: QPainter) -> None:
    theme = colours()
    fill, ink = {
        "turn": (theme.accent_soft, theme.accent),
        "asked": (theme.warning_soft, theme.warning),
        "won": (theme.success_soft, theme.success),
        "out": (theme.raised, theme.muted),
    }.get(look, (theme.surface, theme.muted))
    lit, unit = look not in ("", "out"), min(box.height(), box.width() / 3.4)
    draw_plate(painter, box, fill, ink if lit else theme.border, unit / 6, 2 if lit else 1)
    painter.setOpacity(0.4 if look == "out" else 1)
    draw_icon(painter, token_icon(token), QRectF(box.x(), box.y(), unit * 0.9, box.height()), unit * 0.62)
    painter.setOpacity(1)
    words = box.adjusted(unit * 0.86, 0, -4, 0)
    lines, size = _name_lines(name, words, max(10, round(unit * 0.29)), 1 if note else 0)
    rows = [(line, size, theme.muted if look == "out" else theme.text, True) for line in lines]
    if note and box.height() >= 32:
        rows.append((note, max(10, round(size * 0.86)), ink, lit))
    words.translate(0, -size * _LEADING * (len(rows) - 1) / 2)
    for text, pixels, colour, bold in rows:
        write(painter, words, text, pixels, colour, bold=bold)
        words.translate(0, size * _LEADING)


def _name_lines(name: str, box: QRectF, size: int, other_lines: int) -> tuple[list[str], int]:
    """The whole name, a little smaller or on two lines if it must be. Failing both, it is elided."""
    words, sizes = name.split(), range(size, max(10, round(size * 0.75)) - 1, -1)
    in_two = [[" ".join(words[:cut]), " ".join(words[cut:])] for cut in range(len(words) - 1, 0, -1)]
    for pixels in sizes:
        two_fit = (2 + other_lines) * pixels * _LEADING <= box.height() - 6
        for lines in ([name], *(in_two if two_fit else ())):
            if all(text_width(line, pixels, True) <= int(box.width()) for line in lines):
                return lines, pixels
    return [name], sizes[-1]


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
    character = cards_of(view)[view.teams[team].character].title
    return "" if character in view.teams[team].name else character, ""

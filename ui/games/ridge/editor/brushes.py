"""The brushes that paint a mountain."""

from console.games.ridge.art.drawing import MARGIN, mountain_svg
from console.games.ridge.rules.board import CAMP, LANDMARK_MARKS, MARKS, PATH, ROCK, SIGN, START, SUMMIT
from console.i18n import _, pgettext, told
from resources import resource
from ui.editor.board.kit import Brush, Kit, Look, Rows

_PICTURES = {START: "start", CAMP: "camp", SIGN: "sign", SUMMIT: "summit"} | {
    mark: f"landmark-{mark}" for mark in LANDMARK_MARKS
}


class BoardKit(Kit):
    margin = MARGIN

    def brushes(self) -> list[Brush]:
        moves = _("There is only one, so a click moves it.")
        titles = {str(card.get("number")): told(card.get("title", "")) for card in self.data.get("landmarks", ())}
        return [
            Brush(PATH, _("Path"), "1", _("Drag along the squares that the group can walk on.")),
            Brush(CAMP, _("Camp"), "2", _("Click each square that has a camp.")),
            Brush(SIGN, _("Road sign"), "3", _("Click each square where an event card is drawn.")),
            Brush(START, pgettext("square on the board", "Start"), "4", moves, unique=True),
            Brush(SUMMIT, _("Summit"), "5", moves, unique=True),
            *(
                Brush(mark, titles[mark] or _("Landmark {number}").format(number=mark), "6", moves, unique=True)
                for mark in LANDMARK_MARKS
                if mark in titles
            ),
            Brush(ROCK, _("Off the path"), "0", _("Drag over the squares that nobody can walk on.")),
        ]

    def known(self, mark: str) -> str:
        return mark.upper() if mark in MARKS + MARKS.lower() else ROCK

    def look(self, mark: str, dark: bool) -> Look:
        if mark == ROCK:
            return Look("#2c4438" if dark else "#a9cb9b")
        subject = _PICTURES.get(mark)
        picture = self.picture(subject, resource("art", "ridge", f"{subject}.svg")) if subject else None
        return Look("#cbbb94" if dark else "#fbf0d2", picture, mark if mark in LANDMARK_MARKS else "")

    def svg(self, rows: Rows, dark: bool) -> str:
        return mountain_svg(rows, dark=dark)

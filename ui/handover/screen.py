"""The whole window while the laptop is with a player: a cover, then their secret, then nothing."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QLabel, QLayout, QWidget

from console.i18n import _, language
from ui.handover.backstage import Backstage
from ui.handover.content import HandOver, Secret
from ui.handover.hold import HoldButton
from ui.look.icons import icon
from ui.look.theme import scaled
from ui.panels.answers import AnswerGrid
from ui.panels.choice import ENTER, Choice
from ui.panels.keys import GameKeys
from ui.panels.overlays import announce
from ui.system.onlookers import onlookers
from ui.widgets import column, label, restyle, row, scrolling

Figures = Callable[[Secret, Callable[[int], None]], QLayout]
"""Draws a game's cards and sheet. It calls the second argument with the number of a card that is clicked."""

_TAKE_BACK = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.ShiftModifier


def take_back_keys() -> str:
    """Enter is in the same place on every keyboard, whatever its alphabet."""
    return QKeySequence("Ctrl+Shift+Enter").toString(QKeySequence.SequenceFormat.NativeText)


class HandOverScreen(QWidget):
    chosen = Signal(object)
    """With the action of the choice that the player made."""
    taken_back = Signal()

    def __init__(self, origin: QWidget, content: HandOver, figures: Figures | None = None) -> None:
        """Takes over the window of `origin` at once."""
        window = origin.window()
        self._backstage = Backstage(window)
        super().__init__(window)
        self.setObjectName("hand-over")
        self.setAutoFillBackground(True)
        self._content, self._figures = content, figures
        self.stage: Literal["covered", "lifted", "done", "gone"] = "covered"
        self.was_lifted = False
        self._page: QWidget | None = None
        self._answers: AnswerGrid | None = None
        self._layout = column(margins=20)
        self.setLayout(self._layout)
        GameKeys(self, self._press)
        window.installEventFilter(self)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._keep_focus)
        self.setGeometry(window.rect())
        self.show()
        self._backstage.clear_the_window()
        if content.whom is None:
            self._lift()
        else:
            self._show_cover()

    def cover_again(self) -> None:
        """Also for when the game has moved on, and the secret with it."""
        if self._content.whom is None:
            self.take_back()
        elif self.stage in ("covered", "lifted"):
            self.stage = "done"
            with language(self._content.language):
                title, text = _("Thank you"), _("Please give the laptop back.")
            self._show_plain("check", title, _centred(text, "lead"))

    def take_back(self) -> None:
        if self.stage != "gone":
            self.stage = "gone"
            self._drop_page()
            self._backstage.bring_back()
            self.hide()
            self.deleteLater()
            self.taken_back.emit()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride:
            event.accept()
            return True
        return super().event(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.setGeometry(self.window().rect())
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """No key goes on to the window."""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and event.modifiers() & _TAKE_BACK == _TAKE_BACK:
            self.take_back()

    def _keep_focus(self, _old: QWidget | None, new: QWidget | None) -> None:
        """A page that a phone turns behind the screen would take the keys with it, hidden though it is."""
        if self.stage != "gone" and new is not None and new.window() is self.window() and not self.isAncestorOf(new):
            self.setFocus()

    def _press(self, key: str) -> bool:
        if key == "Esc" and self.stage == "lifted":
            self.cover_again()
            return True
        return self._answers is not None and self._answers.press(key)

    def _heading(self) -> str:
        whom = self._content.whom
        return _("For the teacher only") if whom is None else _("For {team} only").format(team=whom)

    def _show_cover(self) -> None:
        """The laptop is turned round with nothing on it. The key is not Enter, which is pressed out of habit."""
        with language(self._content.language):
            title = self._heading()
            caution = _centred(_("First make sure that nobody else can see this screen."), "lead")
            lift = Choice("lift", _("Lift the cover"), self._lift, key="L", look="leading")
        if onlookers().present:
            caution.setText(caution.text() + "\n" + _("If it is on a projector or in a call, stop that first."))
            restyle(caution, tone="warning")
        answers = AnswerGrid()
        answers.setFixedWidth(scaled(320))
        answers.offer([[lift]])
        self._show_plain("lock", title, caution, answers)

    def _show_plain(self, picture: str, title: str, text: QLabel, answers: AnswerGrid | None = None) -> None:
        glyph = _centred("", None)
        glyph.setPixmap(icon(picture, "accent").pixmap(scaled(56)))
        hold = HoldButton(_("Hold to take the laptop back"))
        hold.setObjectName("take-back")
        hold.held.connect(self.take_back)
        how = _("Facilitator: hold the button down until its bar is full, or press {keys}.")
        how = how.format(keys=take_back_keys())
        middle = [] if answers is None else [column(12, row(None, answers, None))]
        foot = (row(None, hold, None), _centred(how, "small"))
        page = column(None, glyph, _centred(title, "title"), text, *middle, None, *foot, spacing=10)
        self._turn_to(page, answers, f"{title}\n{text.text()}\n{how}")

    def _lift(self) -> None:
        self.stage, self.was_lifted = "lifted", True
        with language(self._content.language):
            secret, title = self._content.fetch(), self._heading()
            choices = [
                Choice(f"show-{key}", one.label, partial(self._choose, one.action), key=str(key), look="leading")
                for key, one in enumerate(secret.choices, 1)
            ]
            key, look = ("Esc", "plain") if choices else (ENTER, "leading")
            answers = AnswerGrid()
            answers.offer([[*choices, Choice("lower", _("Cover it again"), self.cover_again, key=key, look=look)]])
            page = column(_centred(title, "title"), _centred(secret.title, "lead"))
            if secret.lines:
                page.addWidget(scrolling(column(None, *map(_large, secret.lines), None, spacing=10)), 1)
            if self._figures is not None:
                page.addLayout(self._figures(secret, partial(_act_on, choices)), 1)
            page.addWidget(answers)
        # A screen reader may be heard by the whole room, so it is told no secret unasked.
        self._turn_to(page, answers, title)

    def _choose(self, action: object) -> None:
        self.cover_again()
        self.chosen.emit(action)

    def _turn_to(self, layout: QLayout, answers: AnswerGrid | None, spoken: str) -> None:
        self._drop_page()
        self._page, self._answers = QWidget(), answers
        self._page.setLayout(layout)
        self._layout.addWidget(self._page)
        self._page.show()
        self.setAccessibleName(spoken)
        announce(self, spoken)

    def _drop_page(self) -> None:
        """It is deleted later, since the click may have come from inside it."""
        self.setFocus()
        if self._page is not None:
            self._page.hide()
            self._page.deleteLater()
        self._page = self._answers = None


def _act_on(choices: list[Choice], number: int) -> None:
    if number < len(choices):
        choices[number].act()


def _centred(text: str, role: str | None) -> QLabel:
    made = label(text, role, wrap=True)
    made.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return made


def _large(text: str) -> QLabel:
    made = _centred(text, None)
    made.setStyleSheet(f"font-size: {scaled(24)}px")
    return made

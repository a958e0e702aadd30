"""The one place that says what happens now, and takes the answer."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from PySide6.QtWidgets import QLabel

from console.errors import Refusal
from console.game import CHANCE, Option
from console.i18n import _
from ui.bridge import Bridge
from ui.panels.answers import AnswerGrid, Rows, in_rows
from ui.panels.choice import ENTER, Choice
from ui.panels.overlays import announce
from ui.widgets import Card, Paragraph, Ticker, column, restyle

_SHORT_DETAIL = 32


def say(target: QLabel, text: str) -> None:
    """A label with nothing to say takes no room."""
    if text != target.text():
        target.setText(text)
    if target.isHidden() == bool(text) or not text:
        target.setVisible(bool(text))


def action_name(action: Mapping[str, Any]) -> str:
    """The object name of an action's button: "roll-4", "choose-energy"."""
    return "-".join(str(value) for value in action.values() if isinstance(value, str | int))


def anyway(act: Callable[[], object], look: str = "plain") -> Choice:
    """Its key is one that no slip of the finger repeats."""
    return Choice("anyway", _("Do it anyway"), act, key="Y", look=look)


class Notice(Card):
    """A refusal or a warning, with what can be done about it."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("notice")
        self.message = Paragraph()
        self.answers = AnswerGrid()
        self.body.setContentsMargins(10, 7, 10, 7)
        self.body.setSpacing(5)
        self.body.addWidget(self.message)
        self.body.addWidget(self.answers)
        self.hide()

    def tell(self, text: str, choices: Sequence[Choice] = (), tone: str = "warning") -> None:
        self.message.setText(text)
        self.setAccessibleName(text)
        restyle(self, tone=tone)
        close = Choice("dismiss", _("Cancel") if choices else _("Close"), self.hide, key="Esc")
        self.answers.offer([[*choices, close]])
        self.show()
        announce(self, text)


class NowPanel(Card):
    """Draws a prompt. A game may offer its own rows of answers, and add widgets to `own_input` and `footer`."""

    def __init__(self, bridge: Bridge) -> None:
        super().__init__()
        self.bridge = bridge
        self.setObjectName("now")
        self.setAccessibleName(_("Now"))
        self.whose_turn = Ticker("muted")
        self.question = Paragraph(role="heading")
        self.working = Paragraph(role="lead")
        self.hints = Paragraph()
        self.answers = AnswerGrid(wrap=True)
        self.notice = Notice()
        self.own_input = column(spacing=6)
        self.footer = column(None, spacing=4)
        restyle(self.working, tone="info")
        self.whose_turn.setObjectName("heading")
        for name in ("question", "working", "hints"):
            getattr(self, name).setObjectName(name)
        self.body.setContentsMargins(12, 9, 12, 10)
        self.body.setSpacing(5)
        for each in (self.whose_turn, self.question, self.working, self.hints):
            self.body.addWidget(each)
        self.body.addLayout(self.own_input)
        self.body.addWidget(self.answers)
        self.body.addWidget(self.notice)
        self.body.addLayout(self.footer, 1)
        self._prompt_id = bridge.session.prompt_id
        bridge.refused.connect(self.show_refusal)

    def show_words(self, heading: str, question: str, working: str = "", hints: Sequence[str] = ()) -> None:
        self._prompt_id = self.bridge.session.prompt_id
        self.notice.hide()
        say(self.whose_turn, heading)
        say(self.question, question)
        say(self.working, working)
        say(self.hints, "\n".join(hints))
        if (words := "\n".join(filter(None, (heading, question, working, *hints)))) != self.accessibleDescription():
            self.setAccessibleDescription(words)
            announce(self, words)

    def option_rows(self, options: Sequence[Option]) -> Rows:
        """Number keys in order; Enter for the console's own roll or draw."""
        keys = iter("123456789")
        choices = [self.choice(one, ENTER if one.action == CHANCE else next(keys, "")) for one in options]
        wordy = any(len(one.detail) > _SHORT_DETAIL or len(one.label) > _SHORT_DETAIL for one in options)
        return in_rows(choices, 1 if wordy else 2 if len(choices) in (2, 4) else 3)

    def choice(self, option: Option, key: str = "", **looks: Any) -> Choice:
        act = partial(self.answer, option.action)
        return Choice(action_name(option.action), option.label, act, option.detail, key, **looks)

    def answer(self, action: Mapping[str, Any]) -> bool:
        """Answers the prompt that is shown, and no later one."""
        return self.bridge.act(action, self._prompt_id)

    def show_refusal(self, refusal: Refusal) -> None:
        choices = []
        if refusal.override is not None:
            choices.append(anyway(partial(self.answer, refusal.override)))
        self.notice.tell(refusal.reason, choices)

    def press(self, key: str) -> bool:
        """Whether the key meant something here."""
        return (not self.notice.isHidden() and self.notice.answers.press(key)) or self.answers.press(key)

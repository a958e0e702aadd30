"""A landmark's activity, step by step, with its timer, its tally and its secrets under cover."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLayout, QWidget

from console.games.ridge.sentences import labelled
from console.games.ridge.view import HikeView, LandmarkCard, LandmarkView
from console.i18n import _
from ui.bridge import present_from
from ui.games.ridge.pictures import Picture, art
from ui.panels.activity import Countdown, Cover, Deliberate
from ui.panels.overlays import announce
from ui.widgets import Button, Card, Paragraph, button, column, flow, icon_button, label, row, scrolling


def leader_text(landmark: LandmarkView, view: HikeView) -> str:
    return _("Led by {name}, {character}").format(name=view.players[landmark.player], character=landmark.leader)


def _named(made: Button, name: str) -> Button:
    made.setObjectName(name)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return made


class Guide(Card):
    tallied = Signal(int)
    closed = Signal()

    def __init__(self, landmark: LandmarkView, view: HikeView, spoken: HikeView, parent: QWidget) -> None:
        """The story, the secret words and the role-play cards are the group's, and come from `spoken`."""
        super().__init__()
        self.setParent(parent)
        self.setObjectName("guide")
        self.setAccessibleName(landmark.title)
        self._points = self._most = 0
        self._under_way = False
        self._timers: dict[int, Countdown] = {}
        self._count = label(role="title")
        self._tally_row = QWidget(self)
        self._tally_row.hide()
        self._content = column(spacing=10)
        self.body.addWidget(scrolling(column(self._content, None)))
        theirs = next(one.card for one in spoken.landmarks if one.number == landmark.number)
        if landmark.card is not None and theirs is not None:
            card = landmark.card.model_copy(update={"text": theirs.text, "secrets": theirs.secrets})
            self._fill(landmark, card, view.model_copy(update={"characters": spoken.characters}))

    def set_under_way(self, under_way: bool) -> None:
        """An activity begins, and ends, with its timer and its tally set back."""
        self._points = 0
        self._show_count()
        if under_way:
            self._tally_row.setVisible(self._most > 0)
        self._under_way = False
        for timer in self._timers.values():
            timer.reset()
        self._under_way = under_way
        present_from(self, step=None, timer=None, tally=0 if under_way and self._most else None)
        if self._timers:
            self._present_timer(min(self._timers))

    def open_to_read(self) -> None:
        """It waits unseen with its tally in place, so that reaching the landmark lays nothing out."""
        self._tally_row.setVisible(self._under_way and self._most > 0)

    def _present_timer(self, step: int) -> None:
        """A guide that is only being read ahead shows the room nothing."""
        if self._under_way:
            present_from(self, step=step, timer=self._timers[step].timing)

    def _fill(self, landmark: LandmarkView, card: LandmarkCard, view: HikeView) -> None:
        picture = Picture(56)
        picture.show_icon(art(f"landmark-{landmark.number}"))
        names = column(Paragraph(landmark.title, "heading"), Paragraph(leader_text(landmark, view), "muted"), spacing=0)
        close = _named(icon_button("close", _("Close the guide"), self.closed.emit), "guide-close")
        top = row(picture, names, close, spacing=10)
        top.setStretch(1, 1)
        self._content.addLayout(top)
        self._content.addWidget(Paragraph(card.text, "lead"))
        for number, (text, seconds) in enumerate(card.guide, 1):
            step = column(Paragraph(text), spacing=6)
            if number == 1:
                self._add_covers(step, card, view)
            if seconds:
                timer = self._timers[number - 1] = Countdown(seconds)
                timer.used.connect(partial(self._present_timer, number - 1))
                step.addWidget(timer)
            self._add_step(number, step)
        last = column(Paragraph(_("Give the result in the panel on the right.")), spacing=6)
        if not card.guide:
            self._add_covers(last, card, view)
        if card.role_play and card.most is None:
            last.addWidget(Cover("show-result", _("Show the consequences"), _("Hide the consequences"), card.result))
        elif card.most is not None:
            last.addWidget(Paragraph(card.result, "muted"))
            self._tally_row.setLayout(self._tally(card.most))
            last.addWidget(self._tally_row)
            self._tally_row.setVisible(self._most > 0)
            self._show_count()
        self._add_step(len(card.guide) + 1, last)
        self._content.addWidget(Paragraph(_("Anyone may pass on an activity."), "small"))

    def _add_step(self, number: int, step: QLayout) -> None:
        figure = label(str(number), "heading")
        figure.setProperty("tone", "info")
        figure.setAlignment(Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignHCenter)
        figure.setMinimumWidth(20)
        line = row(figure, step)
        line.setStretch(1, 1)
        self._content.addLayout(line)

    def _add_covers(self, step: QLayout, card: LandmarkCard, view: HikeView) -> None:
        if card.secrets:
            forbids = _("{word}, without saying: {forbidden}")
            words = [forbids.format(word=word, forbidden=", ".join(no)) if no else word for word, no in card.secrets]
            secret = ("\n" if any(no for _word, no in card.secrets) else " · ").join(words)
            step.addWidget(Cover("show-secrets", _("Show the secret words"), _("Hide the secret words"), secret))
        if card.role_play:
            step.addWidget(_RoleCards(view, card.role_play))
        if card.secrets or card.role_play:
            step.addWidget(Paragraph(_("First make sure that nobody else can see this screen."), "small"))

    def _tally(self, most: int) -> QLayout:
        self._most = most
        self._count.setObjectName("tally")
        more = _named(button(_("One more guessed"), partial(self._add, 1), icon="plus"), "tally-plus")
        fewer = _named(icon_button("minus", _("One fewer"), partial(self._add, -1)), "tally-minus")
        return flow(more, fewer, self._count)

    def _add(self, change: int) -> None:
        self._points = max(0, min(self._most, self._points + change))
        self._show_count()
        announce(self, self._count.text())
        self.tallied.emit(self._points)
        present_from(self, tally=self._points)

    def _show_count(self) -> None:
        self._count.setText(_("{points} of {most}").format(points=self._points, most=self._most))


class _RoleCards(QWidget):
    """One player's card at a time, since each is a secret from the others."""

    def __init__(self, view: HikeView, side: str) -> None:
        super().__init__()
        self._cards: dict[int, list[str]] = {}
        self._open: int | None = None
        for character in view.characters:
            if character.role is not None:
                secret = labelled(character.title, getattr(character.role, side))
                self._cards.setdefault(character.player, []).append(secret)
        self._buttons = {}
        for player in sorted(self._cards):
            text = _("Show {name}’s card").format(name=view.players[player])
            made = _named(button(text, partial(self._turn, player), "chip", "eye"), f"show-role-{player}")
            made.setCheckable(True)
            Deliberate(made)
            self._buttons[player] = made
        self._words = Paragraph(role="strong")
        self._words.setObjectName("role-text")
        self.setLayout(column(flow(*self._buttons.values(), spacing=6), self._words, spacing=6))
        self._words.hide()

    def _turn(self, player: int | None) -> None:
        self._open = None if player == self._open else player
        self._words.setText("" if self._open is None else "\n".join(self._cards[self._open]))
        self._words.setVisible(self._open is not None)
        for number, each in self._buttons.items():
            each.setChecked(number == self._open)

    def hideEvent(self, event: object) -> None:
        if self._open is not None:
            self._turn(None)

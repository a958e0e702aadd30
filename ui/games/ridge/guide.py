"""A landmark's activity, step by step, with its timer, its tally and its secrets to hand over."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QBoxLayout, QLayout, QWidget

from console.games.ridge.view import HikeView, LandmarkCard, LandmarkView
from console.games.ridge.words.sentences import labelled
from console.i18n import _
from ui.bridge import bridge_of, present_from
from ui.games.ridge.pictures import Picture, art
from ui.handover import HandOver, HandOverScreen, Secret
from ui.panels.activity import Countdown, Deliberate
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
        """The story and all the secrets are in the group's language, and come from `spoken`."""
        super().__init__()
        self.setParent(parent)
        self.setObjectName("guide")
        self.setAccessibleName(landmark.title)
        self._spoken, self._leader = spoken, landmark.player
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
            self._theirs = theirs
            self._fill(landmark, landmark.card, view)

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
        self._content.addWidget(Paragraph(self._theirs.text, "lead"))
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
            last.addLayout(
                flow(self._offer("show-result", _("Show the consequences"), self._leader, self._consequences))
            )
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

    def _add_covers(self, step: QBoxLayout, card: LandmarkCard, view: HikeView) -> None:
        if card.secrets:
            step.addLayout(flow(self._offer("show-secrets", _("Show the secret words"), self._leader, self._words)))
        if side := card.role_play:
            cards = [
                self._offer(
                    f"show-role-{player}",
                    _("Show {name}’s card").format(name=view.players[player]),
                    player,
                    partial(self._role, player, side),
                    "chip",
                )
                for player in sorted({one.player for one in view.characters if one.role is not None})
            ]
            step.addLayout(flow(*cards, spacing=6))

    def _offer(self, name: str, text: str, player: int, fetch: Callable[[], Secret], kind: str | None = None) -> Button:
        made = _named(button(text, partial(self._hand_over, player, fetch), kind, "eye"), name)
        Deliberate(made)
        return made

    def _hand_over(self, player: int, fetch: Callable[[], Secret]) -> None:
        bridge = bridge_of(self)
        assert bridge is not None
        HandOverScreen(self, HandOver(self._spoken.players[player], bridge.session.group_language, fetch))

    def _words(self) -> Secret:
        forbids = _("{word}, without saying: {forbidden}")
        lines = [
            forbids.format(word=word, forbidden=", ".join(no)) if no else word for word, no in self._theirs.secrets
        ]
        return Secret(_("Secret words"), lines)

    def _consequences(self) -> Secret:
        return Secret(_("The consequences. You may tell them, or keep them to yourself."), [self._theirs.result])

    def _role(self, player: int, side: str) -> Secret:
        own = [one for one in self._spoken.characters if one.player == player and one.role is not None]
        return Secret(_("Secret role-play card"), [labelled(one.title, getattr(one.role, side)) for one in own])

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

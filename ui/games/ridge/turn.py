"""The Now panel of a hike: for each kind of question, the quickest way to answer it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from unicodedata import combining, normalize

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QLineEdit

from console.errors import Refusal
from console.game import CHANCE, Answer, Option, Prompt
from console.games.ridge.view import HikeView, LandmarkView
from console.games.ridge.words.sentences import gain_text
from console.i18n import _
from console.session.commands import ShowPage
from ui.bridge import Bridge
from ui.games.ridge.mountain import landmarks_text, lasting_lines
from ui.games.ridge.moves import BoxMove, MapMove
from ui.games.ridge.pictures import art
from ui.games.ridge.planner import Planner
from ui.look.icons import icon
from ui.look.lettering import text_width
from ui.look.theme import scaled
from ui.panels.answers import Rows, in_rows
from ui.panels.choice import ENTER, Choice
from ui.panels.now import NowPanel, anyway, say
from ui.widgets import Paragraph, restyle


class TurnPanel(NowPanel):
    done_typing = Signal()

    def __init__(self, bridge: Bridge, planner: Planner) -> None:
        super().__init__(bridge)
        self.map_move = MapMove(planner, self.send, self.notice)
        self.box_move = BoxMove(self.send, self._offer)
        self._tally: int | None = None
        self._awaiting = ""
        self.search = QLineEdit()
        self.search.setObjectName("card-search")
        self.search.setAccessibleName(_("Find the card that was drawn"))
        self.search.textEdited.connect(self._offer)
        self.search.installEventFilter(self)
        self.own_input.addWidget(self.search)
        self.help, self.effects = Paragraph(role="small"), Paragraph(role="strong")
        self.effects.setObjectName("effects")
        restyle(self.effects, tone="warning")
        self.footer.insertWidget(0, self.help)
        self.footer.addWidget(self.effects)
        planner.changed.connect(self._route_changed)
        self.answers.pointed.connect(self.map_move.preview)

    def show_view(self, view: HikeView) -> None:
        prompt = self.bridge.prompt
        self._awaiting = prompt.awaiting if prompt else ""
        self.box_move.begin()
        self.search.clear()
        self.search.setVisible(self._awaiting == "draw")
        self.search.setPlaceholderText(
            _("Drew a real card? Type part of its name.")
            if view.cards == "console"
            else _("Click the card, or type part of its name.")
        )
        if view.landmark_now is None:
            self._tally = None
        restyle(self, tone="success" if view.ending == "summit" else None)
        if prompt is None:
            self._show_ending(view)
        else:
            self.show_words(prompt.heading, prompt.question, prompt.working, [*prompt.hints, *_warnings(view)])
        self._offer()
        say(self.help, self._help(view))
        say(self.effects, "\n".join(text for text, _helps in lasting_lines(view)) if prompt else "")

    def resizeEvent(self, event: QResizeEvent) -> None:
        """How many routes go side by side depends on the width, which a session that opens at a move has yet to get."""
        super().resizeEvent(event)
        if self._awaiting == "move" and event.size().width() != event.oldSize().width():
            self._offer()

    def show_tally(self, points: int) -> None:
        self._tally = points
        self._offer()

    def send(self, action: Answer) -> None:
        self.bridge.do(action, self._prompt_id)

    def show_refusal(self, refusal: Refusal) -> None:
        if refusal.override is None:
            super().show_refusal(refusal)
        else:
            self.notice.tell(refusal.reason, [anyway(partial(self.send, refusal.override))])

    def press(self, key: str) -> bool:
        if super().press(key) or self.map_move.press(key):
            return True
        if self._awaiting == "draw" and len(key) == 1 and key.isalpha():
            self.search.setFocus()
            self.search.insert(key.lower())
            return True
        return False

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
                if not event.isAutoRepeat():
                    self.answers.press(ENTER)
                return True
            if event.key() == Qt.Key.Key_Escape:
                self.search.clear()
                self._offer()
                self.done_typing.emit()
                return True
        return False

    def _show_ending(self, view: HikeView) -> None:
        outcome = self.bridge.game.outcome(self.bridge.session.state)
        assert outcome is not None
        hints = [_("Well done, everybody! Now talk about how it went.")]
        if not outcome.success:
            hints = [_("A lost game gives just as much to talk about.")]
            if view.ending == "summit":
                hints.insert(0, _("The group played on, and reached the summit after all."))
        heading = _("Turn {turn} · the game is won") if outcome.success else _("Turn {turn} · the game is lost")
        if outcome.id == "stopped":
            heading, hints = _("Turn {turn} · the game is stopped"), [_("There is plenty to talk about.")]
        self.show_words(heading.format(turn=view.turn), outcome.headline, landmarks_text(view), hints)

    def _route_changed(self) -> None:
        prompt = self.bridge.prompt
        if prompt and prompt.awaiting == "move" and self._prompt_id == self.bridge.session.prompt_id:
            self._offer()

    def _offer(self) -> None:
        view, prompt = self.bridge.view, self.bridge.prompt
        if prompt is None:
            self.answers.offer(self._ending_rows(view))
        else:
            self.answers.offer([self._rescue(view), *self._rows(prompt, view), *in_rows(self._skips(view), 2)])

    def _rows(self, prompt: Prompt, view: HikeView) -> Rows:
        options = [one for one in prompt.options if one.action.get("option") != "waive"]
        waive = [self.choice(one, "W") for one in prompt.options if one not in options]
        match prompt.awaiting:
            case "roll":
                return [*self._dice(options, view), waive]
            case "move":
                return self.box_move.rows(view) if view.board is None else self.map_move.rows(self.answers.width())
            case "draw":
                return self._cards(options, view)
            case "score":
                return [*self._scores(options), waive]
            case "camp" | "drain":
                return [[self._bar(one, str(key), prompt, view) for key, one in enumerate(options, 1)]]
        if any(one.number == view.landmark_now and one.card and one.card.role_play for one in view.landmarks):
            # The leader may keep the consequences back, so they are behind the guide's hand-over.
            options = [replace(one, detail="") for one in options]
        return [*self.option_rows(options), waive]

    def _bar(self, option: Option, key: str, prompt: Prompt, view: HikeView) -> Choice:
        bar = option.action["option"]
        loses = prompt.awaiting == "drain" and getattr(view, bar) == 1
        choice = self.choice(option, key, picture=icon(bar, bar))
        return replace(choice, act=partial(self.send, option.action), look="danger") if loses else choice

    def _chance(self, option: Option, picture: str, leads: bool) -> Choice:
        look, colour = ("leading", "on_accent") if leads else ("plain", None)
        return self.choice(option, ENTER, picture=icon(picture, colour), look=look)

    def _dice(self, options: Sequence[Option], view: HikeView) -> Rows:
        chance = [self._chance(one, "dice", view.dice == "console") for one in options if one.action == CHANCE]
        faces = [
            self.choice(one, one.label, picture=icon(f"die-{one.action['die']}"), size="tile")
            for one in options
            if one.action != CHANCE
        ]
        return [chance, faces] if view.dice == "console" else [faces, chance]

    def _cards(self, options: Sequence[Option], view: HikeView) -> Rows:
        typed = _plain(self.search.text().strip())
        cards = [
            self.choice(one, picture=art(f"event-{one.action['card']}"), size="compact")
            for one in options
            if one.action != CHANCE and typed in _plain(one.label)
        ]
        if not typed:
            chance = [self._chance(one, "card", view.cards == "console") for one in options if one.action == CHANCE]
            if view.cards == "console":
                return [chance]
            return in_rows([*cards, *(replace(one, size="compact") for one in chance)], 3)
        if not cards:
            return [[Choice("no-card", _("No card has that in its name."), self.search.clear, enabled=False)]]
        cards.sort(key=lambda one: (not _plain(one.label).startswith(typed), f" {typed}" not in _plain(one.label)))
        return [[replace(cards[0], key=ENTER, look="leading", size="normal")], *in_rows(cards[1:], 3)]

    def _scores(self, options: Sequence[Option]) -> Rows:
        scores = [self.choice(one, one.label if len(one.label) == 1 else "") for one in options]
        widest = max(text_width(one.detail, scaled(12)) for one in scores) + 24
        rows = in_rows(scores, 6 if 6 * widest <= self.answers.width() else 4)
        if self._tally is not None and self._tally < len(scores):
            counted = scores[self._tally]
            text = _("Take the tally: {points}").format(points=self._tally)
            rows.insert(0, [replace(counted, name="take-tally", label=text, key=ENTER, look="leading")])
        return rows

    def _rescue(self, view: HikeView) -> list[Choice]:
        if not view.stranded or view.landmark_now:
            return []
        # While a card is awaited, a letter begins its name.
        key = "" if self._awaiting == "draw" else "H"
        rescue, detail = partial(self.answer, {"do": "rescue"}), _("Lifts Motivation just out of red")
        return [Choice("rescue", _("Rescue the group"), rescue, detail, key, "chosen", icon("lifebuoy", "accent"))]

    def _skips(self, view: HikeView) -> list[Choice]:
        if view.summit != "barred" or self._awaiting not in ("roll", "move") or view.event_now or view.landmark_now:
            return []
        return [self._skip(one, view) for one in view.landmarks if one.status == "open"]

    def _skip(self, landmark: LandmarkView, view: HikeView) -> Choice:
        loses = view.motivation <= view.skip_cost
        detail = _("{cost}: the game would be lost") if loses else _("{cost}, and the summit opens")
        return Choice(
            f"skip-now-{landmark.number}",
            _("Skip {landmark}").format(landmark=landmark.title),
            partial(self.send, {"do": "skip", "landmark": landmark.number}),
            detail.format(cost=gain_text(0, -view.skip_cost)),
            look="danger" if loses else "plain",
            picture=art(f"landmark-{landmark.number}"),
        )

    def _ending_rows(self, view: HikeView) -> Rows:
        debrief = partial(self.bridge.do, ShowPage(page="debrief"))
        rows = [[Choice("debrief", _("Go to the debrief"), debrief, key=ENTER, look="leading")]]
        if view.ending == "stopped":
            rows.append([Choice("take-up", _("Take up the game again"), self.bridge.undo)])
        elif view.ending != "summit":
            detail = _("For the learning. The report keeps the loss.")
            rows.append([Choice("play-on", _("Play on"), partial(self.answer, {"do": "play-on"}), detail)])
        return rows

    def _help(self, view: HikeView) -> str:
        if view.landmark_now is not None:
            return _("Follow the guide on the left. The Landmarks tab brings it back.")
        if self._awaiting == "roll":
            return _("Rolled a real die? Click its face, or press 1 to 6.")
        return self.map_move.help()


def _warnings(view: HikeView) -> list[str]:
    if view.stranded:
        return [_("The group is stranded: no skill is left that can lift Motivation out of red.")]
    return [_("Play a skill from the Skills tab below, and the steps come back.")] if _stuck(view) else []


def _plain(text: str) -> str:
    """Without capitals or accents, which nobody types in a hurry."""
    return "".join(letter for letter in normalize("NFD", text.casefold()) if not combining(letter))


def _stuck(view: HikeView) -> bool:
    return view.limits is not None and view.limits.stuck

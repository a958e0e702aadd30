"""Where the debrief stands, and every change that the page can make to it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal

from console.debrief.budget import length, moved_to
from console.debrief.moments import pick_of, plain_moment
from console.debrief.path import Card, Part, following, guided_path, place, preceding
from console.debrief.room import all_found, all_kept, at_table, still_to_uncover
from console.game.story import Moment
from console.i18n import _, current_language, language
from console.session.commands import SetDetails, ShowPage
from console.session.debrief_record import RECORD, Debrief, OwnQuestion, Pick, Takeaway, record_of
from ui.bridge import Bridge
from ui.system.onlookers import onlookers


class Guide(QObject):
    leaving = Signal()
    """The widgets are about to be drawn afresh: whatever is typed in them must be saved now."""
    moved = Signal()
    """Draw afresh."""
    edited = Signal()
    """Marks, counts or text have changed. A field that is being typed in must be left alone."""
    removed = Signal(str)
    """With what to say of it. `bring_back` restores it."""

    def __init__(self, bridge: Bridge, parent: QObject) -> None:
        super().__init__(parent)
        self.bridge = bridge
        self.session = bridge.session.whole
        self._ways_back: dict[str, list[Callable[[], None]]] = {}
        self._find()
        onlookers().changed.connect(self._draw_afresh)

    def _draw_afresh(self) -> None:
        self.leaving.emit()
        self.moved.emit()

    def look_again(self) -> None:
        """After the game, its notes or the wording may have changed."""
        self.leaving.emit()
        self._find()
        self.moved.emit()

    def take_in(self) -> None:
        """After the record may have changed elsewhere."""
        if record_of(self.session) != self.record:
            self._read()
            self.edited.emit()

    def edit(self, change: Callable[[Debrief], Debrief]) -> None:
        before = record_of(self.session)
        if (after := change(before)) != before:
            # Until it is written down, the current card is only the first unasked one, and a mark would move it.
            self._keep(after.changed(part=self.part.id, card=self.card.key))
            self.edited.emit()

    def note(self, card: Card, **changes: Any) -> None:
        self.edit(lambda record: self._noted(record, card, **changes))

    def _noted(self, record: Debrief, card: Card, **changes: Any) -> Debrief:
        """Once a moment has been talked about, later play must not change which moments are kept."""
        pinned = {"moments": self.picks} if card.moment else {}
        return record.changed(**pinned).with_talk(card.key, **changes)

    def spoken(self, card: Card) -> Card:
        """The same card in the group's language, to say aloud."""
        return self._spoken.get(card.key, card)

    def asked(self, card: Card) -> bool:
        return self.record.talk_of(card.key).asked

    # Along the path

    def go(self, part: Part, card: Card) -> None:
        self._rearrange(lambda record: moved_to(record, self.session.clock, self.parts, part, card))

    def go_to(self, key: str) -> None:
        self.leaving.emit()
        if there := [(part, card) for part in self.parts for card in part.cards if card.key == key]:
            self.go(*there[0])

    def forward(self, *, asked: bool) -> None:
        self.leaving.emit()
        record = record_of(self.session).changed(part=self.part.id, card=self.card.key)
        if asked:
            record = self._noted(record, self.card, asked=True)
        if ahead := following(self.parts, record):
            self._rearrange(lambda _before: moved_to(record, self.session.clock, self.parts, *ahead))
        else:
            self.edit(lambda _before: record)
            self.bridge.do(ShowPage(page="report"))

    def back(self) -> None:
        if behind := preceding(self.parts, self.record):
            self.go(*behind)

    def set_wording(self, wording: str) -> None:
        self.bridge.do(SetDetails(details={"wording": wording}))
        self.bridge.record_changed.emit("details")
        self.bridge.check_saving()
        self.look_again()

    # Key moments

    @property
    def picks(self) -> list[Pick]:
        return [pick_of(moment) for moment in self.moments]

    def moment_at(self, number: int, table: int = 0) -> Moment:
        """What was found at that step, or else the step plainly told."""
        there = [moment for moment in self.found if moment.step == number and not moment.sides]
        here = self.session.at(table)
        plain = plain_moment(here.game, here.history.steps, number)
        plain = at_table(plain, table) if here.is_workshop else plain
        return max(there, key=lambda moment: moment.weight, default=plain)

    def add_moment(self, moment: Moment, position: int | None = None) -> None:
        """With no position, it goes before the first that happened later, or in a workshop last."""
        picks = [pick for pick in self.picks if pick != pick_of(moment)]
        if position is None and self.session.is_workshop:
            position = len(picks)
        elif position is None:
            position = next((index for index, pick in enumerate(picks) if pick.step > moment.step), len(picks))
        picks.insert(position, pick_of(moment))
        self._rearrange(lambda record: record.changed(moments=picks))

    def drop_moment(self, moment: Moment) -> None:
        picks = self.picks
        position = picks.index(pick_of(moment))
        del picks[position]
        self._rearrange(lambda record: record.changed(moments=picks))
        self._removed(_("Dropped “{title}”.").format(title=moment.title), partial(self.add_moment, moment, position))

    # Own questions and takeaways

    def remove(self, number: int) -> None:
        self.leaving.emit()
        items: list[OwnQuestion | Takeaway] = [*self.record.own_questions, *self.record.takeaways]
        item = next(one for one in items if one.number == number)
        self._rearrange(lambda record: record.without(item))
        text = _("Takeaway removed.") if isinstance(item, Takeaway) else _("Question removed.")
        self._removed(text, partial(self._rearrange, lambda record: record.restored(item)))

    @property
    def ways_back(self) -> list[Callable[[], None]]:
        """One for each thing that was removed in this part."""
        return self._ways_back.setdefault(self.part.id, [])

    def bring_back(self) -> None:
        """Whatever was removed last."""
        self.ways_back.pop()()

    def _removed(self, text: str, way_back: Callable[[], None]) -> None:
        self.ways_back.append(way_back)
        self.removed.emit(text)

    def _rearrange(self, change: Callable[[Debrief], Debrief]) -> None:
        self.leaving.emit()
        self._keep(change(record_of(self.session)))
        self.moved.emit()

    def _keep(self, record: Debrief) -> None:
        self.record = record
        self.bridge.keep(RECORD, record)
        self._read()

    def _find(self) -> None:
        codes = {current_language(), self.session.group_language}
        self._found = {code: language(code)(all_found)(self.session, self.session.game) for code in codes}
        self.found = self._found[current_language()]
        self._read()

    def _read(self) -> None:
        game, wording = self.session.game, self.session.details.wording
        self.record = record_of(self.session)
        minutes = length(self.session.clock, self.record)
        for code, found in self._found.items():
            with language(code):
                moments = all_kept(self.session, game, self.record, found)
                workshop, hidden = self.session.is_workshop, still_to_uncover(self.session)
                parts = guided_path(game, wording, self.record, moments, minutes, workshop=workshop, to_uncover=hidden)
            if found is self.found:
                self.moments, self.parts = moments, parts
            if code == self.session.group_language:
                self._spoken = {card.key: card for part in parts for card in part.cards}
        self.part, self.card = place(self.parts, self.record)

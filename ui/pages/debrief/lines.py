"""Lists of typed lines that always end in an empty one: takeaways, and the facilitator's own questions."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QCheckBox, QScrollArea, QWidget

from console.debrief.names import names_in
from console.debrief.room import everybody
from console.i18n import _, listed, pgettext
from console.session.debrief_record import Debrief, OwnQuestion, Takeaway, TakeawayKind
from ui.pages.debrief.fields import SavedLine, TickRow
from ui.pages.debrief.guide import Guide
from ui.panels.overlays import announce
from ui.widgets import button, column, icon_button, label, row


class TypedLine(QWidget):
    """It joins the record with its first word."""

    begun = Signal()

    def __init__(self, guide: Guide, item: OwnQuestion | Takeaway | None, name: str, hint: str) -> None:
        super().__init__()
        self.guide = guide
        self.number = item.number if item else None
        self.field = SavedLine(name, item.text if item else "", self._save, hint)
        self.remove = icon_button("trash", _("Remove"), self._remove)
        self.remove.setEnabled(item is not None)

    def add_to(self, record: Debrief, text: str) -> Debrief:
        raise NotImplementedError

    def _remove(self) -> None:
        if self.number is not None:
            self.guide.remove(self.number)

    def _save(self, text: str) -> None:
        if (number := self.number) is not None:
            self.guide.edit(lambda record: record.edited(number, text=text))
        elif text.strip():
            self.guide.edit(lambda record: self.add_to(record, text))
            self.number = self.guide.record.last_number
            self.remove.setEnabled(True)
            self.begun.emit()


class TakeawayLine(TypedLine):
    def __init__(self, guide: Guide, kind: TakeawayKind, item: Takeaway | None) -> None:
        hint = _("One person's commitment") if kind == "commitment" else _("In the group's own words")
        super().__init__(guide, item, _("Takeaway"), hint)
        self._kind = kind
        self.shared = QCheckBox(pgettext("put in the participants' report", "Share"))
        self.shared.setAccessibleName(_("Share in the participants' report"))
        # A commitment is one person's, so sharing it takes a yes from them.
        self.shared.setChecked(item.shared if item else kind != "commitment")
        self.warning = label(role="small", wrap=True)
        self.warning.setProperty("tone", "warning")
        self.setLayout(column(row(self.field, self.shared, self.remove, spacing=6), self.warning, spacing=2))
        self.shared.toggled.connect(self._share)
        self.field.textChanged.connect(self._point_out_names)
        self._point_out_names()
        self.field.keep_private(not self.shared.isChecked())

    def add_to(self, record: Debrief, text: str) -> Debrief:
        return record.with_takeaway(self._kind, text, shared=self.shared.isChecked())

    def _share(self, shared: bool) -> None:
        if (number := self.number) is not None:
            self.guide.edit(lambda record: record.edited(number, shared=shared))
        self.field.keep_private(not shared)
        self._point_out_names()

    def _point_out_names(self) -> None:
        session, shared = self.guide.session, self.field.text() if self.shared.isChecked() else ""
        names = names_in(shared, everybody(session), session.group_language)
        self.warning.setText(_("Named here: {names}. Reword it, or do not share it.").format(names=listed(list(names))))
        if names and self.warning.isHidden():
            announce(self, self.warning.text())
        self.warning.setVisible(bool(names))


class QuestionLine(TypedLine):
    def __init__(self, guide: Guide, item: OwnQuestion | None) -> None:
        super().__init__(guide, item, _("Your own question"), _("Type a question of your own"))
        self._part = guide.part.id
        self.tick = TickRow()
        self.ask = button(_("Ask"), self._ask)
        self.setLayout(row(8, self.tick, self.field, self.ask, self.remove, spacing=6))
        self.field.textChanged.connect(self._show_state)
        guide.edited.connect(self._show_state)
        self._show_state()

    def add_to(self, record: Debrief, text: str) -> Debrief:
        return record.with_question(self._part, text)

    def _key(self) -> str:
        return next((one.key for one in self.guide.record.own_questions if one.number == self.number), "")

    def _ask(self) -> None:
        self.field.saver.flush()
        self.guide.go_to(self._key())

    def _show_state(self) -> None:
        self.ask.setEnabled(bool(self.field.text().strip()))
        self.tick.set_done(self.guide.record.talk_of(self._key()).discussed)


class TypedLines(QWidget):
    def __init__(self, lines: Sequence[TypedLine], empty_line: Callable[[], TypedLine]) -> None:
        super().__init__()
        self.lines: list[TypedLine] = []
        self._empty_line = empty_line
        self._layout = column(spacing=6)
        self.setLayout(self._layout)
        for line in lines:
            self._add(line)
        self._grow()

    def begin_line(self, typed: str) -> None:
        self._to_empty_line()
        self.lines[-1].field.insert(typed)

    def _grow(self) -> None:
        self._add(self._empty_line())

    def _add(self, line: TypedLine) -> None:
        self._layout.addWidget(line)
        if self.lines:
            line.show()
            QWidget.setTabOrder(self.lines[-1].remove, line.field)
        self.lines.append(line)
        line.begun.connect(self._grow)
        line.field.returnPressed.connect(self._to_empty_line)

    def _to_empty_line(self) -> None:
        self.lines[-1].field.setFocus()
        # The new line has its place only once the layout has run.
        QTimer.singleShot(0, self, self._scroll_to_end)

    def _scroll_to_end(self) -> None:
        area = self.parentWidget()
        while area is not None and not isinstance(area, QScrollArea):
            area = area.parentWidget()
        if area is not None:
            area.ensureWidgetVisible(self.lines[-1])

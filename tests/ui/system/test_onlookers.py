"""While others can see the screen, nothing private is on it, and notes can still be taken."""

import pytest
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QAbstractItemView, QWidget

from console.session.commands import AddNote
from console.session.debrief_record import record_of
from tests.ui.driving import key, press, settle, type_text, visible_text
from tests.ui.games.siep.lesson import choose, keys, offered, open_tab, sit_down
from ui.audience import mirroring
from ui.system.onlookers import onlookers
from ui.system.settings import StoredSettings, settings


def readable(window):
    """All that an eye or a screen reader can get from the window."""
    settle()
    words = [visible_text(window)]
    for one in filter(QWidget.isVisible, window.findChildren(QWidget)):
        face = QAccessible.queryAccessibleInterface(one)
        kinds = (QAccessible.Text.Name, QAccessible.Text.Value, QAccessible.Text.Description)
        words += [one.toolTip(), *map(face.text, kinds)]
        if isinstance(one, QAbstractItemView):
            words += [str(one.model().index(row, 0).data()) for row in range(one.model().rowCount())]
    return "\n".join(words)


def switch(window):
    key(window, Qt.Key.Key_F9)


def go_to(view, wanted):
    guide = view.pages["debrief"].guide
    guide.go_to(next(card.key for part in guide.parts for card in part.cards if wanted(card)))
    settle()


def test_one_key_hides_notes_and_the_coach_and_is_remembered(window, playing, open_window):
    page = playing.pages["play"]
    playing.bridge.do(AddNote(text="Bo sulks"))
    page.notes.edit(1)
    playing.bridge.tick()
    assert ("sulks" in readable(window), playing.coach.isVisible()) == (True, True)
    switch(window)
    page.notes.edit(1)
    assert ("sulks" in readable(window), playing.coach.isVisible()) == (False, False)
    assert page.chart.marks_near(0, 5) == []
    assert StoredSettings(settings().path).others_can_see
    switch(window)
    assert ("sulks" in readable(window), playing.coach.isVisible()) == (True, True)


def test_a_note_is_taken_without_being_readable(window, playing):
    type_text(window, "nquiet")
    press(window, "Others can see this screen")
    type_text(window, " one")
    assert "quiet" not in readable(window)
    key(window, Qt.Key.Key_Return)
    assert [note.text for note in playing.session.notes.values()] == ["quiet one"]
    assert "quiet" not in readable(window)
    assert "1 note hidden" in visible_text(window)


def test_a_hint_goes_and_cannot_be_asked_for(window, qtbot):
    table = sit_down(window, dealt=False, map=False)
    keys(table, "1112" + "2220")
    open_tab(table, "Hints")
    choose(table, "hint")
    qtbot.waitUntil(lambda: bool(table.board.hints.hint.text()))
    switch(window)
    next(one for one in table.commands() if one.objectName() == "action-hint").trigger()
    assert (table.board.hints.hint.text(), offered(table, "hint").isEnabled()) == ("", False)
    assert "Hidden while others" in visible_text(table)


def test_the_debrief_hides_answers_and_notes_and_still_takes_answers(window, playing):
    playing.bridge.do(AddNote(text="Bo sulks", starred=True))
    playing.bridge.act(playing.session.ending)
    playing.show_page("debrief")
    go_to(playing, lambda card: card.moment)
    playing.pages["debrief"].next.setFocus()
    type_text(window, "felt lost")
    assert all(word in readable(window) for word in ("sulks", "felt lost"))
    switch(window)
    type_text(window, "was cross")
    assert not any(word in readable(window) for word in ("sulks", "felt lost", "was cross"))
    switch(window)
    assert [talk.answers for talk in record_of(playing.session).talk.values()] == ["felt lost\nwas cross"]
    assert "was cross" in readable(window)


def test_a_commitment_that_is_not_shared_is_hidden(window, playing):
    playing.bridge.act(playing.session.ending)
    playing.show_page("debrief")
    playing.pages["debrief"].guide.edit(lambda record: record.with_takeaway("commitment", "See a doctor", shared=False))
    go_to(playing, lambda card: card.kind == "commitment")
    assert "doctor" in readable(window)
    switch(window)
    assert "doctor" not in readable(window)


@pytest.mark.parametrize(("left", "mirrored"), [(0, True), (1366, False)])
def test_the_switch_is_offered_once_when_displays_are_mirrored(window, playing, monkeypatch, left, mirrored):
    class Display:
        def __init__(self, left):
            self.geometry = lambda: QRect(left, 0, 1366, 768)

    class System:
        screens = staticmethod(lambda: [Display(0), Display(left)])

    monkeypatch.setattr(mirroring, "QGuiApplication", System)
    playing.mirror_watch.look()
    assert bool(playing.notices.says("mirrored")) == mirrored
    if mirrored:
        press(window, "Hide it now")
        assert onlookers().present
        switch(window)
        assert not playing.notices.says("mirrored")

from base64 import b64encode
from random import Random

import pytest
from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QSpinBox

from console.games import FOLDERS
from console.packs import library, shipped_pack
from console.packs.checks import examine
from console.packs.files import read_pack_file, write_pack_file
from tests.ui.driving import RIDGE, answer_file_dialog, click, key, press, settle, type_text, visible_text
from ui.editor.form import PackForm
from ui.editor.sections import DeckEditor
from ui.look.theme import apply_theme
from ui.pages.packs import PacksPage

pytestmark = pytest.mark.slow

CTRL = Qt.KeyboardModifier.ControlModifier


@pytest.fixture
def open_page(qtbot):
    def make(game_id=RIDGE):
        apply_theme(QApplication.instance(), "light")
        page = PacksPage(game_id)
        qtbot.addWidget(page)
        page.resize(1366, 700)
        page.show()
        page.activateWindow()
        qtbot.waitUntil(page.isActiveWindow)
        return page

    return make


@pytest.fixture
def page(open_page):
    return open_page()


@pytest.fixture
def editor(page):
    press(page, "Edit a copy")
    return page.editor


def own(game_id=RIDGE):
    return [entry for entry in library.available_packs(game_id) if not entry.shipped]


def tab(editor, title):
    editor.tabs.setCurrentIndex([editor.tabs.tabText(at) for at in range(editor.tabs.count())].index(title))
    settle()
    return editor.section


def pick(text):
    menu = QApplication.activePopupWidget()
    action = next(action for action in menu.actions() if action.text() == text)
    QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(action).center())
    settle()


def retype(widget, text):
    widget.setFocus()
    widget.selectAll()
    type_text(widget.window(), text)


def test_looking_at_every_card_changes_and_keeps_nothing(open_page):
    for game_id in FOLDERS:
        page = open_page(game_id)
        press(page, "Edit a copy")
        for index in range(page.editor.tabs.count()):
            page.editor.tabs.setCurrentIndex(index)
            settle()
            if isinstance(deck := page.editor.section, DeckEditor):
                for at in range(deck.list.count()):
                    deck.list.setCurrentRow(at)
                    settle()
                    assert deck.preview.title.text() == deck.list.item(at).text()
                    assert not deck.form.area.horizontalScrollBar().maximum()
        assert page.width() == 1366
        assert page.editor.draft.done == []
        edited = {name for section in page.editor.sections for name in section.owned()}
        assert set(type(examine(page.editor.draft.data).pack).model_fields) - edited == {"format", "game"}
        press(page, "Packs")
        assert own(game_id) == []


def test_typing_is_one_named_step_and_is_saved_in_a_copy(page, editor, qtbot):
    retype(editor.section.inputs["title",], "ward {x}")
    qtbot.waitUntil(lambda: [entry.title for entry in own()] == ["ward {x}"])
    assert editor.undo_button.text() == "Undo: change “Name of the pack”"
    assert library.available_packs(RIDGE)[0].title == "Resilience Ridge"
    key(page, Qt.Key.Key_Z, CTRL)
    assert editor.section.inputs["title",].text() == "Resilience Ridge (copy)"
    tab(editor, "Skills")
    click(editor.redo_button)
    assert QApplication.focusWidget().text() == "ward {x}"


def test_a_card_is_composed_read_back_copied_and_removed(page, editor):
    deck = tab(editor, "Events")
    press(deck, "Add")
    retype(QApplication.focusWidget(), "bleep")
    press(deck, "Add an effect")
    pick("Roll the die")
    first = ("events", 17, "effects", 0, "results", 0)
    click(deck.form.inputs[*first, "faces", 4])
    press(deck, "Add an effect")
    pick("Let the group choose")
    press(deck, "Add an effect")
    pick("Change Energy or Motivation")
    retype(deck.form.inputs[*first, "effects", 0, "options", 0, "effects", 0, "energy"], "-2")
    assert deck.preview.title.text() == "bleep"
    assert deck.preview.effect.text().startswith("Roll the die. 1–4: Yes: −2 Energy. No: Nothing happens.")
    press(deck, "Copy")
    deck.list.setCurrentRow(0)
    press(deck, "Remove this card")
    assert editor.undo_button.accessibleName() == "Undo: remove “Extra Food from Fishing”"
    press(page, "Packs")
    events = library.load_pack(page.chosen())["events"]
    assert [event["title"] for event in (events[0], *events[-2:])] == ["Conversation", "bleep", "bleep (copy)"]


def test_a_problem_is_shown_in_place_and_its_draft_outlives_a_crash(editor, open_page, qtbot):
    form = tab(editor, "Rules")
    retype(form.inputs["bars", "red_up_to"], "11")
    assert "The red and green zones overlap." in visible_text(form)
    qtbot.waitUntil(lambda: bool(own()) and library.load_draft(own()[0]) is not None)
    assert library.load_pack(own()[0])["bars"]["red_up_to"] == 3

    again = open_page()
    again.list.setCurrentItem(again.list.topLevelItem(again.list.topLevelItemCount() - 1))
    press(again, "Edit")
    press(again, "Show me")
    assert QApplication.focusWidget().accessibleName() == "Green from"
    assert again.editor.section.inputs["bars", "red_up_to"].value() == 11
    press(again, "Back to the last good version")
    assert again.may_leave()
    assert library.load_draft(own()[0]) is None


def test_work_that_cannot_be_saved_is_not_left_unasked(page, editor):
    library.packs_folder().write_text("in the way")
    retype(editor.section.inputs["title",], "ward")
    QTimer.singleShot(0, lambda: press(QApplication.activeModalWidget(), "Keep editing"))
    assert not page.may_leave()
    assert editor.status.text() == "Not saved."
    library.packs_folder().unlink()
    press(page, "Try again")
    assert [entry.title for entry in own()] == ["ward"]


def test_duplicate_export_remove_bring_back_and_import(page, tmp_path, qtbot):
    press(page, "Duplicate")
    answer_file_dialog(tmp_path / "ward")
    press(page, "Export…")
    qtbot.waitUntil(lambda: not page.saver.work.busy)
    assert read_pack_file(tmp_path / "ward.toml") == library.load_pack(own()[0])
    press(page, "Remove")
    assert own() == []
    press(page, "Bring back…")
    pick("Resilience Ridge (copy)")
    assert page.chosen() == own()[0]

    write_pack_file(tmp_path / "school.toml", shipped_pack("siep") | {"title": "Our school"})
    answer_file_dialog(tmp_path / "school.toml")
    press(page, "Import a pack…")
    assert (page.games.value(), page.chosen().title) == ("siep", "Our school")
    (tmp_path / "bad.toml").write_text("title = Ward")
    answer_file_dialog(tmp_path / "bad.toml")
    press(page, "Import a pack…")
    assert "bad.toml: Line 1" in page.banner.text()


def test_a_pack_prints(page, tmp_path, qtbot):
    answer_file_dialog(tmp_path / "set.pdf")
    press(page, "Print a set…")
    qtbot.waitUntil(lambda: not page.saver.work.busy, timeout=60_000)
    assert (tmp_path / "set.pdf").read_bytes().startswith(b"%PDF")


def test_a_photo_travels_last_and_folded(qapp, tmp_path):
    picture = QImage(64, 64, QImage.Format.Format_RGB32)
    picture.fill(0x336699)
    picture.save(str(tmp_path / "board.jpg"))
    photo = {"background": True, "jpeg": b64encode((tmp_path / "board.jpg").read_bytes()).decode()}
    pack = {"photo": photo} | shipped_pack(RIDGE)
    write_pack_file(tmp_path / "pack.toml", pack)
    assert read_pack_file(tmp_path / "pack.toml") == pack
    last = (tmp_path / "pack.toml").read_text(encoding="utf-8").split("\n[")[-1]
    assert last.startswith("photo]")
    assert max(map(len, last.splitlines())) == 100


def cancel_any_dialog():
    if dialog := QApplication.activeModalWidget():
        dialog.reject()


@pytest.mark.parametrize("game_id", FOLDERS)
def test_random_editing_keeps_a_pack_s_shape_and_undoes_whole(game_id, open_page):
    page, random = open_page(game_id), Random(3)
    press(page, "Edit a copy")
    editor, start = page.editor, page.editor.draft.data
    for index in range(editor.tabs.count()):
        editor.tabs.setCurrentIndex(index)
        for _step in range(8 if isinstance(editor.section, DeckEditor | PackForm) else 0):
            settle()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            kinds = (QAbstractButton, QComboBox, QSpinBox)
            found = [one for kind in kinds for one in editor.section.findChildren(kind)]
            usable = [one for one in found if one.isEnabled() and one.isVisibleTo(editor)]
            match random.choice(usable or [None]):
                case QComboBox() as box:
                    box.setCurrentIndex(random.randrange(box.count()))
                case QSpinBox() as box:
                    box.setValue(random.randint(box.minimum(), box.maximum()))
                case QAbstractButton() as tool:
                    QTimer.singleShot(0, cancel_any_dialog)
                    tool.click()
            if menu := QApplication.activePopupWidget():
                menu.close()
                random.choice(menu.actions()).trigger()
            assert not examine(editor.draft.data).misshapen
    assert editor.draft.data != start
    while editor.draft.done:
        click(editor.undo_button)
    assert editor.draft.data == start

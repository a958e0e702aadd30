import json
import shutil
import sys

import pytest
from PySide6.QtCore import QRect, QSize, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from console.session import Session
from console.storage.library import sessions_folder
from console.storage.mishaps import log_path
from tests.ui.driving import RIDGE, answer_file_dialog, click, key, press, take_back, visible_text
from ui.shell.mishaps import catch_mishaps
from ui.system.geometry import visible_place
from ui.system.settings import StoredSettings


def test_the_first_roll_is_four_inputs_from_launch_and_is_stored(window):
    click(window.home.new_buttons[RIDGE])
    press(window, "Continue to the brief")
    press(window, "Start the game")
    key(window, Qt.Key.Key_Space)
    (path,) = sessions_folder().glob("*.tableside")
    assert Session.open(path, read_only=True).undo_name.startswith("roll of")


def test_set_up_deals_all_characters_and_takes_the_values_of_a_box(window):
    click(window.home.new_buttons[RIDGE])
    form = window.page.form
    click(form.count.buttons["3"])
    QTest.keyClicks(form.names[1], "<i>Bo & co")
    click(form.board.buttons["box"])
    click(form.box_button)
    box = window.page.form
    box.bars["red_up_to"].setText("10")
    press(window, "Done")
    assert window.page.message.text() == "At “The bars”: The red and green zones overlap."
    box.bars["red_up_to"].setText("2")
    box.skills.rows[0].title.setText("Speech")
    box.skills.rows[0].owner.setCurrentText("Headmaster")
    box.skills.rows[0].numbers["motivation"].setText("4")
    press(window, "Done")
    press(window, "Continue to the brief")
    view = window.view.bridge.scene.view
    assert (view.board, view.dice, view.bars.red_up_to) == (None, "table", 2)
    assert view.characters[1].skills[0].motivation == 4
    assert sorted(sum(one.player == seat for one in view.characters) for seat in range(3)) == [1, 2, 2]
    assert view.players[1] == "<i>Bo & co"


def test_a_role_play_card_is_shown_only_on_request(window, playing):
    click(playing.stages.buttons["brief"])
    press(window, "2. Characters")
    emotion = playing.bridge.scene.view.characters[0].role.emotion
    assert emotion not in visible_text(window)
    press(window, "Show role-play card")
    press(window, "Lift the cover")
    assert emotion in visible_text(window)
    take_back(window)
    assert emotion not in visible_text(window)


def test_the_rules_can_be_searched_during_play(window, playing):
    key(window, Qt.Key.Key_F1)
    rules = playing.drawer.contents["rules"]
    QTest.keyClicks(rules.search, "twisted")
    assert "3 off the die" in rules.text.toPlainText()
    assert "Beehive" not in rules.text.toPlainText()
    assert QApplication.activeModalWidget() is None


def test_after_a_crash_the_console_offers_to_resume(playing, open_window):
    playing.bridge.act({"do": "roll", "die": 5})
    playing.session.journal.close()
    after = open_window()
    press(after.home.resume, "Resume")
    assert after.view.session.undo_name == "roll of 5"
    after.go_home()
    assert not after.home.resume.isVisible()


def test_a_second_window_is_refused_an_open_session(playing, open_window):
    second = open_window()
    assert not second.home.resume.isVisible()
    click(second.home.recent_buttons[0])
    assert second.view is None
    assert "already open" in second.notices.says("file")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not let an open file's folder be removed")
def test_when_the_folder_vanishes_play_goes_on_and_can_be_saved_elsewhere(window, playing, tmp_path):
    shutil.rmtree(sessions_folder())
    key(window, "2")
    assert "no longer there" in playing.notices.says("saving")
    answer_file_dialog(tmp_path / "rescued")
    press(playing.notices, "Save elsewhere…")
    assert not playing.notices.says("saving")
    assert Session.open(tmp_path / "rescued.tableside", read_only=True).undo_name == "roll of 2"
    window.go_home()
    assert len(window.home.recent_buttons) == 1


def test_a_session_starts_even_where_no_file_can_be_made(home, window, tmp_path):
    (home / "sessions").write_text("a file where the folder should be")
    click(window.home.new_buttons[RIDGE])
    press(window, "Continue to the brief")
    assert "not being saved" in window.notices.says("saving")
    QTimer.singleShot(0, lambda: press(QApplication.activeModalWidget(), "Cancel"))
    assert not window.close()
    answer_file_dialog(tmp_path / "here.tableside")
    press(window.notices, "Save elsewhere…")
    assert window.close()


def test_a_foreign_file_gets_a_message_and_is_left_alone(window, tmp_path):
    path = tmp_path / "holiday.tableside"
    path.write_bytes(b"JFIF" * 500)
    answer_file_dialog(path)
    press(window, "Open a file…")
    assert window.notices.says("file") == f"{path}: This is not a Tableside session."
    assert path.read_bytes() == b"JFIF" * 500


def test_the_example_can_be_played_on_and_stores_nothing(window):
    click(window.home.example_buttons[RIDGE])
    assert window.view.bridge.scene.view.outcome == "won"
    press(window.notices, "Play on from halfway")
    assert window.view.bridge.scene.sight.prompt.awaiting == "move"
    window.view.bridge.tick()
    assert not window.notices.says("reminder")
    window.close()
    assert not sessions_folder().exists()


def test_beside_the_drawer_a_notice_leaves_the_question_in_sight(window, playing):
    playing.notices.say("reminder", "5 minutes left. Tell the group.")
    click(playing.rules_button)
    table, notice = playing.pages["play"].table, playing.notices

    def area(widget):
        return widget.rect().translated(widget.mapTo(window, widget.rect().topLeft()))

    assert notice.isVisible()
    assert area(playing).contains(area(notice))
    assert not any(area(notice).intersects(area(one)) for one in (table.recent, table.now, playing.drawer))


@pytest.mark.qt_no_exception_capture
def test_an_unexpected_error_is_logged_and_play_goes_on(window, playing, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    catch_mishaps(lambda text: window.notices.say("mishap", text, "danger"))
    playing.bridge.changed.connect(lambda: 1 / 0)
    key(window, "6")
    assert "nothing is lost" in window.notices.says("mishap")
    assert "ZeroDivisionError" in log_path().read_text()
    assert Session.open(playing.session.journal.path, read_only=True).undo_name == "roll of 6"


@pytest.mark.parametrize("content", [b"{broken", b"[1]", b"", b"\xff\x00\xfe"])
def test_damaged_settings_are_set_aside_with_a_message(home, open_window, content):
    (home / "settings.json").write_bytes(content)
    assert "settings could not be read" in open_window().notices.says("settings")
    assert (home / "settings-damaged.json").read_bytes() == content


def test_settings_keep_what_another_console_stored_and_ignore_a_value_of_the_wrong_kind(tmp_path):
    path = tmp_path / "settings.json"
    path.write_text(json.dumps({"theme": 7}), encoding="utf-16")
    one, other = StoredSettings(path), StoredSettings(path)
    one.muted = True
    other.report_paper = "letter"
    assert StoredSettings(path).muted is True
    assert StoredSettings(path).theme == "system"


def test_a_bad_setting_falls_back_alone_and_unknown_keys_survive_a_write(tmp_path):
    path = tmp_path / "settings.json"
    stored = {"theme": "pink", "text_size": True, "elsewhere": ["a", 7], "siep/adult": "Ms Oak", "later": {"a": 1}}
    path.write_text(json.dumps(stored))
    found = StoredSettings(path)
    assert (found.theme, found.text_size, found.elsewhere, found.siep_adult) == ("system", 100, ["a"], "Ms Oak")
    found.export_folder = "reports"
    assert json.loads(path.read_text()) == {"format": 1, **stored, "export-folder": "reports"}


@pytest.mark.parametrize(
    "saved", [QRect(5000, 100, 900, 600), QRect(-1900, -50, 800, 600), QRect(1000, 500, 3000, 2000), QRect()]
)
def test_a_window_comes_back_wholly_on_a_screen_that_is_there(saved):
    screens = [QRect(0, 0, 1366, 728), QRect(-1920, 0, 1920, 1080)]
    place = visible_place(saved, screens, QSize(1440, 860))
    assert any(screen.contains(place) for screen in screens)


def test_a_pack_is_made_in_the_middle_of_set_up_without_losing_what_was_typed(window):
    click(window.home.new_buttons[RIDGE])
    setup = window.page
    QTest.keyClicks(setup.form.names[0], "Wanda")
    click(setup.packs_button)
    press(window, "Duplicate")
    title = window.page.chosen().title
    press(window, "Use this pack")
    press(window, "Continue to the brief")
    assert (window.view.session.game.pack.title, window.view.session.game.names[0]) == (title, "Wanda")
    window.go_home()
    press(window, "Make a game your own")
    assert title in [entry.text(0) for entry in window.page.list.findItems("", Qt.MatchFlag.MatchContains)]

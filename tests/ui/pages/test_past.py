import os
import shutil
from datetime import datetime, timedelta
from threading import Event
from time import monotonic, sleep

import pytest
from PySide6.QtTest import QTest

from console.games import game_class
from console.report import files
from console.scripts import ScriptTime
from console.session import Session
from console.session.debrief_record import RECORD, Debrief
from console.storage.library import new_session_path
from tests.ui.driving import RIDGE, answer_file_dialog, click, press, settle
from ui.pages.past import finder as past_finder
from ui.pages.past import page as past
from ui.system import work
from ui.system.onlookers import onlookers

pytestmark = pytest.mark.slow


TYPED = ["Zoë", "Wardrobe", "Quokka", "Narwhal", "Ocelot", "Pangolin", "Axolotl"]


def stored(group, days_ago=0):
    time = ScriptTime(datetime.now().astimezone() - timedelta(days=days_ago))
    session = Session.new(game_class(RIDGE)({"players": ["Zoë", "Bo", "Cy"]}), time, group=group)
    session.save_as(new_session_path(RIDGE, session.details.started))
    session.act({"do": "roll", "die": 4})
    note = session.add_note(text="Quokka " * 900, tags=["support"], player=0)
    session.edit_note(note.number, text=f"Narwhal of {group}")
    debrief = Debrief(help_person="Axolotl").with_talk("q", asked=True, answers="Ocelot")
    session.keep(RECORD, debrief.with_takeaway("keep", "Pangolin", shared=True))
    session.close()
    return session.journal.path


def shown(page):
    items = map(page.list.topLevelItem, range(page.list.topLevelItemCount()))
    return sorted(item.text(2) for item in items if not item.isHidden())


@pytest.fixture
def paths():
    return stored("Wardrobe"), stored("Night shift", days_ago=200)


def finish(page):
    deadline = monotonic() + 30
    while page.busy:
        assert monotonic() < deadline
        sleep(0.002)
        settle()
    return page


def past_page(window, search):
    press(window, "All sessions")
    QTest.keyClicks(window.page.search, search)
    finish(window.page).list.selectAll()
    return window.page


@pytest.mark.parametrize(
    ("search", "groups"),
    [("ZOE", ["Night shift", "Wardrobe"]), ("narwhal night", ["Night shift"]), ("' OR 1=1", []), ("quokka", [])],
)
def test_search_finds_names_and_notes_whatever_their_case_and_accents(paths, window, search, groups):
    assert shown(past_page(window, search)) == groups


def test_a_found_session_reopens(paths, window):
    click(past_page(window, "night").open_button)
    assert window.view.session.details.group == "Night shift"


def test_anonymising_leaves_the_game_and_not_a_byte_of_what_was_typed(paths, window, tmp_path):
    os.link(paths[0], tmp_path / "old bytes")
    page = past_page(window, "wardrobe")
    click(page.anonymise_button)
    press(page.banner, "Anonymise")
    finish(page)
    everything = paths[0].read_bytes() + (tmp_path / "old bytes").read_bytes()
    assert [word for word in TYPED if word.encode() in everything] == []
    session = Session.open(paths[0], read_only=True)
    assert session.undo_name == "roll of 4"
    assert [note.tags for note in session.notes.values()] == [("support",)]
    assert sorted(paths[0].parent.iterdir()) == sorted(paths)
    assert b"Narwhal" in paths[1].read_bytes()


def test_erasing_asks_first_and_overwrites_the_bytes(paths, window, tmp_path):
    os.link(paths[0], tmp_path / "old bytes")
    page = past_page(window, "wardrobe")
    click(page.erase_button)
    press(page.banner, "Keep")
    assert paths[0].exists()
    click(page.erase_button)
    press(page.banner, "Erase")
    finish(page)
    assert [path.exists() for path in paths] == [False, True]
    assert set((tmp_path / "old bytes").read_bytes()) == {0}


def test_a_session_that_is_open_elsewhere_is_not_erased(paths, window):
    elsewhere = Session.open(paths[0])
    page = past_page(window, "wardrobe")
    click(page.erase_button)
    press(page.banner, "Erase")
    finish(page)
    assert "Close it first" in page.banner.text()
    elsewhere.close()
    assert Session.open(paths[0], read_only=True).details.group == "Wardrobe"


def test_the_retention_period_asks_before_it_erases(paths, window, qtbot):
    retention = past_page(window, "").retention
    retention.setCurrentIndex(retention.findData(6))
    window.go_home()
    qtbot.waitUntil(window.home.retention.isVisible)
    assert window.home.retention.text() == "1 session is older than you chose to keep."
    assert paths[1].exists()
    press(window.home.retention, "Review")
    press(window.page.banner, "Erase")
    finish(window.page)
    assert [path.exists() for path in paths] == [True, False]


def test_one_report_for_a_funder_covers_the_selected_sessions(paths, window, tmp_path, qtbot):
    page = past_page(window, "")
    answer_file_dialog(tmp_path / "funder.html")
    click(page.funder_button)
    qtbot.waitUntil(lambda: page.saver.text() == "Saved as funder.html", timeout=20_000)
    report = (tmp_path / "funder.html").read_text(encoding="utf-8")
    assert "2 sessions" in report
    assert [word for word in TYPED if word in report] == []


@pytest.fixture
def many(monkeypatch):
    """More than are read at once."""
    monkeypatch.setattr(past_finder, "READ_AT_ONCE", 1)
    return [stored(f"Class {number}", days_ago=100 * number) for number in range(5)]


@pytest.fixture
def hold(monkeypatch):
    """Makes a function wait at its call of this number until the returned event is set."""
    monkeypatch.setattr(work, "SECONDS_BETWEEN_REPORTS", 0)
    go_on, calls = Event(), []

    def at(module, name, number):
        original = getattr(module, name)

        def held(*given):
            calls.append(given)
            assert len(calls) != number or go_on.wait(30)
            return original(*given)

        monkeypatch.setattr(module, name, held)
        return go_on

    yield at
    go_on.set()


def cancel_at(qtbot, progress, count, go_on):
    qtbot.waitUntil(lambda: progress.isVisible() and progress.count.text() == count)
    click(progress.cancel_button)
    go_on.set()


def test_many_sessions_are_listed_by_their_day_and_the_overdue_ones_offered(many, window):
    page = past_page(window, "")
    assert [row.path for row in page.list.rows] == many
    page.retention.setCurrentIndex(page.retention.findData(6))
    window.show_past()
    assert finish(window.page).selected() == many[2:]
    assert window.page.banner.text().startswith("Erase 3 sessions")


def test_a_list_that_was_cancelled_says_that_it_is_not_whole(many, window, hold, qtbot):
    go_on = hold(past_finder, "read_cover", 4)
    window.show_past()
    page = window.page
    cancel_at(qtbot, page.load_progress, "1 of 5", go_on)
    finish(page).list.selectAll()
    assert len(shown(page)) < 5
    press(page.banner, "Read them all")
    assert len(shown(finish(page))) == 5


def test_nothing_is_erased_on_half_a_search(many, window, hold, qtbot):
    page, go_on = past_page(window, ""), hold(past_finder, "typed_text", 3)
    page.search.setText("narwhal")
    qtbot.waitUntil(lambda: len(shown(page)) == 2)
    page.list.selectAll()
    assert (page.open_button.isEnabled(), page.erase_button.isEnabled()) == (False, False)
    cancel_at(qtbot, page.search_progress, "2 of 5", go_on)
    assert (finish(page).search.text(), len(shown(page)), page.selected()) == ("", 5, many[:2])
    assert not page.search_progress.isVisible()


def test_erasing_stops_between_two_sessions_and_is_not_left_unwatched(many, window, hold, qtbot):
    page, go_on = past_page(window, ""), hold(past, "erase", 2)
    click(page.erase_button)
    press(page.banner, "Erase")
    window.go_home()
    assert window.page is page
    cancel_at(qtbot, page.change_progress, "1 of 5", go_on)
    assert finish(page).banner.text() == "Cancelled after 2 of 5. The others are as they were."
    assert [path.exists() for path in many] == [False, False, True, True, True]
    assert shown(page) == ["Class 2", "Class 3", "Class 4"]


@pytest.mark.parametrize(("step", "call", "count"), [("_open", 2, "1 of 5"), ("render", 1, "4 of 5")])
def test_a_cancelled_report_writes_nothing(many, window, hold, qtbot, tmp_path, step, call, count):
    page, go_on = past_page(window, ""), hold(files, step, call)
    answer_file_dialog(tmp_path / "funder.html")
    click(page.funder_button)
    cancel_at(qtbot, page.report_progress, count, go_on)
    assert finish(page).saver.text() == "Cancelled. No file was written."
    assert list(tmp_path.iterdir()) == []
    assert page.funder_button.isEnabled()


def test_a_search_keeps_nothing_on_disk_and_spares_the_notes_before_onlookers(paths, window, home):
    before = {file: file.read_bytes() for file in home.rglob("*") if file.is_file()}
    page = past_page(window, "narwhal")
    assert {file: file.read_bytes() for file in home.rglob("*") if file.is_file()} == before
    onlookers().set_present(True)
    assert shown(page) == []
    onlookers().set_present(False)
    assert len(shown(finish(page))) == 2


def test_a_copy_is_marked_and_counts_once(paths, window, tmp_path):
    shutil.copy(paths[0], paths[0].with_stem("copy"))
    window.home.refresh()
    assert len(window.home.recent_buttons) == 2
    page = past_page(window, "")
    assert [row.cells[3].endswith("Has a copy") for row in page.list.rows] == [True, True, False]
    answer_file_dialog(tmp_path / "funder.csv")
    click(page.funder_button)
    assert "1 copy of a session is left out" in finish(page).saver.text()


def test_a_session_is_listed_under_its_day_of_play_and_as_stopped(window):
    session = Session.new(game_class(RIDGE)({}), ScriptTime(datetime(2026, 3, 1, 12).astimezone()))
    session.save_as(new_session_path(RIDGE, session.details.started))
    session.time.seconds += 2 * 24 * 3600
    session.enter("play")
    session.act(session.ending)
    session.enter("report")
    session.close()
    window.home.refresh()
    assert window.home.recent_buttons[0].accessibleDescription().endswith("3 Mar 2026, 12:00 · Stopped early")
    assert past_page(window, "").list.rows[0].cells[::3] == ["3 Mar 2026, 12:00", "Stopped early"]


def test_an_anonymised_session_is_marked_in_the_list(qtbot, paths):
    stored("")
    past.anonymise(paths[0])
    page = past.PastPage()
    qtbot.addWidget(page)
    assert [row.path for row in page.list.rows if "Anonymised" in row.cells[-1]] == [paths[0]]

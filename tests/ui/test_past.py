import os
from datetime import datetime, timedelta

import pytest
from PySide6.QtTest import QTest

from console.debrief.record import RECORD, Debrief
from console.games import game_class
from console.library import new_session_path
from console.scripts import ScriptTime
from console.session import Session
from tests.ui.driving import RIDGE, answer_file_dialog, click, press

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


def past_page(window, search):
    press(window, "All sessions")
    QTest.keyClicks(window.page.search, search)
    window.page.list.selectAll()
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
    assert [path.exists() for path in paths] == [False, True]
    assert set((tmp_path / "old bytes").read_bytes()) == {0}


def test_a_session_that_is_open_elsewhere_is_not_erased(paths, window):
    elsewhere = Session.open(paths[0])
    page = past_page(window, "wardrobe")
    click(page.erase_button)
    press(page.banner, "Erase")
    assert "Close it first" in page.banner.text()
    elsewhere.close()
    assert Session.open(paths[0], read_only=True).details.group == "Wardrobe"


def test_the_retention_period_asks_before_it_erases(paths, window):
    retention = past_page(window, "").retention
    retention.setCurrentIndex(retention.findData(6))
    window.go_home()
    assert window.home.retention.text() == "1 session is older than you chose to keep."
    assert paths[1].exists()
    press(window.home.retention, "Review")
    press(window.page.banner, "Erase")
    assert [path.exists() for path in paths] == [True, False]


def test_one_report_for_a_funder_covers_the_selected_sessions(paths, window, tmp_path, qtbot):
    page = past_page(window, "")
    answer_file_dialog(tmp_path / "funder.html")
    click(page.funder_button)
    qtbot.waitUntil(lambda: page.saver.text() == "Saved as funder.html", timeout=20_000)
    report = (tmp_path / "funder.html").read_text(encoding="utf-8")
    assert "2 sessions" in report
    assert [word for word in TYPED if word in report] == []

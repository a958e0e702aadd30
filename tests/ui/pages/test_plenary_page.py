import pytest

from console.storage.library import read_cover
from tests.plenaries import RIDGE, played_workshop
from tests.ui.driving import click
from ui.pages.home import session_progress

pytestmark = pytest.mark.slow


def opened(window, page):
    window.show_session(played_workshop(RIDGE, 3, paper=[2]))
    window.view.show_page(page)
    return window.view.pages[page]


def choose(side, table):
    side.table.setCurrentIndex(table)
    side.table.activated.emit(table)


def test_a_contrast_opens_each_tables_replay_at_its_own_step(window):
    page = opened(window, "debrief")
    guide, side = page.guide, page.side
    card = next(card for part in guide.parts for card in part.cards if card.moment and card.moment.sides)
    guide.go_to(card.key)
    assert side.contrast.isVisible()
    for one in card.moment.sides:
        choose(side, one.table)
        assert (side.replay.isVisible(), side.replay.step.number) == (True, one.step)
    side.replay.slider.setValue(1)
    click(side.replay.keep)
    assert (guide.moments[-1].title, guide.moments[-1].table) == ("Table 2 · A closer look at turn 1", 1)
    choose(side, 2)
    assert side.replay is None
    click(side.compare)
    assert side.contrast.isVisible()


def test_a_result_that_is_entered_late_reaches_the_debrief(window):
    page = opened(window, "debrief")
    window.view.bridge.do({"do": "result", "ending": "summit", "turns": 17}, table=2)
    assert [one.saw for one in page.guide.moments if one.table == 2] == [
        "I saw how your game ended: The group reached the summit."
    ]


def test_the_report_page_previews_one_table(window, qtbot):
    page = opened(window, "report")
    assert page.head_count.placeholderText() == "12"
    page.table.setCurrentIndex(2)
    qtbot.waitUntil(lambda: page.preview_is_current and bool(page.pages.accessibleDescription()), timeout=30_000)
    assert [line for line in page.pages.accessibleDescription().splitlines() if line.startswith("Table")] == ["Table 2"]


def test_a_list_says_how_many_tables_a_session_has(tmp_path):
    session = played_workshop(RIDGE, 3, moves=2)
    session.save_as(path := tmp_path / "room.tableside")
    session.close()
    assert session_progress(read_cover(path)) == "In the debrief · 3 tables"

import pytest
import typst
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog

from console.report import fonts
from console.report.compose import compose
from console.scripts import play
from console.session.debrief_record import RECORD, Debrief
from resources import resource
from ui.bridge import Bridge
from ui.pages.report.page import ReportPage
from ui.panels.handouts import HandoutsPanel
from ui.system.onlookers import hidden_text, onlookers

PATIENCE = 30_000


@pytest.fixture(autouse=True)
def only_our_fonts(monkeypatch):
    ours = typst.Fonts(False, False, [resource("fonts")])
    monkeypatch.setattr(fonts, "font_set", lambda _with_system: ours)
    fonts._is_drawn.cache_clear()
    yield
    fonts._is_drawn.cache_clear()


@pytest.fixture
def session():
    session = play({"game": "resilience-ridge", "setup": {"players": ["प्रिया", "Will", "Cy"]}, "actions": []}).session
    record = Debrief().with_question("reactions", "What will we do?").with_talk("own/1", asked=True)
    session.keep(RECORD, record.with_takeaway("keep", "Listen to Cy", shared=True))
    return session


@pytest.fixture
def show(qtbot, session):
    def shown(kind):
        bridge = Bridge(session)
        widget = kind(bridge)
        bridge.setParent(widget)
        qtbot.addWidget(widget)
        widget.resize(1366, 640)
        widget.show()
        return widget

    return shown


def settle(qtbot, page):
    qtbot.waitUntil(lambda: page.preview_is_current, timeout=PATIENCE)


def test_a_question_that_is_left_out_is_listed_and_can_be_kept(qtbot, show):
    page = show(ReportPage)
    settle(qtbot, page)
    assert "left out, because it names a player: “What will we do?”" in page.names.text()
    next(one for one in page.names.buttons if one.text() == "Keep as typed").click()
    settle(qtbot, page)
    assert "left out" not in page.names.text()
    assert "Questions we talked about" in page.pages.accessibleDescription()


def test_onlookers_see_neither_the_private_copy_nor_what_a_copy_leaves_out(qtbot, show):
    page = show(ReportPage)
    page.cards["private"].radio.click()
    settle(qtbot, page)
    assert page.pages.pictures
    onlookers().set_present(True)
    assert not page.pages.pictures
    settle(qtbot, page)
    assert not page.pages.pictures
    assert page.status.text() == hidden_text()
    page.cards["participants"].radio.click()
    settle(qtbot, page)
    assert page.pages.pictures
    assert page.names.isVisible()
    assert not any(word in page.names.text() for word in ("Cy", "will"))
    onlookers().set_present(False)
    settle(qtbot, page)
    assert "Listen to Cy" in page.names.text()


def test_the_report_page_names_a_script_that_has_no_font(qtbot, show):
    page = show(ReportPage)
    settle(qtbot, page)
    assert page.fonts.isHidden()
    page.cards["private"].radio.click()
    settle(qtbot, page)
    assert page.fonts.isVisible()
    assert "Devanagari" in page.fonts.text()


def test_cards_wait_for_a_yes_when_a_name_has_no_font(qtbot, show, monkeypatch, tmp_path):
    target = tmp_path / "cards.pdf"
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_asked: (str(target), ""))
    panel = show(HandoutsPanel)
    panel.table_button.click()
    qtbot.waitUntil(lambda: "Devanagari" in panel.saver.text(), timeout=PATIENCE)
    assert not target.exists()
    panel.saver.buttons[0].click()
    qtbot.waitUntil(lambda: "Saved as" in panel.saver.text(), timeout=PATIENCE)
    assert target.read_bytes().startswith(b"%PDF")


def test_the_head_count_can_be_entered_afterwards_and_taken_back(qtbot, show, session):
    field = show(ReportPage).head_count
    assert field.placeholderText() == "3"
    qtbot.keyClicks(field, "-02x8")
    assert (field.text(), session.head_count) == ("28", 28)
    field.selectAll()
    qtbot.keyClick(field, Qt.Key.Key_Delete)
    assert (session.details.people, session.head_count) == (None, 3)


def test_an_early_export_waits_for_the_notices_and_stops_at_a_new_one(qtbot, show, monkeypatch):
    asked = []
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *given: asked.append(given) or ("", ""))
    page = show(ReportPage)
    page.export_button.click()
    settle(qtbot, page)
    assert not asked
    assert "left out" in page.names.text()
    assert "Nothing is exported yet" in page.saver.text()
    page.export_button.click()
    assert len(asked) == 1
    page.cards["funder"].radio.click()
    page.export_button.click()
    assert len(asked) == 1
    settle(qtbot, page)
    assert len(asked) == 2


def test_one_ordinary_word_can_be_kept_while_the_names_beside_it_stay_hidden(qtbot, show, session):
    session.keep(RECORD, Debrief().with_takeaway("keep", "We will listen like Will and cy did", shared=True))
    page = show(ReportPage)
    for button, told in (
        ("Keep only “will”", "We will listen like [name] and [name] did"),
        ("Hide names", "We [name] listen like [name] and [name] did"),
    ):
        settle(qtbot, page)
        next(one for one in page.names.buttons if one.text() == button).click()
        assert told in repr(compose([session]).document)

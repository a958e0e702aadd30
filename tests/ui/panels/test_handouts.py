from random import Random

import pytest
from pypdf import PdfReader
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from console.games import game_class
from console.games.siep.rules.box import deal
from console.games.siep.rules.pack import shipped
from console.session import Session
from tests.ui.driving import RIDGE, answer_file_dialog, click, press, visible_text
from ui.bridge import Bridge
from ui.panels.handouts import HandoutsPanel

PLAYERS = {"players": ["Ada", "Bo", "Cy"]}
DEAL = deal(shipped(), ["friend", "teacher"], Random(1))


@pytest.fixture
def opened(qtbot):
    bridges = []

    def make(game_id, setup):
        bridges.append(Bridge(Session.new(game_class(game_id)(setup))))
        panel = HandoutsPanel(bridges[-1])
        qtbot.addWidget(panel)
        panel.resize(356, 560)
        panel.show()
        return panel, bridges[-1]

    yield make
    for bridge in bridges:
        bridge.close()


def save(qtbot, panel, which, path):
    answer_file_dialog(path)
    click(which)
    qtbot.waitUntil(which.isEnabled, timeout=30_000)
    return panel.saver.text()


def copy(panel, seat, wanted):
    """Returns what the menu showed, and what was copied."""
    menu, shown = panel.copy_buttons[seat].menu(), []

    def choose():
        shown.extend(action.text() for action in menu.actions())
        found = [action for action in menu.actions() if wanted in action.text()]
        if found:
            QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(found[0]).center())
        menu.close()

    QApplication.clipboard().clear()
    QTimer.singleShot(0, choose)
    click(panel.copy_buttons[seat])
    return "\n".join(shown), QApplication.clipboard().text()


def test_it_saves_for_the_table_for_a_call_and_a_whole_set(qtbot, opened, tmp_path):
    panel, _bridge = opened(RIDGE, PLAYERS)
    press(panel, "Letter")
    assert save(qtbot, panel, panel.table_button, tmp_path / "table") == "Saved as table.pdf"
    assert [one.text() for one in panel.saver.buttons] == ["Open", "Show folder"]
    assert PdfReader(tmp_path / "table.pdf").pages[0].mediabox.width == 612
    assert "exists already" in save(qtbot, panel, panel.set_button, tmp_path / "table")
    save(qtbot, panel, panel.set_button, tmp_path / "set.pdf")
    assert "Getting ready" in PdfReader(tmp_path / "set.pdf").pages[0].extract_text()
    assert "resilience-ridge-cards" in save(qtbot, panel, panel.files_button, tmp_path)
    assert len(list((tmp_path / "resilience-ridge-cards").iterdir())) == 6


def test_a_file_that_cannot_be_written_is_explained_in_place(qtbot, opened, tmp_path):
    panel, _bridge = opened(RIDGE, PLAYERS)
    assert "no such file or folder" in save(qtbot, panel, panel.table_button, tmp_path / "gone" / "cards.pdf")
    assert panel.saver.property("tone") == "danger"


def test_a_secret_is_copied_without_being_shown(opened):
    panel, _bridge = opened(RIDGE, PLAYERS)
    menu, copied = copy(panel, 1, "Role-play card: Headmaster")
    assert copied.startswith("For Bo only")
    assert "Your emotion: Relief" in copied
    assert "private chat with Bo" in panel.saver.text()
    assert "Relief" not in menu + visible_text(panel)


def test_a_shown_card_can_be_copied_for_the_asker_alone(opened):
    panel, bridge = opened("siep", {**DEAL, "quick": True})
    card = next(card for card in shipped().places if card.id in DEAL["teams"][1]["hand"])
    assert bridge.act({"do": "suggest", "character": "friend", "tool": "helpline", "place": card.id})
    assert bridge.act({"do": "show", "card": card.id})
    menu, copied = copy(panel, 0, "showed them")
    assert card.title in copied
    assert card.title not in menu
    assert copy(panel, 1, "showed them") == ("Their hand", "")


def test_copying_the_envelope_for_a_team_that_deduced_is_logged(qtbot, opened):
    panel, bridge = opened("siep", {**DEAL, "quick": True})
    assert copy(panel, 0, "envelope")[1] == ""
    wrong = next(place.id for place in shipped().places if place.id not in DEAL["envelope"])
    assert bridge.act({"do": "deduce", "character": "friend", "tool": "helpline", "place": wrong})
    with qtbot.waitSignal(bridge.timeline_changed):
        _menu, copied = copy(panel, 0, "envelope")
    assert all(bridge.game.box.title(card) in copied for card in DEAL["envelope"])


def test_with_the_box_there_is_nothing_to_copy(opened):
    panel, _bridge = opened("siep", {})
    assert panel.copy_buttons == {}
    assert "blank note sheet" in visible_text(panel)

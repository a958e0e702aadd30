import pytest
from PySide6.QtWidgets import QScrollArea

from console.games import game_class
from console.session import Session
from tests.ui.driving import RIDGE, TestTime, settle


@pytest.mark.parametrize(("game", "setup"), [("siep", {}), (RIDGE, {}), (RIDGE, {"box": True})])
def test_every_chapter_fits_beside_a_call(window, game, setup):
    window.show_session(Session.new(game_class(game)(setup), TestTime(), language="de"))
    window.resize(680, 728)
    page = window.view.pages["brief"]
    for part in range(len(page.tabs)):
        page.show_part(part)
        settle()
        shown = next(one for one in page.findChildren(QScrollArea) if one.isVisible())
        assert page.minimumSizeHint().width() <= 680
        assert shown.widget().minimumSizeHint().width() <= 610

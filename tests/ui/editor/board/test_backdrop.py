import pytest
from PySide6.QtGui import QColor, QImage

from console.game import AUDIENCE, FACILITATOR
from console.games import game_class
from console.packs import shipped_pack
from console.session import Session
from tests.ui.driving import RIDGE, TestTime, press, settle
from ui.editor.board.photos import encoded
from ui.games.ridge.mountain import Mountain
from ui.games.siep.school import School

SETUPS = {RIDGE: {}, "siep": {"teams": [{"character": one} for one in ("friend", "teacher", "coach")]}}


def game_with_photo(game, background=True, **setup):
    image = QImage(300, 300, QImage.Format.Format_RGB32)
    image.fill(QColor("magenta"))
    photo = {"jpeg": encoded(image), "background": background}
    return game_class(game)(SETUPS[game] | setup, shipped_pack(game) | {"photo": photo})


def boards_in(parent):
    settle()
    return [one for one in (*parent.findChildren(Mountain), *parent.findChildren(School)) if one.isVisible()]


def shows_photo(parent):
    (board,) = boards_in(parent)
    picture = board.grab().toImage().scaled(20, 20)
    colours = [picture.pixelColor(x, y) for x in range(20) for y in range(20)]
    return sum(one.red() > 240 and one.green() < 20 and one.blue() > 240 for one in colours) > 100


def play(window, game, path):
    """From a file, to show that the session has its own copy."""
    session = Session.new(game, TestTime())
    session.save_as(path)
    session.enter("play")
    session.close()
    window.show_session(Session.open(path, TestTime()))
    window.view.show_page("play")


@pytest.mark.parametrize("game", SETUPS)
def test_the_photo_is_the_board_in_play_in_the_replay_and_on_the_projector(window, qtbot, tmp_path, game):
    play(window, game_with_photo(game), tmp_path / "one.tableside")
    assert shows_photo(window.view.pages["play"])
    projector = window.view.sharing.projector
    projector.set_animated(False)
    projector.open_action.trigger()
    qtbot.waitUntil(lambda: bool(boards_in(projector.window)))
    assert shows_photo(projector.window)
    window.view.show_page("debrief")
    press(window.view.pages["debrief"], "Replay")
    assert shows_photo(window.view.pages["debrief"])


@pytest.mark.parametrize("game", SETUPS)
def test_a_photo_kept_only_to_paint_over_is_not_shown(window, tmp_path, game):
    play(window, game_with_photo(game, background=False), tmp_path / "one.tableside")
    assert not shows_photo(window.view.pages["play"])


def test_the_photo_is_not_shown_under_another_board(window, tmp_path):
    play(window, game_with_photo(RIDGE, board=["S..", "...", "..T"], landmarks_needed=0), tmp_path / "one.tableside")
    assert not shows_photo(window.view.pages["play"])


@pytest.mark.parametrize("game", SETUPS)
def test_a_photo_adds_nothing_to_a_view_or_a_state(qapp, game):
    plain, pictured = game_class(game)(SETUPS[game]), game_with_photo(game)
    assert pictured.start() == plain.start()
    for viewer in (AUDIENCE, FACILITATOR):
        assert pictured.view(pictured.start(), viewer) == plain.view(plain.start(), viewer)

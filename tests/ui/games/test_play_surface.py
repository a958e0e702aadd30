"""What the play surface does for any game."""

import gc

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu

from console.game.scene import Scene
from console.games.siep.plugin import PLUGIN
from tests.ui.driving import click, key, press, settle, type_text, visible_text
from tests.ui.games.siep.lesson import sit_down
from ui.games.siep import SCREENS
from ui.panels.answers import AnswerButton
from ui.play.board import GameBoard


def test_a_game_with_only_rules_is_played_from_its_prompts(window, monkeypatch):
    monkeypatch.setattr(type(PLUGIN), "scene", lambda _plugin, game, sight: Scene(game, sight))
    monkeypatch.setattr(type(SCREENS), "board_class", lambda _screens: GameBoard)
    table = sit_down(window)
    assert (table.tabs.isVisible(), table.leaves_room) == (False, True)
    for answered in range(1, 5):
        assert table.bridge.scene.sight.prompt.question in visible_text(table.now)
        click(next(one for one in table.now.findChildren(AnswerButton) if one.isVisible()))
        assert table.bridge.session.prompt_id == answered
    table.bridge.act({"do": "time-up"})
    key(window, " ")
    assert window.view.pages["debrief"].isVisible()


def test_the_game_menu_keeps_its_items_after_a_look_at_the_debrief(window):
    def items():
        menu = window.findChild(QMenu, "game")
        menu.aboutToShow.emit()
        gc.collect()
        settle()
        return [one.text() for one in menu.actions()]

    sit_down(window)
    before = items()
    assert {"Show a team its hand…", "Print the hands…"} <= set(before)
    window.view.show_page("debrief")
    items()
    press(window, "Back to it")
    assert items() == before


def test_the_first_note_brings_a_word_on_hiding_notes_and_the_second_takes_it_away(window, playing):
    shown = ["F9 hides notes" in visible_text(window)]
    for _note in range(2):
        type_text(window, "nquiet")
        key(window, Qt.Key.Key_Return)
        shown.append("F9 hides notes" in visible_text(window))
    assert shown == [False, True, False]


def test_a_lost_game_is_played_on_from_the_play_page_and_not_from_the_debrief(window, playing):
    playing.bridge.act({"do": "time-up"})
    playing.show_page("debrief")
    assert not playing.bridge.do({"do": "play-on"})
    playing.show_page("play")
    press(window, "Play on")
    assert playing.bridge.scene.sight.prompt is not None

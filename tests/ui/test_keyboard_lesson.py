"""A lesson from the home screen to the debrief, with no mouse."""

from random import Random

import pytest
from PySide6.QtCore import Qt

from tests.ui.driving import key, type_text, visible_text
from tests.ui.games.siep.lesson import in_sight, keys, sit_down
from tests.ui.test_keyboard_hike import choose_second, tab_round, tab_to, use
from ui.screens import screens_of

pytestmark = pytest.mark.slow


def set_up_and_brief(window, options):
    """Takes the second choice of the form's `options`."""
    use(window, window.home.new_buttons["siep"])
    form = window.page.form
    tab_to(window, form.teams.rows[0].name)
    type_text(window, "owls")
    choose_second(window, getattr(form, options))
    if options == "cards":
        choose_second(window, form.way)
    use(window, window.page.continue_button)
    brief = window.view.pages["brief"]
    for _part in brief.tabs[1:]:
        use(window, brief.next_button)
    use(window, brief.start_button)
    table = window.view.pages["play"].table
    assert table.bridge.scene.view.teams[0].name == "owls"
    return table


def turn_to(window, table, title):
    tab_to(window, table.tabs.tabBar())
    for _step in range(table.tabs.count()):
        if table.tabs.tabText(table.tabs.currentIndex()) != title:
            key(window, Qt.Key.Key_Right)
    assert table.tabs.tabText(table.tabs.currentIndex()) == title


def end_the_game(window, table):
    turn_to(window, table, "Override")
    use(window, "end-game")
    keys(table, "y")


def test_a_lesson_dealt_by_the_console(window):
    table = set_up_and_brief(window, "variant")
    bridge = table.bridge
    turn_to(window, table, "Hands")
    use(window, "hand-0")
    keys(table, "↑")
    assert tuple(in_sight(table)) == bridge.game.box.hands[0]
    keys(table, "⏎↩")
    bridge.session.random = Random(3)
    for _turn in range(6):
        keys(table, "⏎")
        keys(table, "1" if len(bridge.scene.sight.prompt.options) > 1 else "s")
        if bridge.scene.view.room:
            keys(table, "23")
        keys(table, "l↑1↩l↑⏎↩" if bridge.scene.view.awaiting == "show" else "⏎")
    assert (bridge.scene.view.turn, len(bridge.scene.view.record) > 2) == (7, True)
    end_the_game(window, table)
    keys(table, "⏎⏎⏎")
    assert [one.title for one in table.left.faces.cards.faces] == list(
        map(bridge.game.box.title, bridge.game.box.envelope)
    )
    keys(table, "⏎")
    assert window.view.pages["debrief"].isVisible()


def test_a_lesson_with_the_box(window, qtbot):
    table = set_up_and_brief(window, "cards")
    keys(table, "1112" + "2224" + "4440" + "dw")
    assert [row.result for row in table.bridge.scene.view.record] == ["shown", "shown", "nobody", "wrong"]
    use(window, "hint")
    qtbot.waitUntil(table.board.hints.hint.isVisible, timeout=20_000)
    end_the_game(window, table)
    keys(table, "333")
    assert "Every answer fits the envelope." in visible_text(table)
    keys(table, "⏎")
    assert window.view.pages["debrief"].isVisible()


def test_a_token_is_moved_by_keys_and_each_step_is_announced(window, monkeypatch):
    heard = []
    monkeypatch.setattr("ui.games.siep.school.announce", lambda _widget, text: heard.append(text))
    table = sit_down(window)
    turn_to(window, table, "Override")
    use(window, "put-coach")
    keys(table, "↓↓⏎")
    assert (heard, table.bridge.scene.view.tokens["coach"]) == (["F2", "F3"], (2, 5))


def test_tab_comes_round_and_the_keys_are_listed(window):
    table = sit_down(window, quick=True)
    stops = tab_round(window)
    names = [one.objectName() for one in stops]
    order = [names.index(name) for name in ("pick-gym", "pick-coach", "pick-helpline", "deduce", "record")]
    assert order == sorted(order)
    listed = {pressed for pressed, _what in screens_of("siep").keys()}  # noqa: SIM118
    assert {choice.key for choice in table.now.answers.choices} <= listed

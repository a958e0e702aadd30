"""From the home screen to the report, by mouse and keys alone."""

from random import Random

from PySide6.QtCore import Qt

from tests.ui.driving import click, key, press, visible_text
from tests.ui.games.siep.lesson import choose, click_spot, in_sight, keys, offered, open_tab
from ui.pages.home import HomePage


def start_lesson(window, *settings):
    click(window.findChild(HomePage).new_buttons["siep"])
    click(window.page.form.teams.count.buttons["6"])
    for setting in settings:
        press(window, setting)
    press(window, "Continue to the brief")
    click(window.view.pages["brief"].start_button)
    return window.view.pages["play"].table


def debrief_and_report(window, qtbot, table):
    choose(table, "debrief")
    assert window.view.session.clock.state.stage == "debrief"
    key(window, "4", Qt.KeyboardModifier.ControlModifier)
    assert window.view.pages["report"].isVisible()
    assert window.view.session.clock.state.stage == "report"


def test_a_lesson_dealt_by_the_console(window, qtbot):
    table = start_lesson(window, "Roll and walk")
    bridge = table.bridge
    bridge.session.random = Random(3)
    while len(bridge.scene.view.record) < 7:
        keys(table, "⏎")
        click_spot(table, (bridge.scene.view.reachable_rooms or bridge.scene.view.reachable_squares)[-1])
        if bridge.scene.view.room:
            keys(table, "23")
        keys(table, "l↑1↩l↑⏎↩" if bridge.scene.view.awaiting == "show" else "⏎")
    open_tab(table, "Hands")
    choose(table, "peek", "lift")
    character, tool, place = in_sight(table)
    keys(table, "⏎⏎")
    winner = bridge.scene.view.team
    click_spot(table, place)
    if offered(table, "anyway"):
        choose(table, "anyway")
    choose(table, "deduce", f"pick-{character}", f"pick-{tool}", "look")
    assert f"{bridge.scene.view.teams[winner].name} found who can help" in visible_text(table)
    debrief_and_report(window, qtbot, table)


def test_a_lesson_with_the_box(window, qtbot):
    table = start_lesson(window, "From the box", "Every move")
    keys(table, "1112" + "2224" + "3330" + "4440")
    choose(table, "deduce", "wrong")
    assert [row.result for row in table.bridge.scene.view.record] == ["shown", "shown", "nobody", "nobody", "wrong"]
    window.view.session.clock._set(played=window.view.session.clock.state.limit)
    window.view.bridge.tick()
    press(window, "End the game")
    choose(table, "pick-art-room", "pick-counsellor", "pick-screenshots")
    assert "Every answer fits the envelope." in visible_text(table)
    debrief_and_report(window, qtbot, table)

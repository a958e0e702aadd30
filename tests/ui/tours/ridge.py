"""A hike from its set-up to its end: on our map, beside a box, won, lost and stranded."""

from console.games import game_class
from console.session import Session
from tests.ui.driving import RIDGE, TestTime, click, key

TYPED = ("Ada", "Dee", "Resilience", "Ridge")


def begin(window, stage="play", **setup):
    session = Session.new(game_class(RIDGE)({"players": ["Ada", "Bo", "Dee"], **setup}), TestTime())
    session.enter(stage)
    window.go_home()
    window.show_session(session)
    return window.view


def given(view, do, **details):
    assert view.bridge.act({"do": do, **details})


def arrive_at(view, landmark):
    given(view, "roll", die=3)
    given(view, "found", landmark=landmark)


def tour(window):
    yield from _set_up(window)
    view = begin(window, "brief")
    for part, tab in enumerate(view.pages["brief"].tabs):
        click(tab)
        yield f"brief {part}", window
    click(view.pages["brief"].start_button)
    yield from _on_the_map(window, view)
    yield from _beside_the_box(window, begin(window, map=False, dice="table", cards="table"))


def _set_up(window):
    click(window.home.new_buttons[RIDGE])
    yield "set-up", window
    form = window.page.form
    click(form.board.buttons["box"])
    yield "set-up with a box", window
    click(form.box_button)
    yield "my box", window
    click(window.page.done_button)
    click(form.rules_button)
    yield "house rules", window


def _on_the_map(window, view):
    table = view.pages["play"].table
    yield "roll", window
    key(window, "6")
    yield "move", window
    given(view, "draw", card="fog", force=True)
    for index in (1, 2, 3, 0):
        table.tabs.setCurrentIndex(index)
        yield f"fog with tab {index}", window
    view.bridge.undo()
    table.board.move.click((0, 0))
    yield "refusal", window
    given(view, "draw", card="dangerous-path", force=True)
    given(view, "override", energy=1, motivation=2)
    key(window, "0")
    key(window, " ")
    yield "last drain", window
    key(window, "1")
    yield "warning", window
    key(window, "y")
    yield "lost", window


def _beside_the_box(window, view):
    key(window, "4")
    key(window, "s")
    yield "box move", window
    key(window, " ")
    yield "which card", window
    for landmark in range(1, 6):
        given(view, "end-turn")
        arrive_at(view, landmark)
        yield f"landmark {landmark}", window
    given(view, "end-turn")
    for character in view.bridge.scene.view.characters:
        for skill in character.skills:
            given(view, "skill", card=skill.id)
    given(view, "override", motivation=2)
    yield "stranded", window
    given(view, "rescue")
    given(view, "roll", die=3)
    given(view, "found", summit=True)
    yield "won", window

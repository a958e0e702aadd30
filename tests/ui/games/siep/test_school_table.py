from random import Random

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest

from tests.ui.driving import click, handed_over, let_time_pass, settle, visible_text
from tests.ui.games.siep.lesson import choose, click_spot, keys, offered, open_tab, sit_down
from ui.blocks.record import RecordGrid
from ui.panels.answers import AnswerButton

pytestmark = pytest.mark.slow


def last_row(table):
    row = table.bridge.scene.view.record[-1]
    return row.team, row.place, row.character, row.tool, row.replies


@pytest.mark.parametrize("way", [{}, {"map": False}, {"quick": True}, {"dice": "console"}])
def test_with_the_box_a_hypothesis_and_its_answer_take_four_keys_or_four_clicks(window, way):
    table = sit_down(window, dealt=False, **way)
    keys(table, "5423")
    assert last_row(table) == (0, "gym", "parent", "helpline", ("asker", "passed", "showed"))
    choose(table, "pick-listening", "pick-office", "pick-coach", "answer")
    assert last_row(table) == (1, "office", "coach", "listening", ("passed", "asker", "passed"))
    keys(table, "1111")
    assert last_row(table) == (2, "courtyard", "friend", "listening", ("showed", "", "asker"))


def test_a_room_can_be_picked_on_the_map_and_a_slip_taken_back(window):
    table = sit_down(window, dealt=False)
    keys(table, "12⎋")
    click_spot(table, "library")
    keys(table, "1⌫232")
    assert last_row(table)[1:4] == ("library", "teacher", "screenshots")


def test_one_click_moves_and_a_room_out_of_reach_is_refused_with_an_override(window):
    table = sit_down(window)
    keys(table, "12")
    click_spot(table, "bathroom")
    assert "the roll was 3" in visible_text(table.now.notice)
    choose(table, "anyway")
    assert table.bridge.scene.view.room == "bathroom"
    keys(table, "e12")
    click_spot(table, (2, 11))
    assert table.bridge.scene.view.tokens["teacher"] == (2, 11)
    keys(table, "⏎11↓⏎")
    assert table.bridge.scene.view.tokens["coach"] == (5, 0)


def test_the_arrows_reach_a_corridor_square(window):
    table = sit_down(window)
    keys(table, "12↓↓⏎")
    assert table.bridge.scene.view.tokens["friend"] == (2, 5)


def test_a_click_on_the_opposite_corner_takes_the_passage(window):
    table = sit_down(window)
    click_spot(table, "courtyard")
    assert "must roll" in visible_text(table.now.notice)
    choose(table, "anyway")
    click_spot(table, "bathroom")
    assert table.bridge.session.history.steps[-1].action == {"do": "passage"}


@pytest.mark.parametrize("size", [(300, 300), (526, 526), (1051, 789)])
def test_every_square_is_hit_to_its_corners_at_any_scale(window, size):
    school = sit_down(window).board.school
    school.resize(*size)
    reach = (school.point_of((0, 1)) - school.point_of((0, 0))).x() * 0.47
    for square, mark in school.plan.marks.items():
        meant = None if mark == "#" else school.plan.places.get(mark, square)
        for corner in (QPointF(-reach, -reach), QPointF(reach, reach)):
            assert school.spot_at(school.point_of(square) + corner) == meant


def test_a_double_click_does_not_answer_the_next_question(window):
    table = sit_down(window, dealt=False, map=False)
    keys(table, "11")
    tool = offered(table, "pick-screenshots")
    point = tool.mapTo(window, tool.rect().center())
    QTest.mouseDClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=point)
    settle()
    assert table.bridge.scene.view.awaiting == "answer"
    assert window.childAt(point).objectName().startswith("answer")


def test_keys_typed_into_a_note_leave_the_game_alone(window):
    table = sit_down(window, dealt=False)
    keys(table, "n5423derl")
    assert window.view.pages["play"].notes.field.text() == "5423derl"
    assert (table.bridge.scene.view.record, table.now.picks) == ((), {})


def test_overrides(window):
    table = sit_down(window)
    open_tab(table, "Override")
    choose(table, "give-turn-2", "put-out-0", "put-parent")
    click_spot(table, "gym")
    view = table.bridge.scene.view
    assert (view.team, view.teams[0].out, view.tokens["parent"]) == (2, True, "gym")
    choose(table, "bring-back-0", "end-turn", "put-parent", "dismiss")
    click_spot(table, "office")
    assert (table.bridge.scene.view.team, table.bridge.scene.view.tokens["parent"]) == (0, "gym")


def test_the_turn_timer_follows_the_game_clock_and_rings_once(window, monkeypatch):
    rung = []
    monkeypatch.setattr("ui.blocks.timers.chime", lambda: rung.append(1))
    table = sit_down(window, quick=True, turn_seconds=45)
    let_time_pass(window.view, 20)
    keys(table, "p")
    let_time_pass(window.view, 60)
    assert table.now.timer.text() == "This turn: 0:25"
    keys(table, "p")
    let_time_pass(window.view, 60)
    assert (table.now.timer.text(), rung, table.bridge.scene.view.team) == ("Turn time is up", [1], 0)
    keys(table, "e")
    assert table.now.timer.text() == "This turn: 0:45"


def test_a_hint_comes_only_when_asked_for_and_goes_with_its_tab(window, qtbot):
    table = sit_down(window, dealt=False, map=False)
    keys(table, "5420")
    assert "either in the envelope" not in visible_text(table)
    choose(table, "hint")
    qtbot.waitUntil(lambda: "is either in the envelope or held by Owls." in visible_text(table))
    assert "In row 1" in visible_text(table.board.hints)
    assert table.left.record.marked == {1}
    open_tab(table, "Override")
    assert (table.board.hints.hint.text(), table.left.record.marked) == ("", set())


def test_the_entered_envelope_shows_up_a_false_answer_and_can_be_mended(window):
    table = sit_down(window, dealt=False)
    keys(table, "5422")
    open_tab(table, "Override")
    choose(table, "end-game", "anyway")
    keys(table, "542")
    assert "In row 1 (Parent, Helpline and Gym), Foxes showed a card." in visible_text(table)
    open_tab(table, "Public record")
    assert table.tabs.findChild(RecordGrid).marked == {1}
    keys(table, "e142")
    assert "Every answer fits the envelope." in visible_text(table)


def test_the_class_opens_a_dealt_envelope_card_by_card(window):
    table = sit_down(window)
    open_tab(table, "Override")
    choose(table, "end-game", "anyway")
    seen = []
    for _card in range(3):
        assert window.view.pages["play"].timeline.isHidden()
        keys(table, "⏎")
        seen.append(table.left.faces.cards.accessibleName())
    assert seen == ["Head Teacher", "Head Teacher and Support Plan", "Head Teacher, Support Plan and Classroom"]
    assert not window.view.pages["play"].timeline.isHidden()
    table.bridge.undo()
    assert table.board.school.isVisible()


@pytest.mark.parametrize("dealt", [True, False])
@pytest.mark.parametrize("way", [{}, {"map": False}, {"quick": True}, {"dice": "console", "turn_seconds": 45}])
def test_whatever_is_pressed_there_is_always_a_way_on(window, dealt, way):
    table, random = sit_down(window, dealt, **way), Random(1)
    table.bridge.session.random = random
    for _input in range(120):
        chance, front = random.random(), handed_over(window) or table
        buttons = [one for one in front.findChildren(AnswerButton) if one.isVisible() and one.isEnabled()]
        if not buttons:
            keys(table, "↩")
        elif chance < 0.06:
            table.bridge.undo()
        elif chance < 0.1:
            table.tabs.setCurrentIndex(random.randrange(table.tabs.count()))
        elif chance < 0.2 and table.board.school.isVisible():
            click_spot(table, (random.randrange(17), random.randrange(17)))
        elif chance < 0.6:
            keys(table, random.choice("1231230l↑dest⏎⎋⌫↓"))
        else:
            click(random.choice(buttons))
        window.view.show_page("play")
        settle()
        assert any(choice.enabled for choice in table.now.answers.choices)
    assert table.bridge.session.prompt_id > 5

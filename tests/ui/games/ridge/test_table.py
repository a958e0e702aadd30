"""The Play table, through real clicks and keys."""

import os
import subprocess
import sys
from random import Random

import pytest
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from console.games.ridge.rules.routes import route_ignoring_limits
from tests.ui.driving import handed_over, settle, take_back, visible_text

pytestmark = pytest.mark.slow

Key, LEFT = Qt.Key, Qt.MouseButton.LeftButton
LOOP = ["#T###", "#...#", "#E#.#", "#S..1", "#C###"]


def test_a_plain_turn_is_three_keys_or_three_clicks(sit):
    me = sit()
    me.keys("1", "1", "2")
    assert (me.view.turn, me.view.pawn, me.view.motivation) == (2, (13, 7), 6)
    me.click("roll-2")
    assert me.find("working").text() == "2 rolled = 2 steps"
    me.click_square((12, 7))
    me.click("choose-energy")
    assert (me.view.turn, me.view.pawn, me.view.energy) == (3, (12, 7), 6)


def test_a_whole_game_on_the_map_is_won(sit):
    me = sit()
    board = me.table.board.widget.board
    goals = [next(board.squares(mark)) for mark in "1354T"]
    while me.awaiting:
        assert me.view.turn < 60
        if me.view.summit == "barred" and me.view.may_skip and me.view.motivation > 5:
            me.click("skip-now-2")
        elif me.awaiting == "roll":
            me.click("roll-6")
        elif me.awaiting == "move" and me.view.limits.steps:
            goals = [goal for goal in goals if goal != me.view.pawn]
            way = route_ignoring_limits(board, me.view.limits, me.view.pawn, goals[0])
            squares = way.squares[:-1] if way.summit and me.view.summit == "barred" else way.squares
            me.click_square(squares[: me.view.limits.steps][-1])
        elif me.awaiting == "move":
            me.click("stay")
        else:
            me.settle()
    assert me.view.outcome == "won"
    assert me.find("play-on") is None
    wanted = []
    me.bridge.presented_changed.connect(lambda: wanted.append(me.bridge.session.presented.page))
    me.click("debrief")
    assert wanted == ["debrief"]


def test_a_whole_game_beside_a_box_is_won_by_keys(sit):
    me = sit(map=False)
    while me.awaiting:
        assert me.view.turn < 20
        if me.awaiting == "move":
            stops = me.view.limits.landmarks
            me.keys(*(["s", "c"] if me.view.limits.steps > 2 else []), str(stops[0]) if stops else "t", Key.Key_Return)
        elif me.awaiting == "roll":
            me.keys("4")
        else:
            me.settle()
    assert me.view.outcome == "won"
    assert (me.view.landmarks_visited, me.table.board.widget) == (5, None)


@pytest.mark.parametrize("with_map", [True, False])
def test_every_moment_of_random_games_is_drawn_and_has_an_answer(sit, with_map):
    for seed in range(3):
        me, random = sit(map=with_map, seed=seed, mode="online"), Random(seed)
        while me.awaiting:
            if random.random() < 0.3:
                me.bridge.act({"do": "draw", "card": random.choice(sorted(me.view.deck.cards)), "force": True})
            else:
                me.bridge.act(me.bridge.game.random_action(me.bridge.session.state, random))
            me.tab(random.randrange(4))
            QApplication.processEvents()
            assert any(choice.enabled for choice in me.table.now.answers.choices)


def test_the_second_click_of_a_double_click_answers_nothing(sit):
    me = sit(map=False)
    window = me.window.windowHandle()
    chance = me.find("roll-1")
    QTest.mouseDClick(window, LEFT, pos=chance.mapTo(me.window, chance.rect().center()))
    assert me.bridge.session.prompt_id == 1
    QApplication.sendEvent(me.find("found"), mouse(QEvent.Type.MouseButtonDblClick))
    QApplication.sendEvent(me.find("found"), mouse(QEvent.Type.MouseButtonRelease))
    assert me.awaiting == "move"


def mouse(kind):
    return QMouseEvent(kind, QPointF(9, 9), QPointF(9, 9), LEFT, LEFT, Qt.KeyboardModifier(0))


def test_typing_a_note_leaves_the_game_alone(sit):
    me = sit()
    QTest.mouseClick(me.note, LEFT)
    me.note.returnPressed.connect(me.note.clearFocus)
    me.keys("4", " ", "r", Key.Key_Up, Key.Key_Return)
    assert (me.note.text(), me.bridge.session.prompt_id) == ("4 r", 0)
    me.keys("4")
    assert me.awaiting == "move"


def test_keys_work_after_a_click_elsewhere_but_leave_a_tabbed_to_button_its_space(sit):
    me, pressed = sit(dice="console"), []
    me.other.clicked.connect(lambda: pressed.append(True))
    me.note.setFocus()
    me.keys(Key.Key_Tab, Key.Key_Space)
    assert (pressed, me.awaiting) == ([True], "roll")
    me.note.setFocus()
    QTest.mouseClick(me.other, LEFT)
    me.keys(Key.Key_Space)
    assert (pressed, me.awaiting) == ([True, True], "move")


def test_a_key_held_down_or_with_control_or_on_another_page_does_nothing(sit):
    me = sit()
    QTest.keyClick(me.table, "3", Qt.KeyboardModifier.ControlModifier)
    QTest.simulateEvent(me.table, True, Key.Key_3, Qt.KeyboardModifier(0), "3", True)
    me.table.hide()
    me.other.setFocus()
    me.keys("3")
    assert me.awaiting == "roll"


def test_a_route_is_shown_first_and_can_be_swapped_for_another(sit):
    me = sit(board=LOOP)
    me.keys("6")
    me.hover((1, 1))
    assert me.table.board.planner.describe(me.table.board.planner.route) == "2 steps · 1 road sign"
    me.keys("r", "r")
    assert me.table.board.planner.route.path == ("R", "R", "U", "U", "L", "L")
    me.click_square((1, 1))
    assert (me.view.pawn, me.awaiting) == ((1, 1), "drain")


def test_a_route_is_walked_with_the_arrow_keys(sit):
    me = sit(board=LOOP)
    me.keys("3", Key.Key_Left)
    assert "rock" in me.notice()
    me.keys(Key.Key_Up, Key.Key_Escape, Key.Key_Down, Key.Key_Up, Key.Key_Up, Key.Key_Backspace, Key.Key_Right)
    me.keys(Key.Key_Return)
    assert (me.view.last_leg, me.awaiting) == (((3, 1), (4, 1), (3, 1), (3, 2)), "camp")


def test_a_diagonal_step_has_a_key_when_it_is_allowed(sit):
    me = sit(board=LOOP)
    me.given("add-effect", effect={"kind": "diagonal"})
    me.keys("2", Key.Key_Right, "e", Key.Key_Return)
    assert me.view.last_leg == ((3, 1), (3, 2), (2, 3))


def test_a_route_is_drawn_by_dragging(sit):
    me = sit(board=LOOP)
    me.keys("6")
    QTest.mousePress(me.table.board.widget, LEFT, pos=me.point((3, 1)))
    for square in [(2, 1), (3, 1), (3, 2), (3, 3), (2, 3), (1, 3), (1, 2)]:
        me.hover(square, LEFT)
    QTest.mouseRelease(me.table.board.widget, LEFT, pos=me.point((1, 2)))
    assert me.awaiting == "move"
    me.click("go")
    assert (me.view.pawn, len(me.view.last_leg)) == ((1, 2), 6)


def test_a_click_out_of_reach_is_refused_and_can_be_overridden(sit):
    me = sit(board=LOOP)
    me.keys("1")
    me.click_square((2, 3))
    assert me.notice() == "Only 1 step is allowed."
    me.click("anyway")
    assert (me.view.pawn, me.notice()) == ((2, 3), None)
    assert "The pawn is on D3." in me.table.board.widget.accessibleDescription()


def test_a_losing_step_is_warned_of_and_the_group_can_play_on(sit):
    me = sit(board=LOOP)
    me.keys("3")
    me.click_square((0, 1))
    assert "would lose" in me.notice()
    assert me.view.outcome is None
    me.click("anyway")
    assert me.view.outcome == "lost"
    me.click("play-on")
    assert me.awaiting


def test_a_skip_that_would_empty_motivation_is_warned_of(sit):
    me = sit(map=False, motivation=4)
    me.tab(1)
    me.click("skip-3")
    assert "would lose" in me.notice()
    me.keys(Key.Key_Escape)
    assert (me.notice(), me.view.motivation) == (None, 4)


def test_a_stranded_group_is_offered_the_rescue(sit):
    me = sit()
    for skill in ("steady-pace", "pep-talk", "kind-word", "good-joke", "old-story"):
        me.given("skill", card=skill)
    assert me.find("rescue") is None
    me.given("override", motivation=2)
    assert "stranded" in me.find("hints").text()
    me.click("rescue")
    assert me.view.motivation == 4


def test_a_card_is_named_by_typing_and_stays_in_sight(sit):
    me = sit(map=False)
    me.keys("3", "s", Key.Key_Return, "s", "n", Key.Key_Return)
    assert me.find("recent-title").text() == "Snow Fall"
    assert me.find("recent-effect").text() == "−2 Energy, −2 Motivation."
    me.keys("1")
    assert me.view.turn == 2


def test_a_landmark_brings_its_guide_with_timer_tally_and_covered_secrets(sit, monkeypatch):
    chimes = []
    monkeypatch.setattr("ui.blocks.timers.chime", lambda: chimes.append(True))
    me = sit(map=False)
    me.keys("3", "1", Key.Key_Return)
    for kind in (QEvent.Type.MouseButtonDblClick, QEvent.Type.MouseButtonRelease):
        QApplication.sendEvent(me.find("show-secrets"), mouse(kind))
    assert handed_over(me.window) is None
    me.click("show-secrets", "lift")
    assert "Teapot" in visible_text(me.window)
    take_back(me.window)
    assert "Teapot" not in visible_text(me.window)
    me.click("guide-close")
    me.tab(1)
    me.click("guide-1", "timer-start", "tally-plus", "tally-plus", "tally-plus", "tally-minus", "energy-plus")
    for _tick in range(13):
        me.bridge.session.time.seconds += 10
        me.bridge.tick()
    assert me.find("timer-face").text() == "Time is up"
    me.keys(Key.Key_Return)
    assert (me.view.limits.steps, me.find("guide"), chimes) == (2, None, [True])


def test_an_activity_goes_on_when_its_leader_leaves(sit):
    me = sit(map=False)
    me.keys("3", "1", Key.Key_Return)
    me.given("hand-over", player=2, to=0)
    me.click("tally-plus")
    assert me.find("tally").text() == "1 of 10"
    assert "Led by Ada, Teaching Assistant" in me.all_words()


def test_fog_is_crossed_with_the_gadget(sit):
    me = sit()
    me.given("draw", card="gadget", force=True)
    assert "Gadget" in me.find("effects").text()
    me.given("draw", card="fog", force=True)
    me.keys("2", "1", "2", "3", "6")
    me.click("pick-2-1")
    assert (me.view.pawn, me.view.held) == ((14, 5), ())


def test_role_play_cards_are_shown_one_player_at_a_time(sit):
    me = sit(map=False)
    me.keys("3", "3", Key.Key_Return)
    assert "Pride" not in me.all_words()
    me.click("show-role-0", "lift")
    assert "Pride" in visible_text(me.window)
    take_back(me.window)
    me.click("show-role-1", "lift")
    assert "For Bo only" in visible_text(me.window)
    assert "Pride" not in visible_text(me.window)


def test_the_pile_is_arranged_and_its_order_hidden_until_asked_for(sit):
    me = sit()
    me.tab(2)
    me.find("deck-card").setCurrentText("Fog")
    me.click("deck-take-out")
    assert me.view.deck.taken_out == ("fog",)
    me.click("deck-put-back", "deck-shuffle", "deck-put-on-top")
    assert "Fog" not in visible_text(me.window)
    me.click("show-pile")
    assert "From the top: Fog, " in visible_text(me.window)
    me.click("lower")
    me.click("deck-draw", "anyway")
    assert me.view.event_now.id == "fog"


def test_the_menu_for_a_player_who_leaves_brings_the_whole_button_into_sight(sit):
    me = sit()
    next(one for one in me.table.commands() if one.objectName() == "action-hand-over").trigger()
    settle()
    hand_over = me.find("hand-over")
    assert hand_over.visibleRegion().boundingRect() == hand_over.rect()


def test_the_override_tab_sets_the_table(sit):
    me = sit()
    me.tab(3)
    QTest.keyClicks(me.find("set-pawn"), "b13")
    me.find("set-energy").setCurrentText("11")
    me.find("set-player").setCurrentText("Cleo")
    me.click("set-apply", "add-effect")
    assert (me.view.pawn, me.view.energy, me.view.player) == ((12, 1), 11, 2)
    assert "1 more step" in me.find("effects").text()
    me.click("remove-effect-0", "hand-over", "end-turn")
    assert (me.view.effects, me.view.turn, me.view.player) == ((), 2, 1)


def test_every_square_is_hit(sit):
    me, hit = sit(), []
    board = me.table.board.widget
    board.clicked.disconnect()
    board.clicked.connect(hit.append)
    squares = [(r, c) for r in range(15) for c in range(15)]
    for square in squares:
        for off in (-0.42, 0.42):
            at = board.centre_of(square) + QPointF(off, off) * board.cell
            QTest.mouseClick(me.window.windowHandle(), LEFT, pos=board.mapTo(me.window, at).toPoint())
    assert hit == [square for square in squares for _corner in range(2)]
    assert board.devicePixelRatioF() == float(os.environ.get("QT_SCALE_FACTOR", "1"))


@pytest.mark.parametrize("scale", ["1.5", "2"])
def test_every_square_is_hit_on_a_dense_screen(scale):
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", f"{__file__}::test_every_square_is_hit"]
    result = subprocess.run(command, env={**os.environ, "QT_SCALE_FACTOR": scale}, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout

"""A landmark's guide in a call and beside a box, on the console and in the audience window."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from console.errors import Invalid, Refusal
from console.game import AUDIENCE, FACILITATOR, seat
from console.game.blocks import Copy, Secret, Text, Whiteboard, within
from tests.ui.driving import press, visible_text
from ui.audience.pieces import Drawing

pytestmark = pytest.mark.slow


PLAYERS = ["Ada", "Bo", "Cy", "Dee", "Eli"]


def arrive(open_room, landmark, players=PLAYERS, **setup):
    room = open_room(board=["T", str(landmark), "S"], players=players, **setup)
    room.act(do="roll", die=1)
    room.act(do="move", path=["U"])
    return room


def parts(room, viewer, kind):
    return [one for one in within(room.session.scene(viewer).focus) if isinstance(one, kind)]


def projected(room):
    room.catch_up()
    return [piece.strokes for _box, piece in room.screen.slide if isinstance(piece, Drawing)]


def test_a_line_drawn_with_the_mouse_is_projected_cleared_and_never_stored(open_room):
    room = arrive(open_room, 1, mode="online")
    board = room.view.findChild(QWidget, "whiteboard")
    assert projected(room) == []
    middle = board.rect().center()
    QTest.mousePress(board, Qt.MouseButton.LeftButton, pos=middle)
    QTest.mouseMove(board, QPoint(5000, middle.y()))
    QTest.mouseRelease(board, Qt.MouseButton.LeftButton, pos=middle)
    [[stroke]] = projected(room)
    assert stroke == pytest.approx((400, 225, 800, 225), abs=5)
    assert "strokes" not in room.session.journal.records["props"]
    press(room.view, "Start the timer")
    press(room.view, "Clear")
    assert projected(room) == [()]
    room.act(do="stroke", points=[1, 2])
    room.act(do="undo")
    room.act(do="redo")
    assert room.session.position().props.strokes == ()


def test_only_the_leader_and_the_facilitator_draw_and_only_so_much(open_room):
    room = arrive(open_room, 1, mode="online")
    leader, line = room.bridge.scene.view.landmark_reached.player, {"do": "stroke", "points": [7, 9] * 200}
    with pytest.raises(Refusal, match="may not"):
        room.session.do(line, seat(leader - 1))
    for points in ([1], [1, 2, 3], [801, 0], [0, 451], [-1, 0], [1, 1] * 201):
        with pytest.raises(Invalid):
            room.session.do({"do": "stroke", "points": points})
    for _stroke in range(15):
        room.session.do(line, seat(leader))
    with pytest.raises(Refusal, match="is full"):
        room.session.do(line)


@pytest.mark.parametrize(("landmark", "mode"), [(1, "table"), (3, "online"), (5, "online")])
def test_there_is_no_whiteboard_at_a_table_or_where_nothing_is_drawn(open_room, landmark, mode):
    room = arrive(open_room, landmark, mode=mode)
    assert (parts(room, FACILITATOR, Whiteboard), room.bridge.do({"do": "wipe"})) == ([], False)
    assert bool(parts(room, FACILITATOR, Copy)) == (mode == "online")


def test_a_secret_is_copied_at_the_landmark_without_being_shown(open_room):
    room = arrive(open_room, 3, mode="online")
    press(room.view, "Copy for Cy")
    copied = QGuiApplication.clipboard().text()
    emotions = {one.player: one.role.emotion for one in room.bridge.scene.view.characters}
    assert copied.startswith("For Cy only")
    assert [player for player, emotion in emotions.items() if emotion in copied] == [2]
    assert "private chat with Cy" in visible_text(room.view)
    assert emotions[2] not in visible_text(room.view) + room.words
    assert parts(room, AUDIENCE, Copy) == []


def test_mimes_go_left_from_the_leader_once_for_each_character_and_each_has_a_full_timer(open_room):
    room = arrive(open_room, 3, PLAYERS[:3])
    order = []
    for _mime in range(5):
        line = next(one for one in room.words.splitlines() if one.startswith("Mimes now"))
        assert line in visible_text(room.view)
        order.append(line.removeprefix("Mimes now: ").partition(",")[0])
        assert room.session.scene(seat(PLAYERS.index(order[-1]))).urgent[0].title == "Your turn to mime"
        press(room.view, "Start the timer")
        press(room.view, "Next mime")
        assert room.session.position().props.countdown is None
    assert order == ["Bo", "Bo", "Cy", "Ada", "Ada"]
    assert "Everybody has mimed." in room.words
    assert not room.bridge.do({"do": "performer"})
    press(room.view, "Back")
    assert "Mimes now: Ada" in room.words


def test_each_player_has_their_own_emotion_in_the_guide_and_nobody_elses(open_room):
    room = arrive(open_room, 3)
    for one in room.bridge.scene.view.characters:
        [secret] = parts(room, seat(one.player), Secret)
        assert [line.text for line in secret.body] == [f"{one.title}: {one.role.emotion}"]
    assert parts(room, AUDIENCE, Secret) == []


@pytest.mark.parametrize("landmark", range(1, 6))
def test_beside_a_box_the_guide_names_who_gets_the_card_and_offers_nothing_of_ours(open_room, landmark):
    room = arrive(open_room, landmark, box=True)
    reached = room.bridge.scene.view.landmark_reached
    assert f"Hand the printed card for this landmark to {PLAYERS[reached.player]}." in visible_text(room.view)
    assert all(step in visible_text(room.view) for step in reached.steps)
    own = room.session.scene(seat(reached.player))
    shown = list(within([room.bridge.scene.focus, own.focus, own.blocks_of(own.pages[0])]))
    assert not [one for one in shown if isinstance(one, Secret) or (isinstance(one, Text) and not one.text)]

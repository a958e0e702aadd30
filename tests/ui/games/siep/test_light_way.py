from tests.ui.driving import visible_text
from tests.ui.games.siep.lesson import choose, keys, sit_down


def test_enter_passes_the_turn_and_the_end_says_who_solved_it(window):
    table = sit_down(window, dealt=False, light=True, turn_seconds=60)
    keys(table, "⏎⏎")
    assert "Turn 3 · Otters" in visible_text(window)
    keys(table, "W3R2")
    assert "Foxes found who can help" in visible_text(window)
    keys(table, "E542")
    state = table.bridge.session.state
    assert (state.out, state.opened) == ((2,), ("parent", "helpline", "gym"))
    keys(table, "⏎")
    assert table.bridge.session.presented.page == "debrief"


def test_the_game_can_end_with_nobody_having_solved_it(window):
    table = sit_down(window, dealt=False, light=True)
    choose(table, "unsolved", "anyway")
    assert "Nobody solved it" in visible_text(window)


def test_enter_does_not_roll_while_the_dice_are_on_the_table(window):
    table = sit_down(window, dice="table")
    keys(table, "⏎")
    assert table.bridge.session.state.dice is None
    keys(table, "C")
    assert table.bridge.session.state.dice

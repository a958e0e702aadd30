"""Moments at the table, most of them where two rules meet."""

import pytest

FOUR_LANDMARKS = (
    "roll 1, move R, score 0, choose energy, roll 1, move R, roll 1, choose tie, choose motivation,"
    "roll 1, move R, score 0, choose energy, roll 1, move R, score 0, choose motivation"
)
"""Along a row that begins S1235."""


@pytest.mark.parametrize(
    ("card", "energy", "motivation"),
    [
        ("fishing", 8, 7),
        ("conversation", 7, 8),
        ("stone-collector", 7, 8),
        ("roundabout", 7, 6),
        ("animal", 5, 6),
        ("snowfall", 5, 5),
        ("berries", 8, 7),
        ("beehive, roll 3", 8, 7),
        ("beehive, roll 4", 7, 6),
        ("low-food, roll 1", 7, 6),
        ("fog, choose stay-put", 5, 5),
    ],
)
def test_an_event_moves_the_bars(table, card, energy, motivation):
    table("SE").play(f"roll 1, move R, draw {card}").shows(energy=energy, motivation=motivation, awaiting="drain")


@pytest.mark.parametrize(
    ("card", "energy", "motivation"),
    [
        ("trail-snacks", 10, 7),
        ("steady-pace", 8, 8),
        ("pep-talk", 7, 10),
        ("first-aid", 9, 7),
        ("kind-word", 7, 9),
        ("fresh-legs", 9, 7),
        ("good-joke", 7, 9),
        ("old-story", 7, 10),
    ],
)
def test_a_skill_gives_once(table, card, energy, motivation):
    hike = table("S").play(f"skill {card}").shows(energy=energy, motivation=motivation, awaiting="roll")
    hike.refuses(f"skill {card}", "played already")


def test_a_gain_past_the_top_is_lost(table):
    table("S", energy=11).play("skill trail-snacks, roll 1, move, choose energy").shows(energy=11)


def test_a_skill_after_the_roll_lifts_a_bar_into_green_for_this_move(table):
    table("S").play("roll 2").shows(steps=2).play("skill pep-talk").shows(steps=3)


def test_penalties_stack_with_their_own_kind_and_run_out_while_the_pawn_stands(table):
    hike = table("SEE", energy=9).play("roll 2, move R R, draw dangerous-path, draw dangerous-path, choose energy")
    for steps in (2, 2, 2, 6):
        hike.play("roll 6").shows(steps=steps).play("move, choose energy")


def test_great_weather_does_not_help_a_group_that_cannot_move(table):
    hike = table("SEE").play("roll 2, move R R, draw great-weather, draw twisted-ankle, choose energy")
    hike.play("roll 3").shows(steps=0).session.undo()
    hike.play("roll 4").shows(steps=3)


def test_low_food_caps_the_move_after_every_bonus(table):
    hike = table("SEE", energy=12).play("roll 2, move R R, draw low-food, roll 2, draw great-weather, choose energy")
    hike.play("roll 1").shows(steps=3).refuses("move L L R R", "Only 3 steps")


def test_a_turn_without_drain_still_has_its_camp(table):
    hike = table("SEC").play("roll 1, move R, draw low-food, roll 6, choose energy, roll 1, move R")
    hike.shows(awaiting="camp").play("choose energy").shows(turn=3, awaiting="roll", energy=7)


def test_of_two_arguments_the_later_holds(table):
    hike = table("SEE.").play("roll 2, move R R, draw argument, roll 1, draw argument, roll 4, choose energy, roll 2")
    hike.refuses("move L", "only go right")
    hike.play("move R").shows(pawn=[0, 3])


def test_an_argument_leaves_no_use_for_a_shortcut(table):
    hike = table("SEE.", "....").play("roll 2, move R R, draw shortcut, draw argument, roll 6, choose energy, roll 2")
    hike.refuses("move DR", "only go right")


def test_two_shortcuts_give_two_diagonals_even_between_rocks(table):
    hike = table("SEE##", "###.#", "####.").play("roll 2, move R R, draw shortcut, draw shortcut, choose energy")
    hike.play("roll 3").refuses("move DR DR UL", "Only 2 steps may be diagonal")
    hike.play("move DR DR").shows(pawn=[2, 4])


def test_an_upward_diagonal_is_a_climb(table):
    hike = table("...", "SE.", energy=4).play("roll 1, move R, draw shortcut, choose energy, roll 1")
    hike.refuses("move UR", "Energy is in red")


def test_a_sign_crossed_twice_gives_one_card_and_works_again_next_turn(table):
    hike = table("SE.").play("roll 4, move R R L, draw fishing").shows(awaiting="drain")
    hike.play("choose energy, roll 1, move").shows(awaiting="drain")
    hike.play("choose energy, roll 2, move R L").shows(awaiting="draw")


def test_signs_come_first_then_the_landmark_then_the_camp(table):
    hike = table("SCE5.").play("roll 6")
    hike.refuses("move R R R R", "stops at D1")
    hike.play("move R R R").shows(awaiting="draw", landmarks=[5])
    hike.play("draw fishing").shows(awaiting="score").play("score 2").shows(awaiting="camp", energy=10)


def test_a_phone_lost_on_the_way_to_a_landmark_is_found_at_that_landmark(table):
    table("SE5").play("roll 2, move R R, draw lost-phone").shows(pawn=[0, 2], awaiting="score")


def test_red_does_not_keep_the_group_from_fetching_the_phone(table):
    table("S", "E", energy=2).play("roll 1, move D, draw lost-phone").shows(pawn=[0, 0])


def test_what_the_fog_finds_waits_behind_the_landmark_already_reached(table):
    hike = table("SE5EC").play("roll 2, move R R, draw fog, choose keep-going, roll 6, roll 3")
    hike.shows(pawn=[0, 4], awaiting="score").play("score 0").shows(awaiting="draw")
    hike.play("draw fishing").shows(awaiting="camp")


def test_reward_steps_come_before_a_card_that_is_still_waiting(table):
    hike = table("SE1E.").play("roll 2, move R R, draw fog, choose keep-going, roll 1, roll 3, score 1")
    hike.shows(awaiting="move", steps=1).play("move R").shows(awaiting="draw")


def test_reward_steps_know_no_lasting_effect(table):
    hike = table("SEE1.", ".....", energy=12).play("roll 2, move R R, draw argument, roll 6, draw shortcut")
    hike.play("choose energy, roll 1, move R, score 2").shows(steps=2).refuses("move DL", "No diagonal")
    hike.play("move D L").shows(pawn=[1, 2])


def test_red_motivation_holds_back_reward_steps_until_a_skill_lifts_it(table):
    hike = table("SE3", motivation=4).play("roll 2, move R R, draw roundabout, score 2").shows(steps=0)
    hike.play("skill kind-word").shows(steps=4)


@pytest.mark.parametrize(("energy", "row"), [(3, 1), (4, 0)])
def test_red_energy_stops_a_drift_uphill(table, energy, row):
    hike = table("..", "SE", energy=energy).play("roll 1, move R, draw fog, choose keep-going, roll 2, roll 6")
    hike.shows(pawn=[row, 1], awaiting="drain")


def test_the_fog_halts_before_a_summit_that_would_not_win(table):
    hike = table("SE.T").play("roll 1, move R, draw fog, choose keep-going, roll 6, roll 4")
    hike.shows(pawn=[0, 2], outcome=None)


def test_the_fog_can_carry_a_group_to_its_win(table):
    hike = table("S1235.ET", motivation=12).play(FOUR_LANDMARKS, "roll 1, move R, choose energy, skip 4")
    hike.play("roll 1, move R, draw fog, choose keep-going, roll 6, roll 4").shows(outcome="won")


def test_staying_put_keeps_the_gadget_and_going_on_uses_it(table):
    hike = table("SEEEE").play("roll 4, move R R R R, draw gadget, draw fog, choose stay-put")
    hike.refuses("draw gadget", "is held")
    hike.play("draw fog, choose keep-going, roll 1, roll 2, roll 4, roll 4").refuses("pick 1 1", "two different")
    hike.play("pick 4 4, draw gadget").shows(awaiting="drain")


def test_a_bar_at_nothing_ends_the_game_before_the_cards_die_is_rolled(table):
    hike = table("SEEE", motivation=4).play("roll 3, move R R R, draw snowfall, draw roundabout, draw low-food")
    hike.shows(motivation=0, outcome="lost", awaiting=None).refuses("skill pep-talk", "game is over")


def test_the_last_drain_loses_in_the_same_turn(table):
    table("S", energy=1).play("roll 1, move, choose energy").shows(turn=1, energy=0, outcome="lost")


def test_with_four_landmarks_the_summit_waits_for_the_skip(table):
    hike = table("S1235.T", motivation=12).play(FOUR_LANDMARKS, "roll 2")
    hike.refuses("move R R", "summit is closed")
    hike.refuses("skip 4", "plain path")
    hike.play("move R, choose energy, roll 1, skip 4, move R").shows(outcome="won", motivation=6)


def test_the_summit_with_too_few_landmarks_loses_at_once_whatever_lay_on_the_way(table):
    table("SECT").play("roll 3, move R R R").shows(outcome="lost", awaiting=None, energy=7)


def test_a_skip_has_its_place_and_its_moment(table):
    hike = table("S5.", motivation=9)
    hike.refuses("skip 1", "plain path")
    hike.play("roll 1, move R, score 0, choose energy, roll 1, move R").refuses("skip 1", "before the roll")
    hike.play("choose energy").refuses("skip 5", "visited or skipped")
    hike.play("skip 1").refuses("skip 2", "one skip")


@pytest.mark.parametrize(("motivation", "expected"), [(7, {"steps": 0}), (4, {"outcome": "lost"})])
def test_the_price_of_a_skip_can_strand_or_end_the_hike(table, motivation, expected):
    table("S.", motivation=motivation).play("roll 1, move R, choose energy, roll 5, skip 2").shows(**expected)


@pytest.mark.parametrize(
    ("landmark", "answers", "expected"),
    [
        ("1", "score 10", {"steps": 10}),
        ("1", "score 0", {"awaiting": "drain"}),
        ("2", "roll 6, choose majority", {"motivation": 9}),
        ("2", "roll 1, choose minority", {"motivation": 7}),
        ("3", "score 5", {"steps": 10}),
        ("4", "choose stay", {"energy": 8, "motivation": 6}),
        ("4", "choose move-on", {"energy": 6, "motivation": 8}),
        ("5", "score 1", {"energy": 8}),
    ],
)
def test_a_landmark_gives_what_its_card_says(table, landmark, answers, expected):
    table(f"S{landmark}").play("roll 1, move R", answers).shows(**expected)


@pytest.mark.parametrize(("landmark", "most"), [("1", 10), ("3", 5), ("5", 2)])
def test_a_score_has_a_top(table, landmark, most):
    table(f"S{landmark}").play("roll 1, move R").refuses(f"score {most + 1}", f"0 to {most}")


@pytest.mark.parametrize("mode", ["table", "online", "mobile"])
@pytest.mark.parametrize("landmark", "12345")
def test_only_drawing_and_miming_are_waived_and_only_away_from_the_table(table, mode, landmark):
    hike = table(f"S{landmark}", mode=mode).play("roll 1, move R")
    if mode != "table" and landmark in "13":
        hike.play("choose waive").shows(steps=3)
    else:
        hike.refuses("choose waive", "cannot be waived")


@pytest.mark.parametrize(("mode", "minutes"), [("table", 45), ("online", 60), ("mobile", 45)])
def test_each_mode_has_its_clock(table, mode, minutes):
    assert table(mode=mode).session.clock.left == minutes * 60

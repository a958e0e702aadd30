from random import Random
from statistics import mean

import pytest

from console.games.ridge.game import Ridge
from console.games.siep.bots.deducing import Knowledge
from console.games.siep.game import Siep
from console.games.siep.rules.box import deal
from console.games.siep.rules.pack import shipped
from console.games.siep.rules.record import Asking, entries
from console.simulation.group import SKILLS, imagined, new_group


def lesson(random, teams=4, **setup):
    return Siep({**deal(shipped(), [one.id for one in shipped().characters][:teams], random), **setup})


def played(game, seed, skill="typical", state=None, left=2700):
    return list(new_group(game, Random(seed), skill).play_on(state or game.start(), left))


def decision(game, state, skill):
    return new_group(game, Random(5), skill).next_action(state, 900)


@pytest.mark.parametrize("skill", SKILLS)
def test_the_order_of_the_pile_changes_no_decision(skill):
    game = Ridge({})
    steps = played(game, 1, skill)[:-1]
    assert any(step.action["do"] == "draw" for step in steps)
    for step in steps:
        turned_over = step.state.model_copy(update={"pile": step.state.pile[::-1]})
        assert decision(game, turned_over, skill) == decision(game, step.state, skill)


@pytest.mark.parametrize("skill", SKILLS)
def test_other_hands_the_envelope_and_cards_shown_to_others_change_no_decision(skill):
    game = lesson(Random(2))
    states = [step.state for step in played(game, 2, skill)[:-1] if step.state.awaiting != "show"]
    assert len(states) > 20
    for state in states:
        teams, envelope = [team.model_dump() for team in game.box.teams], list(game.box.envelope)
        others = [team for number, team in enumerate(teams) if number != state.team]
        hands = [list(team["hand"]) for team in others]
        hand, card = next((hand, card) for hand in hands for card in hand if card in game.box.places)
        hand[hand.index(card)], envelope[2] = envelope[2], card
        for team, hand in zip(others, hands[1:] + hands[:1], strict=True):
            team["hand"] = hand
        record = zip(entries(game.box, state.record), state.shown, strict=True)
        shown = "".join(which if entry.team == state.team else "0" for entry, which in record)
        other_game, other_state = (
            Siep({"teams": teams, "envelope": envelope}),
            state.model_copy(update={"shown": shown}),
        )
        assert decision(other_game, other_state, skill) == decision(game, state, skill)


@pytest.mark.parametrize("setup", [{}, {"quick": True}, {"map": False}])
def test_careful_teams_with_time_to_spare_are_never_wrong(setup):
    for seed in range(6):
        end = played(lesson(Random(seed), 2 + seed % 5, **setup), seed, "careful", left=1e9)[-1].state
        assert (end.ending, end.out) == ("solved", ())


def test_a_sheet_works_out_a_card_that_was_shown_to_somebody_else():
    box = lesson(Random(0)).box
    sheet = Knowledge(box, 0, ["friend", "helpline"])
    sheet.note(Asking(1, ("friend", "helpline", "gym"), "shown", 2))
    assert set(box.places) - set(sheet.suspects()[2]) == {"gym"}


def test_an_imagined_deal_fits_the_record_and_tells_nothing_of_the_real_one():
    game = lesson(Random(2))
    state = [step.state for step in played(game, 2) if step.state.awaiting == "show"][6]
    with_the_box = Siep({"teams": [{"character": team.character} for team in game.box.teams]})
    for seed in range(5):
        guess, start = imagined(game, state, Random(seed))
        assert guess.setup == imagined(with_the_box, state, Random(seed))[0].setup
        for entry in entries(guess.box, start.record):
            holders = [team for team in guess.box.to_the_left(entry.team) if {*entry.cards} & {*guess.box.hands[team]}]
            assert entry.holder == next(iter(holders), None)
        assert played(guess, seed, state=start)[-1].state.ending


def test_a_hike_with_no_map_is_imagined_from_the_last_landmark():
    game = Ridge({"map": False})
    guess, start = imagined(game, game.start().model_copy(update={"visited": (1, 3)}), Random(0))
    assert guess.box.board[start.pawn] == "3"
    assert played(guess, 0, state=start)[-1].state.ending == "summit"


def test_groups_play_on_from_wherever_random_play_has_led_on_random_boards():
    for seed in range(40):
        random = Random(seed)
        marks = [*"ST12345", *random.choices("#..CEE", k=18)]
        random.shuffle(marks)
        board = ["".join(marks[start : start + 5]) for start in range(0, 25, 5)]
        game = Ridge({"board": board, "landmarks_needed": seed % 6})
        state = game.start()
        for _action in range(seed):
            if not state.ending:
                state, _facts = game.apply(state, game.read_action(game.random_action(state, random)))
        steps = played(game, seed, SKILLS[seed % 3], state)
        assert (steps[-1].state if steps else state).ending


def test_a_group_that_is_short_of_time_pays_for_the_skip():
    game = Ridge({})

    def skips(left):
        return sum(played(game, seed, left=left)[-1].state.skipped is not None for seed in range(20))

    assert skips(600) >= skips(60_000) + 5


def test_actions_take_the_models_time_on_average_and_longer_at_a_slower_pace():
    game = Ridge({})
    group = new_group(game, Random(0), pace=1.5)
    assert mean(group.next_action(game.start()).seconds for _roll in range(2000)) == pytest.approx(15, rel=0.03)


def test_an_activity_takes_its_time_once():
    game = Ridge({"board": ["T", "2", "S"]})
    group = new_group(game, Random(0), "careful")
    state, seconds = game.start(), []
    for action in (
        {"do": "roll", "die": 1},
        {"do": "move", "path": ["U"]},
        {"do": "roll", "die": 1},
        {"do": "choose", "option": "tie"},
    ):
        seconds.append(group.usual_seconds(state, action))
        state, _facts = game.apply(state, game.read_action(action))
    assert seconds == [10, 30, 10, 30 + 30 + 90 + 90]

import math
from dataclasses import replace
from itertools import chain
from random import Random

import pytest

from console.coach.advice import Advice
from console.coach.forecast import Forecast, Plan, Spread, finished, forecaster_of
from console.coach.pace import Pace, pace_of
from console.examples import example_session
from console.games.ridge.game import Ridge
from console.games.siep.bots.deducing import made_up_deal
from console.games.siep.game import Siep
from console.games.siep.rules.box import deal
from console.games.siep.rules.logic import Logic
from console.games.siep.rules.record import entries
from console.session import Session
from console.simulation.group import new_group
from tests.benchmarks.forecast import checks, figures, played
from tests.ui.driving import TestTime

pytestmark = pytest.mark.slow


def forecast(game, steps, plans=(), runs=20):
    return finished(forecaster_of(game).forecast(steps, 1200, plans, runs))


@pytest.mark.parametrize("kind", ["map", "no map"])
def test_the_range_is_honest_and_beats_a_straight_line(kind):
    result = figures(list(checks(kind, 60, runs=24)))
    # Sixty games leave about five points of chance either way; the benchmark has the exact figure.
    assert 65 <= result["coverage"] <= 95
    assert result["error"] < result["straight"]


def test_a_group_that_takes_twice_as_long_is_told_a_much_later_summit():
    game = Ridge({})
    steps = played(game, Random(3))[:35]
    slow = [replace(step, at=step.at * 2) for step in steps]
    assert 1.7 < forecast(game, slow).spread.quantile(0.5) / forecast(game, steps).spread.quantile(0.5) < 2.2


def test_one_long_interruption_is_not_taken_for_the_pace():
    game = Ridge({})
    steps, model = played(game, Random(3))[:45], new_group(game, Random(0))
    interrupted = [replace(step, at=step.at + 1800 * (step.number > 20)) for step in steps]
    assert pace_of(model, interrupted).factor / pace_of(model, steps).factor < 1.2


def test_the_order_of_the_pile_changes_nothing():
    game = Ridge({})
    steps = played(game, Random(3))[:20]
    turned = [replace(step, state=step.state.model_copy(update={"pile": step.state.pile[::-1]})) for step in steps]
    assert forecast(game, steps).spread == forecast(Ridge({"seed": 9}), turned).spread


def test_the_hands_and_the_envelope_change_nothing():
    box = Siep({}).box
    one, other = (Siep(deal(box.pack, box.characters[:4], Random(seed))) for seed in (1, 2))
    steps = played(one, Random(1))[:25]
    unseen = [
        replace(step, state=step.state.model_copy(update={"shown": "-" * len(step.state.shown)})) for step in steps
    ]
    spread = forecast(one, steps, runs=8).spread
    assert spread.known
    assert spread == forecast(other, unseen, runs=8).spread


@pytest.mark.parametrize("game", [Ridge({}), Ridge({"map": False}), Siep({}), Siep({"map": False})])
def test_there_is_advice_at_any_moment_of_random_play(game):
    session, coach, random = Session.new(game), forecaster_of(game), Random(5)
    for _action in range(30):
        made = forecast(game, session.history.steps, coach.plans(session.state)[-2:], runs=1)
        for remedy in Advice(session, coach, made).remedies():
            assert 0 <= remedy.chance <= 1
            if remedy.action:
                assert not game.is_over(session.preview(remedy.action)[0])
        session.act(game.random_action(session.state, random))
        if game.is_over(session.state):
            break


def test_waiving_an_activity_saves_minutes():
    game, waive = Ridge({}), Plan("waive", 0)
    made = forecast(game, played(game, Random(3))[:10], [waive], runs=40)
    assert made.spread.quantile(0.5) - made.plans[waive].quantile(0.5) > 90


def advice_on(minutes_left, spent, game=None, turns=3):
    """Nineteen play-throughs, from 13 to 31 minutes."""
    session = Session.new(game or Ridge({}), TestTime())
    session.clock.state = session.clock.state.model_copy(
        update={"stage": "play", "limit": minutes_left * 60, "spent": {"brief": spent * 60}}
    )
    spread = Spread(tuple(60.0 * minutes for minutes in range(13, 32)), 19)
    return Advice(
        session, forecaster_of(session.game), Forecast(session.history.steps[0], Pace(turns=turns), spread, {})
    )


def test_each_extension_says_what_it_leaves_for_the_debrief():
    advice = advice_on(12, spent=75)
    assert advice.headline == "Summit in about 14 to 30 minutes; 12 left"
    assert [(one.offer.title, one.debrief) for one in advice.remedies()] == [
        ("Change nothing", 30),
        ("Add 10 minutes", 23),
        ("Add 18 minutes", 15),
    ]


@pytest.mark.parametrize(
    ("left", "standing", "words"),
    [(12, "behind", "is unlikely"), (23, "tight", "may come"), (35, "on-pace", "is likely")],
)
def test_the_standing_follows_the_clock(left, standing, words):
    assert advice_on(left, 0).standing == advice_on(left, 0, Siep({})).standing == standing
    assert advice_on(left, 0, Siep({})).headline == f"A solution {words} before the bell"


def test_with_no_map_it_says_that_it_is_rougher():
    for game in (Ridge({"map": False}), Siep({"map": False})):
        assert advice_on(35, 0, game).verdict == "Only a rough guess"
        assert advice_on(12, 0, game).verdict == "Behind: see what would help · rough guess"
    assert advice_on(35, 0, Siep({"map": False, "quick": True})).verdict == "On pace"


@pytest.mark.parametrize("mapped", [True, False])
@pytest.mark.parametrize(
    ("energy", "motivation", "verdict"),
    [(2, 3, "Both bars are in red"), (3, 9, "Energy is in red"), (9, 1, "Motivation is in red")],
)
def test_a_bar_in_red_is_never_on_pace(mapped, energy, motivation, verdict):
    advice = advice_on(35, 0, Ridge({"map": mapped, "energy": energy, "motivation": motivation}))
    assert (advice.standing, advice.verdict) == ("in-danger", verdict)


def test_it_is_not_on_pace_before_it_knows_the_pace():
    assert advice_on(35, 0, turns=2).verdict == "Too early to tell"


@pytest.mark.parametrize("game", [Ridge, Siep])
def test_the_light_way_gets_no_forecast(game):
    assert forecaster_of(game({"light": True})).obstacle == "No forecast in the light way"


def test_a_box_whose_skills_are_unknown_gets_no_forecast():
    assert forecaster_of(Ridge({"box": True})).obstacle == "No forecast without your box's skills"
    game = Ridge({"box": True, "entered": {"skills": list(Ridge({}).box.skills)}})
    assert not forecaster_of(game).obstacle
    assert forecast(game, Session.new(game).history.steps, runs=8).spread.known


def test_a_corrected_turn_makes_the_forecast_stale():
    session = Session.new(Siep({"quick": True}))
    session.act({"do": "suggest", "character": "coach", "tool": "helpline", "place": "gym"})
    session.act({"do": "answer", "team": 1})
    footing = forecaster_of(session.game).footing
    before = footing(session.history.steps)
    session.undo()
    session.act({"do": "answer", "team": 3})
    assert footing(session.history.steps) != before


def test_a_group_that_only_talks_comes_no_nearer():
    advice = advice_on(30, 0)
    assert math.isclose(advice.forecaster.progress(advice.forecast, advice.session.history.steps, 600), 30)


def test_no_step_of_a_search_forecast_solves_the_record_more_than_once(monkeypatch):
    """An action waits for the step that is under way."""
    session, solved, solve = example_session("siep", halfway=True), [0], Logic.solve

    def counted(*arguments):
        solved[-1] += 1
        return solve(*arguments)

    monkeypatch.setattr(Logic, "solve", counted)
    for _step in forecaster_of(session.game).forecast(session.history.steps, 600, (), 3):
        solved.append(0)
    assert max(solved) == 1


def test_a_made_up_deal_agrees_with_every_answer_in_the_record():
    session = example_session("siep", halfway=True)
    box = session.game.box
    record = entries(box, session.state.record)
    for seed in range(10):
        hands, envelope = made_up_deal(box, record, Random(seed))
        assert sorted(chain(envelope, *hands)) == sorted(box.cards)
        assert all(set(one.cards) & set(hands[one.holder]) for one in record if one.holder is not None)
        assert not any(set(one.cards) & set(hands[team]) for one in record for team in one.passed(box))

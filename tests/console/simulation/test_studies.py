import multiprocessing

import pytest

from console.packs import shipped_pack
from console.simulation.findings import as_data
from console.simulation.runner import Results, Study, simulate
from console.simulation.tally import wilson

pytestmark = pytest.mark.slow

HIKE = shipped_pack("resilience-ridge")


def typical(pack, games):
    return simulate(Study(pack, games)).tallies["table", "typical"]


def test_the_hike_is_neither_a_walkover_nor_hopeless():
    tallies = simulate(Study(HIKE, 400)).tallies
    low, high = tallies["table", "typical"].interval
    assert 0.6 <= low <= 0.85
    assert high < 0.9
    assert tallies["table", "typical"].near_red(1) > 0.5
    assert tallies["table", "careless"].interval[1] < tallies["table", "careful"].interval[0]


def test_the_taster_fits_twenty_minutes():
    pack = shipped_pack("ridge-taster")
    tally = typical(pack, 200)
    assert pack["agenda"]["play"] == 20
    assert 15 <= tally.minutes(0.5) < 20
    assert 0.6 <= tally.win_rate <= 0.85


def test_the_tasters_cards_are_the_hikes_own_so_that_they_are_translated_once():
    taster = shipped_pack("ridge-taster")
    for kind in ("story", "characters", "roles", "skills", "landmarks", "events"):
        assert [card for card in taster[kind] if card not in HIKE[kind]] == []


def test_siep_fits_a_single_lesson_with_four_teams_and_a_double_one_with_six():
    tallies = simulate(Study(shipped_pack("siep"), 40)).tallies
    assert tallies["single-4", "typical"].win_rate > 0.65
    assert tallies["double-6", "typical"].win_rate > 0.85


@pytest.mark.parametrize("name", ["ridge-taster", "siep"])
def test_the_seed_decides_the_result_and_the_number_of_processes_does_not(name):
    pack = shipped_pack(name)
    alone = simulate(Study(pack, 12, seed=3))
    assert simulate(Study(pack, 12, seed=3), workers=2).tallies == alone.tallies
    assert simulate(Study(pack, 12, seed=4)).tallies != alone.tallies


def test_closing_a_study_ends_its_processes():
    results = Results(Study(HIKE, 1_000_000))
    progress = results.fill(workers=1)
    assert next(progress) == results.done > 0
    assert multiprocessing.active_children()
    progress.close()
    assert not multiprocessing.active_children()


def test_a_ruinous_card_swings_most_and_cards_that_are_all_alike_do_not():
    blanks = [{"id": f"blank-{number}", "title": "Blank", "effects": []} for number in range(12)]
    taster = shipped_pack("ridge-taster")
    assert all(abs(one.change) < one.margin for one in typical({**taster, "events": blanks}, 150).swings())
    ruin = {"id": "ruin", "title": "Ruin", "effects": [{"do": "bars", "energy": -20}]}
    tally = typical({**taster, "events": [*blanks, ruin]}, 150)
    worst = tally.swings()[0]
    assert (worst.card, worst.change < -worst.margin) == ("ruin", True)
    assert tally.endings["energy"] >= tally.cards["ruin"] > 0


def test_a_group_that_can_never_climb_is_stuck_at_the_start_and_lost_for_its_bars():
    pack = {**HIKE, "board": ["T", "S"], "landmarks_needed": 0, "skills": [], "bars": {**HIKE["bars"], "start": 4}}
    pack["skip_cost"], pack["bars"]["red_up_to"] = 0, 4
    tally = typical(pack, 10)
    assert tally.win_rate == 0
    assert tally.endings["time"] == 0
    assert (list(tally.stuck), tally.walked) == ([(1, 0)], {})


def test_every_game_is_won_or_lost_for_a_reason():
    data = as_data(simulate(Study({**HIKE, "agenda": {**HIKE["agenda"], "play": 38}}, 40)))
    assert data["lost"]["time"] > 0
    assert round(data["win_rate"] * 40) + sum(data["lost"].values()) == data["games"] == 40


def test_the_interval_is_wilsons():
    assert wilson(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert wilson(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)

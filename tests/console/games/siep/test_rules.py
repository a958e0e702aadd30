import json
from pathlib import Path
from random import Random

import pytest

from console.errors import Invalid, Refusal
from console.game import AUDIENCE, FACILITATOR, TIME_UP, seat
from console.games.siep.game import Siep
from console.games.siep.rules.box import namesakes
from console.scripts import play_file, play_script
from console.session import Session
from console.session.timeline import timeline
from resources import resource

SCENARIOS = sorted((Path(__file__).parents[3] / "scenarios").glob("siep-*.json"))
TO_COURTYARD = ({"do": "roll", "dice": [2, 3]}, {"do": "move", "to": "courtyard"})


def named(do, character="counsellor", tool="listening", **more):
    return {"do": do, "character": character, "tool": tool, **more}


def table(session):
    return session.game.view(session.state, FACILITATOR)


@pytest.mark.parametrize("path", SCENARIOS, ids=lambda path: path.stem)
def test_scenario(path):
    result = play_script(path)
    assert {key: result[key] for key in ("refused", "state")} == json.loads(path.read_text())["expect"]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda setup: setup["teams"][0]["hand"].pop(), "“trust-box” is missing"),
        (lambda setup: setup["teams"][1]["hand"].append("gym"), "“gym” is dealt twice"),
        (lambda setup: setup["teams"][1]["hand"].append("rope"), "unknown card “rope”"),
        (lambda setup: setup["envelope"].append(setup["teams"][0]["hand"].pop()), "one character, one tool"),
        (lambda setup: setup.pop("envelope"), "“envelope” is missing"),
        (lambda setup: setup["teams"][1].pop("hand"), "“teacher” has no “hand”"),
        (lambda setup: setup["teams"][1].update(character="friend"), "More than one team"),
        (lambda setup: setup.update(teams=setup["teams"][:1]), "2 to 6 teams"),
        (lambda setup: setup.update(first=3), "from 0 to 2"),
        (lambda setup: setup.update(board=["123Aa#Bb"]), "“classroom” cannot be reached"),
        (lambda setup: setup.update(board=["123aa"]), "“courtyard” cannot be reached"),
        (lambda setup: setup.update(board=["12Aa"]), "no start square 3"),
        (lambda setup: setup.update(board=["1231"]), "more than one start"),
        (lambda setup: setup.update(board=["123J"]), "unknown mark “J”"),
        (lambda setup: setup.update(board=["123" + "." * 98]), "limit of 100"),
    ],
)
def test_a_bad_set_up_is_refused_with_its_cause(setup, spoil, cause):
    spoil(setup)
    with pytest.raises(Invalid, match=cause):
        Siep(setup)


def test_a_room_with_no_door_can_be_reached_by_its_passage(setup, played):
    turns = [{"do": "end"}, *[{"do": "stay"}, {"do": "end"}] * 2]
    session = played({**setup, "board": ["321Aa#i"]}, *TO_COURTYARD, *turns, {"do": "passage"})
    assert table(session).room == "bathroom"


def test_leaving_costs_a_step_entering_none_and_no_room_is_crossed(setup):
    board = Siep({**setup, "board": ["123AaA.Bb"]}).box.board
    assert board.reach("courtyard", 3, [(0, 2)]) == {
        "courtyard": 0,
        (0, 3): 1,
        (0, 5): 1,
        (0, 6): 2,
        (0, 7): 3,
        "classroom": 3,
    }
    assert board.reach((0, 2), 12, [(0, 1)]) == {(0, 2): 0, (0, 3): 1, "courtyard": 1}


def test_the_last_team_must_still_deduce_and_then_the_envelope_opens(setup, played):
    wrong = named("deduce", "coach", place="gym")
    session = played({**setup, "quick": True, "first": 1}, wrong, wrong)
    assert (table(session).team, table(session).envelope) == (0, None)
    session.act(wrong)
    summary = session.game.summary(session.state)
    assert (summary["out"], summary["outcome"], summary["team"]) == ([1, 2, 0], "unsolved", None)
    assert table(session).envelope == ("counsellor", "listening", "courtyard")


@pytest.mark.parametrize("way", [{}, {"map": False}, {"quick": True}])
def test_with_the_box_hypotheses_and_answers_follow_on_with_nothing_between(box_setup, played, way):
    session = played({**box_setup, **way})
    for asker, shower in ((0, 2), (1, None), (2, 0)):
        assert (table(session).asker, len(table(session).suggest_in)) == (asker, 9)
        session.act(named("suggest", place="gym"))
        session.act({"do": "answer", "team": shower})
    assert [row.replies for row in table(session).record] == [
        ("asker", "passed", "showed"),
        ("passed", "asker", "passed"),
        ("showed", "", "asker"),
    ]


def test_after_an_unanswered_hypothesis_a_deduction_stays_in_that_room(setup, played):
    session = played({**setup, "quick": True}, named("suggest", place="gym"))
    assert table(session).deduce_in == ("gym",)
    with pytest.raises(Refusal, match="room that it stands in"):
        session.act(named("deduce", place="courtyard"))


def test_with_the_box_the_envelope_is_entered_after_the_end(box_setup, played):
    session, envelope = played(box_setup), named("envelope", place="gym")
    with pytest.raises(Refusal, match="stays closed"):
        session.act(envelope)
    with pytest.raises(Refusal, match="Say whether"):
        session.act(named("deduce", place="gym"))
    session.act(TIME_UP)
    assert table(session).envelope_wanted
    session.act(envelope)
    assert (table(session).envelope_wanted, table(session).envelope) == (False, ("counsellor", "listening", "gym"))


def test_a_move_too_far_can_be_forced_and_is_logged(setup, played):
    session = played(setup, {"do": "roll", "dice": [1, 1]})
    with pytest.raises(Refusal, match="is 5 steps away") as refusal:
        session.act({"do": "move", "to": "courtyard"})
    session.act(refusal.value.override)
    assert (table(session).room, timeline(session)[-1].weight) == ("courtyard", "override")


def test_overrides(setup, played):
    session = played(
        setup,
        {"do": "put-token", "character": "coach", "to": [2, 2]},
        {"do": "put-out", "team": 1},
        {"do": "end-turn"},
    )
    assert (table(session).team, table(session).tokens["coach"]) == (2, (2, 2))
    for refused in ({"do": "give-turn", "team": 1}, {"do": "put-token", "character": "friend", "to": [2, 2]}):
        with pytest.raises(Refusal):
            session.act(refused)
    session.act({"do": "bring-back", "team": 1})
    session.act({"do": "give-turn", "team": 1})
    assert table(session).team == 1
    assert [item.weight for item in timeline(session)] == ["override"] * 5


@pytest.mark.parametrize("dealt", [True, False])
@pytest.mark.parametrize("way", [{}, {"map": False}, {"quick": True}])
def test_random_games_can_be_told_and_offer_only_what_is_allowed(setup, box_setup, dealt, way):
    for seed in range(4):
        session, random = Session.new(Siep({**(setup if dealt else box_setup), **way})), Random(seed)
        game = session.game
        while not game.is_over(session.state):
            for viewer in (FACILITATOR, seat(0), seat(1), seat(2)):
                for option in game.prompt(session.state, viewer).options:
                    if option.action["do"] != "chance":
                        session.preview(option.action)
            for place in table(session).suggest_in:
                session.preview(named("suggest", place=place))
            session.act(game.random_action(session.state, random))
            assert game.state_type.model_validate_json(session.state.model_dump_json()) == session.state
            assert session.undo_name
        assert session.view(AUDIENCE)["history"]
        assert game.story(session.history.steps).tables
        assert all(moment.saw.startswith("I saw") for moment in game.moments(session.history.steps))


def test_namesakes_ignore_case_and_accents():
    pupils = ["MICHÈLA Rossi", "Anna-Michela", "Michelangelo", "Łucja"]
    assert namesakes("Michela", pupils) == pupils[:2]
    assert namesakes("lucja", pupils) == ["Łucja"]


def test_changed_names_reach_every_text(box_setup, played):
    box_setup["teams"][0].update(name="Owls", members=["Michela", "Zoë"])
    session = played({**box_setup, "michela": "Zoe", "filippo": "Michela"}, TIME_UP)
    game = session.game
    assert "Michela and Zoe are best friends" in game.retold(game.pack.story[0])
    assert "Michela" not in repr((game.rulebook(), game.story(session.history.steps).paragraphs, game.pack.themes))
    assert game.shared_names() == {"Michela": ["Michela"], "Zoe": ["Zoë"]}
    assert (game.without_names().people, game.without_names().head_count) == ([], game.head_count)


@pytest.mark.parametrize("lesson", [45, 90])
def test_the_agenda_fits_the_bell(lesson):
    agenda = Siep({"lesson": lesson}).agenda
    assert agenda.brief + agenda.play + agenda.debrief <= agenda.total == lesson


def test_the_example_is_solved_in_time_and_has_its_moments():
    played = play_file(resource("examples", "siep.json"))
    game, steps = played.session.game, played.session.history.steps
    assert (played.refused, played.session.state.outcome, game.head_count) == (None, "solved", 18)
    assert steps[-1].at < game.agenda.play * 60
    assert sorted(moment.kind for moment in game.moments(steps)) == ["deduction", "deduction", "turning-hypothesis"]

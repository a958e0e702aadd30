"""What holds however players and facilitator behave."""

import json
from contextlib import suppress
from random import Random

import pytest

from console.errors import Refusal
from console.game import AUDIENCE, FACILITATOR, seat
from console.games.ridge.game import Ridge
from console.games.ridge.rules.board import DIRECTIONS
from console.session import Session

CARDS = list(Ridge({}).box.events)


def dense_setup(random):
    marks = random.sample("ST12345EEEECC..#", 16)
    return {
        "board": ["".join(marks[start : start + 4]) for start in range(0, 16, 4)],
        "mode": random.choice(["table", "online", "mobile"]),
        "map": random.random() < 0.7,
        "players": ["Ada", "Bo", "Cy", "Di", "Ed"][: random.randint(3, 5)],
        "waive_any": random.random() < 0.3,
        "seed": random.randrange(1000),
    }


def meddling(random):
    number, force = random.randint(0, 5), random.random() < 0.7
    card = random.choice([*CARDS, *["fog", "gadget"] * 6])
    kind = random.choice(["bonus", "penalty", "cap", "diagonal", "direction", "rest"])
    return random.choice(
        [
            {"do": "override", random.choice(["energy", "motivation", "turn", "player"]): random.randint(0, 13)},
            {"do": "override", "pawn": [random.randint(-1, 4), random.randint(-1, 4)]},
            {"do": "add-effect", "effect": {"kind": kind, "amount": number, "direction": random.choice("UDLR")}},
            {"do": "remove-effect", "index": number - 1},
            {"do": random.choice(["put-on-top", "take-out", "put-back"]), "card": card},
            {"do": "hand-over", "player": number, "to": random.randint(0, 4)},
            {"do": random.choice(["shuffle", "rescue", "end-turn", "time-up", "stop", "play-on"])},
            {"do": "draw", "card": card, "force": force},
            {"do": "move", "path": random.choices(list(DIRECTIONS), k=number // 2), "force": force},
            {"do": "found", "signs": number % 3, "camps": number % 2, "landmark": number or None, "force": force},
            {"do": "found", "signs": number % 2, "summit": True, "force": force},
            {"do": "skill", "card": random.choice(["pep-talk", "trail-snacks"]), "force": force},
            {"do": "skip", "landmark": number, "force": force},
            {"do": "choose", "option": "waive", "force": force},
        ]
    )


def unruly_hike(game, random, length):
    """Each action that was accepted, with the state before, the state after and its facts."""
    state = game.start()
    for _ in range(length):
        if state.ending in ("summit", "stopped"):
            return
        if state.ending:
            action = {"do": "play-on"}
        elif random.random() < 0.5:
            action = game.random_action(state, random)
        else:
            action = meddling(random)
            try:
                game.apply(state, game.read_action(action))
            except Refusal as refusal:
                if refusal.override is None:
                    continue
                action = refusal.override
        after, facts = game.apply(state, game.read_action(action))
        yield action, state, after, facts
        state = after


@pytest.mark.parametrize("seed", range(30))
def test_a_hike_stays_whole_whatever_the_facilitator_does(seed):
    random = Random(seed)
    game = Ridge(dense_setup(random))
    for _action, before, hike, facts in unruly_hike(game, random, 150):
        assert sorted(hike.pile + hike.played + hike.held + hike.taken_out) == sorted(CARDS)
        assert hike.pile
        assert all((0 if hike.ending else 1) <= level <= 12 for level in game.levels(hike))
        assert game.box.board[hike.pawn] != "#"
        assert hike.player in hike.holders
        assert [task.task for task in hike.queue].index("drain") == len(hike.queue) - 1
        assert all(effect.last >= hike.turn for effect in hike.lasting)
        assert hike.visited[: len(before.visited)] == before.visited
        assert hike.skipped not in hike.visited
        assert all(len(set(once)) == len(once) for once in (hike.visited, hike.camps_used, hike.skills_used))
        assert before.outcome in (None, hike.outcome)
        assert game.state_type.model_validate_json(hike.model_dump_json()) == hike
        assert game.name_action(facts[0])
        assert facts[0].visible_to(AUDIENCE)
        assert all(game.describe(fact).text for fact in facts)
        assert game.view(hike, FACILITATOR).turn == hike.turn
        if prompt := game.prompt(hike, FACILITATOR):
            last_option = game.read_action(prompt.options[-1].action)
            assert game.apply(hike, last_option)[0] != hike


@pytest.mark.parametrize("seed", range(8))
def test_pile_role_play_cards_and_notes_change_no_byte_for_those_who_may_not_know(seed):
    random = Random(seed)
    setup = dense_setup(random) | {"players": ["Ada", "Bo", "Cy", "Di", "Ed"]}
    one = Session.new(Ridge(setup))
    other = Session.new(Ridge(setup | {"seed": 1234, "roles": [0, 2, 3, 4, 1]}))
    for action, *_ in unruly_hike(one.game, random, 60):
        if action["do"] == "hand-over":
            action = {"do": "shuffle"}
        with suppress(Refusal):
            one.act(action)
            other.act(action)
        other.add_note(text="Ada looks tired", player=0)
        for viewer in (AUDIENCE, seat(0)):
            assert json.dumps(one.view(viewer, recent=2)) == json.dumps(other.view(viewer, recent=2))
    assert one.view(AUDIENCE) == other.view(AUDIENCE)
    assert one.view(seat(1)) != other.view(seat(1))


def test_nobody_but_the_facilitator_learns_which_card_was_put_on_top(table):
    one, other = (table().play(f"put-on-top {card}").session for card in ("fog", "fishing"))
    assert all(one.view(viewer) == other.view(viewer) for viewer in (AUDIENCE, *map(seat, range(5))))
    assert one.view(FACILITATOR) != other.view(FACILITATOR)


def test_only_the_leader_reads_a_landmarks_secret_words(table):
    session = table("S5").play("roll 1, move R").session
    viewers = (AUDIENCE, *map(seat, range(5)))
    assert [viewer for viewer in viewers if "Campfire" in json.dumps(session.view(viewer))] == [seat(0)]

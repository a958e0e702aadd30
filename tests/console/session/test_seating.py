"""Tables that come and go, latecomers, and the same weather for all."""

import json
from random import Random

import pytest

from console.errors import Refusal
from console.game import AUDIENCE, CHANCE
from console.games import game_class
from console.groups.room import Room, TableSize
from console.privacy.anonymous import anonymous_journal
from console.session import Session
from console.session.regrouping import carry_room
from console.session.seating import TableSetup
from console.session.setup_commands import ChangeTables
from console.session.timeline import timeline
from console.storage.library import Cover

Ridge, Siep = game_class("resilience-ridge"), game_class("siep")


def tables(*names):
    return ChangeTables(tables=tuple(TableSetup(Ridge({"players": [name, "Bo", "Cy"]})) for name in names))


def test_a_removed_table_leaves_its_notes_to_the_room_and_its_number_to_the_next(tmp_path):
    session = Session.new(Ridge({}))
    session.save_as(path := tmp_path / "room.tableside")
    session.do(tables("Ada", "Dee", "Eli"))
    session.do({"do": "note", "text": "By the window", "player": 0}, table=2)
    session.do({"do": "latecomer"}, table=2)
    session.do(CHANCE, table=2)
    with pytest.raises(Refusal):
        session.do(tables("Ada"))
    session.do({"do": "undo"}, table=2)
    session.do(tables("Ada"))
    assert not [name for name in session.journal.records if name.startswith(("setup/", "props/"))]
    session.do(tables("Ada", "Fay", "Gus"))
    session.do(CHANCE, table=2)
    for one in (session, Session.open(path, read_only=True)):
        assert [(table.game.names[0], len(table.history.steps)) for table in one.tables] == [
            ("Ada", 1),
            ("Fay", 1),
            ("Gus", 2),
        ]
        assert ([(note.table, note.player) for note in one.notes.values()], one.logged) == ([(None, None)], [])


@pytest.mark.parametrize(
    ("game", "people", "count"),
    [
        (Ridge({"players": ["Ada", "Bo", "Cy"]}), None, 5),
        (Siep({"teams": [{"character": one, "members": ["Al"]} for one in Siep({}).box.characters[:2]]}), None, 4),
        (Siep({"teams": [{"character": one} for one in Siep({}).box.characters[:2]]}), None, None),
        (Siep({}), 20, 22),
    ],
)
def test_latecomers_are_spread_out_counted_and_anonymised(game, people, count):
    session = Session.new(game, people=people)
    state = session.state
    for name in ("Zoe", "Yann"):
        session.do({"do": "latecomer", "name": name})
    with pytest.raises(Refusal):
        session.do({"do": "latecomer", "seat": 6})
    assert ([session.game.seat_members(at)[-1] for at in (0, 1)], session.state) == (["Zoe", "Yann"], state)
    journal = anonymous_journal(session, Cover(**json.loads(session.journal.records["cover"])))
    assert "Zoe" not in repr((journal.records, journal.entries))
    assert session.head_count == Session.from_journal(journal).head_count == count
    assert timeline(session)[-1].text == "A latecomer joined: Yann"
    for nameless in (timeline(session, AUDIENCE), timeline(session, game=session.game.without_names())):
        assert nameless[-1].text == "A latecomer joined"
    with pytest.raises(Refusal):
        session.do({"do": "drop-latecomer", "index": 2})
    for _latecomer in range(2):
        session.do({"do": "drop-latecomer"})
    with pytest.raises(Refusal):
        session.do({"do": "drop-latecomer"})
    assert Session.from_journal(session.journal).head_count == (count and count - 2)


def test_the_same_weather_holds_through_play_and_reshuffles_whatever_each_table_holds():
    game = Ridge({"seed": 7, "same_weather": True, "cards": "console", "light": True})
    rounds: dict[int, set[tuple[str, ...]]] = {}
    for seed in range(6):
        random, state = Random(seed), game.start()
        while state.shuffles < 3:
            # Full bars keep the hike going for as long as three piles last.
            state = state.model_copy(update={"energy": 8, "motivation": 8})
            try:
                answer = game.chance(state, random)
            except Refusal:
                answer = game.random_action(state, random)
            before, (state, _facts) = state, game.apply(state, game.read_action(answer))
            if state.shuffles > before.shuffles:
                rounds.setdefault(state.shuffles, set()).add(state.pile)
            else:
                assert state.pile in (before.pile, before.pile[1:])
    assert any(len(piles) > 1 for piles in rounds.values())
    for piles in rounds.values():
        common = set.intersection(*map(set, piles))
        assert len({tuple(card for card in pile if card in common) for pile in piles}) == 1


@pytest.mark.parametrize("size", [TableSize(range(3, 6)), TableSize(range(2, 7), 50, 18)])
def test_changing_the_number_of_tables_loses_nobody_and_leaves_legal_sizes(size):
    random = Random(1)
    for people in range(3, 41):
        names = [f"P{number}" for number in range(people)]
        room = Room(size, [[[], [], [], []]], random)
        room.seat([names])
        for count in random.sample(range(1, 9), 8):
            if room.holds_everybody(count):
                room.set_count(count)
                assert (sorted(room.people), len(room.tables), room.misfits()) == (sorted(names), count, [])


def test_two_who_swap_tables_take_their_places_along_and_are_not_taken_for_each_other():
    def room(*names):
        return [Ridge({"players": players.split()}) for players in names]

    carried, moves = carry_room(room("Ada Bo Cy", "Dee Eli Fay"), room("Dee Bo Cy", "Ada Eli Fay"))
    assert (moves.places[0, 0], moves.places[1, 0], moves.places[1, 2]) == ((1, 0), (0, 0), (1, 2))
    assert [(one.seats, one.outdated) for one in carried] == [({1: 1, 2: 2}, (0,))] * 2

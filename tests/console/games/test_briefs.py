import json

import pytest

from console.game import FACILITATOR
from console.game.blocks import as_data
from console.games.ridge.game import Ridge
from console.games.siep.game import Siep
from console.session import Session


def brief(game):
    return Session.new(game).scene(FACILITATOR).brief


def words(value):
    return json.dumps(as_data(value), ensure_ascii=False)


def test_beside_a_box_the_brief_begins_with_the_table():
    assert brief(Ridge({"box": True}))[0].title == brief(Siep({}))[0].title == "Lay the table"
    assert brief(Ridge({}))[0].title == "Story"


@pytest.mark.parametrize("game", [Ridge({}), Ridge({"box": True, "light": True}), Siep({}), Siep({"light": True})])
def test_every_brief_says_who_sees_the_notes(game):
    assert "I will take notes while you play. Only I see them" in words(brief(game))


def test_the_players_are_told_whether_the_skip_must_be_paid():
    assert "With only 4 landmarks, you must pay" in words(brief(Ridge({})))
    free = words(Ridge({"free_skip": True}).rulebook())
    assert "you need not pay" in free
    assert "must pay" not in free
    assert "until the skip has been paid" not in free
    assert "must pay" not in words(brief(Ridge({"landmarks_needed": 5})))


def test_the_pupils_are_told_how_to_walk_only_where_they_walk():
    walking, quick = (words(brief(Siep({"quick": quick}))[-1]) for quick in (False, True))
    for rule in ("diagonally", "past another token", "by a door", "Move that character's token"):
        assert rule in walking
        assert rule not in quick
    assert "Cross out" in quick


def test_beside_a_box_none_of_our_stand_ins_is_read_out_or_looked_up():
    game, pack = Ridge({"box": True}), Ridge({}).pack
    text = words(brief(game)) + words(game.rulebook())
    ours = [one.title for one in pack.skills] + [one.worry for one in pack.characters]
    ours += [one.attitude for one in pack.roles] + ["Wild Berries", "role-play cards are ours", "10 or more"]
    assert [one for one in ours if one in text] == []
    assert "What comes of the debate is on the printed card." in text

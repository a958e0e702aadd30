import json
import os
import shutil
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from console.debrief.names import name_spans
from console.errors import Invalid
from console.games import game_class
from console.groups import Group
from console.groups.files import erase_group, group_path, groups_folder, overdue_groups, save_group, saved_groups
from console.printing.parts import shortened
from console.privacy import anonymise
from console.rosters.namesakes import told_apart
from console.session import Session
from console.storage.files import new_draft_path

SEVEN_B = Group(name="7b", people=("Ada", "Bo", "Cy"), teams=(("Ada",), ("Bo", "Cy")), apart=(("Ada", "Bo"),))


def test_the_frozen_group_opens_whole():
    groups_folder().mkdir()
    shutil.copy(Path(__file__).parents[2] / "saves/1/group.json", groups_folder())
    assert saved_groups().groups == [
        Group(
            id="group",
            name="7b",
            used=datetime(2026, 9, 1, 8, tzinfo=UTC),
            people=("Ada Lee (1)", "Ada Lee (2)", "Michał Żak"),
            teams=(("Ada Lee (1)",), ("Ada Lee (2)", "Michał Żak")),
            apart=(("Ada Lee (1)", "Michał Żak"),),
        )
    ]


def test_groups_are_listed_as_a_school_counts_and_no_file_is_named_after_one():
    stored = [save_group(Group(name=name)) for name in ("10z", "7Z", "7y")]
    assert saved_groups().groups == stored[::-1]
    assert not any("z" in path.stem for path in groups_folder().iterdir())


def test_pairs_and_teams_follow_a_person_and_go_with_them():
    assert SEVEN_B.with_person_renamed("Ada", "Lee, Ada").apart == (("Lee Ada", "Bo"),)
    assert SEVEN_B.joined_by(["ada"]).apart == (("Ada (1)", "Bo"),)
    assert SEVEN_B.with_people(["BO", "Ada", "Di"]).apart == (("Ada", "BO"),)
    assert "Ada" not in SEVEN_B.with_people(["Bo", "Cy"]).model_dump_json()
    with pytest.raises(Invalid, match="already"):
        SEVEN_B.with_person_renamed("Ada", "bo")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 2}, "newer"),
        ({"apart": [["Ada", "Zed"]]}, "not in the group"),
        ({"people": ["Ada", "ada", "Bo", "Cy"]}, "twice"),
        ({"used": "Tuesday"}, "used"),
    ],
)
def test_a_bad_file_is_left_alone_and_its_cause_names_nobody(change, cause):
    path = group_path(save_group(SEVEN_B).id)
    path.write_text(json.dumps(json.loads(path.read_bytes()) | change))
    told = saved_groups().unreadable[SEVEN_B.id].cause
    assert cause in told
    assert "Ada" not in told
    assert path.exists()


def test_erasing_overwrites_the_file_and_its_drafts(tmp_path):
    path = group_path(save_group(SEVEN_B).id)
    shutil.copy(path, new_draft_path(path))
    os.link(path, tmp_path / "the same blocks")
    erase_group(SEVEN_B.id)
    assert list(groups_folder().iterdir()) == []
    assert set((tmp_path / "the same blocks").read_bytes()) == {0}


def test_a_group_is_overdue_by_its_last_use():
    stored = save_group(SEVEN_B)
    later = stored.used + timedelta(days=100)
    assert [overdue_groups(months, later) for months in (0, 3, 6)] == [[], [stored], []]


def test_namesakes_get_numbers_that_nobody_has():
    assert told_apart(["Ada", "", "ADA", "Ada (1)", "", "Bo"]) == ("Ada (2)", "", "ADA (3)", "Ada (1)", "", "Bo")
    assert [len(name) for name in set(told_apart(["x" * 100] * 2))] == [97, 97]


def test_both_games_tell_namesakes_apart():
    hike = game_class("resilience-ridge")({"players": ["Ada", "Bo", "Ada"]})
    assert [hike.seat_name(seat) for seat in range(3)] == ["Ada (1)", "Bo", "Ada (2)"]
    characters = game_class("siep")({}).box.characters[:2]
    lesson = game_class("siep")({"teams": [{"character": one, "name": "A", "members": ["Bo"]} for one in characters]})
    assert lesson.people == ["A (1)", "Bo (1)", "A (2)", "Bo (2)"]
    assert lesson.without_names().people == []


def test_a_number_hides_no_short_name_from_the_guards_and_outlasts_shortening(tmp_path):
    assert name_spans("明天", ["明 (1)"], "en") == [(0, 1)]
    assert shortened("The very long-named owls (2)", 16) == "The very lo… (2)"
    pack = game_class("resilience-ridge")({}).pack.model_dump(mode="json") | {"title": "Bo takes 1 step"}
    session = Session.new(game_class("resilience-ridge")({"players": ["Bo", "Bo", "Cy"]}, pack))
    session.save_as(path := tmp_path / "hike.tableside")
    session.close()
    anonymise(path)
    assert Session.open(path, read_only=True).game.pack.title == "… takes 1 step"

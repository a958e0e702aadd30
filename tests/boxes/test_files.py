import json

import pytest

from console.boxes.files import SIZE_LIMIT, load_own_box, own_box_path, read_box_file, save_own_box
from console.errors import BadFile
from console.games.ridge.own_box import RidgeBox
from console.games.siep.own_box import SiepBox
from console.packs import shipped_pack

RIDGE = "resilience-ridge"
FORMAT_1 = """{
  "format": 1,
  "box": "resilience-ridge",
  "bars": {"top": 10, "start": 6, "red_up_to": 2, "green_from": 8},
  "skills": [{"title": "Café", "character": "guide", "energy": 2}],
  "events": [{"title": "Rockfall", "energy": -1}],
  "rocks": {"stay": {"motivation": -2}}
}"""


def hike(**parts):
    return json.dumps({"format": 1, "box": RIDGE, **parts})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_box_opens_however_it_was_saved_and_is_remembered(tmp_path, encoding):
    path = tmp_path / "box.json"
    path.write_bytes(FORMAT_1.replace("\n", "\r\n").encode(encoding))
    assert load_own_box(RIDGE) == RidgeBox()
    save_own_box(RIDGE, read_box_file(path, RIDGE))
    box = load_own_box(RIDGE)
    assert (box.bars.top, box.skills[0].title, box.events[0].energy) == (10, "Café", -1)
    assert box.rocks["stay"].motivation == -2


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        (FORMAT_1[:60], "breaks at line 4"),
        ("[" * 100_000, "not a box"),
        ('{"game": "siep"}', "not a box"),
        ('{"format": 1, "format": 1}', "“format” is used twice"),
        (hike(format=2), "newer"),
        (hike(format="one"), "At format: A whole number"),
        (hike(box="siep"), "another game"),
        (hike(skils=[]), "Did you mean “skills”"),
        (hike(skills=[{"character": "cook"}]), "no character “cook”"),
        (hike(skills=[{"character": "guide"}] * 21), "limit of 20"),
        (hike(events=[{"title": "Rain", "energy": 51}]), "at most 50"),
        (hike(events=[{"title": " "}]), "shorter"),
        (" " * SIZE_LIMIT + "{}", "limit of 1 MB"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_names_its_cause(tmp_path, text, cause):
    path = tmp_path / "box.json"
    path.write_text(text)
    with pytest.raises(BadFile, match=cause):
        read_box_file(path, RIDGE)


def test_a_box_that_cannot_be_read_is_set_aside_and_not_written_over():
    path = own_box_path(RIDGE)
    path.parent.mkdir(parents=True)
    path.write_text(hike(format=2))
    save_own_box(RIDGE, RidgeBox())
    assert [one.read_text() for one in path.parent.glob("*unreadable*")] == [hike(format=2)]


def test_no_two_cards_share_a_name_when_the_box_takes_a_stand_ins():
    tools = SiepBox(names={"listening": "helpline"}).applied_to(shipped_pack("siep"))["tools"]
    assert [(card["id"], card["title"]) for card in tools[:2]] == [("listening", "helpline"), ("helpline", "Listening")]


def test_a_name_is_one_line():
    assert RidgeBox(events=[{"title": "Rock\nfall\0"}]).events[0].title == "Rock fall"


def test_relearning_keeps_what_was_corrected_in_my_box():
    typo, right, new = ({"title": title} for title in ("Rokfall", "Rockfall", "Hail"))
    mine = RidgeBox(events=[right], rocks={"stay": {"energy": 2}})
    before = RidgeBox(events=[typo], rocks={"stay": {"energy": 1}})
    now = RidgeBox(events=[typo, new], rocks={"stay": {"energy": 1}, "move-on": {}})
    later = mine.relearnt(before, now)
    assert later == RidgeBox(events=[right, new], rocks={"stay": {"energy": 2}, "move-on": {}})
    assert later.relearnt(now, before) == mine

import pytest

from console.errors import BadFile
from console.packs import library, shipped_pack
from console.packs.files import write_pack_file

RIDGE = "resilience-ridge"


@pytest.fixture
def mine():
    return library.add_pack(shipped_pack(RIDGE) | {"title": "A ward"})


def own(game_id=RIDGE):
    return [entry for entry in library.available_packs(game_id) if not entry.shipped]


def test_the_default_comes_first_and_a_broken_file_is_listed_with_its_cause(mine):
    (library.packs_folder() / "broken.toml").write_text('game = "siep"\nformat = 9')
    entries = library.available_packs(RIDGE)
    assert (entries[0].key, entries[-1]) == (RIDGE, mine)
    (broken,) = own("siep")
    assert "format 9" in broken.problem
    with pytest.raises(BadFile):
        library.load_pack(broken)


def test_importing_neither_doubles_nor_replaces(mine, tmp_path):
    assert library.import_pack(mine.path) == mine
    write_pack_file(tmp_path / "theirs.toml", library.load_pack(mine) | {"skip_cost": 1})
    library.import_pack(tmp_path / "theirs.toml")
    assert [(one.title, library.load_pack(one)["skip_cost"]) for one in own()] == [("A ward", 4), ("A ward (copy)", 1)]


def test_a_draft_never_replaces_the_good_pack_and_goes_where_it_goes(mine):
    good = library.load_pack(mine)
    library.save_work(mine.path, good | {"board": ["S"]})
    removed = library.remove_pack(mine)
    assert (own(), library.removed_packs(RIDGE)) == ([], [removed])
    other = library.add_pack(good | {"title": "Another"})
    back = library.restore_pack(removed)
    assert (library.load_pack(back), library.load_draft(back)["board"]) == (good, ["S"])
    assert library.load_draft(other) is None
    library.save_work(back.path, good | {"skip_cost": 2})
    assert (library.load_pack(back)["skip_cost"], library.load_draft(back)) == (2, None)


@pytest.mark.parametrize("content", ["{", "[]", '{"game": "resilience-ridge", "board": 3}'])
def test_a_damaged_draft_is_refused(mine, content):
    library.draft_path(mine.path).write_text(content)
    with pytest.raises(BadFile, match="cannot be read"):
        library.load_draft(mine)

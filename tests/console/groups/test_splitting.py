from itertools import combinations, permutations
from random import Random

import pytest

from console.groups.lineup import Lineup, TableLineup
from console.groups.splitting import best_part, even_sizes, parted, split, together


@pytest.mark.parametrize("seed", range(40))
def test_as_few_pairs_are_left_together_as_trying_every_way_leaves(seed):
    random, people = Random(seed), range(7)
    sizes = even_sizes(7, random.randint(2, 4))
    apart = random.sample(list(combinations(people, 2)), random.randint(0, 12))
    parts = split(people, sizes, apart, random)
    ways = set(permutations([part for part, size in enumerate(sizes) for _seat in range(size)]))
    assert len(together(parts, apart)) == min(sum(way[a] == way[b] for a, b in apart) for way in ways)
    assert list(map(len, parts)) == sizes
    assert sorted(one for part in parts for one in part) == list(people)


@pytest.mark.parametrize(("people", "tables", "pairs"), [(28, 2, 30), (28, 4, 60), (30, 6, 120), (300, 60, 500)])
def test_a_way_that_exists_is_found(people, tables, pairs):
    for random in map(Random, range(10)):
        apart = random.sample([(a, b) for a, b in combinations(range(people), 2) if (a - b) % tables], pairs)
        assert together(split(range(people), even_sizes(people, tables), apart, random), apart) == []


def test_sizes_that_would_lose_somebody_are_refused():
    with pytest.raises(ValueError, match="add up"):
        split("abc", [1, 1], [], Random(0))


def test_mending_one_pair_moves_two_people():
    teams = [list("abcd"), list("efgh"), list("ijkl")]
    mended = parted(teams, [("a", "b"), ("a", "away")], Random(1))
    assert sum(len(set(new) - set(old)) for old, new in zip(teams, mended, strict=True)) == 2
    assert together(mended, [("a", "b")]) == []


def test_a_latecomer_joins_the_smallest_team_that_they_may():
    assert best_part("x", ["a", "bcd", "ef"], [("a", "x")]) == 2


def test_people_are_moved_to_a_row():
    lineup = Lineup("abcde", [], ["abc", "de"], Random(0))
    lineup.move(["a"], 0, 2)
    lineup.move(["c", "e"], 1, 0)
    assert lineup.teams == [["b", "a"], ["c", "e", "d"]]


def test_no_pair_is_drawn_for_one_table():
    lineup = TableLineup("abcdef", list(combinations("abcd", 2)), ["", "abcdef"], Random(0))
    lineup.shuffle(3)
    assert {"e", "f"} < set(lineup.teams[0])
    assert lineup.clashes() == []

"""Who of a group is here today, and who plays where."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from random import Random

from console.groups import Group, Pair
from console.groups.splitting import best_part, even_sizes, parted, split, together
from console.rosters.namesakes import name_key


class Lineup:
    """Teams, each a list of names. Whoever is in none is away."""

    def __init__(self, people: Iterable[str], apart: Sequence[Pair], teams: Iterable[Iterable[str]], random: Random):
        self.teams = [list(team) for team in teams]
        self.people = list(dict.fromkeys([*people, *self.here]))
        self.apart = apart
        self._random = random

    @property
    def here(self) -> list[str]:
        return [name for team in self.teams for name in team]

    @property
    def playing(self) -> list[list[str]]:
        return self.teams

    def clashes(self) -> list[Pair]:
        return together(self.playing, self.apart)

    def shuffle(self, count: int) -> None:
        self.teams = split(self.here, even_sizes(len(self.here), count), self.apart, self._random)

    def mend(self) -> None:
        """Parts the pairs, and leaves the others where they are as far as it can."""
        self.teams = parted(self.teams, self.apart, self._random)

    def arrive(self, names: Iterable[str]) -> None:
        """Nobody else moves."""
        here = set(self.here)
        for name in names:
            if name not in here:
                self.teams[self._place_for(name)].append(name)

    def leave(self, names: Iterable[str]) -> None:
        """Nobody else moves."""
        gone = set(names)
        self.teams = [[name for name in team if name not in gone] for team in self.teams]

    def move(self, names: Sequence[str], team: int, row: int | None = None) -> None:
        """To before whoever is in that row now, or to the end."""
        before, moved = self.teams[team], set(names)
        kept_above = len([name for name in before[:row] if name not in moved])
        self.leave(names)
        self.teams[team][kept_above:kept_above] = names

    def _place_for(self, name: str) -> int:
        return best_part(name, self.teams, self.apart)


class TableLineup(Lineup):
    """For a game whose seats are people: the first team is at the table, in order, and the second looks on."""

    seats = 0

    @property
    def playing(self) -> list[list[str]]:
        return self.teams[:1]

    def shuffle(self, count: int) -> None:
        """Draws that many players."""
        drawn = self._random.sample(self.here, len(self.here))
        self.seats, self.teams = count, [drawn[:count], drawn[count:]]
        self.mend()

    def mend(self) -> None:
        # Onlookers need not be apart from each other, so each is a part alone.
        table, *alone = parted([self.teams[0], *([name] for name in self.teams[1])], self.apart, self._random)
        self.teams = [table, [name for (name,) in alone]]

    def _place_for(self, name: str) -> int:
        return int(len(self.teams[0]) >= self.seats)


def group_of(names: Sequence[str], groups: Iterable[Group]) -> Group | None:
    """The saved group that most of these people are from, if there is one."""
    wanted = set(names)
    best = max(groups, key=lambda group: (len(wanted.intersection(group.people)), group.used), default=None)
    return best if best and 2 * len(wanted.intersection(best.people)) > len(wanted) else None


def respelt(names: Sequence[str], group: Group) -> dict[str, str]:
    """For each of the group who seems to be here under another spelling, that spelling."""
    strangers, found = {name_key(name): name for name in names if name not in group.people}, {}
    for saved in (name for name in group.people if name not in names):
        for close in get_close_matches(name_key(saved), strangers, n=1, cutoff=0.75):
            found[saved] = strangers.pop(close)
    return found


def pairs_among(names: Sequence[str], group: Group) -> tuple[Pair, ...]:
    """A corrected name keeps its pairs. Both spellings count, in case they are two people after all."""
    now = respelt(names, group)
    return tuple(dict.fromkeys([*group.apart, *((now.get(a, a), now.get(b, b)) for a, b in group.apart)]))

"""The same thing, met in different ways at two tables."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations

from console.game.story import Encounter, Moment, Side
from console.i18n import _, listed
from console.session.table import table_title

CONTRAST = "contrast"


def contrasts(met: Mapping[int, Sequence[Encounter]]) -> Iterator[Moment]:
    """`met` holds each table's encounters."""
    alike: defaultdict[str, dict[int, Encounter]] = defaultdict(dict)
    for table, encounters in met.items():
        for one in encounters:
            alike[one.subject].setdefault(table, one)
    for tables in alike.values():
        for (here, one), (there, other) in combinations(tables.items(), 2):
            if not (weight := _difference(one, other)):
                continue
            yield Moment(
                f"{CONTRAST}-{other.step}-{one.subject}",
                one.step,
                f"{listed([table_title(here), table_title(there)])} · {one.title}",
                _("I saw this go differently at two tables: {what}.").format(what=one.title),
                one.question,
                weight,
                table=here,
                sides=(Side(here, one.step, one.told), Side(there, other.step, other.told)),
            )


def _difference(one: Encounter, other: Encounter) -> float:
    """What two tables decided outweighs what chance gave them, and that outweighs where their bars stood."""
    if one.choice != other.choice:
        return 0.9
    if one.circumstance != other.circumstance:
        return 0.55
    return 0.25 if one.levels != other.levels else 0


def subject_of(moment: Moment) -> str:
    """The same for moments that would have the room talk about one thing twice."""
    return moment.kind.split("-", 2)[2] if moment.sides else moment.kind

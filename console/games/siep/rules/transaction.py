"""A game while one action is applied to it, and what the rules read off a state."""

from typing import Any

from console.game import Fact, seat
from console.games.siep.rules.board import Spot
from console.games.siep.rules.box import Box
from console.games.siep.rules.record import Asking, entries, last_entry, with_entry
from console.games.siep.rules.state import UNSEEN, Awaiting, Ending, Search


def first_state(box: Box) -> Search:
    playing = {team.character for team in box.teams} if box.setup.map else set()
    tokens: dict[str, Spot | None] = {
        character: box.board.starts[number] if character in playing else None
        for number, character in enumerate(box.characters)
    }
    return Search(team=box.setup.first, awaiting=_opening(box), tokens=tokens)


def standing(box: Box, search: Search) -> Spot | None:
    """Where the team in turn has its token."""
    return search.tokens[box.teams[search.team].character]


def room(box: Box, search: Search) -> str | None:
    spot = standing(box, search)
    return spot if isinstance(spot, str) else None


def reachable(box: Box, search: Search) -> dict[Spot, int]:
    """Where the dice allow the token to go, with the steps that each takes."""
    origin = standing(box, search)
    if search.steps is None or origin is None:
        return {}
    return box.board.reach(origin, search.steps, set(search.tokens.values()))


def next_team(box: Box, search: Search) -> int | None:
    return next((team for team in (*box.to_the_left(search.team), search.team) if team not in search.out), None)


def asked(box: Box, search: Search) -> int | None:
    return last_entry(box, search.record).holder if search.awaiting == "show" and not search.ending else None


def showable(box: Box, search: Search) -> list[str]:
    """Secret: the cards that the asked team may choose from."""
    team = asked(box, search)
    return [] if team is None else [card for card in last_entry(box, search.record).cards if card in box.hands[team]]


def _opening(box: Box) -> Awaiting:
    return "start" if box.walks else "act"


class Transaction:
    def __init__(self, box: Box, search: Search) -> None:
        self.box = box
        self.search = search
        self.facts: list[Fact] = []

    def set(self, **changes: Any) -> None:
        self.search = self.search.model_copy(update=changes)

    def tell(self, kind: str, **data: Any) -> None:
        self.facts.append(Fact(kind, data))

    def whisper(self, teams: list[int], kind: str, **data: Any) -> None:
        self.facts.append(Fact(kind, data, tuple(str(seat(team)) for team in teams)))

    def put(self, character: str, spot: Spot) -> None:
        self.set(tokens={**self.search.tokens, character: spot})

    def write(self, entry: Asking) -> None:
        self.set(record=with_entry(self.box, self.search.record, entry), shown=self.search.shown + UNSEEN)

    def begin_turn(self, team: int) -> None:
        self.set(team=team, turn=self.search.turn + 1, awaiting=_opening(self.box), dice=None)

    def end_turn(self) -> None:
        team = next_team(self.box, self.search)
        if team is None:
            self.tell("all-out")
            self.finish("all-out")
        else:
            self.begin_turn(team)

    def finish(self, ending: Ending) -> None:
        self.set(ending=ending, dice=None)
        if self.box.dealt:
            self.open_envelope(self.box.envelope)

    def open_envelope(self, cards: tuple[str, ...]) -> None:
        self.set(opened=cards)
        self.tell("opened", cards=list(cards))
        if not (self.box.dealt or self.box.setup.light):
            from console.games.siep.rules.audit import doubts

            self.set(doubts=doubts(self.box, entries(self.box, self.search.record), cards))
            self.tell("checked", doubts=len(self.search.doubts))

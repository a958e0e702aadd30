"""Games that agree with all that is public in a real one, with the hands and the envelope made up."""

from random import Random

from console.game.stepwise import Work
from console.games.siep.bots.deducing import Dealer
from console.games.siep.game import Siep
from console.games.siep.rules.record import entries
from console.games.siep.rules.state import UNSEEN, Search


class Imaginer:
    def __init__(self, game: Siep, state: Search) -> None:
        """A question that still waits for its answer is asked again."""
        record = entries(game.box, state.record)
        if state.awaiting in ("show", "answer") and not state.ending:
            record.pop()
            kept = len(state.record) // (len(record) + 1) * len(record)
            state = state.model_copy(update={"awaiting": "act", "record": state.record[:kept]})
        self._game, self._state, self._record = game, state, record
        self._dealer = Dealer(game.box, record)

    def imagine(self, random: Random) -> Work[tuple[Siep, Search]]:
        box = self._game.box
        hands, envelope = yield from self._dealer.deal(random)
        teams = [{"character": team.character, "hand": hand} for team, hand in zip(box.teams, hands, strict=True)]
        shown = ""
        for entry in self._record:
            hand = () if entry.holder is None else hands[entry.holder]
            shown += random.choice([str(n) for n, card in enumerate(entry.cards) if card in hand] or [UNSEEN])
        yield
        setup = {**box.setup.model_dump(), "teams": teams, "envelope": envelope}
        return Siep(setup, self._game.pack), self._state.model_copy(update={"shown": shown})

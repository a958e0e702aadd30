"""Everything that can wait under the cover, and the only place where the table asks for a team's own view."""

from collections.abc import Callable
from typing import Any

from console.game import seat
from console.games.siep.view import SearchView
from console.i18n import _
from ui.bridge import Bridge
from ui.games.siep.cover import Covered, Secret
from ui.games.siep.table_art import cards_of


class Secrets:
    def __init__(self, bridge: Bridge) -> None:
        self.bridge = bridge

    def choice_of_card(self, team: int, choose: Callable[[str], object]) -> Covered:
        def fetch() -> Secret:
            prompt, view = self.bridge.game.prompt(self.bridge.session.state, seat(team)), self._view_of(team)
            assert prompt is not None
            cards = [cards_of(view)[option.action["card"]] for option in prompt.options]
            return Secret(prompt.question, cards, view, choose)

        return Covered(self._only(team), "", fetch)

    def card_shown(self, team: int) -> Covered:
        def fetch() -> Secret:
            view = self._view_of(team)
            assert view.seat is not None
            shown = view.seat.shown[-1]
            text = _("{team} shows you this card, so it is not in the envelope.")
            return Secret(text.format(team=view.teams[shown.by].name), [cards_of(view)[shown.card]], view)

        return Covered(self._only(team), _("The card that was shown to them is under the cover."), fetch, _("Skip"))

    def wrong_deduction(self, team: int) -> Covered:
        def fetch() -> Secret:
            view = self._view_of(team)
            text = _("This is what the envelope holds. Keep it to yourselves.")
            return Secret(text, [cards_of(view)[card] for card in view.envelope or ()])

        text = _("The deduction was not right. The team is out, but still shows cards, and may see the envelope.")
        return Covered(self._only(team), text, fetch, _("Skip"))

    def hand(self, team: int) -> Covered:
        def fetch() -> Secret:
            view = self._view_of(team)
            assert view.seat is not None
            cards = [cards_of(view)[card] for card in view.seat.hand]
            return Secret(_("Your hand, and what you have found out so far."), cards, view)

        return Covered(self._only(team), _("Their hand and their note sheet are under the cover."), fetch)

    def peek(self) -> Covered:
        def fetch() -> Secret:
            game: Any = self.bridge.game
            fact, envelope = game.peek()
            self.bridge.log(fact)
            cards = cards_of(self.bridge.view)
            return Secret(_("This is what the envelope holds."), [cards[card] for card in envelope])

        text = _("The envelope is under the cover. If you look, that goes on the timeline and cannot be undone.")
        return Covered(_("For the teacher only"), text, fetch)

    def _only(self, team: int) -> str:
        return _("For {team} only").format(team=self.bridge.view.teams[team].name)

    def _view_of(self, team: int) -> SearchView:
        view = self.bridge.game.view(self.bridge.session.state, seat(team))
        assert isinstance(view, SearchView)
        return view

"""Everything that can wait under the cover, and the only place where the table asks for a team's own view."""

from collections.abc import Callable
from typing import Any

from console.game import Option, seat
from console.games.siep.view import SearchView
from console.i18n import _, current_language, language
from console.session.commands import Peek
from ui.bridge import Bridge
from ui.games.siep.cover import Covered
from ui.games.siep.table_art import cards_of
from ui.handover import HandOver, Secret


class Secrets:
    def __init__(self, bridge: Bridge) -> None:
        self.bridge = bridge

    def choice_of_card(self, team: int) -> Covered:
        def fetch() -> Secret:
            prompt, view = self.bridge.game.prompt(self.bridge.session.state, seat(team)), self._view_of(team)
            assert prompt is not None
            cards = [cards_of(view)[option.action["card"]] for option in prompt.options]
            show = _("Show this card: {card}")
            choices = [Option(show.format(card=card.title), {"do": "show", "card": card.id}) for card in cards]
            return Secret(prompt.question, cards=cards, sheet=view, choices=choices)

        return self._covered(team, "", fetch)

    def card_shown(self, team: int) -> Covered:
        def fetch() -> Secret:
            view = self._view_of(team)
            assert view.seat is not None
            shown = view.seat.shown[-1]
            text = _("{team} showed you this card, so it is not in the envelope.")
            return Secret(text.format(team=view.teams[shown.by].name), cards=[cards_of(view)[shown.card]], sheet=view)

        return self._covered(
            team, _("The card that was shown to them is under the cover."), fetch, _("Go on without looking")
        )

    def wrong_deduction(self, team: int) -> Covered:
        def fetch() -> Secret:
            view = self._view_of(team)
            text = _("This is what the envelope holds. Keep it to yourselves.")
            return Secret(text, cards=[cards_of(view)[card] for card in view.envelope or ()])

        text = _("The deduction was wrong. The team is out, but still shows cards, and may see the envelope.")
        return self._covered(team, text, fetch, _("Go on without looking"))

    def hand(self, team: int) -> Covered:
        def fetch() -> Secret:
            view = self._view_of(team)
            assert view.seat is not None
            cards = [cards_of(view)[card] for card in view.seat.hand]
            return Secret(_("Your hand, and what you have found out so far."), cards=cards, sheet=view)

        return self._covered(team, _("Their hand and their note sheet are under the cover."), fetch)

    def peek(self) -> Covered:
        def fetch() -> Secret:
            game: Any = self.bridge.game
            self.bridge.do(Peek())
            envelope = game.box.envelope
            cards = cards_of(self.bridge.view)
            return Secret(_("This is what the envelope holds."), cards=[cards[card] for card in envelope])

        title = _("For the teacher only")
        text = _("The envelope is under the cover. If you look, that goes on the timeline and cannot be undone.")
        return Covered(title, text, HandOver(None, current_language(), fetch))

    def _covered(self, team: int, text: str, fetch: Callable[[], Secret], way_out: str = "") -> Covered:
        game, code = self.bridge.game, self.bridge.session.group_language
        with language(code):
            hand_over = HandOver(game.seat_name(team), code, fetch)
        return Covered(_("For {team} only").format(team=game.seat_name(team)), text, hand_over, way_out or _("Cancel"))

    def _view_of(self, team: int) -> SearchView:
        view = self.bridge.game.view(self.bridge.session.state, seat(team))
        assert isinstance(view, SearchView)
        return view

"""What the teams may do. No refusal's words depend on a hand or on the envelope."""

from console.errors import Refusal
from console.games.siep.rules import actions
from console.games.siep.rules.board import Spot
from console.games.siep.rules.box import Box
from console.games.siep.rules.record import Asking, entry_count, last_entry, with_answer
from console.games.siep.rules.state import Awaiting
from console.games.siep.rules.transaction import Transaction, asked, reachable, room, showable, standing
from console.i18n import _


def roll(play: Transaction, action: actions.Roll) -> None:
    _require_walking(play, "start")
    if not all(1 <= die <= 6 for die in action.dice):
        raise Refusal(_("A die shows 1 to 6."))
    play.tell("rolled", team=play.search.team, dice=list(action.dice))
    play.set(dice=action.dice, awaiting="move")


def move(play: Transaction, action: actions.Move) -> None:
    """With the box the table can see to the dice, so a move may be entered without them."""
    _require_walking(play, "move", *(() if play.box.dealt else ("start",)))
    require_free(play, play.box.teams[play.search.team].character, action.to)
    stays = action.to == standing(play.box, play.search)
    forced = _go(play, action.to, action)
    if stays:
        play.tell("stayed", team=play.search.team)
    else:
        play.tell("moved", team=play.search.team, to=action.to)
    _own_up(play, forced)


def passage(play: Transaction) -> None:
    _require_walking(play, "start")
    other_end = play.box.board.passages.get(room(play.box, play.search) or "")
    if other_end is None:
        raise Refusal(_("There is no secret passage from here. Passages join the corner rooms."))
    play.tell("passage", team=play.search.team, to=other_end)
    _arrive(play, other_end)


def stay(play: Transaction) -> None:
    _require_walking(play, "start")
    play.tell("stayed", team=play.search.team)
    play.set(awaiting="act")


def end(play: Transaction) -> None:
    _require(play, "act", "close", *(() if play.box.dealt else ("start",)))
    play.tell("ended", team=play.search.team)
    play.end_turn()


def suggest(play: Transaction, action: actions.Suggest) -> None:
    """After a hypothesis that nobody could answer, one that names its place is the next team's."""
    if play.search.awaiting == "close" and action.place is not None:
        play.end_turn()
    cards, forced = _named(play, action, "act")
    box, team = play.box, play.search.team
    play.tell("suggested", team=team, cards=list(cards), number=entry_count(play.search.record) + 1)
    _own_up(play, forced)
    if box.setup.map and play.search.tokens[action.character] != cards[2]:
        play.tell("brought", character=action.character, to=cards[2])
    play.put(action.character, cards[2])
    play.write(Asking(team, cards, "open"))
    if not box.dealt:
        play.set(awaiting="answer")
        return
    holder = next((other for other in box.to_the_left(team) if set(cards) & set(box.hands[other])), None)
    play.set(record=with_answer(box, play.search.record, "nobody" if holder is None else "asked", holder))
    if holder is None:
        play.tell("nobody", team=team)
    elif passed := last_entry(box, play.search.record).passed(box):
        play.tell("passed", teams=passed)
    play.set(awaiting="close" if holder is None else "show")


def show(play: Transaction, action: actions.Show) -> None:
    _require(play, "show")
    box, search = play.box, play.search
    holder = asked(box, search)
    if holder is None or action.card not in showable(box, search):
        raise Refusal(_("A team must show a card that it holds and that the hypothesis named."))
    play.set(shown=search.shown[:-1] + str(last_entry(box, search.record).cards.index(action.card)))
    _shown_by(play, holder, passed=[])
    play.whisper([holder, search.team], "card-shown", card=action.card)


def answer(play: Transaction, action: actions.GiveAnswer) -> None:
    """Also in a dealt game, where teams hold printed hands and show a card across the table."""
    _require(play, "answer", "show")
    box, search = play.box, play.search
    if (holder := asked(box, search)) is not None:
        if action.team != holder:
            raise Refusal(_what_is_awaited(play))
        _shown_by(play, holder, passed=[])
    elif action.team is None:
        play.tell("nobody", team=search.team)
        play.set(record=with_answer(box, search.record, "nobody", None), awaiting="close")
    else:
        require_team(box, action.team)
        if action.team == search.team:
            raise Refusal(_("A team does not answer its own hypothesis."))
        _shown_by(play, action.team, last_entry(box, search.record)._replace(holder=action.team).passed(box))


def deduce(play: Transaction, action: actions.Deduce) -> None:
    cards, forced = _named(play, action, "start", "act", "close")
    box, team = play.box, play.search.team
    if box.dealt and action.right is not None:
        raise Refusal(_("The console holds the envelope, and says itself whether a deduction is right."))
    if not box.dealt and action.right is None:
        raise Refusal(_("The team looks in the envelope. Say whether its deduction was right."))
    right = cards == box.envelope if box.dealt else action.right
    play.write(Asking(team, cards, "right" if right else "wrong"))
    play.tell("deduced", team=team, cards=list(cards), right=right, number=entry_count(play.search.record))
    _own_up(play, forced)
    if right:
        play.set(winner=team)
        play.finish("solved")
        if not box.dealt:
            play.open_envelope(cards)
        return
    if box.dealt:
        play.whisper([team], "looked", cards=list(box.envelope))
    play.set(out=(*play.search.out, team))
    play.end_turn()


def envelope(play: Transaction, action: actions.OpenEnvelope) -> None:
    """It can be entered again, to mend a slip."""
    if play.box.dealt:
        raise Refusal(_("The console holds the envelope, and opens it when the game ends."))
    if not play.search.ending:
        raise Refusal(_("The envelope stays closed until the game ends."))
    cards = (action.character, action.tool, action.place)
    _require_cards(play.box, cards)
    play.open_envelope(cards)


def require_team(box: Box, team: int) -> None:
    if not 0 <= team < len(box.teams):
        raise Refusal(_("There is no such team."))


def require_free(play: Transaction, character: str, spot: Spot) -> None:
    if not play.box.has_spot(spot):
        raise Refusal(_("A token can stand only on a corridor square, or in a room given by its name."))
    if not isinstance(spot, str) and any(at == spot and one != character for one, at in play.search.tokens.items()):
        raise Refusal(_("Another token stands on {square}.").format(square=play.box.spot_name(spot)))


def _named(play: Transaction, action: actions.Naming, *when: Awaiting) -> tuple[tuple[str, ...], bool]:
    """The three cards, with the token in the room; and whether that took an override."""
    _require(play, *when, *(("start", "move") if action.place else ()))
    place = action.place or room(play.box, play.search)
    if place is None:
        raise Refusal(_("The team must be in a room for that.") if play.box.walks else _("Name the room as well."))
    cards = (action.character, action.tool, place)
    _require_cards(play.box, cards)
    require_free(play, action.character, place)
    return cards, _go(play, place, action)


def _go(play: Transaction, spot: Spot, action: actions.Forceable) -> bool:
    obstacle = _obstacle(play, spot)
    if obstacle and not action.force:
        raise Refusal(obstacle, {**action.model_dump(mode="json", exclude_unset=True), "force": True})
    _arrive(play, spot)
    return bool(obstacle)


def _obstacle(play: Transaction, spot: Spot) -> str | None:
    box, search = play.box, play.search
    origin = standing(box, search)
    if spot == origin or (search.awaiting == "act" and not box.walks):
        return None
    if search.awaiting == "start":
        return _("The team must roll or take a passage to get there.") if box.dealt else None
    if search.steps is None or origin is None:
        return _("A team can name only the room that it stands in.")
    if spot in reachable(box, search):
        return None
    far, names = len(box.board.corridors), {"place": box.spot_name(spot), "steps": search.steps}
    if spot in box.board.reach(origin, search.steps):
        return _("{place}: another token blocks the way.").format(**names)
    if needed := box.board.reach(origin, far, set(search.tokens.values())).get(spot):
        return _("{place} is {needed} steps away, and the roll was {steps}.").format(needed=needed, **names)
    return _("{place}: no free corridor leads there from here.").format(**names)


def _arrive(play: Transaction, spot: Spot) -> None:
    play.put(play.box.teams[play.search.team].character, spot)
    play.set(awaiting="act")


def _own_up(play: Transaction, forced: bool) -> None:
    if forced:
        play.tell("forced")


def _shown_by(play: Transaction, holder: int, passed: list[int]) -> None:
    play.tell("showed", team=holder, to=play.search.team, passed=passed)
    play.set(record=with_answer(play.box, play.search.record, "shown", holder))
    play.end_turn()


def _require_cards(box: Box, cards: tuple[str, ...]) -> None:
    causes = (_("There is no character “{id}”."), _("There is no tool “{id}”."), _("There is no place “{id}”."))
    for card, kind, cause in zip(cards, box.kinds, causes, strict=True):
        if card not in kind:
            raise Refusal(cause.format(id=card))


def _require_walking(play: Transaction, *when: Awaiting) -> None:
    if not play.box.walks:
        raise Refusal(_("No moves are entered in this game: a team names its room with its hypothesis."))
    _require(play, *when)


def _require(play: Transaction, *when: Awaiting) -> None:
    if play.search.awaiting not in when:
        raise Refusal(_what_is_awaited(play))


def _what_is_awaited(play: Transaction) -> str:
    holder = asked(play.box, play.search)
    text = {
        "start": _("{team} must first roll, take a passage or stay."),
        "move": _("{team} rolled, and must move first."),
        "act": _("{team} can now only make a hypothesis, deduce or end the turn."),
        "show": _("{team} must show a card first."),
        "answer": _("First say who showed a card, or that nobody could."),
        "close": _("{team} can now only deduce or end the turn."),
    }[play.search.awaiting]
    return text.format(team=play.box.team_name(play.search.team if holder is None else holder))

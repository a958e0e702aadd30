"""What the teams may do. No refusal's words depend on a hand or on the envelope."""

from console.errors import Refusal
from console.games.siep import actions
from console.games.siep.board import Spot
from console.games.siep.box import Box
from console.games.siep.progress import Progress, asked, reachable, room, showable, standing
from console.games.siep.record import Entry, entry_count, last_entry, with_answer
from console.games.siep.state import Awaiting
from console.i18n import _


def roll(game: Progress, action: actions.Roll) -> None:
    _require_walking(game, "start")
    if not all(1 <= die <= 6 for die in action.dice):
        raise Refusal(_("A die shows 1 to 6."))
    game.tell("rolled", team=game.search.team, dice=list(action.dice))
    game.set(dice=action.dice, awaiting="move")


def move(game: Progress, action: actions.Move) -> None:
    """With the box the table can see to the dice, so a move may be entered without them."""
    _require_walking(game, "move", *(() if game.box.dealt else ("start",)))
    require_free(game, game.box.teams[game.search.team].character, action.to)
    stays = action.to == standing(game.box, game.search)
    forced = _go(game, action.to, action)
    if stays:
        game.tell("stayed", team=game.search.team)
    else:
        game.tell("moved", team=game.search.team, to=action.to)
    _own_up(game, forced)


def passage(game: Progress, action: actions.Plain) -> None:
    _require_walking(game, "start")
    other_end = game.box.board.passages.get(room(game.box, game.search) or "")
    if other_end is None:
        raise Refusal(_("There is no secret passage from here. Passages join the corner rooms."))
    game.tell("passage", team=game.search.team, to=other_end)
    _arrive(game, other_end)


def stay(game: Progress, action: actions.Plain) -> None:
    _require_walking(game, "start")
    game.tell("stayed", team=game.search.team)
    game.set(awaiting="act")


def end(game: Progress, action: actions.Plain) -> None:
    _require(game, "act", "close", *(() if game.box.dealt else ("start",)))
    game.tell("ended", team=game.search.team)
    game.end_turn()


def suggest(game: Progress, action: actions.Suggest) -> None:
    """After a hypothesis that nobody could answer, one that names its place is the next team's."""
    if game.search.awaiting == "close" and action.place is not None:
        game.end_turn()
    cards, forced = _named(game, action, "act")
    box, team = game.box, game.search.team
    game.tell("suggested", team=team, cards=list(cards), number=entry_count(game.search.record) + 1)
    _own_up(game, forced)
    if box.setup.map and game.search.tokens[action.character] != cards[2]:
        game.tell("brought", character=action.character, to=cards[2])
    game.put(action.character, cards[2])
    game.write(Entry(team, cards, "open"))
    if not box.dealt:
        game.set(awaiting="answer")
        return
    holder = next((other for other in box.to_the_left(team) if set(cards) & set(box.hands[other])), None)
    game.set(record=with_answer(box, game.search.record, "nobody" if holder is None else "asked", holder))
    if holder is None:
        game.tell("nobody", team=team)
    elif passed := last_entry(box, game.search.record).passed(box):
        game.tell("passed", teams=passed)
    game.set(awaiting="close" if holder is None else "show")


def show(game: Progress, action: actions.Show) -> None:
    _require(game, "show")
    box, search = game.box, game.search
    holder = asked(box, search)
    if holder is None or action.card not in showable(box, search):
        raise Refusal(_("A team must show a card that it holds and that the hypothesis named."))
    game.set(shown=search.shown[:-1] + str(last_entry(box, search.record).cards.index(action.card)))
    _shown_by(game, holder, passed=[])
    game.whisper([holder, search.team], "card-shown", card=action.card)


def answer(game: Progress, action: actions.GiveAnswer) -> None:
    """Also in a dealt game, where teams hold printed hands and show a card across the table."""
    _require(game, "answer", "show")
    box, search = game.box, game.search
    if (holder := asked(box, search)) is not None:
        if action.team != holder:
            raise Refusal(_what_is_awaited(game))
        _shown_by(game, holder, passed=[])
    elif action.team is None:
        game.tell("nobody", team=search.team)
        game.set(record=with_answer(box, search.record, "nobody", None), awaiting="close")
    else:
        require_team(box, action.team)
        if action.team == search.team:
            raise Refusal(_("A team does not answer its own hypothesis."))
        _shown_by(game, action.team, last_entry(box, search.record)._replace(holder=action.team).passed(box))


def deduce(game: Progress, action: actions.Deduce) -> None:
    cards, forced = _named(game, action, "start", "act", "close")
    box, team = game.box, game.search.team
    if box.dealt and action.right is not None:
        raise Refusal(_("The console holds the envelope, and says itself whether a deduction is right."))
    if not box.dealt and action.right is None:
        raise Refusal(_("The team looks in the envelope. Say whether its deduction was right."))
    right = cards == box.envelope if box.dealt else action.right
    game.write(Entry(team, cards, "right" if right else "wrong"))
    game.tell("deduced", team=team, cards=list(cards), right=right, number=entry_count(game.search.record))
    _own_up(game, forced)
    if right:
        game.set(winner=team)
        game.finish("solved")
        if not box.dealt:
            game.open_envelope(cards)
        return
    if box.dealt:
        game.whisper([team], "looked", cards=list(box.envelope))
    game.set(out=(*game.search.out, team))
    game.end_turn()


def envelope(game: Progress, action: actions.OpenEnvelope) -> None:
    """It can be entered again, to mend a slip."""
    if game.box.dealt:
        raise Refusal(_("The console holds the envelope, and opens it when the game ends."))
    if not game.search.ending:
        raise Refusal(_("The envelope stays closed until the game ends."))
    cards = (action.character, action.tool, action.place)
    _require_cards(game.box, cards)
    game.open_envelope(cards)


def require_team(box: Box, team: int) -> None:
    if not 0 <= team < len(box.teams):
        raise Refusal(_("There is no such team."))


def require_free(game: Progress, character: str, spot: Spot) -> None:
    if not game.box.has_spot(spot):
        raise Refusal(_("A token can stand only on a corridor square, or in a room given by its name."))
    if not isinstance(spot, str) and any(at == spot and one != character for one, at in game.search.tokens.items()):
        raise Refusal(_("Another token stands on {square}.").format(square=game.box.spot_name(spot)))


def _named(game: Progress, action: actions.Naming, *when: Awaiting) -> tuple[tuple[str, ...], bool]:
    """The three cards, with the token in the room; and whether that took an override."""
    _require(game, *when, *(("start", "move") if action.place else ()))
    place = action.place or room(game.box, game.search)
    if place is None:
        raise Refusal(_("The team must be in a room for that.") if game.box.walks else _("Name the room as well."))
    cards = (action.character, action.tool, place)
    _require_cards(game.box, cards)
    require_free(game, action.character, place)
    return cards, _go(game, place, action)


def _go(game: Progress, spot: Spot, action: actions.Forceable) -> bool:
    obstacle = _obstacle(game, spot)
    if obstacle and not action.force:
        raise Refusal(obstacle, {**action.model_dump(mode="json", exclude_unset=True), "force": True})
    _arrive(game, spot)
    return bool(obstacle)


def _obstacle(game: Progress, spot: Spot) -> str | None:
    box, search = game.box, game.search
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


def _arrive(game: Progress, spot: Spot) -> None:
    game.put(game.box.teams[game.search.team].character, spot)
    game.set(awaiting="act")


def _own_up(game: Progress, forced: bool) -> None:
    if forced:
        game.tell("forced")


def _shown_by(game: Progress, holder: int, passed: list[int]) -> None:
    game.tell("showed", team=holder, to=game.search.team, passed=passed)
    game.set(record=with_answer(game.box, game.search.record, "shown", holder))
    game.end_turn()


def _require_cards(box: Box, cards: tuple[str, ...]) -> None:
    causes = (_("There is no character “{id}”."), _("There is no tool “{id}”."), _("There is no place “{id}”."))
    for card, kind, cause in zip(cards, box.kinds, causes, strict=True):
        if card not in kind:
            raise Refusal(cause.format(id=card))


def _require_walking(game: Progress, *when: Awaiting) -> None:
    if not game.box.walks:
        raise Refusal(_("No moves are entered in this game: a team names its room with its hypothesis."))
    _require(game, *when)


def _require(game: Progress, *when: Awaiting) -> None:
    if game.search.awaiting not in when:
        raise Refusal(_what_is_awaited(game))


def _what_is_awaited(game: Progress) -> str:
    holder = asked(game.box, game.search)
    text = {
        "start": _("{team} must first roll, take a passage or stay."),
        "move": _("{team} rolled, and must move first."),
        "act": _("{team} can now only make a hypothesis, deduce or end the turn."),
        "show": _("{team} must show a card first."),
        "answer": _("First say who showed a card, or that nobody could."),
        "close": _("{team} can now only deduce or end the turn."),
    }[game.search.awaiting]
    return text.format(team=game.box.team_name(game.search.team if holder is None else holder))

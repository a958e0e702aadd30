"""What a hike needs, and what a changed set-up keeps of its deal."""

from collections.abc import Sequence

from console.game.preparing import Carried, Checklist, same_seats, still_late
from console.games.ridge.game import Ridge
from console.games.ridge.rules.holders import reseated
from console.i18n import _, ngettext, told


def checklist(game: Ridge) -> Checklist:
    setup, players = game.box.setup, len(game.names)
    if setup.mode == "online":
        cards = _("Nothing: save a file of cards for each player, and send it before the call")
    else:
        cards = ngettext(
            "The cards of {count} player, unless they use a phone",
            "The cards of {count} players, unless they use phones",
            players,
        ).format(count=players)
    own_set = not setup.box and (not setup.map or setup.cards == "table")
    to_print = ("" if setup.box else cards, _("The whole set, unless you have it from last time") if own_set else "")
    bring = (
        _("Your box, with its board, pawns and cards") if setup.box else "",
        _("A die") if setup.dice == "table" else "",
        "" if setup.mode == "online" else _("Paper and pens for the activities"),
        "" if setup.mode == "online" else _("Envelopes for the cards, in case the game goes on next time"),
        _("Your phone") if setup.mode == "mobile" else "",
        _("This laptop and its charger"),
    )
    return Checklist(tuple(filter(None, to_print)), tuple(filter(None, bring)), _("A die"))


def side_by_side(games: Sequence[Ridge]) -> list[Ridge]:
    """Tables that are to have the same weather take the first one's seed."""
    seed = games[0].box.setup.seed
    return [
        Ridge(game.setup.model_dump() | {"seed": seed}, game.pack.model_dump())
        if game.box.setup.same_weather and game.box.setup.seed != seed
        else game
        for game in games
    ]


def carried_over(earlier: Ridge, fresh: Ridge) -> Carried:
    """Each character keeps its role-play card and, where they are still there, its player."""
    old, new = earlier.box, fresh.box
    seats = same_seats([(name,) for name in earlier.names], [(name,) for name in fresh.names])
    everybody = tuple(range(len(fresh.names)))
    setup = fresh.setup.model_dump() | {"latecomers": still_late(earlier, fresh, seats)}
    if new.setup.same_weather or not old.setup.same_weather:
        setup["seed"] = old.setup.seed
    if fresh.pack == earlier.pack:
        setup |= old.setup.model_dump(include={"board", "bars", "skills"})
        if old.setup.box and new.setup.box:
            setup["entered"] = old.setup.entered
    same_cast = list(old.characters) == list(new.characters) and len(old.pack.roles) == len(new.pack.roles)
    if same_cast and new.setup.map:
        # With a printed board, the set-up itself says who holds what.
        setup["holders"] = reseated(old.holders, seats, len(fresh.names))
    if kept := same_cast and not (old.setup.box or new.setup.box):
        setup["roles"] = old.roles
    game = Ridge(setup, fresh.pack.model_dump())
    if old.setup.box:
        return Carried(game, seats, outdated=() if new.setup.box else everybody)
    if not kept:
        return Carried(game, seats, redealt=everybody)
    redealt, advice = set[int](), []
    for character, before, now in zip(game.pack.characters, old.holders, game.box.holders, strict=True):
        if before not in seats:
            text = _("{heir} takes over {character} from {absentee}, with the cards as printed.")
            names = {"heir": game.seat_name(now), "absentee": earlier.seat_name(before)}
            advice.append(text.format(character=told(character.title), **names))
        elif seats[before] != now:
            redealt |= {seats[before], now}
    return Carried(game, seats, tuple(sorted(redealt)), advice=tuple(advice))

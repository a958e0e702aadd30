"""Facts in words."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from console.game import Fact, Line
from console.games.siep.box import Box
from console.games.siep.record import Entry
from console.games.siep.state import Claim, Search
from console.i18n import _, ngettext


def describe(box: Box, fact: Fact) -> Line:
    line = _line(fact)
    return line._replace(text=line.text.format(**_names(box, fact)))


def name_action(fact: Fact) -> str:
    return {
        "rolled": _("roll"),
        "moved": _("move"),
        "passage": _("secret passage"),
        "stayed": _("stay"),
        "ended": _("end of turn"),
        "suggested": _("hypothesis"),
        "showed": _("card shown"),
        "nobody": _("nobody could show"),
        "deduced": _("deduction"),
        "opened": _("envelope"),
        "token-put": _("token moved"),
        "turn-given": _("whose turn"),
        "turn-ended": _("end of turn"),
        "put-out": _("team out"),
        "brought-back": _("team back in"),
        "time-up": _("time up"),
    }[fact.kind]


def ending_text(box: Box, search: Search) -> str:
    if search.winner is not None:
        return _("{team} found who can help, with what, and where").format(team=box.team_name(search.winner))
    if search.ending == "all-out":
        return _("Every team is out, so the class opens the envelope together")
    return _("Time is up, so the class opens the envelope together")


def claims_text(box: Box, record: Sequence[Entry], claims: Sequence[Claim]) -> str:
    sentences = []
    for (number, says), group in groupby(claims, lambda claim: (claim.entry, claim.says)):
        teams = [claim.team for claim in group]
        text = {
            "passed": ngettext(
                "In row {number}, {team} had none of {cards}.",
                "In row {number}, {team} had none of {cards}.",
                len(teams),
            ),
            "showed": _("In row {number}, {team} had one of {cards}."),
            "right": _("In row {number}, {team} found {cards} to be right."),
            "wrong": _("In row {number}, {team} found {cards} to be wrong."),
        }[says]
        sentences.append(
            text.format(number=number + 1, team=box.team_names(teams), cards=box.titles(record[number].cards))
        )
    return " ".join(sentences)


def doubt_text(box: Box, record: Sequence[Entry], claims: Sequence[Claim]) -> str:
    if len(claims) == 1:
        text = _("{answers} With what the envelope holds, that cannot have been true.")
    else:
        text = _("{answers} With what the envelope holds, these cannot all have been true.")
    return text.format(answers=claims_text(box, record, claims))


def _names(box: Box, fact: Fact) -> dict[str, Any]:
    data, names = fact.data, dict(fact.data)
    if "team" in data:
        names["team"] = box.team_name(data["team"])
    if "to" in data:
        names["to"] = box.team_name(data["to"]) if fact.kind == "showed" else box.spot_name(data["to"])
    if "cards" in data:
        names["cards"] = box.titles(data["cards"])
        names.update(zip(("who", "tool", "place"), map(box.title, data["cards"]), strict=True))
    if "dice" in data:
        names.update(first=data["dice"][0], second=data["dice"][1], steps=sum(data["dice"]))
    names.update({key: box.title(data[key]) for key in ("card", "character") if key in data})
    names.update({key: box.team_names(data[key]) for key in ("teams", "passed") if key in data})
    return names


def _line(fact: Fact) -> Line:
    data = fact.data
    match fact.kind:
        case "rolled":
            return Line(_("{team} rolled {first} + {second} = {steps}"), "routine")
        case "moved":
            return Line(_("{team} moved to {to}"), "routine")
        case "passage":
            return Line(_("{team} took the secret passage to {to}"), "routine")
        case "stayed":
            return Line(_("{team} stayed"), "routine")
        case "ended":
            return Line(_("{team} ended its turn"), "routine")
        case "brought":
            return Line(_("The {character} token was brought to {to}"), "routine")
        case "suggested":
            return Line(_("{team} asked: {who}, {tool}, {place}?"))
        case "passed":
            text = ngettext("{teams} has none of the three", "{teams} have none of the three", len(data["teams"]))
            return Line(text, "routine")
        case "showed" if data["passed"]:
            return Line(_("{team} showed {to} a card, after {passed} had none"))
        case "showed":
            return Line(_("{team} showed {to} a card"))
        case "card-shown":
            return Line(_("The card was {card}"))
        case "nobody":
            return Line(_("Nobody could show {team} a card"), "highlight")
        case "deduced" if data["right"]:
            return Line(_("{team} deduced {cards}: right"), "highlight")
        case "deduced":
            return Line(_("{team} deduced {cards}: not right. It is out, but still shows cards"), "highlight")
        case "looked":
            return Line(_("Your team saw {cards} in the envelope"))
        case "all-out":
            return Line(_("Every team is out"), "highlight")
        case "time-up":
            return Line(_("Time is up"), "highlight")
        case "opened":
            return Line(_("The envelope held {cards}"), "highlight")
        case "checked" if data["doubts"]:
            return Line(ngettext("{doubts} answer does not fit", "{doubts} answers do not fit", data["doubts"]))
        case "checked":
            return Line(_("Every answer fits the envelope"))
    return Line(_override_text(fact.kind), "override")


def _override_text(kind: str) -> str:
    return {
        "forced": _("The facilitator allowed that against the rules"),
        "token-put": _("The facilitator moved the {character} token to {to}"),
        "turn-given": _("The facilitator gave the turn to {team}"),
        "turn-ended": _("The facilitator ended the turn of {team}"),
        "put-out": _("The facilitator took {team} out of the game"),
        "brought-back": _("The facilitator brought {team} back in"),
        "peeked": _("The facilitator looked in the envelope"),
    }[kind]

"""Facts in words. A team's name may be singular or plural, so its verb is a past tense or a modal, which fits both."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from console.game import Fact, Line
from console.games.siep.rules.box import Box
from console.games.siep.rules.record import Asking
from console.games.siep.rules.state import Claim, Search
from console.i18n import _, ngettext, pgettext


def kind_titles() -> tuple[str, str, str]:
    """Of the characters, the tools and the places."""
    return _("Who can help?"), _("With what?"), _("Where?")


def describe(box: Box, fact: Fact) -> Line:
    line = _line(fact)
    return line._replace(text=line.text.format(**_names(box, fact)))


def name_action(fact: Fact) -> str:
    return {
        "rolled": pgettext("what Undo takes back", "roll"),
        "moved": pgettext("what Undo takes back", "move"),
        "passage": _("secret passage"),
        "stayed": pgettext("what Undo takes back", "stay"),
        "ended": _("end of turn"),
        "suggested": _("hypothesis"),
        "showed": _("card shown"),
        "nobody": _("nobody could show"),
        "deduced": _("deduction"),
        "solved": _("deduction"),
        "missed": _("deduction"),
        "opened": _("envelope"),
        "token-put": _("token moved"),
        "turn-given": _("whose turn"),
        "turn-ended": _("end of turn"),
        "put-out": _("team out"),
        "brought-back": _("team back in"),
        "time-up": _("time up"),
        "stopped": _("end the game"),
    }[fact.kind]


def ending_text(box: Box, search: Search) -> str:
    if search.winner is not None:
        return _("{team} found who can help, with what, and where").format(team=box.team_name(search.winner))
    if search.ending == "all-out":
        return _("Every team is out, so the class opens the envelope together")
    if search.ending == "stopped" and box.setup.light:
        return _("Nobody solved it, so the class opens the envelope together")
    if search.ending == "stopped":
        return _("The game was stopped early, so the class opens the envelope together")
    return _("Time is up, so the class opens the envelope together")


def claims_text(box: Box, record: Sequence[Asking], claims: Sequence[Claim]) -> str:
    sentences = []
    for (number, says), group in groupby(claims, lambda claim: (claim.entry, claim.says)):
        teams = [claim.team for claim in group]
        text = {
            "passed": _("In row {number} ({cards}), {team} had none of the three."),
            "showed": _("In row {number} ({cards}), {team} showed a card."),
            "right": _("In row {number} ({cards}), {team} deduced rightly."),
            "wrong": _("In row {number} ({cards}), {team} deduced wrongly."),
        }[says]
        sentences.append(
            text.format(number=number + 1, team=box.team_names(teams), cards=box.titles(record[number].cards))
        )
    return " ".join(sentences)


def doubt_text(box: Box, record: Sequence[Asking], claims: Sequence[Claim]) -> str:
    if len(claims) == 1:
        text = _("{answers} With what the envelope holds, that cannot have been true.")
    else:
        text = _("{answers} With what the envelope holds, these cannot all have been true.")
    return text.format(answers=claims_text(box, record, claims))


def misfit_text(count: int) -> str:
    text = ngettext("{count} answer does not fit.", "{count} answers do not fit.", count)
    return text.format(count=count) if count else _("Every answer fits the envelope.")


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
            return Line(_("{team} stayed put"), "routine")
        case "ended":
            return Line(_("{team} ended the turn"), "routine")
        case "brought":
            return Line(_("{character} was called to {to}"), "routine")
        case "suggested":
            return Line(_("{team} asked: {who}, {tool}, {place}"))
        case "passed":
            return Line(_("{teams} had none of the three."), "routine")
        case "showed" if data["passed"]:
            return Line(_("{team} showed a card to {to}, after {passed} passed"))
        case "showed":
            return Line(_("{team} showed a card to {to}"))
        case "card-shown":
            return Line(_("The card: {card}"))
        case "nobody":
            return Line(_("Nobody could show a card"), "highlight")
        case "deduced" if data["right"]:
            return Line(_("{team} made the right deduction: {cards}"), "highlight")
        case "deduced":
            return Line(
                _("{team} made a wrong deduction: {cards}. The team is out, but still shows cards"), "highlight"
            )
        case "solved":
            return Line(_("{team} found who can help, with what, and where"), "highlight")
        case "missed":
            return Line(_("{team} made a wrong deduction. The team is out, but still shows cards"), "highlight")
        case "looked":
            return Line(_("Your team looked in the envelope: {cards}"))
        case "all-out":
            return Line(_("Every team is out"), "highlight")
        case "time-up":
            return Line(_("Time is up"), "highlight")
        case "stopped":
            return Line(_("The game was stopped early"), "highlight")
        case "opened":
            return Line(_("In the envelope: {cards}"), "highlight")
        case "checked":
            return Line(misfit_text(data["doubts"]))
    return Line(_override_text(fact.kind), "override")


def _override_text(kind: str) -> str:
    return {
        "forced": _("The facilitator allowed that against the rules"),
        "token-put": _("The facilitator moved {character} to {to}"),
        "turn-given": _("The facilitator gave the turn to {team}"),
        "turn-ended": _("The facilitator ended the turn of {team}"),
        "put-out": _("The facilitator took {team} out"),
        "brought-back": _("The facilitator brought {team} back in"),
        "peeked": _("The facilitator looked in the envelope"),
    }[kind]

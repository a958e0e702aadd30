"""Closing feedback, which exists only as counts."""

from collections.abc import Mapping

from console.errors import Invalid
from console.i18n import _
from console.model import shortened
from console.session.debrief_record import Debrief

FEWEST_SHOWN = 5
"""Among fewer people than this, a count can tell who said what."""


def statements() -> dict[str, str]:
    return {
        "worthwhile": _("Today was worth my time."),
        "heard": _("I could speak, or pass, as I wished."),
        "useful": _("I will use something from today."),
    }


def replies() -> dict[str, str]:
    return {"yes": _("Yes"), "partly": _("Partly"), "no": _("No")}


def count_of(record: Debrief, statement: str, reply: str) -> int:
    return record.feedback.get(statement, {}).get(reply, 0)


def with_count(record: Debrief, statement: str, reply: str, count: int) -> Debrief:
    for value, known in ((statement, statements()), (reply, replies())):
        if value not in known:
            cause = _("“{value}” is not one of {choices}.")
            raise Invalid(cause.format(value=shortened(value), choices=", ".join(known)))
    return record.changed(feedback={**record.feedback, statement: {**record.feedback.get(statement, {}), reply: count}})


def add_feedback(record: Debrief, answer: Mapping[str, str]) -> Debrief:
    """With one person's replies counted in, such as {"worthwhile": "yes"}. Raises `Invalid`."""
    for statement, reply in answer.items():
        record = with_count(record, statement, reply, count_of(record, statement, reply) + 1)
    return record

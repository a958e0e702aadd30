"""Does on the window's thread what a phone has asked for. The room has already checked that it may."""

from console.debrief.feedback import add_feedback
from console.errors import Refusal
from console.phones import messages
from console.session import commands
from console.session.debrief_record import RECORD, record_of
from console.session.deciding import Given
from console.session.time_limit import EXTENSION
from ui.bridge import Bridge

_NAMED: dict[str, Given] = {
    "debrief": {"do": "show-page", "page": "debrief"},
    "extend": {"do": "extend", "minutes": EXTENSION},
    "shorten": {"do": "extend", "minutes": -EXTENSION},
    "count-gap": {"do": "gap", "counts": True},
    "drop-gap": {"do": "gap", "counts": False},
    "restore": {"do": "restore-note"},
}


def run_errand(bridge: Bridge, errand: messages.Errand, revision: int) -> bool:
    """False when it comes too late to make sense."""
    given: Given
    match errand:
        case messages.Act():
            given = errand.action
        case messages.Feedback():
            given = commands.Keep(name=RECORD, record=add_feedback(record_of(bridge.session), errand.answers))
        case messages.Remind():
            given = commands.Remind(minutes=errand.minutes)
        case messages.AddNote():
            given = commands.AddNote(**dict(errand.note))
        case messages.DeleteNote():
            given = commands.DeleteNote(number=errand.number)
        case messages.Command():
            given = _NAMED.get(errand.ask, {"do": errand.ask})
    try:
        bridge.perform(given, revision, None)
    except Refusal:
        return False
    return True

"""Does on the window's thread what a phone has asked for. The room has already checked that it may."""

from console.debrief.feedback import add_feedback
from console.debrief.record import RECORD, record_of
from console.phones import messages
from console.time_limit import EXTENSION
from ui.bridge import Bridge


def run_errand(bridge: Bridge, errand: messages.Errand, revision: int) -> bool:
    """False when it comes too late to make sense."""
    match errand:
        case messages.Act():
            return bridge.act(errand.action, revision)
        case messages.Feedback():
            bridge.keep(RECORD, add_feedback(record_of(bridge.session), errand.answers))
        case messages.Remind():
            bridge.change_clock(lambda session: session.set_reminders(list(errand.minutes)))
        case messages.AddNote():
            bridge.change_notes(lambda session: session.add_note(**dict(errand.note)))
        case messages.DeleteNote():
            if errand.number not in bridge.session.notes:
                return False
            bridge.change_notes(lambda session: session.delete_note(errand.number))
        case messages.Command():
            return _command(bridge, errand.ask, fresh=revision == bridge.session.prompt_id)
    return True


def _command(bridge: Bridge, name: str, *, fresh: bool) -> bool:
    session, clock = bridge.session, bridge.session.clock
    match name:
        case "undo" if fresh and session.undo_name is not None:
            return bridge.undo()
        case "redo" if fresh and session.redo_name is not None:
            return bridge.redo()
        case "start" if clock.state.stage == "brief":
            bridge.change_clock(lambda session: session.enter("play"))
            bridge.page_wanted.emit("play")
        case "debrief" if clock.game_over:
            bridge.change_clock(lambda session: session.enter("debrief"))
            bridge.page_wanted.emit("debrief")
        case "pause" | "resume" if clock.state.stage == "play":
            bridge.change_clock(lambda session: session.pause(name == "pause"))
        case "extend" if not clock.game_over:
            bridge.change_clock(lambda session: session.extend(EXTENSION))
        case "shorten" if not clock.game_over and clock.left > EXTENSION * 60:
            bridge.change_clock(lambda session: session.extend(-EXTENSION))
        case "count-gap" | "drop-gap":
            bridge.change_clock(lambda session: session.settle_gap(counts=name == "count-gap"))
        case "restore" if session.deleted_notes:
            bridge.change_notes(lambda session: session.restore_note())
        case _:
            return False
    return True

"""The timeline as rows for a spreadsheet."""

from collections.abc import Sequence

from console.game import AUDIENCE, FACILITATOR
from console.i18n import _
from console.notes import tags_in_words
from console.report.document import Row, Table
from console.report.words import dotted, kind_text
from console.session import Session
from console.timeline import timeline


def timeline_sheet(sessions: Sequence[Session], *, private: bool) -> Table:
    kinds = {
        "routine": _("Routine"),
        "event": _("Event"),
        "highlight": _("Highlight"),
        "override": _("Override"),
        "note": _("Note"),
    }
    gauges = list(dict.fromkeys(gauge.label for session in sessions for gauge in session.game.gauges))
    several = len(sessions) > 1
    rows = []
    for count, session in enumerate(sessions, 1):
        game = session.game if private else session.game.without_names()
        mark = kind_text("rehearsal") if session.details.kind == "rehearsal" else ""
        labels = [gauge.label for gauge in game.gauges]
        after = {step.number: game.levels(step.state) for step in session.history.steps}
        levels = after[session.history.steps[0].number]
        for item in timeline(session, FACILITATOR if private else AUDIENCE, game):
            levels = after.get(item.number, levels)
            named = dict(zip(labels, map(str, levels), strict=True))
            cells = [str(count)] if several else []
            cells += [f"{item.stamp:%Y-%m-%d %H:%M:%S}", _duration(item.at), str(item.turn)]
            cells += [dotted(mark, kinds[item.weight])]
            cells += [item.text, *(named.get(label, "") for label in gauges)]
            if note := item.note:
                about = "" if note.player is None else game.seat_name(note.player)
                cells += [about, ", ".join(tags_in_words(note)), _("Yes") if note.starred else ""]
            elif private:
                cells += ["", "", ""]
            rows.append(Row(tuple(cells)))
    columns = [_("Session")] if several else []
    columns += [_("Date and time"), _("Game clock"), _("Turn"), _("Kind"), _("What happened"), *gauges]
    columns += [_("About"), _("Tags"), _("Starred")] if private else []
    return Table(tuple(columns), tuple(rows))


def _duration(seconds: float) -> str:
    """With the hours, or a spreadsheet would take 12:04 for four minutes past noon."""
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02d}:{rest:02d}"

"""What the facilitator should know before a report goes out: the questions and the fonts that it lacks."""

from collections.abc import Sequence
from typing import NamedTuple

from console.debrief.names import name_spans
from console.debrief.room import everybody
from console.i18n import _
from console.report.document import Copy, Document, printable
from console.report.fonts import font_warning
from console.report.names import SHARING, Sharing
from console.session import Session
from console.session.debrief_record import record_of


class LeftOut(NamedTuple):
    """A question of the facilitator's own that was talked about, and that the participants' copy does not hold."""

    text: str
    names: tuple[str, ...]
    """The names that keep it out. With none, it was never marked as asked."""

    def sentence(self) -> str:
        text = (
            _("This question is left out, because it names a player: “{text}”")
            if self.names
            else _("This question is left out, because it is not marked as asked: “{text}”")
        )
        return text.format(text=" ".join(printable(self.text).split()))


def left_out_questions(session: Session) -> list[LeftOut]:
    record, sharing = record_of(session), session.kept(SHARING, Sharing) or Sharing()
    people, left_out = everybody(session) if record.own_questions else [], []
    for question in record.own_questions:
        text, talk = question.text.strip(), record.talk_of(question.key)
        if text and talk.asked and text not in sharing.ordinary_words:
            if spans := name_spans(text, people, session.group_language):
                left_out.append(LeftOut(text, tuple(text[start:end] for start, end in spans)))
        elif text and talk.discussed and not talk.asked:
            left_out.append(LeftOut(text, ()))
    return left_out


def missing_fonts(document: Document, kind: str) -> str:
    """A warning, or nothing. A spreadsheet has no fonts."""
    return "" if kind == "csv" else font_warning((document.title, document.organisation, document.parts), kind)


def cautions(document: Document, sessions: Sequence[Session], copy: Copy, kind: str) -> list[str]:
    """Whole sentences, for a terminal. Only the participants' copy needs its `sessions`."""
    with_questions = sessions if copy == "participants" and kind != "csv" else ()
    lines = [one.sentence() for session in with_questions for one in left_out_questions(session)]
    # The other formats are drawn in the reader's fonts.
    return [*lines, warning] if kind == "pdf" and (warning := missing_fonts(document, kind)) else lines

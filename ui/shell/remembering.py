"""What one session leaves for the next: its wording, where to get help, and that it is planned."""

from typing import get_args

from PySide6.QtCore import QObject

from console.packs import Wording
from console.session import Session
from console.session.commands import Keep
from console.session.debrief_record import LINE_LIMIT, RECORD, Debrief, record_of
from ui.bridge import Bridge
from ui.screens import screens_of
from ui.system.remembered import last_details, remember_details
from ui.system.settings import settings


def wording_for(game_id: str) -> str:
    last = last_details(game_id).get("wording", "")
    return last if last in get_args(Wording) else str(screens_of(game_id).details().get("wording", "school"))


def start_from_last(session: Session) -> None:
    """Where the set-up does not ask whom to turn to, the debrief begins with the last one's answers."""
    last = last_details(session.game.id)
    person, helpline = (last.get(key, "")[:LINE_LIMIT] for key in ("person", "helpline"))
    if (person or helpline) and not session.game.help_contacts:
        session.do(Keep(name=RECORD, record=Debrief(help_person=person, helpline=helpline)))


def note_plan(session: Session) -> None:
    if (
        session.details.planned
        and session.journal.path
        and (name := str(session.journal.path)) not in settings().planned
    ):
        settings().planned = [*settings().planned, name]


class ChoiceKeeper(QObject):
    """Only a change is remembered, so a look at an old session sets nothing back."""

    def __init__(self, bridge: Bridge) -> None:
        super().__init__(bridge)
        self._session = bridge.session
        self._wording, self._help = self._session.details.wording, self._typed_help()
        if self._session.details.kind == "real":
            bridge.record_changed.connect(self._follow)

    def _typed_help(self) -> tuple[str | None, str | None]:
        record = record_of(self._session)
        return record.help_person, record.helpline

    def _follow(self) -> None:
        game = self._session.game
        if self._wording != self._session.details.wording:
            self._wording = self._session.details.wording
            remember_details(game.id, wording=self._wording)
        if self._help != (typed := self._typed_help()):
            self._help = typed
            person, helpline = (
                usual if own is None else own.strip()
                for own, usual in zip(typed, game.help_contacts or ("", ""), strict=True)
            )
            if game.help_contacts:
                screens_of(game.id).remember_help(person, helpline)
            else:
                remember_details(game.id, person=person, helpline=helpline)

"""From a journal to the tables that it holds."""

import json
from typing import Any

from pydantic import ValidationError

from console.errors import Damage, Invalid, Refusal
from console.game import Game
from console.game.history import Step
from console.game.props import Props
from console.i18n import _
from console.session.clock import Time
from console.session.table import Table, record_name, step_of
from console.session.timeline import ABOUT_THE_ROOM
from console.storage.journal import Entry, Journal, damaged
from console.storage.mishaps import log_mishap, log_path

REMOVED = "removed"
"""The kind of the entry that takes the last table away, with all that it had before."""


def start_entry(game: Game[Any], number: int, table: int, time: Time) -> Entry:
    start, stamp = game.start(), time.wall().isoformat()
    return Entry(number, "start", 0, stamp, "{}", "[]", start.model_dump_json(), table, game.turn(start))


def read_tables(journal: Journal, game: Game[Any]) -> list[Table]:
    """`game` is the first table's. Entries of format 1 are brought up to date in the journal's memory."""
    entries, records, tables = journal.entries, journal.records, list[Table]()
    gone = _removals(journal)
    for place, entry in enumerate(entries):
        if entry.number <= gone.get(entry.table, -1):
            continue
        if entry.kind == "start" and entry.table == len(tables):
            if (setup := records.get(record_name("setup", entry.table))) is None:
                raise Damage
            own = type(game)(json.loads(setup), game.pack.model_dump()) if entry.table else game
            tables.append(Table(entry.table, own, entry))
            entries[place] = entry._replace(turn=tables[-1].history.steps[0].turn)
        elif entry.table in range(len(tables)):
            entries[place] = tables[entry.table].add_stored(entry)
        else:
            raise Damage
    if not tables:
        raise Damage
    for one in tables:
        one.require_whole()
        stored = records.get(record_name("props", one.number))
        # A session that stored no props has had its cards turned over.
        one.props = Props.model_validate_json(stored) if stored else Props(turned=one.game.face_down(one.state))
    return tables


def logged_in(journal: Journal) -> list[tuple[int, Step]]:
    """Each line of the log with its table. Of a table that was removed, only those about the room stay."""
    gone, lines = _removals(journal), []
    for entry in (entry for entry in journal.entries if entry.kind == "log"):
        step = step_of(entry, None)
        if entry.number > gone.get(entry.table, -1):
            lines.append((entry.table, step))
        elif step.facts[0].kind in ABOUT_THE_ROOM:
            lines.append((0, step))
    return lines


def _removals(journal: Journal) -> dict[int, int]:
    return {entry.table: entry.number for entry in journal.entries if entry.kind == REMOVED}


def why_it_does_not_open(error: Exception) -> str:
    """Each row has passed its checksum. So whatever is not plainly wrong with the data is a fault of ours."""
    if isinstance(error, Invalid):
        return f"{damaged()} {error}"
    if isinstance(error, Damage | Refusal | ValidationError | json.JSONDecodeError):
        return damaged()
    log_mishap(error)
    text = _("A fault in Tableside kept this session from opening. The file is unchanged. The details are in {path}.")
    return text.format(path=log_path())

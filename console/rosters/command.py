"""`tableside roster`: what the import dialog would list."""

import json
import sys
from pathlib import Path

from console.errors import BadFile, Invalid
from console.i18n import _
from console.rosters.people import as_list, likely_sheet, people, understand
from console.rosters.tables import read_tables


def run(path: Path, sheet: str | None, encoding: str | None) -> int:
    """Doubts go to standard error, so that standard output is only the JSON."""
    try:
        "".encode(encoding or "utf-8")
    except LookupError as error:
        raise Invalid(_("There is no encoding “{name}”.").format(name=encoding)) from error
    tables = [as_list(table) for table in read_tables(path, encoding)]
    titles = [table.title for table in tables]
    if sheet is not None and sheet not in titles:
        cause = _("“{value}” is not one of {choices}.").format(value=sheet, choices=", ".join(titles))
        raise BadFile(path, cause if any(titles) else _("Only a workbook has sheets."))
    table = tables[likely_sheet(tables) if sheet is None else titles.index(sheet)]
    reading = understand(table)
    found = people(table, reading)
    if not found:
        raise BadFile(path, _("No names found. Put the heading “Name” above them."))
    if sheet is None and len(tables) > 1:
        text = _("The sheet “{sheet}” was read. --sheet chooses one of: {sheets}.")
        print(text.format(sheet=table.title, sheets=", ".join(titles)), file=sys.stderr)
    for doubt in reading.doubts:
        print(doubt, file=sys.stderr)
    print(json.dumps([{"name": one.name, "team": one.team, "ticked": not one.doubtful} for one in found]))
    return 0

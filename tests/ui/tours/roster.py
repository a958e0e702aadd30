"""A list of names dealt into seats and into teams."""

from pathlib import Path
from tempfile import TemporaryDirectory

from ui.panels.roster.dialog import RosterDialog

TYPED = ("csv", "CSV", "XLSX", "XLS", "ODS")


def tour(window):
    seats = RosterDialog(window, range(3, 6))
    seats.show()
    yield "empty", seats
    seats.source.pasted.setPlainText("Ada\nBo")
    yield "too few", seats
    seats.close()
    teams = RosterDialog(window, range(2, 7), 4, 50)
    teams.show()
    with TemporaryDirectory() as folder:
        path = Path(folder, "7b.csv")
        path.write_text("Class 7b\nSurname;First name;Team\nLee;Ada;A\nMüller;Bo;B\nRossi;Cy;A\n", "cp1252")
        teams.source.open_file(path)
    yield "teams from a file", teams
    teams.source.pasted.setPlainText("Name;Class;Name;Class\nЛи;7a;Ада;7b\nАда;7a;Р2;7b\nБо;7a;Ян;7b")
    yield "doubts", teams
    teams.close()

"""A year is imported, one class of it is edited, and it is put into teams and seats."""

from PySide6.QtWidgets import QDialog

from tests.ui.driving import RIDGE, click, settle

TYPED = ("Alt", "CSV", "XLSX", "XLS", "ODS")
FIRST = ("Ада", "Богдан", "Кирилл", "Дарья", "Емельян", "Фёкла", "Григорий")
LAST = ("Ли", "Мюллер", "Росси", "Константинопольская")


def opened(window, push):
    click(push)
    return next(one for one in reversed(window.findChildren(QDialog)) if one.isVisible())


def tour(window):
    window.set_up("siep")
    settle()
    teams = opened(window, window.page.form.teams.groups_button)
    yield "none yet", teams
    importing = opened(teams, teams.import_button)
    yield "nothing to import", importing
    rows = [f"{first} {last};{form}" for form in ("7b", "8a", "10c") for first in FIRST for last in LAST]
    importing.source.pasted.setPlainText("\n".join(["Name;Class", *rows]))
    yield "a year", importing
    click(importing.save_button)
    yield "teams", teams
    click(teams.count.buttons["6"])
    yield "six teams", teams
    managing = opened(teams, teams.edit_button)
    yield "editing", managing
    again = opened(managing, managing.import_button)
    again.source.pasted.setPlainText("\n".join(["Name;Class", *rows[:4], "Р2;7b"]))
    yield "importing again", again
    again.close()
    apart = opened(managing, managing.apart_button)
    apart.one.setCurrentIndex(0)
    apart.other.setCurrentIndex(3)
    click(apart.add_button)
    yield "pairs", apart
    apart.close()
    click(managing.erase_button)
    yield "erasing", managing
    managing.close()
    teams.close()
    window.set_up(RIDGE)
    settle()
    seats = opened(window, window.page.form.groups_button)
    yield "seats", seats
    seats.close()

"""Planning sessions, changing a set-up, and Home with what is coming up."""

from PySide6.QtCore import QDate

from tests.ui.driving import RIDGE, click, settle
from ui.panels.print_several import PrintSeveral

TYPED = ("Ada", "Bo", "Cy", "Dee", "Eli", "Resilience", "Ridge", "SIEP", "Michela", "Filippo")


def _plan(page, group, days):
    page.group.setText(group)
    if page.when.open_button.isVisible():
        click(page.when.open_button)
    page.when.day.setDate(QDate.currentDate().addDays(days))
    page.when.ends.setText("10:45")


def tour(window):
    window.set_up(RIDGE)
    for field, name in zip(window.page.form.names, TYPED, strict=False):
        field.setText(name)
    click(window.page.continue_button)
    yield "brief before it begins", window
    click(window.view.stages.buttons["setup"])
    yield "hike set up again", window
    click(window.page.form.away_buttons[1])
    click(window.page.continue_button)
    yield "after an absentee", window
    window.set_up("siep")
    _plan(window.page, "7", 1)
    yield "planned set-up", window
    click(window.page.continue_button)
    yield "to print and bring", window.view.drawer
    click(window.view.stages.buttons["setup"])
    click(window.page.form.teams.count.buttons["3"])
    click(window.page.continue_button)
    yield "asking before a new deal", window
    click(window.page.discard_button)
    for days in (2, 3, 4, 5):
        window.same_again()
        _plan(window.page, str(6 + days), days)
        click(window.page.continue_button)
    window.go_home()
    settle()
    yield "home with plans", window
    click(window.home.print_button)
    yield "printing for several", (dialog := window.findChild(PrintSeveral))
    dialog.reject()

"""Home, past sessions, and what every session has around its table."""

from console.storage.library import new_session_path
from tests.ui.driving import RIDGE, click

TYPED = ("Ada", "Dee", "Resilience", "Ridge")


def tour(window):
    yield "home", window
    window.open_example(RIDGE, halfway=True)
    view = window.view
    click(view.clock.agenda_button)
    yield "agenda", view.drawer
    click(view.rules_button)
    yield "rules", view.drawer
    view.bridge.act({"do": "time-up"})
    view.show_page("debrief")
    yield "clock in the debrief", view.clock
    view.session.save_as(new_session_path(RIDGE, view.session.details.started))
    window.go_home()
    yield "home with a session", window
    window.show_past()
    window.page.list.selectAll()
    click(window.page.erase_button)
    yield "past sessions", window

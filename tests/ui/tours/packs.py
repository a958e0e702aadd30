"""The list of packs, past sessions, and About."""

from console.packs import library
from console.storage.library import new_session_path
from tests.ui.driving import RIDGE, click
from ui.shell.about import AboutBox

TYPED = ("Resilience", "Ridge")


def tour(window):
    window.show_packs()
    page = window.page
    yield "packs", window
    click(page.duplicate_button)
    own = page.chosen()
    library.save_work(own.path, library.load_pack(own) | {"story": []})
    click(page.duplicate_button)
    click(page.remove_button)
    yield "own packs", window
    click(page.games.buttons["siep"])
    yield "packs of SIEP", window
    window.show_past()
    yield "no past sessions", window
    window.open_example(RIDGE, halfway=True)
    window.view.session.save_as(new_session_path(RIDGE, window.view.session.details.started))
    window.show_past()
    window.page.list.selectAll()
    click(window.page.anonymise_button)
    yield "anonymising", window
    about = AboutBox(window)
    about.show()
    yield "about", about
    about.close()

"""The report page with each kind of preview, and the players' cards."""

import time

from PySide6.QtWidgets import QTabWidget

from console.session.debrief_record import RECORD, Debrief
from tests.ui.driving import RIDGE, click, settle
from ui.panels.handouts import HandoutsPanel

TYPED = ("Ada", "Dee", "Resilience", "Ridge")


def previewed(page):
    for _try in range(1500):
        if page.preview_is_current:
            return page
        time.sleep(0.02)
        settle()
    raise TimeoutError("No preview came.")


def tour(window):
    window.open_example(RIDGE)
    view = window.view
    view.bridge.keep(RECORD, Debrief().with_takeaway("keep", "Ada", shared=True))
    view.show_page("report")
    page = view.pages["report"]
    yield "pages", previewed(page)
    click(page.format.buttons["html"])
    yield "web page", previewed(page)
    click(page.format.buttons["csv"])
    yield "sheet", previewed(page)
    click(view.share_button)
    tabs = view.drawer.findChild(QTabWidget)
    tabs.setCurrentIndex(tabs.count() - 1)
    yield "cards", view.drawer.findChild(HandoutsPanel)

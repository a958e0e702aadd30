import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QPushButton, QWidget

from ui.theme import LIGHT, apply_theme
from ui.widgets import (
    Banner,
    Card,
    ElidedLabel,
    FlowLayout,
    Segmented,
    button,
    clear_layout,
    column,
    icon_button,
    label,
    restyle,
    row,
    scrolling,
    set_tip,
)

pytestmark = pytest.mark.qt_log_ignore("This plugin does not support", extend=True)

MARKUP = "<b>Bo</b> &amp; Cy"


@pytest.fixture
def page(qapp, qtbot):
    apply_theme(qapp, "light")
    page = QWidget()
    page.setLayout(column())
    qtbot.addWidget(page)
    page.show()
    return page


def test_text_that_looks_like_markup_stays_text(page):
    shown = label(MARKUP)
    set_tip(shown, MARKUP)
    tip = QTextDocument()
    tip.setHtml(shown.toolTip())
    assert tip.toPlainText() == MARKUP
    assert shown.sizeHint().width() >= shown.fontMetrics().horizontalAdvance(MARKUP) - 1


def test_an_ampersand_on_a_button_is_no_shortcut(page):
    made = button("Bo &Cy")
    assert made.shortcut().isEmpty()
    assert made.text() == "Bo &Cy"
    assert QPushButton.text(made) == "Bo &&Cy"


def test_an_icon_button_is_named_and_calls_with_no_arguments(page):
    calls = []
    made = icon_button("undo", "Undo", lambda step="default": calls.append(step))
    made.click()
    assert (made.accessibleName(), made.toolTip(), calls) == ("Undo", "Undo", ["default"])


def test_restyle_repaints_and_resizes(page):
    made = button("Go")
    page.layout().addWidget(made)
    small = made.sizeHint().height()
    restyle(made, kind="big")
    assert made.sizeHint().height() > small
    restyle(made, kind="primary")
    assert made.grab().toImage().pixelColor(4, made.height() // 2).name() in (LIGHT.accent, LIGHT.accent_hover)


def test_a_banner_hides_when_answered_and_its_action_may_show_it_again(page):
    banner = Banner()
    page.layout().addWidget(banner)
    assert banner.isHidden()
    banner.show_message("Disk full", "danger", [("Retry", lambda: banner.show_message("Saved", "success"))])
    banner.buttons[0].click()
    assert (banner.isVisible(), banner.text(), banner.buttons) == (True, "Saved", [])
    banner.close_button.click()
    assert banner.isHidden()


def test_segmented_tells_only_of_what_a_person_changes(page, qtbot):
    choice = Segmented({"table": "Table", "online": "Online", "mobile": "Mobile"})
    page.layout().addWidget(choice)
    heard = []
    choice.changed.connect(heard.append)
    choice.set_value("online")
    for _click in range(2):
        qtbot.mouseClick(choice.buttons["mobile"], Qt.MouseButton.LeftButton)
    assert (heard, choice.value()) == (["mobile"], "mobile")
    assert [each.isChecked() for each in choice.buttons.values()] == [False, False, True]


def test_a_long_line_is_elided_and_kept_whole_in_its_tooltip(page):
    line = ElidedLabel("Aleksandra Wiśniewska-Kowalczyk")
    line.setParent(page)
    line.show()
    line.resize(80, 20)
    assert line.shown_text().endswith("…")
    assert line.toolTip() == line.text()
    line.resize(line.sizeHint())
    assert (line.shown_text(), line.toolTip()) == (line.text(), "")


def test_a_flow_wraps_and_leaves_no_gap_for_what_is_hidden(page, qapp):
    flow = FlowLayout(spacing=10)
    page.layout().addLayout(flow)
    chips = [button("x") for _chip in range(4)]
    for chip in chips:
        chip.setFixedSize(100, 20)
        flow.addWidget(chip)
        chip.show()
    chips[1].hide()
    page.resize(220, 200)
    qapp.processEvents()
    top = chips[0].y()
    assert [(chips[n].x(), chips[n].y() - top) for n in (0, 2, 3)] == [(0, 0), (110, 0), (0, 30)]
    assert flow.heightForWidth(220) == 50


def test_clearing_a_layout_deletes_what_is_nested_in_it(page, qapp):
    flow = FlowLayout()
    flow.addWidget(button("Chip"))
    page.layout().addLayout(row(label("One"), None, column(Card("Two"), 4, flow)))
    clear_layout(page.layout())
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert (page.layout().count(), page.findChildren(QWidget)) == (0, [])


def test_a_scrolling_area_scrolls_and_shows_the_card_behind_it(page, qtbot):
    card = Card()
    area = scrolling(column(*(label("Line") for _line in range(60))))
    card.body.addWidget(area)
    page.layout().addWidget(card)
    qtbot.waitUntil(lambda: area.verticalScrollBar().maximum() > 0)
    assert card.grab().toImage().pixelColor(card.width() - 26, 30).name() == LIGHT.surface

import pytest
from PySide6.QtCore import QEvent, QRect, QSize, Qt
from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QPushButton, QWidget

from ui.look.icons import icon
from ui.look.theme import LIGHT, apply_theme, colours
from ui.panels.answer_faces import face_picture
from ui.panels.choice import Choice
from ui.widgets import (
    Banner,
    ElidedLabel,
    FlowLayout,
    Paragraph,
    Plate,
    Segmented,
    Ticker,
    button,
    clear_layout,
    column,
    flow,
    forget_pictures,
    icon_button,
    kept_icon,
    kept_picture,
    label,
    restyle,
    row,
    scrolling,
    set_tip,
)
from ui.widgets.tricks import MOST_AREA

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


@pytest.mark.parametrize("role", [None, "heading"])
@pytest.mark.parametrize("text", [MARKUP, "One\nTwo", "Ada rolls 4, and the fog takes one step away. " * 3])
def test_a_paragraph_is_as_tall_as_a_wrapping_label_at_any_width_and_text_size(page, qapp, text, role):
    ours, plain = Paragraph("Words of before", role), label(text, role, wrap=True)
    page.layout().addLayout(column(ours, plain))
    ours.heightForWidth(300)
    ours.setText(text)
    for size in (1.0, 1.5):
        apply_theme(qapp, "light", size)
        qapp.processEvents()
        for width in (400, 90, 1500, 170, 400):
            assert ours.heightForWidth(width) == pytest.approx(plain.heightForWidth(width), rel=0.07)
    apply_theme(qapp, "light")


def test_a_paragraph_paints_its_newest_words_in_the_colour_of_its_role(page, qapp):
    def colours():
        image = shown.grab().toImage()
        return {image.pixelColor(x, y).name() for x in range(image.width()) for y in range(image.height())}

    shown = Paragraph(role="muted")
    page.layout().addWidget(shown)
    qapp.processEvents()
    assert len(colours()) == 1
    shown.setText("\N{BLACK LARGE CIRCLE}\N{BLACK CIRCLE}")
    assert LIGHT.muted in colours()


def test_a_ticker_moves_nothing_and_is_read_out_whole(page, qapp):
    ticker, neighbour = Ticker(), button("Undo")
    page.layout().addLayout(row(ticker, neighbour))
    page.resize(400, 100)
    qapp.processEvents()
    before = page.size(), neighbour.geometry()
    ticker.setText(text := "Aleksandra plays Pep Talk " * 20)
    qapp.processEvents()
    assert (page.size(), neighbour.geometry()) == before
    assert ticker.shown_text().endswith("…")
    assert ticker.accessibleName() == text


def test_kept_pictures_are_drawn_once_and_the_longest_unused_make_room(page):
    drawn, third = [], QSize(1000, MOST_AREA // 3000)
    forget_pictures()
    for name in "abcadab":
        kept_picture(name, third, 1, lambda _painter, name=name: drawn.append(name))
    assert drawn == list("abcdb")


def test_an_answer_that_differs_only_in_its_picture_or_the_theme_is_not_taken_for_a_kept_one(page, qapp):
    def face(picture):
        choice = Choice("team-1", "Foxes", print, picture=icon(picture))
        return face_picture(choice, QSize(200, 34), 1, (colours().surface,) * 4, focus=False).toImage()

    assert face("dice") == face("dice") != face("card")
    light = kept_icon(icon("dice"), 20, 1).toImage()
    apply_theme(qapp, "dark")
    assert kept_icon(icon("dice"), 20, 1).toImage() != light
    apply_theme(qapp, "light")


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
    page.layout().addLayout(row(label("One"), None, column(Plate("Two"), 4, flow)))
    clear_layout(page.layout())
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert (page.layout().count(), page.findChildren(QWidget)) == (0, [])


def test_a_scrolling_area_scrolls_and_shows_the_card_behind_it(page, qtbot):
    card = Plate()
    area = scrolling(column(*(label("Line") for _line in range(60))))
    card.body.addWidget(area)
    page.layout().addWidget(card)
    qtbot.waitUntil(lambda: area.verticalScrollBar().maximum() > 0)
    assert card.grab().toImage().pixelColor(card.width() - 26, 30).name() == LIGHT.surface


@pytest.mark.parametrize(
    ("tone", "fill", "edge"), [(None, LIGHT.surface, LIGHT.border), ("info", LIGHT.accent_soft, LIGHT.accent)]
)
def test_a_card_has_its_tone_whether_all_or_part_of_it_is_painted(page, tone, fill, edge):
    card = Plate()
    card.setParent(page)
    card.resize(200, 100)
    restyle(card, tone=tone)
    whole, part = card.grab().toImage(), card.grab(QRect(20, 20, 50, 50)).toImage()
    assert whole.pixelColor(30, 30).name() == part.pixelColor(10, 10).name() == fill
    assert whole.pixelColor(0, 50).name() == whole.pixelColor(100, 99).name() == edge
    assert whole.pixelColor(0, 0).name() not in (fill, edge)


def test_a_paragraph_measures_an_earlier_text_afresh_in_another_font(qtbot):
    qtbot.addWidget(words := Paragraph("Where does the group go now? " * 4))
    small = words.heightForWidth(200)
    words.setText("Roll.")
    assert words.heightForWidth(200) < small
    words.setStyleSheet("font-size: 30px")
    words.setText("Where does the group go now? " * 4)
    assert words.heightForWidth(200) > 2 * small


def test_a_flow_is_measured_afresh_when_a_part_grows(qtbot):
    qtbot.addWidget(holder := QWidget())
    holder.setLayout(line := flow(first := label("One"), label("Two")))
    holder.show()
    one_line = line.heightForWidth(200)
    first.setText("A great many more words than fit")
    assert line.heightForWidth(200) > one_line

"""Fonts by their size in pixels, and the measures of texts in them, for widgets that paint their own words."""

from functools import lru_cache
from math import ceil
from typing import cast

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QFont, QFontMetrics, QFontMetricsF, QPainter, QTextLayout, QTextOption

from ui.look.theme import FONT_FAMILY


@lru_cache(maxsize=64)
def pixel_font(pixels: int, bold: bool = False) -> QFont:
    font = QFont(FONT_FAMILY)
    font.setPixelSize(max(1, pixels))
    font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    font.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    return font


@lru_cache(maxsize=1024)
def text_width(text: str, pixels: int, bold: bool = False) -> int:
    return QFontMetrics(pixel_font(pixels, bold)).horizontalAdvance(text) + 1


@lru_cache(maxsize=1024)
def elided(text: str, width: int, pixels: int, bold: bool = False) -> str:
    if text_width(text, pixels, bold) <= width:
        return text
    return QFontMetrics(pixel_font(pixels, bold)).elidedText(text, Qt.TextElideMode.ElideRight, width)


@lru_cache(maxsize=64)
def _baseline_below_middle(pixels: int, bold: bool) -> float:
    metrics = QFontMetricsF(pixel_font(pixels, bold))
    return metrics.ascent() - ceil(metrics.height()) / 2


def draw_line(
    painter: QPainter, box: QRect | QRectF, text: str, pixels: int, bold: bool = False, *, centred: bool = False
) -> None:
    """A text that fits, at half the box's height. Given the box itself, Qt would lay out a whole paragraph."""
    painter.setFont(pixel_font(pixels, bold))
    text = " ".join(text.splitlines())
    left, top, width, height = cast("tuple[float, float, float, float]", box.getRect())
    if centred:
        left += (width - text_width(text, pixels, bold) + 1) / 2
    painter.drawText(QPointF(left, top + height / 2 + _baseline_below_middle(pixels, bold)), text)


@lru_cache(maxsize=128)
def _unhinted(pixels: int, bold: bool) -> QFont:
    font = QFont(pixel_font(pixels, bold))
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


@lru_cache(maxsize=512)
def wrapped(words: str, pixels: int, bold: bool, width: int, align: str) -> tuple[QTextLayout, float, bool]:
    """For a picture that is scaled as a whole. With its height, and whether it takes several lines."""
    font = QFont(_unhinted(pixels, bold))
    if words.replace(":", "").isdigit():
        # A clock's digits must not shift as they change.
        font.setFeature(QFont.Tag("tnum"), 1)
    flags = Qt.AlignmentFlag
    option = QTextOption({"left": flags.AlignLeft, "centre": flags.AlignHCenter, "right": flags.AlignRight}[align])
    option.setWrapMode(QTextOption.WrapMode.WordWrap)
    layout = QTextLayout(words.replace("\n", "\u2028"), font)
    layout.setTextOption(option)
    layout.setCacheEnabled(True)
    layout.beginLayout()
    height = 0.0
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        line.setPosition(QPointF(0, height))
        height += pixels * 1.24
    layout.endLayout()
    return layout, height, layout.lineCount() > 1


def forget_words() -> None:
    for kept in (text_width, elided, wrapped, _unhinted, pixel_font):
        kept.cache_clear()

"""The small kit that every screen is built from."""

from ui.widgets.buttons import Button, Segmented, button, icon_button
from ui.widgets.containers import Banner, Card, divider, fill_late, scrolling
from ui.widgets.kept import forget_pictures, kept_icon, kept_picture, paint_icon
from ui.widgets.layouts import FlowLayout, clear_layout, column, flow, laid_out_once, row
from ui.widgets.paragraph import Paragraph
from ui.widgets.text import ElidedLabel, Ticker, label, restyle, set_tip

__all__ = [
    "Banner",
    "Button",
    "Card",
    "ElidedLabel",
    "FlowLayout",
    "Paragraph",
    "Segmented",
    "Ticker",
    "button",
    "clear_layout",
    "column",
    "divider",
    "fill_late",
    "flow",
    "forget_pictures",
    "icon_button",
    "kept_icon",
    "kept_picture",
    "label",
    "laid_out_once",
    "paint_icon",
    "restyle",
    "row",
    "scrolling",
    "set_tip",
]

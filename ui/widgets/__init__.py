"""The small kit that every screen is built from."""

from ui.widgets.buttons import Button, Segmented, button, icon_button
from ui.widgets.containers import Banner, Card, divider, scrolling
from ui.widgets.layouts import FlowLayout, clear_layout, column, flow, laid_out_once, row
from ui.widgets.text import ElidedLabel, label, restyle, set_tip

__all__ = [
    "Banner",
    "Button",
    "Card",
    "ElidedLabel",
    "FlowLayout",
    "Segmented",
    "button",
    "clear_layout",
    "column",
    "divider",
    "flow",
    "icon_button",
    "label",
    "laid_out_once",
    "restyle",
    "row",
    "scrolling",
    "set_tip",
]

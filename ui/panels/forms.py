"""Pieces of a set-up form."""

from PySide6.QtWidgets import QSpinBox, QVBoxLayout, QWidget

from ui.widgets import Card, column, label, row


def form_card(title: str, *fields: QVBoxLayout | QWidget) -> Card:
    card = Card(title)
    card.body.setContentsMargins(18, 14, 18, 14)
    card.body.addLayout(column(*fields, None, spacing=14))
    return card


def field(question: str, answer: QWidget, explanation: QWidget | None = None) -> QVBoxLayout:
    answer.setAccessibleName(question)
    below = [] if explanation is None else [explanation]
    return column(label(question, "strong", wrap=True), row(answer, None), *below, spacing=5)


def number_box(name: str, least: int, most: int, value: int) -> QSpinBox:
    box = QSpinBox(minimum=least, maximum=most, value=value)
    box.setAccessibleName(name)
    return box

"""What the widget of a block needs from the surface that it lies on."""

from dataclasses import replace
from functools import partial
from typing import Protocol

from PySide6.QtWidgets import QWidget

from console.game import Answer
from console.game.blocks import Button, Buttons, Secret
from ui.bridge import Bridge
from ui.look.pictures import picture_named
from ui.panels.choice import Choice
from ui.system.onlookers import onlookers


class Controls(Protocol):
    bridge: Bridge

    def press(self, button: Button) -> None: ...

    def give(self, action: Answer) -> bool: ...

    def own(self, name: str) -> QWidget | None:
        """A new widget of the game's own, for an `Own` block or in place of the form with that name."""


def choice_for(button: Button, controls: Controls) -> Choice:
    main = button.role == "main"
    colour = "on_accent" if main else "accent" if button.role == "chosen" else None
    choice = Choice(
        button.name,
        button.label,
        partial(controls.press, button),
        button.detail,
        button.key,
        "leading" if main else button.role,
        picture_named(button.picture, colour) if button.picture else None,
        button.size,
        button.share,
        button.enabled,
    )
    exposed = button.uncovers is not None and opens_at_once(button.uncovers) and onlookers().present
    return replace(choice, enabled=False) if exposed else choice


def rows_of(block: Buttons, controls: Controls) -> list[list[Choice]]:
    return [[choice_for(button, controls) for button in row] for row in block.rows]


def opens_at_once(secret: Secret) -> bool:
    """What the facilitator merely looks up needs no cover."""
    return secret.seat is None and secret.body is not None and secret.logs is None

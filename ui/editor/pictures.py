"""Choosing a card's picture. Every screen and page finds a picture by the card's id, so choosing one renames it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QSignalBlocker, QSize
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QWidget

from console.i18n import _, told
from console.model import KeyPath
from console.packs.library import load_shipped
from ui.editor.form import PackField, PackForm
from ui.editor.items import free_ids
from ui.look.theme import scaled
from ui.panels.forms import choice_box, holder
from ui.widgets import column, label, row

_CHARACTER_KEYS = ("character", "leader")


@dataclass
class PictureChoice(PackField):
    picture: Callable[[str], QIcon]
    """For a card's id."""

    def build(self, form: PackForm, at: KeyPath) -> QWidget:
        draft, deck, name, place = form.draft, str(at[0]), _("Picture"), (*at, "picture")
        ours = {card["id"]: told(card["title"]) for card in load_shipped(draft.game_id)[deck]}
        box = choice_box(name, {"": _("A plain picture"), **ours})
        box.setMinimumContentsLength(22)
        box.setIconSize(QSize(scaled(22), scaled(22)))
        for index in range(box.count()):
            box.setItemIcon(index, self.picture(box.itemData(index)))

        def choose() -> None:
            # From where this step began, so that the pictures passed with the arrow keys stay with their cards.
            pack = draft.before_step(place)
            old, new = pack[deck][at[1]]["id"], box.currentData()
            new = new or (next(free_ids(pack)) if old in ours else old)
            step = _("change “{field}”").format(field=name)
            draft.set((), _swapped(pack, deck, old, new), step, merge=True, place=place)

        def show() -> None:
            with QSignalBlocker(box):
                box.setCurrentIndex(max(0, box.findData(draft.get(at)["id"])))

        box.currentIndexChanged.connect(choose)
        form.follow(show)
        form.add_input(place, box, name)
        hint = label(_("If another card has that picture, the two swap."), "small", wrap=True)
        return holder(column(label(name, "strong"), row(box, None), hint, spacing=4))


def _swapped(pack: Mapping[str, Any], deck: str, one: str, other: str) -> dict[str, Any]:
    swap = {one: other, other: one}

    def referring(value: Any, key: str = "") -> Any:
        if isinstance(value, Mapping):
            return {name: referring(inner, name) for name, inner in value.items()}
        if isinstance(value, list):
            return [referring(inner) for inner in value]
        return swap.get(value, value) if key in _CHARACTER_KEYS else value

    cards = [{**card, "id": swap.get(card["id"], card["id"])} for card in pack[deck]]
    return {**(referring(pack) if deck == "characters" else pack), deck: cards}

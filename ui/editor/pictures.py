"""Choosing a card's picture. Every screen and page finds a picture by the card's id, so choosing one renames it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QSignalBlocker, QSize
from PySide6.QtWidgets import QWidget

from console.i18n import _, told
from console.model import KeyPath
from console.packs.library import load_shipped
from ui.editor.draft import Draft
from ui.editor.form import PackField, PackForm
from ui.editor.items import free_ids
from ui.editor.retelling import PictureField
from ui.look.pictures import picture_named
from ui.look.theme import scaled
from ui.panels.forms import choice_box, holder
from ui.widgets import column, label, row

_CHARACTER_KEYS = ("character", "leader")


@dataclass
class PictureChoice(PackField):
    kind: str
    """Begins the subject of a card's picture, such as "event"."""
    art: Callable[[str], str]
    """From a subject to the name of its picture."""

    def shape(self, draft: Draft, at: KeyPath) -> object:
        return f"{self.kind}-{draft.get(at)['id']}" in draft.data.get("pictures", ())

    def build(self, form: PackForm, at: KeyPath) -> QWidget:
        draft, deck, name, place = form.draft, str(at[0]), _("Picture"), (*at, "picture")
        own = PictureField(name, f"{self.kind}-{{}}", self.art, labelled=False).build(form, at)
        if self.shape(draft, at):
            return holder(column(label(name, "strong"), own, spacing=4))
        ours = {card["id"]: told(card["title"]) for card in load_shipped(draft.game_id)[deck]}
        box = choice_box(name, {"": _("A plain picture"), **ours})
        box.setMinimumContentsLength(22)
        box.setIconSize(QSize(scaled(22), scaled(22)))
        for index in range(box.count()):
            box.setItemIcon(index, picture_named(self.art(f"{self.kind}-{box.itemData(index)}")))

        def choose() -> None:
            # From where this step began, so that the pictures passed with the arrow keys stay with their cards.
            pack = draft.before_step(place)
            old, new = pack[deck][at[1]]["id"], box.currentData()
            new = new or (next(free_ids(pack)) if old in ours else old)
            step = _("change “{field}”").format(field=name)
            draft.set((), _swapped(pack, deck, self.kind, old, new), step, merge=True, place=place)

        def show() -> None:
            with QSignalBlocker(box):
                box.setCurrentIndex(max(0, box.findData(draft.get(at)["id"])))

        box.currentIndexChanged.connect(choose)
        form.follow(show)
        form.add_input(place, box, name)
        hint = label(_("If another card has that picture, the two swap."), "small", wrap=True)
        return holder(column(label(name, "strong"), row(box, None), hint, own, spacing=4))


def _swapped(pack: Mapping[str, Any], deck: str, kind: str, one: str, other: str) -> dict[str, Any]:
    swap = {one: other, other: one}

    def referring(value: Any, key: str = "") -> Any:
        if isinstance(value, Mapping):
            return {name: referring(inner, name) for name, inner in value.items()}
        if isinstance(value, list):
            return [referring(inner) for inner in value]
        return swap.get(value, value) if key in _CHARACTER_KEYS else value

    cards = [{**card, "id": swap.get(card["id"], card["id"])} for card in pack[deck]]
    if "pictures" in pack:
        subjects = {f"{kind}-{old}": f"{kind}-{new}" for old, new in swap.items()}
        pack = {**pack, "pictures": {subjects.get(name, name): source for name, source in pack["pictures"].items()}}
    return {**(referring(pack) if deck == "characters" else pack), deck: cards}

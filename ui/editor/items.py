"""Adding, copying, moving and removing the items of a list in a draft."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from typing import Any

from console.i18n import _
from console.model import KeyPath, shortened
from console.packs.checks import entries
from ui.editor.draft import Draft


@dataclass(frozen=True)
class Items:
    """What changes the list returns where the item is now."""

    draft: Draft
    path: KeyPath
    least: int
    most: int

    @property
    def values(self) -> list[Any]:
        return list(self.draft.get(self.path, ()))

    @property
    def may_grow(self) -> bool:
        return len(self.values) < self.most

    @property
    def may_shrink(self) -> bool:
        return len(self.values) > self.least

    def add(self, item: Any, step: str, index: int | None = None) -> int:
        values = self.values
        index = len(values) if index is None else index
        item = _with_ids(item, free_ids(self.draft.data))
        if isinstance(item, dict) and "number" in item:
            item["number"] = next(free for free in count(1) if all(free != one["number"] for one in values))
        values.insert(index, item)
        self.draft.set(self.path, values, step)
        return index

    def copy(self, index: int, name: str) -> int:
        item = self.values[index]
        if isinstance(item, dict) and "title" in item:
            item = {**item, "title": _("{title} (copy)").format(title=name[:80])}
        return self.add(item, _("copy “{name}”").format(name=shortened(name)), index + 1)

    def move(self, index: int, by: int, name: str) -> int:
        values = self.values
        values.insert(index + by, values.pop(index))
        self.draft.set(self.path, values, _("move “{name}”").format(name=shortened(name)))
        return index + by

    def remove(self, index: int, name: str) -> None:
        self.draft.set((*self.path, index), None, _("remove “{name}”").format(name=shortened(name)))


def free_ids(pack: object) -> Iterator[str]:
    # A word that is only referred to is taken too, so that a new card never stands in for a removed one.
    taken = {value for _path, value in entries(pack) if isinstance(value, str)}
    return (name for number in count(1) if (name := f"own-{number}") not in taken)


def _with_ids(value: Any, free: Iterator[str]) -> Any:
    """People know cards by their titles. The ids that scripts and sessions need are made for them."""
    if isinstance(value, dict):
        return {key: next(free) if key == "id" else _with_ids(inner, free) for key, inner in value.items()}
    return [_with_ids(inner, free) for inner in value] if isinstance(value, list) else value

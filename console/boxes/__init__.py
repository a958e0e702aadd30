"""What a facilitator has told us of their printed box. Each game says what there is to tell."""

import re
from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import BeforeValidator

from console.model import Frozen, Name


def _on_one_line(value: object) -> object:
    return re.sub(r"[\x00-\x1f\x7f]+", " ", value) if isinstance(value, str) else value


CardName = Annotated[Name, BeforeValidator(_on_one_line)]


class OwnBox(Frozen):
    """Every field has a default, since nothing has to be entered."""

    def applied_to(self, pack: Mapping[str, Any]) -> dict[str, Any]:
        """The pack for a session that is played beside this box."""
        return dict(pack)

    def relearnt(self, before: Any, now: Any) -> "OwnBox":
        """This box, after the cards that a session has learnt changed from `before` to `now`."""
        return self

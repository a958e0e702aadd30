"""What a facilitator has told us of their printed box. Each game says what there is to tell."""

from collections.abc import Mapping
from typing import Any

from console.model import Frozen


class OwnBox(Frozen):
    """Every field has a default, since nothing has to be entered."""

    def applied_to(self, pack: Mapping[str, Any]) -> dict[str, Any]:
        """The pack for a session that is played beside this box."""
        return dict(pack)

    def relearnt(self, before: Any, now: Any) -> "OwnBox":
        """This box, after the cards that a session has learnt changed from `before` to `now`."""
        return self

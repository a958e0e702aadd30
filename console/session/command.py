"""What every command says of itself."""

from typing import TYPE_CHECKING, ClassVar, Literal

from console.model import Frozen
from console.session.position import Position

if TYPE_CHECKING:
    from console.session.sitting import Session

Part = Literal["game", "props", "clock", "timeline", "page", "part", "record"]


class Command(Frozen):
    changes: ClassVar[tuple[Part, ...]]
    """What whoever draws the session must look at again."""
    answers_prompt: ClassVar[bool] = False
    """Whether it is stale once the game has moved on."""
    for_the_table: ClassVar[bool] = True
    """Whether whoever keeps one table of a workshop may give it. The rest is for the one who runs the room."""

    @property
    def record_name(self) -> str:
        """The record that it changes, if it changes one."""
        return ""

    def check(self, at: Position) -> str:
        """Raises `Refusal`. Gives the warning that must be confirmed first, if there is one."""
        return ""

    def run(self, session: "Session", table: int) -> None:
        raise NotImplementedError

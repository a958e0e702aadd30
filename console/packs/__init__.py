"""What every game's pack holds, and where the shipped packs come from."""

import tomllib
from collections.abc import Iterable
from typing import Annotated, Any, Literal

from pydantic import Field

from console.i18n import _, told
from console.model import Frozen, Id, Name, Text
from console.packs.photo import Photo
from resources import resource

Minutes = Annotated[int, Field(ge=1, le=600)]
Wording = Literal["school", "care"]


class Agenda(Frozen):
    """Minutes. What `total` holds beyond the three stages is for welcome, break and close."""

    total: Minutes
    brief: Minutes
    play: Minutes
    debrief: Minutes


class Question(Frozen):
    id: Id
    text: Text
    care_text: Text = ""
    starter: bool = False

    def worded(self, wording: Wording) -> str:
        return told(self.care_text if wording == "care" and self.care_text else self.text)


class Theme(Frozen):
    id: Id
    title: Name
    purpose: Literal["theme", "transfer", "closing"] = "theme"
    coaching: Text = ""
    questions: tuple[Question, ...] = Field(max_length=50)


class Pack(Frozen):
    format: Literal[1]
    game: Id
    title: Name
    credit: Text
    licence: Text
    unofficial: Text = ""
    story: tuple[Text, ...] = Field(max_length=20)
    help: Text = ""
    agenda: Agenda
    reminders: tuple[Minutes, ...] = Field(max_length=10)
    themes: tuple[Theme, ...] = Field(max_length=20)
    photo: Photo | None = None


def require_unique(ids: Iterable[object]) -> None:
    seen = set()
    for one in ids:
        if one in seen:
            raise ValueError(_("“{id}” is used twice.").format(id=one))
        seen.add(one)


def shipped_pack(name: str) -> dict[str, Any]:
    return tomllib.loads(resource("packs", f"{name}.toml").read_text(encoding="utf-8"))

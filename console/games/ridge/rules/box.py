"""A pack and a set-up together: all that stays the same through one hike."""

from collections.abc import Mapping
from copy import copy
from typing import Annotated, Any, Literal

from pydantic import Field

from console.errors import Invalid
from console.game.rules import Latecomer
from console.games.ridge.rules.board import MountainMap, Rows
from console.games.ridge.rules.effects import Gain
from console.games.ridge.rules.pack import Bars, RidgePack
from console.games.ridge.rules.printed import (
    ROCKS,
    SKILLS_IN_THE_BOX,
    Entered,
    Learnt,
    option_ids,
    with_outcomes,
    without_stand_ins,
)
from console.i18n import _, told
from console.model import AnyCase, Frozen, Id, Name, Whole, inside, validated
from console.packs import Minutes
from console.rosters.namesakes import told_apart

Source = str | int
"""What an effect came from: an event card's id, or a landmark's number."""

Supplier = Annotated[Literal["table", "console"], AnyCase]


class Setup(Frozen):
    """Whatever is None comes from the pack."""

    board: Rows | None = None
    mode: Annotated[Literal["table", "online", "mobile"], AnyCase] = "table"
    energy: Whole | None = None
    motivation: Whole | None = None
    players: tuple[Name, ...] = ()
    map: bool = True
    dice: Supplier = "table"
    cards: Supplier = "table"
    seed: Whole = 0
    """Decides the order of the pile."""
    same_weather: bool = False
    """Tables with one seed keep to one order of cards after a reshuffle too, whichever cards each of them holds."""
    latecomers: tuple[Latecomer, ...] = Field((), max_length=100)
    holders: tuple[Whole, ...] | None = None
    """The player of each character."""
    roles: tuple[Whole, ...] | None = None
    """The role-play card of each character."""
    bars: Bars | None = None
    skills: dict[Id, Gain] = Field(default_factory=dict)
    minutes: Minutes | None = None
    landmarks_needed: Whole | None = None
    waive_any: bool = False
    """A house rule for access: any landmark's activity may be waived, also at the table."""
    light: bool = False
    """The console asks for no die and no move, and so has no map."""
    box: bool = False
    """The printed box is on the table, so the pack's stand-ins are left out, but for what is `entered`."""
    entered: Entered = Entered()
    free_skip: bool = False
    """A house rule: enough landmarks open the summit, without the skip being paid."""


class Box:
    def __init__(self, setup: Mapping[str, Any], pack: RidgePack) -> None:
        self.whole_pack = pack
        self.learnt = Learnt()
        self._wiser: Box | None = None
        try:
            chosen = validated(Setup, setup)
            self.setup = chosen = chosen.model_copy(update={"map": False}) if chosen.light else chosen
            self.pack = pack = without_stand_ins(pack, chosen.entered) if chosen.box else pack
            self.board = MountainMap(chosen.board or pack.board)
            self.bars = chosen.bars or pack.bars
            self.names = told_apart(chosen.players) or ("",) * 5
            characters = range(len(pack.characters))
            self.holders = chosen.holders or tuple(number % len(self.names) for number in characters)
            self.roles = chosen.roles if chosen.roles and not chosen.box else tuple(characters)
            self.needed = pack.landmarks_needed if chosen.landmarks_needed is None else chosen.landmarks_needed
            self.minutes = chosen.minutes or (pack.online_minutes if chosen.mode == "online" else pack.agenda.play)
            self.events = {event.id: event for event in pack.events}
            self.landmarks = {landmark.number: landmark for landmark in pack.landmarks}
            self.characters = {character.id: number for number, character in enumerate(pack.characters)}
            self.skills = {
                skill.id: skill.model_copy(update=dict(chosen.skills.get(skill.id, {}))) for skill in pack.skills
            }
            self._check()
        except (Invalid, ValueError) as error:
            raise inside("setup", error) from error

    def knowing(self, learnt: Learnt) -> "Box":
        """With the cards that a hike has learnt so far. Ask this of the game's own box."""
        if learnt == self.learnt:
            return self
        if self._wiser is None or self._wiser.learnt != learnt:
            wiser = self._wiser = copy(self)
            wiser.learnt, wiser._wiser = learnt, None
            wiser.skills = self.skills | {one.id: one for one in learnt.skills}
            wiser.events = self.events | {one.id: one for one in learnt.events}
            if learnt.outcomes:
                wiser.landmarks = self.landmarks | {ROCKS: with_outcomes(self.landmarks[ROCKS], learnt.outcomes)}
        return self._wiser

    @property
    def skills_unknown(self) -> bool:
        """Whether the players may hold a skill that the console has not been told of."""
        return self.setup.box and len(self.skills) < SKILLS_IN_THE_BOX

    def unknown_outcomes(self, source: Source) -> tuple[str, ...]:
        """The options whose consequences are on the printed card alone."""
        if not self.setup.box or source != ROCKS:
            return ()
        known = (*self.setup.entered.outcomes, *self.learnt.outcomes)
        return tuple(one for one in option_ids(self.landmarks[ROCKS]) if one not in known)

    def title(self, source: Source | None) -> str:
        if source is None:
            return _("Facilitator")
        if isinstance(source, int):
            return told(self.landmarks[source].title)
        return event_title(self.events[source].title if source in self.events else "")

    def _check(self) -> None:
        pack, setup = self.pack, self.setup
        pack.check_board(self.board.rows)
        if not 3 <= len(self.names) <= 5:
            raise Invalid(_("The hike is for 3 to 5 players."))
        for key, level in (("energy", setup.energy), ("motivation", setup.motivation)):
            if level is not None and not 1 <= level <= self.bars.top:
                raise Invalid(_("“{key}” must be from {least} to {most}.").format(key=key, least=1, most=self.bars.top))
        if not 0 <= self.needed <= len(pack.landmarks):
            cause = _("“{key}” must be from {least} to {most}.")
            raise Invalid(cause.format(key="landmarks_needed", least=0, most=len(pack.landmarks)))
        if len(self.holders) != len(pack.characters) or set(self.holders) != set(range(len(self.names))):
            raise Invalid(_("“holders” must give each character a player, and each player a character."))
        dealt = set(self.roles) & set(range(len(pack.roles)))
        if not len(dealt) == len(self.roles) == len(pack.characters):
            raise Invalid(_("“roles” must give each character a different role-play card."))
        for skill in setup.skills:
            if all(skill != one.id for one in self.whole_pack.skills):
                raise Invalid(_("There is no skill “{id}”.").format(id=skill))


def event_title(title: str) -> str:
    """A card that was entered in a hurry has none."""
    return told(title) or _("Event card")


def skill_title(title: str) -> str:
    return told(title) or _("Skill")

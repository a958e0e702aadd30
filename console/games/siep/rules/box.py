"""A pack and a set-up together: all that stays the same through one lesson."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Annotated, Any, Literal

from pydantic import Field

from console.errors import Invalid
from console.game.grid import square_name
from console.game.rules import Latecomer
from console.games.siep.rules.board import Rows, Spot
from console.games.siep.rules.colours import Colour
from console.games.siep.rules.names import renamed
from console.games.siep.rules.pack import SiepPack
from console.i18n import _, listed, told
from console.model import AnyCase, Frozen, Id, Name, Whole, at_place, validated
from console.packs import Agenda, Minutes
from console.rosters.namesakes import teams_told_apart, told_apart

Cards = Annotated[tuple[Id, ...], Field(max_length=100)]

PUPILS_AT_A_TABLE = 18
"""Six teams of three, in which everybody still has a say."""
_LONGEST_SEATING = 8
# Letters whose stroke or ligature Unicode does not treat as an accent.
_PLAIN_LETTERS = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe"})


class Team(Frozen):
    character: Id
    hand: Cards | None = None
    """None with the box."""
    name: Name = ""
    members: tuple[Name, ...] = Field((), max_length=50)


class Setup(Frozen):
    board: Rows | None = None
    teams: tuple[Team, ...] | None = Field(None, max_length=100)
    latecomers: tuple[Latecomer, ...] = Field((), max_length=100)
    envelope: Cards | None = None
    map: bool = True
    quick: bool = False
    light: bool = False
    """Beside the box, the console keeps only the clock, the turns and the notes."""
    animal_teams: bool = False
    """A team without a name is called after an animal. Otherwise it is called after its character, which is a card."""
    colours: dict[Id, Colour] = Field({}, max_length=6)
    """Of the tokens in the box, by character."""
    dice: Annotated[Literal["table", "console"], AnyCase] = "table"
    first: Whole = 0
    lesson: Literal[45, 90] = 45
    minutes: Minutes | None = None
    """Of play, as a house rule."""
    seating: Annotated[Whole, Field(ge=0, le=60)] = 0
    """The minutes that the class takes to sit down and be handed its cards."""
    turn_seconds: int | None = Field(None, ge=5, le=600)
    filippo: Name = ""
    michela: Name = ""
    adult: Name = ""
    helpline: Name = ""


class Box:
    def __init__(self, setup: Mapping[str, Any], pack: SiepPack) -> None:
        self.pack = pack
        self.cards = {card.id: card for card in pack.cards}
        self.kinds = tuple(tuple(card.id for card in cards) for cards in (pack.characters, pack.tools, pack.places))
        self.characters, self.tools, self.places = self.kinds
        try:
            chosen = validated(Setup, setup)
            self.setup = chosen = chosen.model_copy(update={"map": False}) if chosen.light else chosen
            everybody = tuple(Team(character=character) for character in self.characters)
            self.teams = everybody if chosen.teams is None else _with_distinct_names(chosen.teams)
            self.board = pack.school(chosen.board or pack.board)
            self.dealt = chosen.envelope is not None or any(team.hand is not None for team in self.teams)
            self._check_teams()
            if self.dealt:
                self._check_deal()
        except (Invalid, ValueError) as error:
            raise Invalid(at_place("setup", str(error))) from error
        self.hands = [self.in_order(team.hand or ()) for team in self.teams]
        self.envelope = self.in_order(chosen.envelope or ())
        self.walks = chosen.map and not chosen.quick
        """Whether the console follows dice and steps."""
        self.colours = tuple(chosen.colours.get(character) for character in self.characters)
        self.rooms = tuple(self.board.doors) if chosen.map else self.places
        self.usual_agenda = with_seating(pack.agenda if chosen.lesson == 45 else pack.double_agenda, chosen.seating)
        self.agenda = with_play(self.usual_agenda, chosen.minutes or self.usual_agenda.play)

    @property
    def story_names(self) -> dict[str, str]:
        return {"Filippo": self.setup.filippo or "Filippo", "Michela": self.setup.michela or "Michela"}

    def in_order(self, cards: Iterable[str]) -> tuple[str, ...]:
        wanted = set(cards)
        return tuple(card for card in self.cards if card in wanted)

    def to_the_left(self, team: int) -> list[int]:
        """Every other team, in the order that a question reaches them."""
        count = len(self.teams)
        return [(team + step) % count for step in range(1, count)]

    def title(self, card: str) -> str:
        return self.retold(told(self.cards[card].title))

    def is_ours(self, card: str) -> bool:
        """A name that was entered from a box comes without a text about how the card helps."""
        return bool(self.cards[card].text)

    def titles(self, cards: Iterable[str]) -> str:
        return listed([self.title(card) for card in cards])

    def team_name(self, team: int) -> str:
        return self.teams[team].name or self.usual_team_name(self.teams[team].character)

    def usual_team_name(self, character: str) -> str:
        if self.setup.animal_teams:
            return animal_team(self.characters.index(character))
        return _("Team {character}").format(character=self.title(character))

    def team_names(self, teams: Iterable[int]) -> str:
        return listed([self.team_name(team) for team in teams])

    def spot_name(self, spot: str | Sequence[int]) -> str:
        return self.title(spot) if isinstance(spot, str) else square_name((spot[0], spot[1]))

    def has_spot(self, spot: Spot) -> bool:
        return spot in self.rooms or (self.setup.map and self.board.holds(spot))

    def retold(self, text: str) -> str:
        return renamed(text, self.story_names) if self.setup.filippo or self.setup.michela else text

    def _check_teams(self) -> None:
        if not 2 <= len(self.teams) <= len(self.characters):
            raise Invalid(_("SIEP is for 2 to 6 teams."))
        for character, count in Counter(team.character for team in self.teams).items():
            if character not in self.characters:
                raise Invalid(_("There is no character “{id}”.").format(id=character))
            if count > 1:
                raise Invalid(_("More than one team plays “{id}”.").format(id=character))
        if unknown := [character for character in self.setup.colours if character not in self.characters]:
            raise Invalid(_("There is no character “{id}”.").format(id=unknown[0]))
        if not 0 <= self.setup.first < len(self.teams):
            cause = _("“{key}” must be from {least} to {most}.")
            raise Invalid(cause.format(key="first", least=0, most=len(self.teams) - 1))
        self.pack.check_board(self.board, [self.characters.index(team.character) for team in self.teams])

    def _check_deal(self) -> None:
        envelope = self.setup.envelope
        if self.setup.light:
            raise Invalid(_("The light way is played with the box, so it takes no “hand” and no “envelope”."))
        if envelope is None:
            raise Invalid(_("The teams have hands, but the “envelope” is missing."))
        for team in self.teams:
            if team.hand is None:
                raise Invalid(_("The team that plays “{id}” has no “hand”.").format(id=team.character))
        dealt = Counter([*envelope, *(card for team in self.teams for card in team.hand or ())])
        if unknown := [card for card in dealt if card not in self.cards]:
            raise Invalid(_("The deal holds the unknown card “{id}”.").format(id=unknown[0]))
        if doubled := [card for card, count in dealt.items() if count > 1]:
            raise Invalid(_("The card “{id}” is dealt twice.").format(id=doubled[0]))
        if missing := [card for card in self.cards if card not in dealt]:
            raise Invalid(_("The card “{id}” is missing from the deal.").format(id=missing[0]))
        if any(len(set(kind) & set(envelope)) != 1 for kind in self.kinds):
            raise Invalid(_("The envelope must hold one character, one tool and one place."))


def _with_distinct_names(teams: Sequence[Team]) -> tuple[Team, ...]:
    names, members = told_apart(team.name for team in teams), teams_told_apart([team.members for team in teams])
    return tuple(
        team.model_copy(update={"name": name, "members": pupils})
        for team, name, pupils in zip(teams, names, members, strict=True)
    )


def animal_team(character: int) -> str:
    """For the character's number from 0."""
    return (_("Team Fox"), _("Team Whale"), _("Team Frog"), _("Team Bee"), _("Team Owl"), _("Team Otter"))[character]


def seating_minutes(pupils: int) -> int:
    """Our estimate: a minute for every five pupils."""
    return min(_LONGEST_SEATING, math.ceil(pupils / 5))


def with_seating(agenda: Agenda, minutes: int) -> Agenda:
    """They go to the brief. What the lesson cannot spare comes off the game, up to half of it."""
    brief = agenda.brief + minutes
    play = min(agenda.play, max(agenda.total - brief - agenda.debrief, math.ceil(agenda.play / 2)))
    return agenda.model_copy(update={"brief": brief, "play": play}) if minutes else agenda


def with_play(agenda: Agenda, minutes: int) -> Agenda:
    """The brief and the debrief keep their time, so the whole grows or shrinks with the game."""
    return agenda.model_copy(update={"play": minutes, "total": agenda.total + minutes - agenda.play})


def deal(pack: SiepPack, characters: Sequence[str], random: Random) -> dict[str, Any]:
    """The `teams` and the `envelope` of a set-up, for teams that play these characters in this order."""
    envelope = [random.choice(kind).id for kind in (pack.characters, pack.tools, pack.places)]
    rest = [card.id for card in pack.cards if card.id not in envelope]
    random.shuffle(rest)
    teams = [{"character": one, "hand": rest[number :: len(characters)]} for number, one in enumerate(characters)]
    return {"teams": teams, "envelope": envelope}


def namesakes(name: str, pupils: Iterable[str]) -> list[str]:
    """The pupils who have `name` among their names, whatever the letter case and accents."""
    wanted = _words(name)
    return [pupil for pupil in pupils if wanted & _words(pupil)]


def _words(name: str) -> set[str]:
    letters = "".join(one for one in unicodedata.normalize("NFKD", name.casefold()) if not unicodedata.combining(one))
    return set(re.findall(r"[^\W\d_]{2,}|[^\W\x00-\x7f]", letters.translate(_PLAIN_LETTERS)))

"""What each viewer knows of a hike.

Everybody sees the table. A seat adds its own role-play cards and the landmark that it leads. The facilitator has all
of those, and the order of the pile.
"""

from collections.abc import Sequence
from typing import Literal

from console.game import FACILITATOR, Viewer
from console.game.grid import Square
from console.games.ridge.rules.allowance import away, move_limits, stranded, summit_result, why_no_skip_now
from console.games.ridge.rules.box import Box, skill_title
from console.games.ridge.rules.effects import ChangeBars, Drift, Effect, GoBack, Lasting, Score, all_effects
from console.games.ridge.rules.pack import Bars, Landmark
from console.games.ridge.rules.routes import Limits
from console.games.ridge.rules.state import Ending, Hike, Move, Resolve, Result
from console.games.ridge.words import sentences as say
from console.i18n import told
from console.model import Frozen


class EventView(Frozen):
    id: str
    title: str
    text: str
    effect: str
    setback: bool


class SkillView(Frozen):
    id: str
    title: str
    text: str
    gain: str
    energy: int
    motivation: int
    used: bool


class RoleView(Frozen):
    attitude: str
    emotion: str


class CharacterView(Frozen):
    id: str
    title: str
    reason: str
    worry: str
    player: int
    skills: tuple[SkillView, ...]
    role: RoleView | None


class LandmarkCard(Frozen):
    text: str
    guide: tuple[tuple[str, int], ...]
    """Each step, with the seconds on its timer."""
    secrets: tuple[tuple[str, tuple[str, ...]], ...]
    """Each secret word, with those that are forbidden for it."""
    role_play: Literal["attitude", "emotion"] | None
    result: str
    most: int | None
    """The highest score, where the activity has one."""


class LandmarkView(Frozen):
    number: int
    title: str
    status: Literal["open", "visited", "skipped"]
    leader: str
    player: int
    card: LandmarkCard | None
    steps: tuple[str, ...] = ()
    """How the activity goes, which everybody learns on arrival."""


class EffectView(Frozen):
    title: str
    text: str
    remaining: str
    in_force: bool
    helps: bool


class DeckView(Frozen):
    cards: dict[str, EventView]
    pile: tuple[str, ...]
    taken_out: tuple[str, ...]


class HikeView(Frozen):
    board: tuple[str, ...] | None
    """None beside a box whose board the console cannot see."""
    mode: str
    dice: str
    cards: str
    light: bool
    box: bool
    """The printed cards are on the table. A text that only they hold is empty here."""
    turn: int
    player: int
    players: tuple[str, ...]
    pawn: Square | None
    trail: tuple[tuple[Square, Square], ...]
    last_leg: tuple[Square, ...]
    camps_used: tuple[Square, ...]
    bars: Bars
    energy: int
    motivation: int
    limits: Limits | None
    effects: tuple[EffectView, ...]
    characters: tuple[CharacterView, ...]
    landmarks: tuple[LandmarkView, ...]
    landmarks_needed: int
    landmark_now: int | None
    last_landmark: int | None
    summit: Literal["wins", "loses", "barred"]
    skip_cost: int
    may_skip: bool
    stranded: bool
    may_rescue: bool
    """No skill that the console knows can lift Motivation out of red, though a printed one still may."""
    skills_unknown: bool
    unknown_outcomes: tuple[str, ...]
    """The options of the moment whose consequences are on the printed card alone."""
    drifting: bool
    away: tuple[int, ...]
    events: dict[str, EventView]
    """Every card of the deck, in no telling order."""
    event_now: EventView | None
    """The card that is being resolved."""
    played: tuple[EventView, ...]
    held: tuple[EventView, ...]
    deck: DeckView | None
    ending: Ending | None
    outcome: Result | None

    @property
    def landmark_reached(self) -> LandmarkView | None:
        """The one whose activity is under way."""
        return next((one for one in self.landmarks if one.number == self.landmark_now), None)

    @property
    def landmarks_visited(self) -> int:
        return sum(one.status == "visited" for one in self.landmarks)


class Viewfinder:
    """Builds views in one language, and words each card only once."""

    def __init__(self, box: Box, names: Sequence[str]) -> None:
        self.box = box
        self.names = tuple(names)
        self.events = {
            event.id: EventView(
                id=event.id,
                title=box.title(event.id),
                text=told(event.text),
                effect=say.effects_text(event.effects),
                setback=any(map(_sets_back, event.effects)),
            )
            for event in box.events.values()
        }
        self.landmark_cards = {number: _landmark_card(box, landmark) for number, landmark in box.landmarks.items()}
        self._wiser: Viewfinder | None = None
        self._characters: dict[Viewer, tuple[object, tuple[CharacterView, ...]]] = {}
        self._landmarks: dict[Viewer, tuple[object, tuple[LandmarkView, ...]]] = {}

    def knowing(self, box: Box) -> "Viewfinder":
        """For the same box, once it has learnt some cards."""
        if box is self.box:
            return self
        if self._wiser is None or self._wiser.box is not box:
            self._wiser = Viewfinder(box, self.names)
        return self._wiser

    def view(self, hike: Hike, viewer: Viewer) -> HikeView:
        box, setup, pending = self.box, self.box.setup, hike.pending
        source = pending.source if isinstance(pending, Resolve) else None
        deck = DeckView(cards=self.events, pile=hike.pile, taken_out=hike.taken_out) if viewer == FACILITATOR else None
        characters, landmarks = self._cards(hike, viewer)
        may_rescue = pending is not None and stranded(box, hike)
        return HikeView(
            board=box.board.rows if setup.map else None,
            mode=setup.mode,
            dice=setup.dice,
            cards=setup.cards,
            light=setup.light,
            box=setup.box,
            turn=hike.turn,
            player=hike.player,
            players=self.names,
            pawn=hike.pawn if setup.map else None,
            trail=hike.trail,
            last_leg=hike.last_leg,
            camps_used=hike.camps_used,
            bars=box.bars,
            energy=hike.energy,
            motivation=hike.motivation,
            limits=move_limits(box, hike, pending) if isinstance(pending, Move) else None,
            effects=self._effects(hike),
            characters=characters,
            landmarks=landmarks,
            landmarks_needed=box.needed,
            landmark_now=source if isinstance(source, int) else None,
            last_landmark=hike.visited[-1] if hike.visited else None,
            summit=summit_result(box, hike),
            skip_cost=box.pack.skip_cost,
            may_skip=hike.skipped is None and why_no_skip_now(box, hike) is None,
            stranded=may_rescue and not box.skills_unknown,
            may_rescue=may_rescue,
            skills_unknown=box.skills_unknown,
            unknown_outcomes=() if source is None else box.unknown_outcomes(source),
            drifting=isinstance(pending, Resolve) and isinstance(pending.effect, Drift),
            away=away(box, hike),
            events=self.events,
            event_now=self.events[source] if isinstance(source, str) else None,
            played=tuple(self.events[card] for card in hike.played),
            held=tuple(self.events[card] for card in hike.held),
            deck=deck,
            ending=hike.ending,
            outcome=hike.outcome,
        )

    def _cards(self, hike: Hike, viewer: Viewer) -> tuple[tuple[CharacterView, ...], tuple[LandmarkView, ...]]:
        """Few actions change them, so each viewer's latest are kept, with all of the state that they rest on."""
        held, reached = (hike.holders, hike.skills_used), (hike.holders, hike.visited, hike.skipped)
        if (characters := self._characters.get(viewer)) is None or characters[0] != held:
            cards = tuple(self._character(hike, viewer, number) for number in range(len(hike.holders)))
            characters = self._characters[viewer] = held, cards
        if (landmarks := self._landmarks.get(viewer)) is None or landmarks[0] != reached:
            places = tuple(self._landmark(hike, viewer, landmark) for landmark in self.box.pack.landmarks)
            landmarks = self._landmarks[viewer] = reached, places
        return characters[1], landmarks[1]

    def _effects(self, hike: Hike) -> tuple[EffectView, ...]:
        return tuple(
            EffectView(
                title=self.box.title(one.source),
                text=say.lasting_text(one.effect),
                remaining=say.remaining_text(one, hike.turn),
                in_force=one.first <= hike.turn,
                helps=one.effect.kind in ("bonus", "diagonal", "rest"),
            )
            for one in hike.lasting
        )

    def _character(self, hike: Hike, viewer: Viewer, number: int) -> CharacterView:
        character, player = self.box.pack.characters[number], hike.holders[number]
        role = self.box.pack.roles[self.box.roles[number]]
        own = (viewer == FACILITATOR or viewer.seat == player) and not self.box.setup.box
        skills = tuple(
            SkillView(
                id=skill.id,
                title=skill_title(skill.title),
                text=told(skill.text),
                gain=say.gain_text(skill.energy, skill.motivation),
                energy=skill.energy,
                motivation=skill.motivation,
                used=skill.id in hike.skills_used,
            )
            for skill in self.box.skills.values()
            if skill.character == character.id
        )
        return CharacterView(
            id=character.id,
            title=told(character.title),
            reason=told(character.reason),
            worry=told(character.worry),
            player=player,
            skills=skills,
            role=RoleView(attitude=told(role.attitude), emotion=told(role.emotion)) if own else None,
        )

    def _landmark(self, hike: Hike, viewer: Viewer, landmark: Landmark) -> LandmarkView:
        number, leader = landmark.number, self.box.characters[landmark.leader]
        visited = number in hike.visited
        reads = viewer == FACILITATOR or (visited and viewer.seat == hike.holders[leader])
        return LandmarkView(
            number=number,
            title=told(landmark.title),
            status="visited" if visited else "skipped" if number == hike.skipped else "open",
            leader=told(self.box.pack.characters[leader].title),
            player=hike.holders[leader],
            card=self.landmark_cards[number] if reads else None,
            steps=tuple(text for text, _seconds in self.landmark_cards[number].guide) if visited else (),
        )


def _landmark_card(box: Box, landmark: Landmark) -> LandmarkCard:
    return LandmarkCard(
        text=told(landmark.text),
        guide=tuple((told(step.text), step.seconds) for step in landmark.guide),
        secrets=tuple((told(secret.word), tuple(map(told, secret.forbidden))) for secret in landmark.secrets),
        role_play=landmark.role_play,
        result="" if box.unknown_outcomes(landmark.number) else say.effects_text(landmark.effects),
        most=highest_score(landmark),
    )


def _sets_back(effect: Effect) -> bool:
    """A point off one bar is no more than each turn takes."""
    if isinstance(effect, ChangeBars):
        return effect.energy + effect.motivation < -1
    return isinstance(effect, GoBack) or (isinstance(effect, Lasting) and effect.kind == "penalty")


def highest_score(landmark: Landmark) -> int | None:
    return next((one.most for one in all_effects(landmark.effects) if isinstance(one, Score)), None)

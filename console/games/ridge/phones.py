"""The hike on a phone: what a seat may do, and the pages of a player and of the facilitator."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import cache
from itertools import islice, pairwise
from typing import TYPE_CHECKING

from console.game import CHANCE, FACILITATOR, Prompt, Viewer
from console.game.grid import Square, square_name
from console.games.ridge.art.drawing import mountain_svg
from console.games.ridge.art.scenery import CELL, canvas_size, centre
from console.games.ridge.rules import routes
from console.games.ridge.rules.actions import Action, PlaySkill
from console.games.ridge.rules.board import ROCK, Board
from console.games.ridge.view import CharacterView, EventView, HikeView, LandmarkView, SkillView
from console.games.ridge.words import sentences as say
from console.i18n import _
from console.phones import blocks
from console.phones.blocks import Block, act, block, card, choice, choices, cover, field, form, offered, tab, text
from resources import resource

if TYPE_CHECKING:
    from console.games.ridge.game import Ridge

Scene = blocks.Scene[HikeView]

SEATS_ARE_TEAMS = False
WAYS_SEARCHED = 200
WAYS_TO_A_SQUARE = 4


def allows(view: HikeView, viewer: Viewer, action: Action) -> bool:
    """A player plays their own skills, within the rules."""
    if viewer == FACILITATOR:
        return True
    own = {skill.id for character in view.characters if character.player == viewer.seat for skill in character.skills}
    return isinstance(action, PlaySkill) and action.card in own and not action.force


def markable(game: "Ridge") -> Collection[str]:
    return ()


def board_pictures(game: "Ridge") -> list[str]:
    """Light, then dark."""
    return [mountain_svg(game.box.board.rows, dark=dark) for dark in (False, True)] if game.box.setup.map else []


def urgent(scene: Scene) -> list[Block]:
    return []


def tabs(scene: Scene) -> list[Block]:
    view, seat = scene.view, scene.viewer.seat
    reached = [_landmark(one, scene) for one in view.landmarks if one.number == view.landmark_now]
    now = blocks.now(scene, *_answers(scene), ending=[_play_on(view)])
    top = (_bars(scene), _event(view.event_now or _just_drawn(scene)), *reached, now)
    below = (_instead_of_moving(scene), _lasting(view), blocks.latest(scene))
    table = tab("table", _("Board"), "summit", *top, _board(scene), *below)
    if seat is not None:
        own = [_character(one, view) for one in view.characters if one.player == seat]
        led = [one for one in view.landmarks if one.card]
        read = [cover(one.title, _landmark(one, scene)) for one in led if one.number != view.landmark_now]
        leading = reached if any(one.number == view.landmark_now for one in led) else []
        earlier = card(_("Your landmarks"), *read) if read else None
        return [tab("cards", _("My cards"), "card", _bars(scene), *leading, *own, earlier), table]
    if not scene.leads:
        return [table]
    corrections = _corrections(view) if scene.viewer == FACILITATOR and not view.ending else None
    return [table, tab("cards", _("Cards"), "card", _bars(scene), _skills(view), _landmarks(view), corrections)]


@cache
def _art(name: str, otherwise: str = "pawn") -> str:
    known = {path.stem for path in resource("art", "ridge").glob("*.svg")}
    return f"art/ridge/{name if name in known else otherwise}.svg"


def _bars(scene: Scene) -> Block:
    view, bars = scene.view, []
    for bar, level in (("energy", view.energy), ("motivation", view.motivation)):
        name = say.bar_name(bar)
        steps = [
            choice(label.format(bar=name), act({"do": "override", bar: to}) if fits else None, icon=icon, bare=True)
            for label, to, icon, fits in (
                (_("{bar}: down by 1"), level - 1, "minus", level > 1),
                (_("{bar}: up by 1"), level + 1, "plus", level < view.bars.top),
            )
            if scene.leads and not view.ending
        ]
        bars.append({"id": bar, "label": name, "level": level, "steps": steps})
    return block("bars", bars=bars, zones=[view.bars.zone(level) for level in range(1, view.bars.top + 1)])


def _answers(scene: Scene) -> list[Block | None]:
    view, prompt = scene.view, scene.prompt
    if prompt is None or not scene.leads:
        return []
    found = _options(prompt, view)
    if view.stranded:
        rescue = choice(_("Rescue the group"), act({"do": "rescue"}), _("Lifts Motivation just out of red"))
        found.append(choices(rescue))
    elif view.limits and view.limits.stuck:
        found.append(text(_("Play a skill from the Cards page, and the steps come back."), "strong"))
    return found


def _options(prompt: Prompt, view: HikeView) -> list[Block | None]:
    icon = "dice" if prompt.awaiting == "roll" else "card"
    chance = [offered(one, look="leading", icon=icon) for one in prompt.options if one.action == CHANCE]
    waive = choices(*(offered(one) for one in prompt.options if one.action.get("option") == "waive"))
    rest = [one for one in prompt.options if one.action != CHANCE and one.action.get("option") != "waive"]
    match prompt.awaiting:
        case "roll":
            faces = [offered(one, icon=f"die-{one.action['die']}", bare=True, look="die") for one in rest]
            return [choices(*chance), choices(*faces, columns=6), waive]
        case "draw":
            which = field("card", _("Card"), [(one.action["card"], one.label) for one in rest])
            named = form([which], choice(_("Play this card"), act({"do": "draw"})), fresh=len(view.played))
            return [choices(*chance), named if view.cards == "table" else cover(_("Name a card instead"), named)]
        case "move" if view.board is None and view.limits and view.limits.steps:
            return [_findings(view)]
        case "move" if _can_walk(view):
            return []
        case "camp" | "drain":
            return [choices(*(offered(one, icon=one.action["option"]) for one in rest), columns=2)]
        case "score":
            return [choices(*map(offered, rest), columns=3), waive]
    if any(one.number == view.landmark_now and one.card and one.card.role_play for one in view.landmarks):
        # The leader may keep the consequences back, so they stay under the card's cover.
        rest = [replace(one, detail="") for one in rest]
    return [choices(*map(offered, rest), columns=2 if prompt.awaiting == "pick" else 1), waive]


def _can_walk(view: HikeView) -> bool:
    return bool(view.board and view.limits and view.limits.steps and not view.limits.stuck)


def _instead_of_moving(scene: Scene) -> Block | None:
    """Under the board, so that the whole mountain stays in sight."""
    view = scene.view
    if not scene.leads or scene.prompt is None:
        return None
    stay = map(offered, scene.prompt.options) if _can_walk(view) else ()
    return choices(*stay, *(_skips(view) if view.summit == "barred" and view.may_skip else ()))


def _findings(view: HikeView) -> Block:
    counts = [(count, str(count)) for count in range(7)]
    landmarks = [(one.number, one.title) for one in view.landmarks if one.status == "open"]
    fields = [
        field("signs", _("Road signs"), counts),
        field("camps", _("Camps"), counts),
        field("landmark", _("Landmark"), [(None, _("None")), *landmarks]),
    ]
    moved = choice(_("The pawn has moved"), act({"do": "found"}), look="leading")
    summit = choice(_("It reached the summit"), act({"do": "found", "summit": True}))
    return form(fields, moved, summit, fresh=view.turn)


def _play_on(view: HikeView) -> Block | None:
    if view.ending == "stopped":
        return choices(choice(_("Take up the game again"), {"ask": "undo"}))
    play_on = choice(_("Play on"), act({"do": "play-on"}), _("For the learning. The report keeps the loss."))
    return None if view.ending == "summit" else choices(play_on)


def _area(square: Square) -> tuple[float, ...]:
    x, y = centre(square)
    return x - CELL / 2, y - CELL / 2, CELL, CELL


def _board(scene: Scene) -> Block | None:
    view = scene.view
    if view.board is None or view.pawn is None:
        return None
    board = Board(view.board)
    closed = {one.number: one.status for one in view.landmarks if one.status != "open"}
    stamps = [(centre(one), closed[n]) for one in board.squares("12345") if (n := board.landmark(one)) in closed]
    x, y = centre(view.pawn)
    return block(
        "board",
        size=canvas_size(view.board),
        label=_("The mountain. The group is at {square}.").format(square=square_name(view.pawn)),
        trail=[(centre(a), centre(b)) for a, b in (*view.trail, *pairwise(view.last_leg))],
        stamps=stamps + [(centre(square), "used") for square in view.camps_used],
        pieces=[(_art("pawn"), (x - 44, y - 56, 88, 88))],
        targets=list(_targets(view, board, view.pawn)) if scene.leads else [],
    )


def _targets(view: HikeView, board: Board, start: Square) -> Iterator[Block]:
    """To each square in reach: the shortest way, then those that find something else."""
    if view.limits is None:
        return
    shortest = routes.shortest_routes(board, view.limits, routes.Route(start))
    ways: dict[Square, dict[frozenset[Square], routes.Route]] = {}
    for way in (*shortest.values(), *islice(routes.distinct_routes(board, view.limits, start), WAYS_SEARCHED)):
        if way.end != start:
            ways.setdefault(way.end, {}).setdefault(frozenset(way.signs + way.camps), way)
    titles: dict[int | None, str] = {one.number: one.title for one in view.landmarks}
    for end in sorted(ways):
        for way in islice(ways[end].values(), WAYS_TO_A_SQUARE):
            detail = say.route_text(way, titles.get(way.landmark, "")).removeprefix(f"{square_name(end)} · ")
            line = [centre(square) for square in (start, *way.squares)]
            target = blocks.target(_area(end), square_name(end), detail, {"do": "move", "path": way.path}, line)
            if way.summit and view.limits.summit == "loses":
                target["go"]["confirm"] = _("Too few landmarks have been visited: the game would be lost.")
            yield target


def _just_drawn(scene: Scene) -> EventView | None:
    drawn = {fact.data["card"] for fact in scene.facts if fact.kind == "drew"}
    event = next((one for one in (*scene.view.played, *scene.view.held) if one.id in drawn), None)
    return event and event.model_copy(update={"effect": say.drawn_effect(event.effect, scene.facts)})


def _event(event: EventView | None) -> Block | None:
    if event is None:
        return None
    picture = _art(f"event-{event.id}", "event-other")
    return card(event.title, text(event.text), text(event.effect, "strong"), picture=picture, tone="warning")


def _lasting(view: HikeView) -> Block | None:
    lines = [
        _("{card}: {effect} ({when})").format(card=one.title, effect=one.text, when=one.remaining)
        for one in view.effects
    ] + [_("Held: {cards}").format(cards=one.title) for one in view.held]
    last = cover(_("The last event card"), _event(view.played[-1])) if view.played else None
    return card(_("Events"), *map(text, lines), last) if lines or last else None


def _landmark(landmark: LandmarkView, scene: Scene) -> Block:
    view, body = scene.view, list[Block | None]()
    if own := landmark.card:
        body.append(text(own.text))
        for number, (words, seconds) in enumerate(own.guide, 1):
            body += [text(words, lead=str(number)), block("timer", seconds=seconds) if seconds else None]
        forbids = _("{word}, without saying: {forbidden}")
        secrets = [forbids.format(word=word, forbidden=", ".join(no)) if no else word for word, no in own.secrets]
        body.append(cover(_("Show the secret words"), *map(text, secrets)) if secrets else None)
        for one in view.characters if own.role_play and scene.leads else ():
            label = say.labelled(_("Show the card: {name}").format(name=view.players[one.player]), one.title)
            body.append(cover(label, text(getattr(one.role, own.role_play or ""))))
        body.append(cover(_("Show the consequences"), text(own.result)) if own.result else None)
    body.append(text(_("Anyone may pass on an activity."), "muted"))
    over = _("Leader: {name}, {character}").format(name=view.players[landmark.player], character=landmark.leader)
    return card(landmark.title, *body, over=over, picture=_art(f"landmark-{landmark.number}"), name="landmark")


def _skill(skill: SkillView, view: HikeView, label: str, picture: str = "") -> Block:
    send = None if skill.used or view.ending else act({"do": "skill", "card": skill.id})
    question = _("{skill}: play this skill now? It can be played only once.").format(skill=skill.title)
    return choice(label, send, _("Played") if skill.used else skill.gain, confirm=question, picture=picture)


def _character(character: CharacterView, view: HikeView) -> Block:
    body = [text(character.reason), text(character.worry)]
    if role := character.role:
        attitude, emotion = text(role.attitude, lead=_("Attitude")), text(role.emotion, lead=_("Emotion"))
        body.append(card(_("Your role-play card"), attitude, emotion, over=_("Keep it to yourself"), tone="info"))
    for skill in character.skills:
        play = _skill(skill, view, _("Play: {skill}").format(skill=skill.title))
        body += [choices(play), text(skill.text, "muted")]
    return card(character.title, *body, over=_("Your character"), picture=_art(f"character-{character.id}"))


def _skills(view: HikeView) -> Block:
    skills = [
        _skill(skill, view, f"{skill.title} · {view.players[one.player]}", _art(f"character-{one.id}"))
        for one in view.characters
        for skill in one.skills
    ]
    return card(_("Skills"), choices(*skills))


def _skips(view: HikeView) -> list[Block]:
    cost = say.gain_text(0, -view.skip_cost)
    return [
        choice(
            _("Skip: {landmark}").format(landmark=one.title),
            act({"do": "skip", "landmark": one.number}),
            _("{cost}: the game would be lost").format(cost=cost) if view.motivation <= view.skip_cost else cost,
        )
        for one in view.landmarks
        if one.status == "open" and not view.ending
    ]


def _landmarks(view: HikeView) -> Block:
    words = {"open": _("Not visited yet"), "visited": _("Visited"), "skipped": _("Skipped")}
    skips = _skips(view)
    lines = [text(words[one.status], lead=one.title) for one in view.landmarks]
    return card(_("Landmarks"), *lines, cover(_("Skip a landmark"), choices(*skips)) if skips else None)


def _corrections(view: HikeView) -> Block:
    playing = [(number, view.players[number]) for number in sorted({one.player for one in view.characters})]
    override = choice(_("Change it"), act({"do": "override"}))
    rows = enumerate(view.board or ())
    squares = [((r, c), square_name((r, c))) for r, row in rows for c, mark in enumerate(row) if mark != ROCK]
    removals = [
        choice(_("Remove “{effect}”").format(effect=one.title), act({"do": "remove-effect", "index": index}), one.text)
        for index, one in enumerate(view.effects)
    ]
    leaving = [field("player", _("Who leaves"), playing), field("to", _("Who takes over"), playing)]
    return card(
        _("Override"),
        choices(*removals, choice(_("End this turn now"), act({"do": "end-turn"}))),
        cover(_("Put the pawn elsewhere"), form([field("pawn", _("Square"), squares)], override)) if squares else None,
        cover(_("Change whose turn it is"), form([field("player", _("Player"), playing)], override)),
        cover(_("A player leaves"), form(leaving, choice(_("Hand over"), act({"do": "hand-over"})))),
    )

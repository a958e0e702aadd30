"""The parts of the facilitator's page that are the same in every game: clock, reminders, undo and notes."""

from typing import Any

from console.game import FACILITATOR, STOP, TIME_UP, Game
from console.i18n import _, clock_text, ngettext, pgettext
from console.phones.blocks import Block, act, block, card, choice, choices, cover, present, tab, text
from console.phones.snapshot import Snapshot
from console.session.notes import NOTE_LIMIT, Note, tag_labels, tags_in_words
from console.session.time_limit import EXTENSION
from console.session.timeline import step_items

NOTES_SHOWN = 50
_USUAL_REMINDERS = (30, 20, 15, 10, 5, 2)


def start_page(game: Game[Any], snapshot: Snapshot) -> list[Block]:
    minutes = round(snapshot.left / 60)
    detail = ngettext(
        "The clock starts at once, with {count} minute.", "The clock starts at once, with {count} minutes.", minutes
    )
    start = choice(_("Start the game"), {"ask": "start"}, look="leading", icon="play")
    story = [text(game.retold(paragraph)) for paragraph in game.pack.story]
    return [card(_("Ready?"), text(detail.format(count=minutes)), choices(start)), card(_("The story"), *story)]


def tools(game: Game[Any], snapshot: Snapshot, *, sharing: bool) -> list[Block]:
    last, clock = snapshot.recent[-1], snapshot.clock
    undo = _("Undo: {action}").format(action=game.name_action(last.facts[0])) if last.number else _("Undo")
    redo = _("Redo: {action}").format(action=game.name_action(snapshot.redo.facts[0])) if snapshot.redo else _("Redo")
    ask, label, icon = (
        ("resume", _("Start the clock"), "play") if clock.paused else ("pause", _("Pause the clock"), "pause")
    )
    return [
        choice(label, {"ask": ask} if clock.stage == "play" and not snapshot.over else None, icon=icon, bare=True),
        choice(undo, {"ask": "undo"} if last.number else None, icon="undo", bare=True),
        choice(redo, {"ask": "redo"} if snapshot.redo else None, icon="redo", bare=True),
        _share_switch(sharing, bare=True),
    ]


def notices(snapshot: Snapshot) -> list[Block]:
    found = []
    if snapshot.reminding:
        minutes = max(1, round((snapshot.clock.limit - (snapshot.reminded_at or 0)) / 60))
        words = ngettext("{count} minute left. Tell the group.", "{count} minutes left. Tell the group.", minutes)
        found.append(block("reminder", text=words.format(count=minutes), at=snapshot.reminded_at))
    if snapshot.time_is_up:
        ways = choices(_extend(), choice(_("End the game"), act(TIME_UP)), columns=2)
        found.append(card(_("Time is up."), ways, tone="danger", name="time-up"))
    if snapshot.clock.gap:
        words = _("The console was asleep or closed for {time} min. Was that playing time?")
        question = words.format(time=clock_text(snapshot.clock.gap))
        answers = choice(_("Leave it out"), {"ask": "drop-gap"}), choice(_("Count it"), {"ask": "count-gap"})
        found.append(card(question, choices(*answers, columns=2), tone="warning"))
    return found


def notes_tab(game: Game[Any], snapshot: Snapshot) -> Block:
    writer = block(
        "note",
        label=_("Private note"),
        limit=NOTE_LIMIT,
        tags=list(tag_labels().items()),
        star=_("Key moment"),
        about=pgettext("whom a note is about", "About"),
        people=[(None, _("Group")), *((number, game.seat_name(number)) for number in range(len(game.names)))],
        save=_("Save the note"),
    )
    restore = choice(_("Bring back a deleted note"), {"ask": "restore"}, icon="undo") if snapshot.can_restore else None
    notes = [_note(game, note) for note in reversed(snapshot.notes[-NOTES_SHOWN:])]
    items = [item for step in snapshot.recent for item in step_items(game, step, FACILITATOR)]
    lines = [text(item.text, lead=clock_text(item.at)) for item in reversed(items)]
    timeline = card(_("Timeline"), *lines) if lines else None
    return tab("notes", _("Notes"), "note", writer, choices(restore), *notes, timeline)


def settings(snapshot: Snapshot) -> list[Block]:
    chosen = set(snapshot.clock.reminders)
    reminders = [
        choice(
            _("{minutes} min").format(minutes=minutes),
            {"ask": "reminders", "minutes": sorted(chosen ^ {minutes})},
            pressed=minutes in chosen,
        )
        for minutes in sorted({*chosen, *_USUAL_REMINDERS}, reverse=True)
        if minutes * 60 < snapshot.clock.limit
    ]
    ending = TIME_UP if snapshot.left <= 0 else STOP
    end = choice(_("End the game"), act(ending), confirm=_("End the game now? Undo brings it back."))
    shorten = choice(
        _("Take off {count} min").format(count=EXTENSION), {"ask": "shorten"} if snapshot.can_shorten else None
    )
    clock = card(
        _("Clock"),
        choices(_extend(), shorten, columns=2),
        choices(end),
        cover(_("Reminders"), text(_("Remind me when this much time is left:")), choices(*reminders, columns=3)),
    )
    sharing = card(
        _("Sharing your screen"),
        text(_("The shared view has no notes or secret cards. You can still run the game from it."), "muted"),
        choices(_share_switch(False)),
    )
    return present([sharing, None if snapshot.over else clock])


def _extend() -> Block:
    return choice(_("Add {count} min").format(count=EXTENSION), {"ask": "extend"})


def _share_switch(sharing: bool, **looks: Any) -> Block:
    if not sharing:
        return choice(_("Switch to the shared view"), {"ask": "share", "on": True}, icon="eye", **looks)
    warning = _("Stop sharing your screen first: your own view has notes and secrets.")
    return choice(_("Back to my own view"), {"ask": "share", "on": False}, icon="lock", confirm=warning, **looks)


def _note(game: Game[Any], note: Note) -> Block:
    about = [] if note.player is None else [game.seat_name(note.player)]
    over = " · ".join([clock_text(note.at), *about, *tags_in_words(note), *(["★"] if note.starred else [])])
    delete = choice(_("Delete this note"), {"ask": "delete-note", "number": note.number}, icon="trash", bare=True)
    return block("jotting", over=over, text=note.text, delete=delete)

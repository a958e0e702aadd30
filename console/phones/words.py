"""The words that the page's own code needs. No text is written in JavaScript or HTML."""

from collections.abc import Iterable

from console.i18n import _, languages


def page_words() -> dict[str, str]:
    return {
        "lost": _("Connection lost. Trying again…"),
        "unsent": _("That may not have arrived. Check the page once it is connected again."),
        "cancel": _("Cancel"),
        "close": _("Close"),
        "choose": _("Choose…"),
        "pages": _("Pages"),
        "tap": _("Tap a marked place, or choose it here"),
        "other_way": _("Another route"),
        "start_timer": _("Start the timer"),
        "stop_timer": _("Stop the timer"),
        "timer_done": _("Time is up."),
        "room_code": _("Room code"),
        "join": _("Join"),
    }


def best_language(wanted: Iterable[str], otherwise: str) -> str:
    """`wanted` holds a browser's tags, such as pt-BR, the favourite first."""
    known = {code.lower().replace("_", "-"): code for code in languages()}
    for tag in wanted:
        tag = tag.partition(";")[0].strip().lower()
        if found := known.get(tag) or known.get(tag.partition("-")[0]):
            return found
    return otherwise

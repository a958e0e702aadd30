"""The forms in which a printed card is entered as it is played."""

from console.game import Answer, Option
from console.game.blocks import ENTER, Button, Field, Form, Now, Pick, text_field
from console.games.ridge.view import HikeView
from console.games.ridge.words.sentences import bar_name
from console.i18n import _, pgettext, signed

_LARGEST = 6
_LONGEST_TITLE = 60


def skill(view: HikeView) -> Button:
    owners = tuple(Pick(f"{view.players[one.player]} · {one.title}", {"character": one.id}) for one in view.characters)
    fields = (
        Field("new-skill-owner", _("Belongs to"), owners, chosen=0),
        *_gains("new-skill", least=0),
        _title("new-skill"),
    )
    form = Form("new-skill", fields, (_play("new-skill", {"do": "skill"}),))
    label = _("Play a skill from the box…") if view.box else _("Another skill…")
    card = _asking(_("Skill"), form)
    return Button(label, picture="icons/plus", name="new-skill", opens=None if view.ending else card)


def event(view: HikeView) -> Button:
    lasting = (
        Pick(_("None")),
        *(Pick(text, {"lasting": kind}) for kind, text in effect_kinds().items()),
        *(Pick(text, {"lasting": "direction", "direction": way}) for way, text in effect_ways().items()),
    )

    def number(key: str, label: str) -> Field:
        picks = tuple(Pick(str(one), {key: one}) for one in range(1, _LARGEST + 1))
        return Field(f"new-event-{key}", label, picks, chosen=0)

    fields = (
        _title("new-event"),
        *_gains("new-event"),
        Field("new-event-lasting", _("Lasting effects"), lasting, chosen=0),
        number("amount", _("Steps")),
        number("turns", pgettext("how many an effect lasts", "Turns")),
    )
    form = Form("new-event", fields, (_play("new-event", {"do": "draw", "title": ""}),))
    card = _asking(_("Event card"), form)
    return Button(_("Another card…"), picture="icons/plus", name="new-event", opens=None if view.ending else card)


def outcome(option: Option) -> Button:
    """For a choice whose consequences are on the printed card alone."""
    form = Form("new-outcome", _gains("new-outcome"), (_play("new-outcome", option.action),))
    name = f"choose-{option.action['option']}"
    return Button(option.label, name=name, opens=_asking(option.label, form))


def effect_kinds() -> dict[str, str]:
    return {
        "bonus": _("More steps"),
        "penalty": _("Steps off the die"),
        "cap": _("At most so many steps"),
        "diagonal": _("Diagonal steps"),
        "rest": _("No drain"),
    }


def effect_ways() -> dict[str, str]:
    return {"L": _("Only left"), "R": _("Only right"), "U": _("Only up"), "D": _("Only down")}


def _asking(heading: str, form: Form) -> Now:
    return Now(heading, _("What does the printed card say?"), inputs=(form,))


def _play(name: str, action: Answer) -> Button:
    return Button(_("Play this card"), action, role="main", key=ENTER, name=f"{name}-play")


def _title(name: str) -> Field:
    return text_field(f"{name}-title", _("Title"), ("title",), _LONGEST_TITLE, optional=True)


def _gains(name: str, least: int = -_LARGEST) -> tuple[Field, ...]:
    amounts = range(_LARGEST, least - 1, -1)
    return tuple(
        Field(
            f"{name}-{bar}",
            bar_name(bar),
            tuple(Pick(signed(amount) if amount else "0", {bar: amount}) for amount in amounts),
            chosen=amounts.index(0),
        )
        for bar in ("energy", "motivation")
    )

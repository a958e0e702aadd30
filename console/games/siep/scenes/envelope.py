"""The end of a lesson: the envelope, opened card by card in front of the class."""

from console.game.blocks import ENTER, Button, Face, Faces, Form, Now, Tone, buttons
from console.games.siep.scenes import AnyScene
from console.games.siep.scenes.inputs import naming
from console.games.siep.scenes.pictures import face
from console.games.siep.words.narration import kind_titles, misfit_text
from console.i18n import _

_REVEAL = {"do": "reveal"}


def faces(scene: AnyScene) -> Faces:
    view, questions = scene.view, kind_titles()
    face_up = (view.envelope or ())[: len(questions) - scene.sight.face_down]
    turn = Button(_("Turn the card over"), _REVEAL) if scene.sight.leads and scene.sight.face_down else None
    backs = [Face(question, face_down=True, button=turn) for question in questions[len(face_up) :]]
    if backs:
        remark = _("Before each card turns, every team says its guess.")
    else:
        remark = _("These three came by chance. Would they really help?")
    return Faces(_("The envelope"), (*(face(view, card) for card in face_up), *backs), remark, "envelope")


def ending(scene: AnyScene) -> Now:
    view, over = scene.view, _("The game is over")
    headline = scene.sight.outcome.headline if scene.sight.outcome else ""
    tone: Tone = "success" if view.winner is not None else ""
    is_open = not (view.envelope_wanted or scene.sight.face_down)
    result = _("The envelope is open") if is_open and view.ending != "solved" else headline
    if not scene.sight.leads:
        return Now(over, result, tone=tone)
    if view.envelope_wanted:
        return _entry(scene, headline, scene.to_debrief(main=False))
    if scene.sight.face_down:
        ask = (_("Ask the class: who can help?"), _("Ask the class: with what?"), _("Ask the class: where?"))
        turn = Button(_("Turn the card over"), _REVEAL, role="main", key=ENTER, name="turn-card")
        inputs = scene.if_leading(buttons([turn], [scene.to_debrief(main=False)]))
        return Now(over, headline, ask[-scene.sight.face_down], inputs=inputs)
    again = Button(_("Enter the envelope again"), key="E", name="mend", opens=_entry(scene, headline, None))
    slips = _("They are listed below. Slips happen, in a team or at the console: nobody is to blame.")
    return Now(
        over,
        result,
        "" if view.dealt else misfit_text(len(view.doubts)),
        inputs=scene.if_leading(buttons([scene.to_debrief()], [None if view.dealt else again])),
        keys_help=slips if view.doubts else "",
        tone=tone,
    )


def _entry(scene: AnyScene, headline: str, way_on: Button | None) -> Now:
    view = scene.view
    enter = Button(_("This was in the envelope"), {"do": "envelope"}, role="main")
    form = Form("envelope", naming(view, [one.id for one in view.places]), (enter,), at_once=True)
    return Now(
        headline, _("Open the envelope together. What does it hold?"), inputs=scene.if_leading(form, buttons([way_on]))
    )

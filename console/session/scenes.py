"""From where a session stands to what one viewer is shown."""

from dataclasses import replace
from functools import partial
from typing import Any

from console.game import FACILITATOR, Prompt, Viewer
from console.game.scene import Scene, Sight
from console.plugins import plugin_of
from console.session.deciding import warning_of
from console.session.position import Position


def scene_of(at: Position, viewer: Viewer, *, leads: bool = False) -> Scene[Any, Any]:
    """In the current language. The facilitator always leads; the audience does on a screen that they share."""
    game, state, leads = at.game, at.state, leads or viewer == FACILITATOR
    known = (tuple(fact for fact in step.facts if at.may_know(viewer, fact)) for step in reversed(at.recent))
    sight = Sight(
        viewer=viewer,
        leads=leads,
        look=partial(game.view, state, viewer),
        prompt=_prompt(at, viewer, leads),
        outcome=game.outcome(state),
        recent=tuple(filter(None, known)),
        last_action=at.recent[-1].action.get("do", ""),
        step=at.recent[-1].number,
        revision=at.revision,
        props=at.props,
        activity=game.activity(state),
        face_down=at.face_down,
        ending=at.ending,
        group_language=at.group_language,
        warning=partial(warning_of, at, by=FACILITATOR if leads else viewer),
    )
    return plugin_of(game.id).scene(game, sight)


def _prompt(at: Position, viewer: Viewer, leads: bool) -> Prompt | None:
    prompt = at.game.prompt(at.state, viewer)
    if prompt and leads and not prompt.options and (own := at.game.prompt(at.state, FACILITATOR)):
        # A shared screen still runs the game: it borrows the answers, without their small print.
        return replace(prompt, options=tuple(replace(one, detail="") for one in own.options))
    return prompt

"""What the session keeps beside a landmark's activity: timers, a tally, turns to mime and a whiteboard."""

from collections.abc import Sequence

from console.game.props import Activity
from console.games.ridge.rules.box import Box
from console.games.ridge.rules.effects import Score, all_effects


def activity_at(box: Box, holders: Sequence[int], number: int) -> Activity:
    landmark = box.landmarks[number]
    score = next((one for one in all_effects(landmark.effects) if isinstance(one, Score)), None)
    # A card that a call may waive is one that needs a table: if it is not mimed, it is drawn.
    drawn = score is not None and score.waive_steps is not None and landmark.role_play is None
    return Activity(
        str(number),
        tuple(step.seconds for step in landmark.guide),
        score.most if score else 0,
        turns=len(holders) if landmark.role_play == "emotion" else 0,
        drawer=holders[box.characters[landmark.leader]] if drawn and box.setup.mode != "table" else None,
    )

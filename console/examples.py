"""A played session of each game, to explore. It lives in memory and is never stored."""

import json

from console.scripts import play
from console.session import Session
from resources import resource


def example_session(game_id: str, *, halfway: bool = False) -> Session:
    script = json.loads(resource("examples", f"{game_id}.json").read_text(encoding="utf-8"))
    if halfway:
        actions = script["actions"]
        middle = len(actions) * 3 // 5
        # Just after a roll, where there is most to see.
        end = next((index for index in range(middle, len(actions)) if actions[index]["do"] == "move"), middle)
        script["actions"] = actions[:end]
    session = Session.from_journal(play(script, kind="example").session.snapshot().journal)
    # The invented group has had the reminders that fell in its time.
    session.clock.take_reminder()
    return session

"""One side of the paired benchmark. It is run as a file, in the checkout that it measures, with that checkout's rig.

It prints an empty line whenever the other side may go on, and waits for one in return. Its last line is its figures.
"""

import json
import sys
from statistics import median

from tests.benchmarks import launch, rig

LAUNCHES = 5


def give_way():
    print(flush=True)
    input()


def launches():
    rig.use_laptop_screen()
    # The first may have to compile its modules.
    launch.launch(launch.OURS)
    times = []
    for _launch in range(LAUNCHES):
        give_way()
        times.append(launch.launch(launch.OURS))
    return {"launch, ms": median(times)}


def example(game_id):
    # Not above, where it would load the rules into the measured process too.
    from tests.benchmarks.sessions import usual

    return usual(game_id)


def turn_by_turn(view, moves):
    """It gives way between the game's turns, where the rig waits for the coach anyway."""
    session, projector, turn = view.session, view.sharing.projector, None
    for move in moves:
        before, turn = turn, session.game.turn(session.state)
        if turn != before:
            rig.wait_while(lambda: projector.window.moving or projector.thumbnail._timer.isActive())
            give_way()
        yield move


def actions(game_id):
    path, moves = rig.apart(example, game_id)
    give_way()
    window = rig.home_window()
    view = rig.resume(window, path)
    times = [one.console for one in rig.play(view, turn_by_turn(view, moves))]
    memory = rig.resident_megabytes()
    window.close()
    return {"action, median, ms": median(times), "action, p95, ms": rig.p95(times), "memory in play, MB": memory}


if __name__ == "__main__":
    print(json.dumps(launches() if sys.argv[1] == "launch" else actions(sys.argv[1])), flush=True)

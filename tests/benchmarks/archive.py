"""Years of sessions, made cheaply by patching the dates and names of each game's example."""

import json
from datetime import timedelta

from console.examples import example_session
from console.games import FOLDERS
from console.storage.journal import SUFFIX, Journal
from console.storage.library import COVER, sessions_folder
from tests.benchmarks.sessions import moves_of, played

APART = timedelta(hours=5)


def fill(count):
    """The paths, the latest session first. Session N has a group and a note of its own: "Class N" and "wordN"."""
    models = [played(example.game, moves_of(example)) for example in map(example_session, FOLDERS)]
    for model in models:
        model.add_note(text="Somebody said MARKER.")
        model.close()
    sessions_folder().mkdir(parents=True, exist_ok=True)
    return [_copy(models[number % len(models)], number) for number in range(count)]


def _copy(model, number):
    started, journal = model.details.started - number * APART, Journal()
    journal.entries = [entry._replace(stamp=started.isoformat()) for entry in model.journal.entries]
    journal.records = {name: value.replace("MARKER", f"word{number}") for name, value in model.journal.records.items()}
    own = {"started": started.isoformat(), "group": f"Class {number}"}
    for name, changes in (("details", own), (COVER, {**own, "began": own["started"]})):
        journal.records[name] = json.dumps(json.loads(journal.records[name]) | changes)
    path = sessions_folder() / f"{number}{SUFFIX}"
    journal.save_as(path)
    journal.close()
    return path

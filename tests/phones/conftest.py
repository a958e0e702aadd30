import pytest

from tests.phones.rig import Console, Handset, Wire


@pytest.fixture
def serve(qapp):
    consoles = []

    def start(game, stage="play"):
        consoles.append(Console(game, stage))
        return consoles[-1]

    yield start
    for console in consoles:
        console.close()


@pytest.fixture
def wire(qapp):
    made = Wire()
    yield made
    made.close()


@pytest.fixture
def dial(wire):
    return lambda url, **options: Handset(wire, url, **options)

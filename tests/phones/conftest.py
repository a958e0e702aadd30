import pytest

from tests.phones.browsing import CHROMIUM, Browser
from tests.phones.rig import Console, Handset, Wire


@pytest.fixture(scope="module")
def browser(qapp):
    if CHROMIUM is None:
        pytest.skip("chromium is not on PATH")
    pytest.importorskip("playwright", reason="the playwright package is not installed")
    made = Browser()
    yield made
    made.close()


@pytest.fixture
def serve(qapp):
    consoles = []

    def start(game, stage="play", **details):
        consoles.append(Console(game, stage, **details))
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

"""What the play surface prepares or keeps must be what it would have built."""

from itertools import pairwise

import pytest

from console.examples import example_session
from console.game import FACILITATOR


@pytest.fixture
def scenes():
    session = example_session("resilience-ridge")
    return [session.before(index).scene(FACILITATOR) for index in range(len(session.history.steps))]


def test_each_guide_that_comes_was_foreseen(scenes):
    foreseen = list(scenes[0].foreseen())
    guides = [scene.focus for scene in scenes if scene.focus]
    assert len({guide.title for guide in guides}) > 2
    assert all(guide in foreseen for guide in guides)


def test_a_page_changes_only_with_what_it_is_made_of(scenes):
    pages = [(page.made_of, scene.blocks_of(page)) for scene in scenes for page in scene.pages if page.made_of]
    kept = [(before, after) for (one, before), (other, after) in pairwise(pages) if one == other]
    assert 0 < len(kept) < len(pages) - 1
    assert all(before == after for before, after in kept)

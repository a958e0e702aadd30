from console.scripts import play, play_file
from resources import resource


def moments(*actions, **setup):
    played = play({"game": "resilience-ridge", "setup": {"map": False, **setup}, "actions": list(actions)})
    assert played.reason is None
    return {moment.kind: moment.saw for moment in played.session.game.moments(played.session.history.steps)}


def drawing(*cards):
    return [{"do": "roll", "die": 6}, {"do": "found", "signs": len(cards)}, *({"do": "draw", "card": c} for c in cards)]


def test_a_hike_that_has_not_begun_has_no_moments():
    assert moments() == {}


def test_the_example_is_told_as_it_happened():
    session = play_file(resource("examples", "resilience-ridge.json")).session
    told = [moment.saw for moment in session.game.moments(session.history.steps)]
    assert "I saw the bars at their lowest in turn 7: Energy at 2 and Motivation at 3." in told
    assert "I saw Energy climb from 2 in turn 7 back to 6 in turn 8." in told
    assert "I saw Cy play the skill “First Aid” in turn 7, when Energy was down to 2." in told


def test_a_good_card_breaks_a_run_of_setbacks():
    assert moments(*drawing("roundabout", "animal"))["setbacks"] == (
        "I saw 2 cards in a row set the group back by turn 1: Roundabout and Animal."
    )
    assert "setbacks" not in moments(*drawing("roundabout", "berries", "animal"))


def test_a_skill_is_a_moment_only_when_its_own_bar_was_low():
    snacks = {"do": "skill", "card": "trail-snacks"}
    assert "skill" in moments(snacks, energy=3)
    assert "skill" not in moments(snacks, energy=7, motivation=3)


def test_a_bar_set_by_hand_is_no_recovery():
    assert "recovery" in moments({"do": "skill", "card": "trail-snacks"}, energy=2)
    assert "recovery" not in moments({"do": "override", "energy": 9}, energy=2)


def test_a_rescue_and_a_skip_are_moments():
    skills = [{"do": "skill", "card": card} for card in ("pep-talk", "kind-word", "good-joke", "old-story")]
    rescued = moments(*skills, {"do": "override", "motivation": 1}, {"do": "rescue"})
    assert rescued["rescue"].startswith("I saw a rescue lift Motivation from 1 to")
    assert "recovery" not in rescued
    assert moments({"do": "skip", "landmark": 1})["skip"].startswith("I saw the group skip")


def test_a_loss_and_playing_on_are_moments():
    found = moments(*drawing("snowfall"), {"do": "play-on"}, energy=2)
    assert found["ending"] == "I saw the hike end in turn 1, with Energy at 0 and Motivation at 5."
    assert "played-on" in found

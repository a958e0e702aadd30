"""The facilitator outranks the rules, and the game stays playable whatever they do."""

from console.game import CHANCE
from console.session.timeline import timeline


def forced_draw(card):
    return {"do": "draw", "card": card, "force": True}


def test_a_refusal_offers_an_override_which_is_logged(table):
    hike = table("S...").play("roll 1")
    hike.play(hike.refuses("move R R R", "Only 1 step").override).shows(pawn=[0, 3])
    assert timeline(hike.session)[-1].weight == "override"


def test_not_even_the_facilitator_walks_through_rock(table):
    assert table("S#.").play("roll 2").refuses("move R R", "rock").override is None


def test_a_second_fog_uses_the_gadget_while_the_first_waits_for_its_pick(table):
    hike = table("SEE").play("roll 2, move R R, draw gadget, draw fog, choose keep-going")
    hike.play("roll 1, roll 2, roll 3, roll 4", forced_draw("fog"), "choose keep-going")
    hike.play("roll 5, roll 5, roll 6, roll 6, pick 5 6").shows(awaiting="roll")
    hike.play("roll 2").shows(awaiting="draw", pawn=[0, 1])


def test_cards_drawn_out_of_turn_cannot_pile_up_without_end(table):
    table("S").play(*[forced_draw("great-weather")] * 200).refuses(forced_draw("great-weather"), "limit of 200")


def test_a_rescue_is_only_for_a_group_that_no_skill_can_lift(table):
    hike = table("S", motivation=3)
    hike.refuses("rescue", "no skill can lift")
    no_lift = {card: {"motivation": 0} for card in ("steady-pace", "pep-talk", "kind-word", "good-joke", "old-story")}
    table("S", motivation=1, skills=no_lift).play("rescue").shows(motivation=4)


def test_playing_on_to_the_summit_keeps_the_loss(table):
    hike = table("ST", energy=1, landmarks_needed=0).play("roll 1, move, choose energy, play-on")
    hike.shows(turn=2, energy=4, awaiting="roll", outcome="lost")
    hike.play({"do": "skip", "landmark": 1, "force": True}, "skill pep-talk, roll 1, move R")
    hike.shows(awaiting=None, outcome="lost").refuses("play-on", "only after a loss")


def test_a_group_that_steps_back_from_the_summit_still_has_what_it_found_on_the_way(table):
    hike = table("SECT").play("roll 3, move R R R, play-on").shows(pawn=[0, 2], awaiting="draw")
    hike.play("draw fishing").shows(awaiting="camp")


def test_a_player_who_has_left_is_passed_by(table):
    hike = table("S", players=["Ada", "Bo", "Cy"]).play({"do": "hand-over", "player": 1, "to": 2})
    assert hike.state.holders == (0, 2, 2, 0, 2)
    assert hike.play("end-turn").state.player == 2
    assert hike.play("end-turn").state.player == 0


def test_a_corrected_turn_number_leaves_an_effect_the_turns_that_it_had(table):
    hike = table("SE").play("roll 1, move R, draw great-weather, choose energy", {"do": "override", "turn": 9})
    hike.play("roll 1").shows(turn=9, steps=3)


def test_undo_and_draw_again_gives_the_same_card_even_across_a_shuffle(table):
    hike = table("SE", seed=5).play("roll 1, move R, shuffle", CHANCE)
    drawn = hike.state
    hike.session.undo()
    assert hike.play(CHANCE).state == drawn
    hike.session.undo()
    hike.session.undo()
    assert hike.play("shuffle", CHANCE).state == drawn


def test_a_card_put_on_top_is_drawn_next(table):
    table("SE").play("put-on-top snowfall, roll 1, move R", CHANCE).shows(energy=5, motivation=5)


def test_the_last_card_stays_in_the_deck_and_comes_round_again(table):
    hike = table("SE")
    hike.play(*(f"take-out {card}" for card in hike.state.pile if card not in ("fishing", "gadget")))
    hike.refuses("take-out fishing", "needs a card")
    hike.play("take-out gadget, roll 1, move R", CHANCE)
    assert hike.state.pile == ("fishing",)


def test_beside_a_real_box_the_facilitator_says_what_the_move_found(table):
    hike = table(map=False).play("roll 3")
    hike.refuses("move U", "no map")
    hike.refuses({"do": "found", "signs": 4}, "Only 3 steps")
    hike.play({"do": "found", "signs": 1, "camps": 1, "landmark": 5}).shows(pawn=None, landmarks=[5], awaiting="draw")
    hike.play("draw fog, choose keep-going, roll 2, roll 6").shows(awaiting="move", steps=2)
    hike.refuses({"do": "found", "summit": True}, "summit")
    hike.play("found, score 0").shows(awaiting="camp")


def test_the_rulebook_does_not_pass_our_cards_off_as_published(table):
    sections = table().session.game.rulebook()
    sources = {paragraph.lead: paragraph.source for section in sections for paragraph in section.paragraphs}
    assert (sources["Wild Berries"], sources["Monster Rocks"]) == ("stand-in", "stand-in")
    assert sources["Snow Fall"] == "published"

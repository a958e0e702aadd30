from itertools import combinations
from xml.etree import ElementTree

import pytest
from PySide6.QtSvg import QSvgRenderer

from console.games.siep.art.drawing import Floorplan, card_picture, school_svg
from console.games.siep.art.floorplan import centre
from console.games.siep.game import Siep

BOX = Siep({}).box


def test_every_card_has_its_own_picture_and_a_line(qapp):
    pictures = {card_picture(card) for card in BOX.cards}
    assert len(pictures - {card_picture("a-card-of-my-own")}) == 22
    assert all(QSvgRenderer(str(picture)).isValid() for picture in pictures)
    assert all(card.text for card in BOX.cards.values())


def test_an_average_roll_leads_to_a_choice_of_rooms_from_any_start_or_room():
    for origin in (*BOX.board.starts.values(), *BOX.places):
        assert len(set(BOX.board.reach(origin, 7)) & set(BOX.places) - {origin}) >= 2


@pytest.mark.parametrize("rows", [BOX.board.rows, ["12"], ["1A2"], ["a", "A", "1", "2", "I", "i"]])
@pytest.mark.parametrize("dark", [False, True])
def test_any_board_is_drawn_and_names_stay_text(qapp, rows, dark):
    svg = school_svg(rows, places=BOX.places, names=["<b>&"] * 9, tokens=["courtyard"] * 6, dark=dark)
    assert QSvgRenderer(svg.encode()).isValid()
    written = [element.text for element in ElementTree.fromstring(svg).findall("{*}text")]
    assert written.count("<b>&") == len(set("".join(rows).lower()) & set("abcdefghi"))


def test_clicks_find_squares_and_rooms_and_six_tokens_fit_in_any_room():
    plan = Floorplan(BOX.board.rows, BOX.places)
    assert [plan.spot_at(*centre(square)) for square in ((0, 0), (0, 4), (0, 5))] == ["courtyard", None, (0, 5)]
    for place in BOX.places:
        areas = plan.token_areas([place] * 6).values()
        assert {plan.spot_at(x + dx, y + dx) for x, y, side, _ in areas for dx in (0, side)} == {place}
        assert all(max(abs(a.x - b.x), abs(a.y - b.y)) >= a.width - 1e-6 for a, b in combinations(areas, 2))

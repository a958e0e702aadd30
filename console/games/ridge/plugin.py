"""All that Resilience Ridge brings to Tableside."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from typing_extensions import override

from console.boxes import OwnBox
from console.game.packing import Packing
from console.game.plugin import Plugin
from console.game.preparing import Carried, Checklist
from console.game.scene import Scene, Sight
from console.games.ridge.game import Ridge
from console.games.ridge.rules.pack import RidgePack
from console.games.ridge.rules.state import Hike
from console.games.ridge.scenes.scene import HikeScene

if TYPE_CHECKING:
    from console.coach.forecast import Forecaster
    from console.coach.rehearsal import Rehearsal
    from console.packs.checks import Problem
    from console.printing.model import Handout, PaperSet, Sheet
    from console.simulation.group import Group
    from console.simulation.trial import Bench


class RidgePlugin(Plugin[Ridge]):
    @override
    def scene(self, game: Ridge, sight: Sight[Any]) -> Scene[Ridge, Any]:
        return HikeScene(game, sight)

    @override
    def board_pictures(self, game: Ridge) -> list[str]:
        from console.games.ridge.art.empty_board import board_pictures

        return board_pictures(game.box)

    @override
    def handout(self, game: Ridge, state: Hike, seat: int) -> "Handout | None":
        from console.games.ridge.printing import handout

        return handout(game, state, seat)

    @override
    def paper_set(self, game: Ridge) -> "PaperSet":
        from console.games.ridge.printing import paper_set

        return paper_set(game)

    @override
    def needs_set(self, game: Ridge, on_paper: bool) -> bool:
        setup = game.box.setup
        return not setup.box and (on_paper or not setup.map or setup.cards == "table")

    @override
    def table_sheets(self, game: Ridge, on_paper: bool) -> "tuple[Sheet, ...]":
        from console.games.ridge.printing import weather_sheet

        by_hand = on_paper or game.box.setup.cards == "table"
        return (weather_sheet(game),) if game.box.setup.same_weather and by_hand else ()

    @override
    def packing(self, game: Ridge, state: Hike) -> Packing:
        from console.games.ridge.packing import packing

        return packing(game, state)

    @override
    def packing_on_paper(self, game: Ridge) -> Packing:
        from console.games.ridge.packing import packing_on_paper

        return packing_on_paper(game)

    @override
    def checklist(self, game: Ridge) -> Checklist:
        from console.games.ridge.preparing import checklist

        return checklist(game)

    @override
    def carried_over(self, earlier: Ridge, fresh: Ridge) -> Carried:
        from console.games.ridge.preparing import carried_over

        return carried_over(earlier, fresh)

    @override
    def side_by_side(self, games: Sequence[Ridge]) -> list[Ridge]:
        from console.games.ridge.preparing import side_by_side

        return side_by_side(games)

    @override
    def board_legend(self) -> str:
        from console.games.ridge.checks import board_legend

        return board_legend()

    @override
    def pack_contents(self, data: Mapping[str, Any]) -> list[str]:
        from console.games.ridge.checks import contents

        return contents(data)

    @override
    def board_problems(self, data: Mapping[str, Any]) -> Iterable["Problem"]:
        from console.games.ridge.checks import board_problems

        return board_problems(data)

    @override
    def pack_problems(self, pack: RidgePack) -> Iterable["Problem"]:
        from console.games.ridge.checks import pack_problems

        return pack_problems(pack)

    @override
    def own_box(self) -> type[OwnBox]:
        from console.games.ridge.own_box import RidgeBox

        return RidgeBox

    @override
    def learnt(self, game: Ridge, state: Hike) -> OwnBox | None:
        if not game.box.setup.box:
            return None
        from console.games.ridge.own_box import learnt_box

        return learnt_box(game.box.pack, game.learnt(state))

    @override
    def bots(self) -> "type[Group[Hike]]":
        from console.games.ridge.bots.hikers import Hikers

        return Hikers

    @override
    def bench(self, pack: Mapping[str, Any]) -> "Bench[Hike]":
        from console.games.ridge.bots.bench import HikeBench

        return HikeBench(pack)

    @override
    def forecaster(self, game: Ridge) -> "Forecaster[Hike]":
        from console.games.ridge.bots.forecast import HikeForecaster

        return HikeForecaster(game)

    @override
    def rehearsal(self) -> "type[Rehearsal[Hike]]":
        from console.games.ridge.bots.rehearsal import HikeRehearsal

        return HikeRehearsal


PLUGIN = RidgePlugin(Ridge, RidgePack)

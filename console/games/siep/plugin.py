"""All that SIEP brings to Tableside."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from typing_extensions import override

from console.boxes import OwnBox
from console.game.packing import Packing
from console.game.plugin import Plugin
from console.game.preparing import Carried, Checklist
from console.game.scene import Scene, Sight
from console.games.siep.game import Siep
from console.games.siep.rules.pack import SiepPack
from console.games.siep.rules.state import Search
from console.games.siep.scenes.scene import SearchScene
from console.i18n import _

if TYPE_CHECKING:
    from console.coach.forecast import Forecaster
    from console.coach.rehearsal import Rehearsal
    from console.packs.checks import Problem
    from console.printing.model import Handout, PaperSet
    from console.simulation.group import Group
    from console.simulation.trial import Bench


class SiepPlugin(Plugin[Siep]):
    @override
    def scene(self, game: Siep, sight: Sight[Any]) -> Scene[Siep, Any]:
        return SearchScene(game, sight)

    @override
    def board_pictures(self, game: Siep) -> list[str]:
        from console.games.siep.art.empty_board import board_pictures

        return board_pictures(game.box)

    @override
    def handout(self, game: Siep, state: Search, seat: int) -> "Handout | None":
        from console.games.siep.printing import handout

        return handout(game, state, seat)

    @override
    def paper_set(self, game: Siep) -> "PaperSet":
        from console.games.siep.printing import paper_set

        return paper_set(game)

    @override
    def needs_set(self, game: Siep, on_paper: bool) -> bool:
        return on_paper and game.box.dealt

    @override
    def packing(self, game: Siep, state: Search) -> Packing:
        from console.games.siep.packing import packing

        return packing(game, state)

    @override
    def packing_on_paper(self, game: Siep) -> Packing:
        from console.games.siep.packing import packing_on_paper

        return packing_on_paper(game)

    @override
    def log_blanks(self, game: Siep) -> tuple[str, ...]:
        return (_("The team that solved it"),)

    @override
    def checklist(self, game: Siep) -> Checklist:
        from console.games.siep.preparing import checklist

        return checklist(game)

    @override
    def carried_over(self, earlier: Siep, fresh: Siep) -> Carried:
        from console.games.siep.preparing import carried_over

        return carried_over(earlier, fresh)

    @override
    def board_legend(self) -> str:
        from console.games.siep.checks import board_legend

        return board_legend()

    @override
    def pack_contents(self, data: Mapping[str, Any]) -> list[str]:
        from console.games.siep.checks import contents

        return contents(data)

    @override
    def board_problems(self, data: Mapping[str, Any]) -> Iterable["Problem"]:
        from console.games.siep.checks import board_problems

        return board_problems(data)

    @override
    def pack_problems(self, pack: SiepPack) -> Iterable["Problem"]:
        from console.games.siep.checks import pack_problems

        return pack_problems(pack)

    @override
    def own_box(self) -> type[OwnBox]:
        from console.games.siep.own_box import SiepBox

        return SiepBox

    @override
    def bots(self) -> "type[Group[Search]]":
        from console.games.siep.bots.teams import Teams

        return Teams

    @override
    def bench(self, pack: Mapping[str, Any]) -> "Bench[Search]":
        from console.games.siep.bots.bench import SearchBench

        return SearchBench(pack)

    @override
    def forecaster(self, game: Siep) -> "Forecaster[Search]":
        from console.games.siep.bots.forecast import SearchForecaster

        return SearchForecaster(game)

    @override
    def rehearsal(self) -> "type[Rehearsal[Search]]":
        from console.games.siep.bots.rehearsal import SearchRehearsal

        return SearchRehearsal


PLUGIN = SiepPlugin(Siep, SiepPack, seats_are_teams=True)

"""The editor's board tab. What differs between the games is in each game's `editor_board`."""

from ui.editor.board.tab import BoardEditor

__all__ = ["BoardEditor"]

"""What was last chosen for a game, for its next session to start from."""

from ui.system.settings import settings


def last_details(game_id: str) -> dict[str, str]:
    """Whatever in the settings is no text is left out."""
    last = settings().last_details.get(game_id)
    return {key: text for key, text in last.items() if isinstance(text, str)} if isinstance(last, dict) else {}


def remember_details(game_id: str, **details: str) -> None:
    settings().last_details = {**settings().last_details, game_id: last_details(game_id) | details}

"""Who holds which character once the players have changed."""

from collections.abc import Mapping, Sequence


def reseated(holders: Sequence[int], seats: Mapping[int, int], players: int) -> list[int]:
    """An absentee's characters go to whoever holds fewest, and a newcomer takes one from whoever holds two."""
    held = [seats.get(holder, -1) for holder in holders]
    for character, holder in enumerate(held):
        if holder < 0:
            held[character] = min(range(players), key=held.count)
    for newcomer in (number for number in range(players) if number not in held):
        held[next(at for at, holder in enumerate(held) if holder in held[:at])] = newcomer
    return held

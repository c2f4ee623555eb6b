"""Reads Santorini's board. Squares are named "A1" to "E5"."""

from .state import State

COLUMNS = "ABCDE"
SQUARES = [f"{column}{row}" for row in range(1, 6) for column in COLUMNS]


def distance(one: str, other: str) -> int:
    """In steps on an empty board."""
    return max(abs(ord(a) - ord(b)) for a, b in zip(one, other, strict=True))


def neighbours(square: str) -> list[str]:
    return [other for other in SQUARES if distance(square, other) == 1]


class Board:
    def __init__(self, state: State) -> None:
        view = state.view
        self._levels = dict(zip(SQUARES, map(int, view["heights"]), strict=True))
        self.domes: list[str] = view["domes"]
        self.own: list[str] = view["workers"][state.seat]
        """The squares of the bot's workers."""
        self.enemy: list[str] = view["workers"][1 - state.seat]

    def level(self, square: str) -> int:
        """The blocks on it, from 0 to 3. A dome adds nothing."""
        return self._levels[square]

    def is_free(self, square: str) -> bool:
        return square not in self.domes + self.own + self.enemy

    def steps(self, square: str) -> list[str]:
        """Where a worker with no power can move from `square`."""
        highest = self.level(square) + 1
        return [
            to
            for to in neighbours(square)
            if self.is_free(to) and self.level(to) <= highest
        ]

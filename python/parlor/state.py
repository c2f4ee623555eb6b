"""A game as one seat knows it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

Message = dict[str, Any]
Action = dict[str, Any]
"""An object tagged by "do", such as an entry of `State.legal`."""


@dataclass(frozen=True)
class State:
    """What a bot is given when it may act. The protocol's pages describe each game's parts."""

    table: str
    game: str
    """Either "catan" or "santorini"."""
    seat: int
    seq: int
    legal: list[Action]
    """Never empty. In Catan it lacks offers, and all discards but one."""
    view: Message
    setup: Message
    events: list[Message]
    """All that has happened in this game, as this seat may know it."""
    clock_ms: int | None
    """The time that was left when the server sent this, if a clock runs."""
    memory: dict[str, Any] = field(default_factory=dict, compare=False)
    """The bot's own. It is the same object in every state of one game."""

    def actions(self, *verbs: str) -> list[Action]:
        """The legal actions whose "do" is one of `verbs`."""
        return [action for action in self.legal if action["do"] in verbs]


Choose = Callable[[State], Action | list[Action]]
"""A bot. A list of actions is played whole or not at all."""

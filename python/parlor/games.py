"""The games that a bot is playing, and its moves in them."""

import dataclasses
import json
import logging
import tempfile
import time
import traceback
from typing import Any

from .connection import Connection, Refused
from .state import Choose, Message, State

log = logging.getLogger("parlor")

ILLEGAL_ACTIONS_ALLOWED = 3
"""In a row. Then the bot would most likely never get further."""
RESEND_AFTER = 1.0


class BotFailed(Exception):
    """The bot cannot go on in one game. The cause has been logged."""

    def __init__(self, table: str) -> None:
        self.table = table


@dataclasses.dataclass
class Game:
    setup: Message
    events: list[Message]
    memory: dict[str, Any]
    to_answer: State | None = None
    illegal_actions: int = 0


class Games:
    def __init__(self, choose: Choose) -> None:
        self._choose = choose
        self._games: dict[str, Game] = {}

    def on_state(self, push: Message) -> None:
        table = push["table"]
        known = self._games.get(table)
        if push["seat"] is None or push["result"]:
            self.forget(table)
            return
        if "setup" in push:
            memory = known.memory if known else {}
            known = self._games[table] = Game(push["setup"], push["history"], memory)
        if known is None:
            return
        known.events += push["events"]
        state = State(
            **{
                name: push[name]
                for name in ("table", "game", "seat", "seq", "legal", "view")
            },
            setup=known.setup,
            events=known.events,
            clock_ms=push.get("clock_ms"),
            memory=known.memory,
        )
        # Who has countered an offer may withdraw that, but need not.
        has_answered = state.legal == state.actions("withdraw")
        known.to_answer = None if has_answered else state

    def forget(self, table: str) -> None:
        self._games.pop(table, None)

    def on_connected(self) -> None:
        """Each table sends its state again, which shows whether the last move arrived."""
        for game in self._games.values():
            game.to_answer = None

    def has_work(self) -> bool:
        return any(game.to_answer for game in self._games.values())

    def answer_one(self, server: Connection) -> None:
        """The tables take turns."""
        for table, game in self._games.items():
            if state := game.to_answer:
                game.to_answer = None
                self._games[table] = self._games.pop(table)
                self._answer(server, game, state)
                return

    def _answer(self, server: Connection, game: Game, state: State) -> None:
        try:
            chosen = self._choose(state)
            actions = chosen if isinstance(chosen, list) else [chosen]
            shown = json.dumps(chosen)
        except Exception:  # noqa: BLE001 - any fault of the bot must show its state
            raise failure(
                state, f"raised an exception:\n{traceback.format_exc()}"
            ) from None
        if chosen is None:
            raise failure(state, "returned None, and not an action.")
        try:
            # `seq` keeps a move from being played twice.
            server.request("act", table=state.table, seq=state.seq, actions=actions)
            game.illegal_actions = 0
        except Refused as error:
            if error.is_temporary():
                time.sleep(RESEND_AFTER)
                game.to_answer = state
            elif error.code in ("illegal_action", "bad_request", "too_large"):
                game.illegal_actions += 1
                if game.illegal_actions >= ILLEGAL_ACTIONS_ALLOWED:
                    raise failure(
                        state, f"keeps choosing illegal actions: {shown}: {error}"
                    ) from None
                log.warning("The server refused %s: %s", shown, error)
                game.to_answer = state


def failure(state: State, what: str) -> BotFailed:
    parts = {name: value for name, value in vars(state).items() if name != "memory"}
    with tempfile.NamedTemporaryFile(
        "w", prefix="parlor-state-", suffix=".json", delete=False
    ) as file:
        json.dump(parts, file, default=repr)
    log.error(
        "At table %s, in seat %s, the bot %s\nstate.view was %s\nstate.legal was %s\n"
        "To try again, give it parlor.State(**json.load(open(%r)))",
        state.table,
        state.seat,
        what.rstrip(),
        json.dumps(state.view, default=repr),
        json.dumps(state.legal, default=repr),
        file.name,
    )
    return BotFailed(state.table)

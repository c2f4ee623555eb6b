"""Connects, plays, and connects again."""

import logging
import time
from collections import deque
from contextlib import closing, suppress
from dataclasses import dataclass

from .connection import Connection, Refused
from .games import BotFailed, Games
from .jobs import Job
from .state import Choose, Message
from .tokens import TokenFile

log = logging.getLogger("parlor")

RETRY_AFTER = 0.5
GIVE_UP_AFTER = 120.0
"""Only a bot that has come for one game ever gives up."""


@dataclass
class Settings:
    host: str
    port: int
    name: str
    join_code: str | None


class Client:
    def __init__(self, settings: Settings, job: Job, choose: Choose) -> None:
        self._settings, self._job, self._games = settings, job, Games(choose)
        self._file = TokenFile(settings.host, settings.port, settings.name)
        self._token = self._file.read() if job.keeps_identity else None
        self._has_connected = False
        # A finished table is pushed again when a player goes.
        self._ended: deque[str] = deque(maxlen=16)
        self._lost_at: float | None = None

    def run(self) -> None:
        while not self._job.is_done:
            try:
                with closing(
                    Connection(self._settings.host, self._settings.port)
                ) as server:
                    self._games.on_connected()
                    self._job.begin(server, self._hello(server))
                    self._has_connected, self._lost_at = True, None
                    self._play(server)
            except Refused as error:
                if not error.is_temporary():
                    raise SystemExit(f"The server refused: {error}") from None
                self._wait_for_server(error)
            except OSError as error:
                self._wait_for_server(error)

    def _wait_for_server(self, cause: Exception) -> None:
        address = f"{self._settings.host}:{self._settings.port}"
        if not self._has_connected:
            raise SystemExit(
                f"Cannot reach a server at {address}: {cause}. "
                "--connect takes the HOST:PORT for telnet and bots, such as localhost:10006."
            )
        if self._lost_at is None:
            log.warning("Lost the server, and trying to get back: %s", cause)
            self._lost_at = time.monotonic()
        if (
            not self._job.keeps_identity
            and time.monotonic() - self._lost_at > GIVE_UP_AFTER
        ):
            raise SystemExit(f"Gave up on {address}: {cause}")
        time.sleep(RETRY_AFTER)

    def _hello(self, server: Connection) -> Message:
        name, join_code = self._settings.name, self._settings.join_code
        try:
            welcome = server.request(
                "hello",
                name=name,
                token=self._token,
                join_code=join_code,
                program=True,
                protocol=2,
            )
        except Refused as error:
            if error.code != "bad_token" or not self._token:
                raise
            log.warning(
                "The server does not know this bot any more, so it is a new player."
            )
            self._token = None
            return self._hello(server)
        if self._job.keeps_identity and welcome["token"] != self._token:
            self._file.write(welcome["token"])
        self._token = welcome["token"]
        return welcome

    def _play(self, server: Connection) -> None:
        """Every push that has arrived is read before a move, so only the newest state is answered."""
        while not self._job.is_done:
            if push := server.next_push(wait=not self._games.has_work()):
                self._on_push(push)
                continue
            try:
                self._games.answer_one(server)
            except BotFailed as failed:
                self._games.forget(failed.table)
                with suppress(Refused):
                    server.request("resign", table=failed.table)
                if not self._job.keeps_identity:
                    raise SystemExit(1) from None

    def _on_push(self, push: Message) -> None:
        if push["type"] == "state":
            self._games.on_state(push)
        elif (
            push["type"] == "table"
            and push["result"]
            and push["table"] not in self._ended
        ):
            self._ended.append(push["table"])
            winners = [
                push["seats"][seat]["name"] for seat in push["result"]["winners"]
            ]
            log.info(
                "Game over at table %s: %s won.",
                push["table"],
                ", ".join(winners) or "nobody",
            )
        elif push["type"] in ("banned", "table_gone"):
            self._games.forget(push["table"])
        elif push["type"] == "signed_out":
            raise SystemExit("Another device of this player has signed the bot out.")
        self._job.on_push(push)

"""What a bot has come to a server for."""

import logging

from .connection import Connection, Refused
from .state import Message

log = logging.getLogger("parlor")


def check_game(game: str, games: list[str], where: str) -> None:
    if game not in games:
        raise SystemExit(f"This bot plays {games[0]}, and the {where} is for {game}.")


class Job:
    keeps_identity = True
    """Whether the bot is the same player in each run. It then also plays on after a failure."""

    is_done = False

    def begin(self, server: Connection, welcome: Message) -> None:
        """Called on each new connection."""
        for table in welcome["tables"]:
            try:
                server.request("join", table=table["table"])
            except Refused as error:
                if error.is_temporary():
                    raise

    def on_push(self, push: Message) -> None:
        """Called for every push."""


class Stay(Job):
    def __init__(self, games: list[str], max_tables: int | None) -> None:
        self._games, self._max_tables = games, max_tables

    def begin(self, server: Connection, welcome: Message) -> None:
        server.request("available", games=self._games, max_tables=self._max_tables)
        super().begin(server, welcome)
        log.info(
            "%s is available. Open a table at %s, and add it.",
            welcome["name"],
            welcome["web_url"],
        )


class Enter(Job):
    def __init__(self, tournament: str, games: list[str]) -> None:
        self._tournament, self._games = tournament, games

    def begin(self, server: Connection, welcome: Message) -> None:
        self._player = welcome["player"]
        standings = server.request(
            "standings", tournament=self._tournament, subscribe=True
        )
        check_game(standings["game"], self._games, "tournament")
        self._finish_if_over(standings)
        if not self.is_done:
            server.request("enter", tournament=self._tournament)
            super().begin(server, welcome)
            page = f"{welcome['web_url']}/tournament/{standings['tournament']}"
            log.info("%s has entered %s: %s", welcome["name"], standings["name"], page)

    def on_push(self, push: Message) -> None:
        if push["type"] == "standings_update":
            self._finish_if_over(push)

    def _finish_if_over(self, standings: Message) -> None:
        is_playing = any(table["result"] is None for table in standings["tables"])
        self.is_done = (
            standings["status"] in ("finished", "abandoned") and not is_playing
        )
        if not self.is_done:
            return
        log.info("The tournament is over.")
        for place, entrant in enumerate(standings["entrants"], 1):
            if entrant["player"] == self._player:
                count, points = len(standings["entrants"]), entrant["points"]
                log.info("Place %s of %s. Points: %.4g.", place, count, points)


class Sit(Job):
    keeps_identity = False

    def __init__(self, table: str | None, games: list[str]) -> None:
        self.table, self._games = table, games

    def begin(self, server: Connection, welcome: Message) -> None:
        server.request("join", table=self.table)

    def on_push(self, push: Message) -> None:
        if push["type"] in ("removed", "replaced", "banned", "table_gone"):
            raise SystemExit(f"The bot has lost its seat ({push['type']}).")
        if push["type"] == "table":
            check_game(push["game"], self._games, "table")
        is_over = push["type"] == "table" and push["result"]
        self.is_done |= bool(is_over)


class Challenge(Sit):
    """One game against built-in bots, at a table of the bot's own."""

    def __init__(self, game: str, level: str) -> None:
        super().__init__(None, [game])
        self._game, self._level = game, level
        self._has_started = False

    def begin(self, server: Connection, welcome: Message) -> None:
        self.table = self.table or server.request("create", game=self._game)["table"]
        super().begin(server, welcome)
        if self._has_started:
            return
        try:
            while True:
                server.request("add_bot", table=self.table, level=self._level)
        except Refused as error:
            if error.code == "table_full":
                server.request("start", table=self.table)
            elif error.reason != "already_started":
                raise
        self._has_started = True
        log.info("Watch the game at %s/t/%s", welcome["web_url"], self.table)

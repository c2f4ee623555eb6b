"""A bot's command line."""

import argparse
import logging
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from .client import Client, Settings
from .jobs import Challenge, Enter, Job, Sit, Stay
from .state import Choose

GAMES = ("catan", "santorini")
LEVELS = ("random", "easy", "medium", "hard")


def run(choose: Choose, game: str | None = None, name: str | None = None) -> None:
    """Runs the bot `choose` as its command line says: `--help` lists the ways.

    `game` is the one that it can play, unless it can play both. `name` is what others see, and by
    default that of its file.
    """
    if game not in (*GAMES, None):
        raise ValueError(f"game must be one of {GAMES} or None, and not {game!r}")
    games = [game] if game else list(GAMES)
    args = parse(games, name or Path(sys.argv[0]).stem)
    logging.basicConfig(format="%(message)s", level=logging.INFO)
    settings = Settings(args.connect[0], args.connect[1], args.name, args.join_code)
    try:
        Client(settings, job_for(args, games), choose).run()
    except KeyboardInterrupt:
        raise SystemExit(130) from None


def job_for(args: argparse.Namespace, games: list[str]) -> Job:
    if args.table:
        return Sit(args.table, games)
    if args.tournament:
        return Enter(args.tournament, games)
    if args.against:
        return Challenge(args.game or games[0], args.against)
    return Stay([args.game] if args.game else games, args.max_tables)


def address(text: str) -> tuple[str, int]:
    host, _, port = text.rpartition(":")
    if not host or not port.isdigit() or int(port) > 65_535:
        raise argparse.ArgumentTypeError("write HOST:PORT, such as localhost:10006")
    return host.strip("[]"), int(port)


def parse(games: Sequence[str], name: str) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description="A Parlor bot. By default it stays on the server, for hosts to seat."
    )
    add = parser.add_argument
    add(
        "--connect",
        type=address,
        default="localhost:10006",
        metavar="HOST:PORT",
        help="the server's port for bots (%(default)s)",
    )
    add("--name", default=name, help="what others see (%(default)s)")
    add(
        "--join-code",
        default=os.environ.get("PARLOR_JOIN_CODE"),
        metavar="WORD",
        help="for a members-only server",
    )
    add("--game", choices=games, type=str.lower, help="play only this game")
    add(
        "--max-tables",
        type=int,
        metavar="N",
        help="the most tables at which hosts may seat it",
    )
    add = parser.add_mutually_exclusive_group().add_argument
    add(
        "--against",
        choices=LEVELS,
        type=str.lower,
        help="play one game against built-in bots",
    )
    add("--table", metavar="ID", help="play one game at this table: its id or its link")
    add(
        "--tournament",
        metavar="ID",
        help="enter this tournament, and play it to its end",
    )
    arguments = sys.argv[1:]
    # This is how the arena starts a program.
    if (
        len(arguments) >= 3
        and arguments[-2].isdigit()
        and not any(word.startswith("-") for word in arguments[-3:])
    ):
        *arguments, host, port, table = arguments
        arguments += ["--connect", f"{host}:{port}", "--table", table]
    return parser.parse_args(arguments)

"""A Parlor bot that plays any game at random: python3 bot.py HOST PORT TABLE"""

import json
import os
import random
import socket
import sys
from typing import Any


def choose(state: dict[str, Any]) -> Any:
    """Your strategy goes here. state["view"] is the game as your seat sees it."""
    return random.choice(state["legal"])


def play(server: socket.socket, table: str) -> None:
    def send(**request: Any) -> None:
        server.sendall(json.dumps(request).encode() + b"\n")

    join_code = os.environ.get("PARLOR_JOIN_CODE")  # for a members-only server
    send(type="hello", id="setup", name="Python bot", join_code=join_code)
    send(type="join", id="setup", table=table)
    for line in server.makefile(encoding="utf-8"):
        message = json.loads(line) if line.startswith("{") else {}
        if message.get("result"):
            print("Game over:", json.dumps(message["result"]))
            return
        if message.get("legal"):
            send(type="act", table=table, seq=message["seq"], action=choose(message))
        elif message.get("type") == "removed":
            sys.exit("the host took the seat away")
        elif message.get("type") == "error":
            print(message["message"], file=sys.stderr)
            if message.get("id") == "setup":
                sys.exit(1)
    sys.exit("the server closed the connection")


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    play(socket.create_connection((sys.argv[1], int(sys.argv[2]))), sys.argv[3])

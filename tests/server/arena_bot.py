"""An outside program for the arena's tests: arena_bot.py play|crash|cheat|stall HOST PORT TABLE."""

import json
import random
import socket
import sys

behaviour, host, port, table = sys.argv[1:]
rng = random.Random(1)
server = socket.create_connection((host, int(port)))


def send(**request: object) -> None:
    server.sendall(json.dumps(request).encode() + b"\n")


send(type="hello", name="Tester")
send(type="join", table=table)
for line in server.makefile():
    message = json.loads(line) if line.startswith("{") else {}
    if message.get("result") and message["type"] == "state":
        print(f"played seat {message['seat']}")
        break
    if behaviour == "cheat" and message.get("type") == "error":
        break
    if not message.get("legal") or behaviour == "stall":
        continue
    if behaviour == "crash":
        sys.exit(3)
    action = {"do": "skip"} if behaviour == "cheat" else rng.choice(message["legal"])
    send(type="act", table=table, seq=message["seq"], action=action)

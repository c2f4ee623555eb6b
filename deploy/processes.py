"""What the tests of this folder share: real processes on loopback, and their clients."""

import json
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
import unittest
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from http.client import HTTPConnection, HTTPResponse
from pathlib import Path
from typing import Any, NamedTuple

from websockets.sync.client import ClientConnection

DEPLOY = Path(__file__).parent
NAME = "parlor.example.org"
LOOPBACK = "127.0.0.1"
TIMEOUT = 120
CONNECTIONS_PER_ADDRESS = 2


class Ports(NamedTuple):
    http: int
    tcp: int
    classic: int


class Deployment(unittest.TestCase):
    """Each test has a folder of its own, and its processes and sockets end with it."""

    binary: str

    def setUp(self) -> None:
        self.stack = ExitStack()
        self.addCleanup(self.stack.close)
        self.folder = Path(self.stack.enter_context(tempfile.TemporaryDirectory()))

    def start(
        self, command: list[str], log: Path | None = None, **variables: str
    ) -> "subprocess.Popen[str]":
        environment = {"PATH": os.environ["PATH"], "RUST_LOG": "parlor=warn"}
        process = subprocess.Popen(
            command,
            cwd=self.folder,
            env=environment | variables,
            stdout=subprocess.PIPE,
            stderr=self.stack.enter_context(log.open("w")) if log else None,
            text=True,
        )
        self.stack.enter_context(process)
        self.stack.callback(process.terminate)
        return process

    def start_parlor(self, *flags: str, **variables: str) -> Ports:
        command = [self.binary, "--http-port=0", "--tcp-port=0", "--classic-port=0"]
        command += [f"--host={LOOPBACK}", f"--trusted-proxy={LOOPBACK}"]
        command += [f"--max-connections-per-address={CONNECTIONS_PER_ADDRESS}"]
        self.parlor = self.start([*command, *flags], None, **variables)
        lines: Iterable[str] = self.parlor.stdout or []
        found = [
            next(line for line in lines if label in line).replace(":", " ").split()[-1]
            for label in ["Browser", "Terminal", "Classic"]
        ]
        return Ports(*map(int, found))

    def open_socket(self, port: int, source: str = LOOPBACK) -> socket.socket:
        host = source if ":" in source else LOOPBACK
        sock = socket.create_connection((host, port), TIMEOUT, (source, 0))
        return self.stack.enter_context(sock)

    def ask(self, sock: socket.socket, path: str, method: str = "GET") -> HTTPResponse:
        client = HTTPConnection(NAME)
        client.sock = self.stack.enter_context(sock)
        client.request(method, path)
        return self.stack.enter_context(client.getresponse())


def program(name: str) -> str:
    return shutil.which(name) or f"/usr/sbin/{name}"


def free_ports(count: int) -> list[int]:
    with ExitStack() as stack:
        listeners = [socket.create_server((LOOPBACK, 0)) for _ in range(count)]
        return [stack.enter_context(each).getsockname()[1] for each in listeners]


def wait_until(what: str, condition: Callable[[], bool]) -> None:
    deadline = time.monotonic() + TIMEOUT
    while not condition():
        assert time.monotonic() < deadline, f"it never happened that {what}"
        time.sleep(0.02)


def next_message(client: ClientConnection, *kinds: str) -> dict[str, Any]:
    while True:
        message: dict[str, Any] = json.loads(client.recv(TIMEOUT))
        assert message["type"] != "error", message
        if message["type"] in kinds:
            return message


def request(client: ClientConnection, **fields: object) -> dict[str, Any]:
    client.send(json.dumps(fields))
    return next_message(client, "ok", "welcome")


def main(usage: str | None) -> None:
    if len(sys.argv) < 2:
        sys.exit(usage)
    Deployment.binary = str(Path(sys.argv.pop(1)).resolve())
    unittest.main()

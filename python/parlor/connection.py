"""JSON lines over TCP."""

import json
import select
import socket
from collections import deque

from .state import Message

CONNECT_TIMEOUT = 10.0
PING_AFTER = 20.0
"""A server that is silent for twice as long has gone."""


class Refused(Exception):
    """The server has answered a request with an error."""

    def __init__(self, error: Message) -> None:
        super().__init__(error["message"])
        self.code: str = error["code"]
        self.reason: str = error.get("reason", "")

    def is_temporary(self) -> bool:
        return self.code in ("unavailable", "rate_limited")


class Connection:
    """Its methods raise OSError once the server is lost."""

    def __init__(self, host: str, port: int) -> None:
        self._socket = socket.create_connection((host, port), CONNECT_TIMEOUT)
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._unfinished_line = b""
        self._received: deque[Message] = deque()
        self._pushes: deque[Message] = deque()

    def close(self) -> None:
        self._socket.close()

    def request(self, kind: str, **fields: object) -> Message:
        """Returns the reply. Pushes that come before it are kept for `next_push`."""
        line = json.dumps({"type": kind, "id": 1, **fields})
        self._socket.sendall(line.encode() + b"\n")
        while True:
            message = self._receive(2 * PING_AFTER)
            if message is None:
                raise TimeoutError("it does not answer")
            # The error for a line that is too long cannot repeat its id.
            is_error = message["type"] == "error" and "about" not in message
            if is_error:
                raise Refused(message)
            if "id" in message:
                return message
            self._pushes.append(message)

    def next_push(self, wait: bool) -> Message | None:
        """Without `wait`, only one that has arrived."""
        while not self._pushes:
            push = self._receive(PING_AFTER if wait else 0)
            if push is not None or not wait:
                return push
            self.request("ping")
        return self._pushes.popleft()

    def _receive(self, timeout: float) -> Message | None:
        while not self._received:
            if not select.select([self._socket], [], [], timeout)[0]:
                return None
            data = self._socket.recv(1 << 16)
            if not data:
                raise ConnectionError("it closed the connection")
            *lines, self._unfinished_line = (self._unfinished_line + data).split(b"\n")
            self._received.extend(
                json.loads(line) for line in lines if line.startswith(b"{")
            )
        return self._received.popleft()

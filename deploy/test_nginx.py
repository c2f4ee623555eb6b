"""Runs nginx.conf in a real nginx, in front of a real Parlor, all on loopback.

Usage: python deploy/test_nginx.py PARLOR_BINARY
It needs Linux, nginx, openssl and the Python package websockets.
"""

import json
import os
import random
import re
import shutil
import socket
import ssl
import subprocess
import sys
import tempfile
import time
import unittest
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from typing import Any

from websockets.exceptions import InvalidStatus
from websockets.sync.client import ClientConnection, connect

NAME = "parlor.example.org"
LOOPBACK = "127.0.0.1"
TIMEOUT = 120
CONNECTIONS_PER_ADDRESS = 2


@contextmanager
def running(command: list[str], folder: Path) -> Iterator["subprocess.Popen[str]"]:
    environment = {"PATH": os.environ["PATH"], "RUST_LOG": "parlor=warn"}
    with subprocess.Popen(
        command, cwd=folder, env=environment, stdout=subprocess.PIPE, text=True
    ) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def parlor(binary: str, folder: Path) -> Iterator[int]:
    """Yields its HTTP port."""
    flags = ["--http-port=0", "--tcp-port=0", "--no-classic"]
    flags += [f"--host={LOOPBACK}", f"--trusted-proxy={LOOPBACK}"]
    flags += [f"--max-connections-per-address={CONNECTIONS_PER_ADDRESS}"]
    with running([binary, *flags], folder) as process:
        browser = next(line for line in process.stdout or [] if "Browser" in line)
        yield int(browser.rsplit(":", 1)[1])


def free_ports() -> tuple[int, int]:
    address = (LOOPBACK, 0)
    with socket.create_server(address) as one, socket.create_server(address) as other:
        return one.getsockname()[1], other.getsockname()[1]


def make_certificate(folder: Path) -> None:
    command = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1"
        f" -subj /CN={NAME} -addext subjectAltName=DNS:{NAME}"
        " -keyout privkey.pem -out fullchain.pem"
    )
    subprocess.run(command.split(), cwd=folder, check=True, capture_output=True)


@contextmanager
def nginx(folder: Path, upstream: int) -> Iterator[tuple[int, int]]:
    """Yields its plain and its TLS port. Only ports and paths differ from the file."""
    plain, secure = free_ports()
    site = Path(__file__).with_name("nginx.conf").read_text()
    site = site.replace(f"{LOOPBACK}:8080;", f"{LOOPBACK}:{upstream};")
    site = site.replace("listen 80;", f"listen {LOOPBACK}:{plain};")
    site = site.replace("listen 443 ", f"listen {LOOPBACK}:{secure} ")
    site = site.replace(f"/etc/letsencrypt/live/{NAME}", str(folder))
    assert all(LOOPBACK in line for line in re.findall(r"listen .*", site))
    assert f"proxy_pass http://{LOOPBACK}:{upstream};" in site
    kinds = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
    paths = "".join(f"{kind}_temp_path {kind}; " for kind in kinds)
    (folder / "nginx.conf").write_text(
        "daemon off; master_process off; pid nginx.pid; error_log stderr crit;"
        f"events {{}} http {{ access_log off; {paths}\n{site} }}"
    )
    program = shutil.which("nginx") or "/usr/sbin/nginx"
    command = [program, "-p", str(folder), "-e", "stderr", "-c", "nginx.conf"]
    with running(command, folder) as process:
        # It writes this file once it listens.
        while not (folder / "nginx.pid").exists():
            assert process.poll() is None, "nginx did not start"
            time.sleep(0.02)
        yield plain, secure


def next_message(client: ClientConnection, *kinds: str) -> dict[str, Any]:
    while True:
        message: dict[str, Any] = json.loads(client.recv(TIMEOUT))
        assert message["type"] != "error", message
        if message["type"] in kinds:
            return message


def request(client: ClientConnection, **fields: object) -> dict[str, Any]:
    client.send(json.dumps(fields))
    return next_message(client, "ok", "welcome")


class BehindNginx(unittest.TestCase):
    binary: str

    def setUp(self) -> None:
        self.stack = ExitStack()
        self.addCleanup(self.stack.close)
        folder = Path(self.stack.enter_context(tempfile.TemporaryDirectory()))
        make_certificate(folder)
        self.tls = ssl.create_default_context(cafile=folder / "fullchain.pem")
        self.direct = self.stack.enter_context(parlor(self.binary, folder))
        self.plain, self.secure = self.stack.enter_context(nginx(folder, self.direct))

    def open_socket(self, port: int, source: str = LOOPBACK) -> socket.socket:
        sock = socket.create_connection((LOOPBACK, port), TIMEOUT, (source, 0))
        return self.stack.enter_context(sock)

    def get(self, port: int, path: str) -> tuple[int, str | None]:
        """The status and the Location header."""
        client, sock = HTTPConnection(NAME), self.open_socket(port)
        if port == self.secure:
            sock = self.tls.wrap_socket(sock, server_hostname=NAME)
        client.sock = self.stack.enter_context(sock)
        client.request("GET", path)
        with client.getresponse() as response:
            return response.status, response.getheader("location")

    def websocket(self, port: int, source: str, forwarded_for: str) -> ClientConnection:
        secure = port == self.secure
        client = connect(
            f"{'wss' if secure else 'ws'}://{NAME}/ws",
            sock=self.open_socket(port, source),
            ssl=self.tls if secure else None,
            additional_headers={"X-Forwarded-For": forwarded_for},
            open_timeout=TIMEOUT,
            ping_interval=None,
        )
        return self.stack.enter_context(client)

    def test_pages_pass_and_metrics_do_not(self) -> None:
        for path in ["/", "/healthz", "/api/tables"]:
            self.assertEqual(self.get(self.secure, path), (200, None))
        for path in ["/metrics", "/%6detrics"]:
            self.assertEqual(self.get(self.secure, path), (403, None))
        self.assertEqual(self.get(self.direct, "/metrics"), (200, None))
        self.assertEqual(self.get(self.plain, "/t/a"), (301, f"https://{NAME}/t/a"))

    def test_a_game_is_played_over_tls(self) -> None:
        client = self.websocket(self.secure, "127.0.0.2", "127.0.0.2")
        request(client, type="hello", name="Ada")
        table = request(client, type="create", game="santorini", pace_ms=0)["table"]
        request(client, type="join", table=table)
        request(client, type="add_bot", table=table, level="easy")
        request(client, type="start", table=table)
        picker = random.Random(1)
        while not (state := next_message(client, "state"))["result"]:
            if state["legal"]:
                request(
                    client,
                    type="act",
                    table=table,
                    action=picker.choice(state["legal"]),
                )
        self.assertEqual(len(state["result"]["winners"]), 1)

    def test_limits_follow_the_real_address_whatever_a_client_claims(self) -> None:
        for number in range(CONNECTIONS_PER_ADDRESS):
            self.websocket(self.secure, "127.0.0.2", f"127.0.1.{number}")
        with self.assertRaises(InvalidStatus) as refusal:
            self.websocket(self.secure, "127.0.0.2", "127.0.0.9")
        self.assertEqual(refusal.exception.response.status_code, 429)
        neighbour = self.websocket(self.secure, "127.0.0.3", "127.0.0.2")
        self.assertEqual(request(neighbour, type="hello", name="Bo")["name"], "Bo")

    def test_only_the_proxy_is_trusted(self) -> None:
        for _ in range(CONNECTIONS_PER_ADDRESS):
            self.websocket(self.secure, "127.0.0.2", "127.0.0.2")
        client = self.websocket(self.direct, "127.0.0.3", "127.0.0.2")
        self.assertEqual(request(client, type="hello", name="Bo")["name"], "Bo")


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    BehindNginx.binary = str(Path(sys.argv.pop(1)).resolve())
    unittest.main()

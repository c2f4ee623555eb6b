"""Runs cluster/haproxy.cfg in a real HAProxy, in front of a real Parlor, all on loopback.

Usage: python deploy/test_haproxy.py PARLOR_BINARY
It needs Linux, haproxy and the Python package websockets.
"""

import json
import os
import re
import socket
import unittest
from http.server import BaseHTTPRequestHandler, HTTPServer
from ipaddress import ip_address, ip_network
from pathlib import Path
from threading import Thread

from processes import (
    CONNECTIONS_PER_ADDRESS,
    DEPLOY,
    LOOPBACK,
    NAME,
    TIMEOUT,
    Deployment,
    Ports,
    free_ports,
    main,
    program,
    wait_until,
)
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

PORTS_IN_THE_FILE = Ports(8080, 10006, 10007)
LISTENING = "0A"
KEEPALIVE_TIMER = "02"


def kernel_sockets(local_port: int) -> list[list[str]]:
    rows = [line.split() for line in Path("/proc/net/tcp").read_text().splitlines()]
    return [row for row in rows if row[1].endswith(f":{local_port:04X}")]


class WithHaproxy(Deployment):
    def start_haproxy(self, direct: Ports) -> None:
        """Only addresses differ from the file. One server stands for all three nodes."""
        *ports, no_resolver = free_ports(4)
        self.ports = Ports(*ports)
        text = (DEPLOY / "cluster/haproxy.cfg").read_text()
        text = text.replace(
            "parse-resolv-conf", f"nameserver a {LOOPBACK}:{no_resolver}"
        )
        for written, front, back in zip(PORTS_IN_THE_FILE, self.ports, direct):
            text = text.replace(f"bind :{written}", f"bind {LOOPBACK}:{front}")
            text = re.sub(rf"node\d:{written}", f"{LOOPBACK}:{back}", text)
        addressed = re.findall(r"^ +(?:bind|server) .*", text, re.MULTILINE)
        assert all(LOOPBACK in line for line in addressed)
        (self.folder / "haproxy.cfg").write_text(text)
        log = self.folder / "haproxy.log"
        haproxy = self.start([program("haproxy"), "-db", "-f", "haproxy.cfg"], log)

        def listens() -> bool:
            assert haproxy.poll() is None, log.read_text()
            rows = [row for port in self.ports for row in kernel_sockets(port)]
            return sum(row[3] == LISTENING for row in rows) == len(self.ports)

        wait_until("HAProxy listens", listens)

    def status(self, port: int, path: str, method: str = "GET") -> int:
        return self.ask(self.open_socket(port), path, method).status

    def ping(self, source: str, first: bytes = b"") -> tuple[socket.socket, str]:
        """The socket, and the reply's type or its error's code."""
        sock = self.open_socket(self.ports.tcp, source)
        sock.sendall(first + b'{"type":"ping"}\n')
        with sock.makefile() as lines:
            reply = json.loads(lines.readline())
        return sock, reply.get("code", reply["type"])


class NodeWithoutNats(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        self.send_response_only(503 if self.path == "/healthz" else 200)
        self.send_header("Content-Length", "0")
        self.end_headers()


class WhileNatsIsDown(WithHaproxy):
    def test_all_three_ports_are_still_served(self) -> None:
        node = self.stack.enter_context(HTTPServer((LOOPBACK, 0), NodeWithoutNats))
        Thread(target=node.serve_forever).start()
        self.stack.callback(node.shutdown)
        self.start_haproxy(self.start_parlor()._replace(http=node.server_port))
        errors = self.folder / "haproxy.log"
        wait_until(
            "no node is healthy", lambda: "'web' has no server" in errors.read_text()
        )
        self.assertEqual(self.status(self.ports.http, "/"), 200)
        self.assertEqual(self.status(self.ports.classic, "/"), 404)
        for number in range(CONNECTIONS_PER_ADDRESS + 1):
            self.assertEqual(self.ping(f"127.0.1.{number + 1}")[1], "ok")


class BehindHaproxy(WithHaproxy):
    def setUp(self) -> None:
        super().setUp()
        self.direct = self.start_parlor()
        self.start_haproxy(self.direct)

    def test_pages_pass_and_metrics_do_not(self) -> None:
        for method in ["GET", "HEAD"]:
            for path in ["/", "/healthz", "/api/tables"]:
                self.assertEqual(self.status(self.ports.http, path, method), 200)
            for path in ["/metrics", "/%6detrics", "/%6Detrics?a", "http://a/metrics"]:
                self.assertEqual(self.status(self.ports.http, path, method), 403)
        self.assertEqual(self.status(self.ports.classic, "/metrics"), 404)
        self.assertEqual(self.status(self.direct.http, "/metrics"), 200)

    def test_each_tcp_client_has_its_own_cap_whatever_it_claims(self) -> None:
        for _ in range(CONNECTIONS_PER_ADDRESS):
            self.assertEqual(self.ping("127.0.0.2")[1], "ok")
        claim = b"PROXY TCP4 127.0.0.9 127.0.0.1 1 2\r\n"
        for first in [b"", claim]:
            self.assertEqual(self.ping("127.0.0.2", first)[1], "rate_limited")
        self.assertEqual(self.ping("127.0.0.3")[1], "ok")

    def test_somebody_in_telnet_is_greeted(self) -> None:
        with self.open_socket(self.ports.tcp, "127.0.0.2").makefile() as lines:
            self.assertIn("Parlor", lines.readline())

    def test_each_websocket_client_has_its_own_cap_whatever_it_claims(self) -> None:
        def open_websocket(port: int, path: str, source: str) -> None:
            client = connect(
                f"ws://{NAME}{path}",
                sock=self.open_socket(port, source),
                additional_headers={"X-Forwarded-For": "127.0.0.9"},
                open_timeout=TIMEOUT,
            )
            self.stack.enter_context(client)

        for port, path, source in [
            (self.ports.http, "/ws", "127.0.0.2"),
            (self.ports.classic, "/", "127.0.0.3"),
        ]:
            for _ in range(CONNECTIONS_PER_ADDRESS):
                open_websocket(port, path, source)
            with self.assertRaises(InvalidStatus) as refusal:
                open_websocket(port, path, source)
            self.assertEqual(refusal.exception.response.status_code, 429)

    def test_a_silent_tcp_client_is_probed_within_a_minute(self) -> None:
        self.ping("127.0.0.2")

        def seconds_to_the_probe() -> list[float]:
            timers = [row[5].split(":") for row in kernel_sockets(self.ports.tcp)]
            ticks = [int(left, 16) for kind, left in timers if kind == KEEPALIVE_TIMER]
            return [each / os.sysconf("SC_CLK_TCK") for each in ticks]

        wait_until("a probe is due", lambda: bool(seconds_to_the_probe()))
        self.assertLessEqual(max(seconds_to_the_probe()), 60)


class Compose(unittest.TestCase):
    def test_only_the_balancer_is_trusted(self) -> None:
        text = (DEPLOY / "cluster/compose.yaml").read_text()

        def value(key: str) -> str:
            (found,) = re.findall(rf"{key}: (\S+)", text)
            return str(found)

        balancer = ip_address(value("ipv4_address"))
        self.assertEqual(list(ip_network(value("PARLOR_TRUSTED_PROXY"))), [balancer])
        self.assertIn(balancer, ip_network(value("subnet")))
        self.assertNotIn(balancer, ip_network(value("ip_range")))
        self.assertNotEqual(balancer, ip_address(value("gateway")))


if __name__ == "__main__":
    main(__doc__)

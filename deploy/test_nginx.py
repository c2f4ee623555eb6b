"""Runs nginx.conf and nginx-path.conf in a real nginx, in front of a real Parlor, all on loopback.

Usage: python deploy/test_nginx.py PARLOR_BINARY
It needs Linux with ::1, nginx, openssl and the Python package websockets.
"""

import random
import re
import ssl
import subprocess
from pathlib import Path

from processes import (
    CONNECTIONS_PER_ADDRESS,
    DEPLOY,
    LOOPBACK,
    NAME,
    TIMEOUT,
    Deployment,
    free_ports,
    main,
    next_message,
    program,
    request,
    wait_until,
)
from websockets.exceptions import InvalidStatus
from websockets.sync.client import ClientConnection, connect

# Somebody's own site, with a rule for scripts as many have.
OTHER_SITE = rf"""server {{
    listen 443 ssl;
    ssl_certificate fullchain.pem;
    ssl_certificate_key privkey.pem;
    location ~ \.js$ {{ return 410; }}
    location / {{ return 410; }}
    {(DEPLOY / "nginx-path.conf").read_text()}
}}"""


def make_certificate(folder: Path) -> None:
    command = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1"
        f" -subj /CN={NAME} -addext subjectAltName=DNS:{NAME}"
        " -keyout privkey.pem -out fullchain.pem"
    )
    subprocess.run(command.split(), cwd=folder, check=True, capture_output=True)


class WithNginx(Deployment):
    site: str
    base = ""

    def setUp(self) -> None:
        """Only addresses and paths differ from the file. Logs are on, as in Debian's nginx."""
        super().setUp()
        make_certificate(self.folder)
        self.tls = ssl.create_default_context(cafile=self.folder / "fullchain.pem")
        self.direct = self.start_parlor(f"--public-url=https://{NAME}{self.base}").http
        self.plain, self.secure = free_ports(2)
        site = self.site.replace(f"{LOOPBACK}:8080;", f"{LOOPBACK}:{self.direct};")
        for written, port in [(80, self.plain), (443, self.secure)]:
            site = site.replace(f"listen {written}", f"listen {LOOPBACK}:{port}")
            site = site.replace(f"listen [::]:{written}", f"listen [::1]:{port}")
        for path in [f"/etc/letsencrypt/live/{NAME}", "/var/log/nginx"]:
            site = site.replace(path, str(self.folder))
        assert set(re.findall(r"listen (.*):", site)) <= {LOOPBACK, "[::1]"}
        assert not re.search(r"listen \d+[ ;]", site)
        assert f"proxy_pass http://{LOOPBACK}:{self.direct};" in site
        kinds = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
        paths = "".join(f"{kind}_temp_path {kind}; " for kind in kinds)
        (self.folder / "nginx.conf").write_text(
            "daemon off; master_process off; pid nginx.pid; error_log error.log;"
            f"events {{}} http {{ access_log access.log; {paths}\n{site} }}"
        )
        flags = ["-p", str(self.folder), "-e", "stderr", "-c", "nginx.conf"]
        self.nginx = self.start([program("nginx"), *flags])

        def listens() -> bool:
            assert self.nginx.poll() is None, "nginx did not start"
            return (self.folder / "nginx.pid").exists()

        wait_until("nginx listens", listens)

    def get(self, port: int, path: str, source: str = LOOPBACK) -> tuple[int, str]:
        """The status, and the Location header or else the body."""
        sock = self.open_socket(port, source)
        if port == self.secure:
            sock = self.tls.wrap_socket(sock, server_hostname=NAME)
        response = self.ask(sock, path)
        return response.status, response.getheader(
            "location"
        ) or response.read().decode()

    def websocket(self, port: int, source: str, forwarded_for: str) -> ClientConnection:
        secure = port == self.secure
        client = connect(
            f"{'wss' if secure else 'ws'}://{NAME}{self.base}/ws",
            sock=self.open_socket(port, source),
            ssl=self.tls if secure else None,
            additional_headers={"X-Forwarded-For": forwarded_for},
            open_timeout=TIMEOUT,
            ping_interval=None,
        )
        return self.stack.enter_context(client)

    def assert_no_log_has_an_invitation(self) -> None:
        invitation = f"{self.base}/t/k7m2q9xw4d"
        self.assertEqual(self.get(self.secure, invitation)[0], 200)
        self.parlor.terminate()
        self.parlor.wait()
        self.assertEqual(self.get(self.secure, invitation)[0], 502)
        self.nginx.terminate()
        self.nginx.wait()
        for log in ["access.log", "error.log"]:
            self.assertNotIn(invitation, (self.folder / log).read_text())


class UnderAPath(WithNginx):
    site = OTHER_SITE
    base = "/games"

    def test_the_page_its_files_and_the_websocket_pass_and_metrics_do_not(self) -> None:
        status, location = self.get(self.secure, "/games")
        self.assertEqual((status, location[-7:]), (301, "/games/"))
        page = self.get(self.secure, "/games/t/a")[1]
        files = re.findall(r'(?:href|src)="([^"]+)"', page)
        self.assertTrue(any(file.endswith(".js") for file in files), page)
        for path in [*files, "/games/api/tables"]:
            self.assertEqual(self.get(self.secure, path)[0], 200, path)
        for path in ["/games/metrics", "/games/%6detrics", "/metrics/../games/metrics"]:
            self.assertEqual(self.get(self.secure, path)[0], 404, path)
        client = self.websocket(self.secure, "127.0.0.2", "127.0.0.2")
        welcome = request(client, type="hello", name="Ada")
        self.assertEqual(welcome["public_url"], f"https://{NAME}/games")

    def test_no_log_has_an_invitation(self) -> None:
        self.assert_no_log_has_an_invitation()


class AsASite(WithNginx):
    site = (DEPLOY / "nginx.conf").read_text()

    def test_pages_pass_and_metrics_do_not(self) -> None:
        for source in [LOOPBACK, "::1"]:
            for path in ["/", "/healthz", "/api/tables"]:
                self.assertEqual(self.get(self.secure, path, source)[0], 200)
            for path in ["/metrics", "/%6detrics"]:
                self.assertEqual(self.get(self.secure, path, source)[0], 403)
            redirect = self.get(self.plain, "/t/a", source)
            self.assertEqual(redirect, (301, f"https://{NAME}/t/a"))
        self.assertEqual(self.get(self.direct, "/metrics")[0], 200)

    def test_no_log_has_an_invitation(self) -> None:
        self.assertEqual(self.get(self.plain, "/t/k7m2q9xw4d")[0], 301)
        self.assert_no_log_has_an_invitation()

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
    main(__doc__)

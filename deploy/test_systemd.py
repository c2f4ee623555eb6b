"""Has systemd check parlor.service, and runs the server with that unit's variables and signal.

Usage: python deploy/test_systemd.py PARLOR_BINARY
It needs systemd-analyze and the Python package websockets, and starts no service.
"""

import re
import subprocess

from processes import DEPLOY, TIMEOUT, Deployment, main


class Unit(Deployment):
    def setUp(self) -> None:
        super().setUp()
        text = (DEPLOY / "parlor.service").read_text()
        self.text = text.replace("=/usr/local/bin/parlor", f"={self.binary}")

    def test_systemd_has_no_complaint(self) -> None:
        unit = self.folder / "parlor.service"
        unit.write_text(self.text)
        command = ["systemd-analyze", "verify", "--recursive-errors=no", str(unit)]
        verdict = subprocess.run(command, capture_output=True, text=True, check=False)
        self.assertEqual(verdict.returncode, 0, verdict.stderr)
        self.assertNotIn("parlor.service", verdict.stderr)

    def test_the_database_is_in_the_state_folder_and_a_stop_is_clean(self) -> None:
        (name,) = re.findall(r"^StateDirectory=(.*)", self.text, re.MULTILINE)
        state = self.folder / name
        state.mkdir()
        text = self.text.replace("/var/lib", str(self.folder))
        variables = re.findall(r"^Environment=(\w+)=(.*)", text, re.MULTILINE)
        self.start_parlor(**dict(variables))
        self.parlor.terminate()
        self.assertEqual(self.parlor.wait(TIMEOUT), 0)
        files = sorted(file.name for file in state.iterdir())
        self.assertEqual(files, ["parlor.db", "parlor.db.lock"])


if __name__ == "__main__":
    main(__doc__)

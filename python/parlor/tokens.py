"""Keeps a bot's token, so that it is the same player each time that it is started."""

import os
from pathlib import Path
from urllib.parse import quote


class TokenFile:
    def __init__(self, host: str, port: int, name: str) -> None:
        folder = Path(os.environ.get("XDG_STATE_HOME") or Path.home() / ".local/state")
        self._path = folder / "parlor" / quote(f"{host} {port} {name}", safe="")

    def read(self) -> str | None:
        return self._path.read_text().strip() if self._path.exists() else None

    def write(self, token: str) -> None:
        self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._path.write_text(token)

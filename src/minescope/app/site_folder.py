"""The folder that a site is written to. Nothing in it that we did not write is ever touched."""

import json
from pathlib import Path

from minescope.app.errors import AppError

INVENTORY = ".minescope-site.json"


class SiteFolder:
    def __init__(self, path: Path) -> None:
        """Raises AppError unless the folder is absent, empty, or holds a site written earlier."""
        self._path = path
        self._ours = self._read_inventory() if path.exists() and any(path.iterdir()) else set()

    def write(self, files: dict[str, bytes]) -> None:
        """Replace the last release. What its owner added, such as .git or CNAME, stays."""
        for name in sorted(files.keys() - self._ours):
            if (self._path / name).exists():
                raise AppError(f"minescope did not write {self._path / name}. Move it away first.")
        self._path.mkdir(parents=True, exist_ok=True)
        # Listed first, so that an interrupted run can simply be repeated.
        self._write_inventory(self._ours | files.keys())
        for name in self._ours:
            (self._path / name).unlink(missing_ok=True)
        for name, content in files.items():
            (self._path / name).parent.mkdir(parents=True, exist_ok=True)
            (self._path / name).write_bytes(content)
        self._write_inventory(set(files))

    def _read_inventory(self) -> set[str]:
        try:
            listed = set(json.loads((self._path / INVENTORY).read_bytes())["files"])
        except (FileNotFoundError, ValueError, KeyError, TypeError):
            raise AppError(
                f"{self._path} holds files that minescope did not write. "
                "Choose a new or empty folder."
            ) from None
        # Only what is really inside the folder, whatever the inventory says.
        return listed & {path.relative_to(self._path).as_posix() for path in self._path.rglob("*")}

    def _write_inventory(self, names: set[str]) -> None:
        inventory = json.dumps({"version": 1, "files": sorted(names)}, indent=1)
        (self._path / INVENTORY).write_text(inventory)

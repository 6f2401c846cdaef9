"""The games that come with libtd."""

from pathlib import Path

from libtd._core import Rules
from libtd.values import Error


def built_in_folders() -> dict[str, Path]:
    return {folder.name: folder for folder in sorted(Path(__file__).with_name("rules").iterdir())}


def built_in(name: str) -> Rules:
    """The rules of "fords", "jellies" or "rimefield"."""
    folders = built_in_folders()
    if not isinstance(name, str) or name not in folders:
        raise Error(f"name must be one of {list(folders)}, not {name!r}")
    return Rules(folders[name])

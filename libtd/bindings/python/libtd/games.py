"""The games that come with libtd."""

from pathlib import Path

from libtd._core import Rules
from libtd.values import Error


def built_in_folders() -> dict[str, Path]:
    return {folder.name: folder for folder in sorted(Path(__file__).with_name("rules").iterdir())}


def refuse_a_name(path: Path) -> None:
    """`Rules` calls this, since a game's name is easily given where a path is due."""
    if (name := str(path)) in built_in_folders() and not path.exists():
        raise Error(
            f"rules: there is no file or folder {name!r}; for that game, give libtd.built_in({name!r})"
        )


def built_in(name: str) -> Rules:
    """The rules of "fords", "jellies" or "rimefield"."""
    folders = built_in_folders()
    if not isinstance(name, str) or name not in folders:
        raise Error(f"name must be one of {list(folders)}, not {name!r}")
    return Rules(folders[name])

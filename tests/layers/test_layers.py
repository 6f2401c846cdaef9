"""Includes run one way, and each dependency stays in its own corner."""

import re
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LAYERS = ["base", "map", "rules", "combat", "modes", "game", "files"]
# The other public headers are plain data, which every layer speaks in.
PUBLIC_HEADER_LAYERS = {
    "td/game.hpp": "game",
    "td/actions.hpp": "game",
    "td/files.hpp": "files",
    "td/script.hpp": "files",
    "td/td.hpp": "files",
}
HOMES = {
    "boost/": ("libtd/support/",),
    "SFML/": ("client/play/platform/",),
    "emscripten/": ("client/play/platform/",),
    "GLES3/": ("client/play/platform/",),
    "CLI/": ("client/", "bench/"),
    "epoxy/": ("client/play/platform/",),
    "glm/": ("client/play/",),
}
# Programs read their own files through this too, so that all files have the same tolerance.
SUPPORT = "libtd/support/"
LANES = "libtd/src/combat/lanes/"
DISPATCH = ("libtd/src/combat/phases.cpp", "libtd/src/combat/stores.cpp")
IMPURE = {"chrono", "ctime", "thread", "future", "iostream", "locale", "clocale", "random"}


def resolve(root, file, header):
    """The project's file that an include names, relative to the root; None for anyone else's."""
    folders = [file.parent] + [root / name for name in ("libtd/src", "libtd/include", "client", "")]
    folders += [root / "libtd/sim/include", root / "libtd/sim/src", root / SUPPORT]
    folders += [root / "tests"]
    for path in ((folder / header).resolve() for folder in folders):
        if path.is_file() and path.is_relative_to(root):
            return path.relative_to(root).as_posix()
    return None


def layer(path):
    match = re.match(r"libtd/src/(\w+)/", path)
    return match[1] if match else PUBLIC_HEADER_LAYERS.get(path.removeprefix("libtd/include/"))


def objection(source, header, target):
    is_public = re.match(r"libtd/(sim/)?include/", source)
    for prefix, homes in HOMES.items():
        if header.startswith(prefix) and not source.startswith(homes):
            return f"{prefix} belongs in {' or '.join(homes)}"
    if is_public and "/" in header and not header.startswith("td/"):
        return "a public header needs only td/ and the standard library"
    if source.startswith(("libtd/src/", "libtd/include/", SUPPORT)) and header in IMPURE:
        return "the library has no clock, threads, locale, printing or unseeded chance"
    if target is None:
        return None
    if source.startswith("libtd/") and not target.startswith("libtd/"):
        return "the library stands alone"
    if source.startswith(SUPPORT) and target.startswith("libtd/src/"):
        return "programs share the support library, so it must know nothing of the game"
    if target.startswith(LANES) and not source.startswith((LANES, *DISPATCH)):
        return "only the phase dispatch includes the lanes"
    if source.startswith("libtd/src/") and layer(source) in LAYERS:
        if target.startswith(("libtd/sim/", "libtd/src/capi/")):
            return "the core knows nothing of what is built on it"
        if layer(target) and LAYERS.index(layer(target)) > LAYERS.index(layer(source)):
            return f"{layer(source)} lies below {layer(target)}"
        return None
    for private in ("libtd/src/capi/", "libtd/src/", "libtd/sim/src/"):
        if target.startswith(private):
            is_own = source.startswith(private) and (layer(source) == layer(target))
            return None if is_own else "only the public API is open to it"
    return None


def violations(root):
    found = []
    for folder in ("libtd", "client", "bench", "docs"):
        for file in sorted((root / folder).rglob("*")):
            if file.suffix not in (".cpp", ".hpp", ".c", ".h") or "build" in file.relative_to(root).parts:
                continue
            source = file.relative_to(root).as_posix()
            text = file.read_text(encoding="utf-8")
            for header in re.findall(r'^\s*#\s*include\s*[<"]([^>"]+)', text, re.MULTILINE):
                if reason := objection(source, header, resolve(root, file, header)):
                    found.append(f"{source} includes {header}: {reason}")
    return found


class Layers(unittest.TestCase):
    def test_the_project_keeps_them(self):
        self.assertEqual("\n".join(violations(ROOT)), "")

    def test_every_folder_of_the_library_is_a_known_layer(self):
        folders = {path.name for path in (ROOT / "libtd/src").iterdir() if path.is_dir()}
        self.assertLessEqual(folders, {*LAYERS, "capi"})

    def test_planted_violations_are_found(self):
        for source, header, expected in [
            ("libtd/src/rules/a.cpp", "combat/state.hpp", "rules lies below combat"),
            ("libtd/src/rules/a.cpp", "../combat/state.hpp", "rules lies below combat"),
            ("libtd/src/modes/a.hpp", "td/game.hpp", "modes lies below game"),
            ("libtd/src/game/a.cpp", "boost/json.hpp", "belongs in libtd/support"),
            ("libtd/src/game/a.cpp", "chrono", "no clock"),
            ("libtd/src/capi/a.cpp", "combat/state.hpp", "only the public API"),
            ("libtd/sim/src/a.cpp", "combat/state.hpp", "only the public API"),
            ("libtd/include/td/a.hpp", "fmt/format.h", "a public header"),
            ("client/play/a.cpp", "../../libtd/src/combat/state.hpp", "only the public API"),
            ("client/play/ui/a.cpp", "SFML/Graphics.hpp", "belongs in client/play/platform"),
            ("libtd/support/json/a.cpp", "combat/state.hpp", "nothing of the game"),
            ("libtd/src/combat/effects/a.cpp", "combat/lanes/lanes.hpp", "only the phase dispatch"),
            ("bench/a.cpp", "combat/state.hpp", "only the public API"),
        ]:
            with self.subTest(source=source, header=header), tempfile.TemporaryDirectory() as name:
                root = Path(name).resolve()
                for path in ("libtd/src/combat/state.hpp", LANES + "lanes.hpp", "libtd/include/td/game.hpp", source):
                    (root / path).parent.mkdir(parents=True, exist_ok=True)
                    (root / path).write_text(f'#include "{header}"' if path == source else "")
                self.assertIn(expected, "\n".join(violations(root)))


if __name__ == "__main__":
    unittest.main()

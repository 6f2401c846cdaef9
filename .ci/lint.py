"""Runs the linters and type checkers; `./dev lint` and `./dev format` call it.

Most of clang-tidy's time goes on headers, so it reads each folder as one unit, the same that
TD_UNITY compiles. A unit that passed is skipped until one of the files that it reads changes.
"""

import argparse
import hashlib
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build" / "lint"
PASSED = BUILD / "passed"
WEB_BUILD = ROOT / "build" / "web"
WEB = ROOT / "client/play/platform/web"
WEB_TESTS = ROOT / "tests/web"
PYTHON = ROOT / "libtd/bindings/python"
PYTHON_PROGRAMS = [ROOT / "bench/environments.py", ROOT / "docs/examples/python/train.py"]
CODE_FOLDERS = ["libtd", "client", "bench", "tests", "docs"]
CLANG_TIDY = shutil.which("clang-tidy-22") or "clang-tidy-19"
# The analyzer's steps for a function. They take most of the time, so `./dev check analyzer` has many more.
ANALYZER_NODES = os.environ.get("TD_ANALYZER_NODES", "5000")
ANALYZER_BUDGET = ["-Xclang", "-analyzer-config", "-Xclang", f"max-nodes={ANALYZER_NODES}"]


@dataclass(frozen=True)
class Unit:
    """One run of the compiler, and the project's source files that it takes in."""

    file: Path
    flags: list[str]
    sources: list[Path]

    @property
    def name(self) -> str:
        folders = [source.parent for source in self.sources]
        path = self.sources[0] if self.file in self.sources else Path(os.path.commonpath(folders))
        return str(path.relative_to(ROOT))

    @property
    def checks(self) -> str:
        """What to leave out of .clang-tidy. The analyzer triples the time of a GoogleTest file."""
        is_test = self.name.startswith("tests") and not self.name.startswith("tests/reference")
        return "-bugprone-suspicious-include" + (",-clang-analyzer-*" if is_test else "")


def is_within(file: Path, places: list[Path]) -> bool:
    return any(file.is_relative_to(place) for place in places)


def code_files(places: list[Path]) -> list[Path]:
    files = (file for folder in CODE_FOLDERS for file in (ROOT / folder).rglob("*"))
    return sorted(
        file
        for file in files
        if file.suffix in (".cpp", ".hpp", ".c", ".h")
        and not {"build", "node_modules"} & set(file.relative_to(ROOT).parts)
        and is_within(file, places)
    )


def read_unit(entry: dict[str, str]) -> Unit:
    file = Path(entry["file"])
    words = shlex.split(entry["command"])
    sources = [file]
    if file.is_relative_to(ROOT / "build"):
        sources = [Path(name) for name in re.findall(r'#include "(.+)"', file.read_text())]
    return Unit(file, words[: words.index("-o")], [source.resolve() for source in sources])


def configure(build: Path, *options: str) -> list[Unit]:
    subprocess.run(
        ["cmake", *options, "-B", build, "--log-level=WARNING", "-DTD_UNITY=ON"]
        + ["-DCMAKE_CXX_COMPILER=clang++-19", "-DCMAKE_C_COMPILER=clang-19", "-DTD_WERROR=ON"]
        + ["--no-warn-unused-cli"],
        cwd=ROOT,
        check=True,
        stdout=subprocess.DEVNULL,
    )
    entries = json.loads((build / "compile_commands.json").read_text())
    units = {tuple(unit.sources): unit for unit in map(read_unit, entries)}
    return [unit for unit in units.values() if unit.sources]


def python_units(files: list[Path]) -> list[Unit]:
    """The extension module's, which is a CMake project of its own."""
    if not any(is_within(file, [PYTHON]) for file in files):
        return []
    options = [f"-DPython_EXECUTABLE={os.environ['TD_PYTHON']}", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON"]
    units = configure(BUILD / "python", "-S", str(PYTHON), "-G", "Ninja", *options)
    return [unit for unit in units if is_within(unit.sources[0], [PYTHON])]


def web_units(files: list[Path], built: set[Path]) -> list[Unit]:
    """Those of the files that only the browser's build has, with Emscripten's flags spelt out."""
    if all(file in built for file in files if file.suffix == ".cpp"):
        return []
    entries = json.loads((WEB_BUILD / "compile_commands.json").read_text())
    own = [unit for unit in map(read_unit, entries) if set(unit.sources) & (set(files) - built)]
    if not own:
        return []
    target = shlex.split(subprocess.check_output([own[0].flags[0], "--cflags", "-fwasm-exceptions"], text=True))
    return [Unit(unit.file, [unit.flags[0], *target, *unit.flags[1:]], unit.sources) for unit in own]


@cache
def digest(file: Path) -> bytes:
    return hashlib.sha256(file.read_bytes()).digest()


def fingerprint(unit: Unit) -> str:
    """Changes with all that clang-tidy's verdict depends on."""
    rule = subprocess.run(
        [*unit.flags, "-M", "-MT", "unit", unit.file], capture_output=True, text=True, check=False
    ).stdout
    inputs = [Path(name) for name in shlex.split(rule.replace("\\\n", " "))[1:]]
    settings = [folder / ".clang-tidy" for folder in unit.sources[0].parents]
    total = hashlib.sha256(repr((CLANG_TIDY, unit.flags, unit.checks, ANALYZER_NODES)).encode())
    for file in [*inputs, *filter(Path.exists, settings), Path(__file__)]:
        total.update(digest(file))
    return total.hexdigest()


def tidy(unit: Unit) -> bool:
    stamp = PASSED / fingerprint(unit)
    if stamp.exists():
        return True
    began = time.monotonic()
    # A merged unit lies in the build folder, so it would not find its own folder's settings.
    settings = next(filter(Path.exists, (up / ".clang-tidy" for up in unit.sources[0].parents)))
    result = subprocess.run(
        [CLANG_TIDY, "--quiet", f"--config-file={settings}", f"--checks={unit.checks}"]
        + [unit.file, "--", *unit.flags[1:], *ANALYZER_BUDGET, "-fno-caret-diagnostics"],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        check=False,
    )
    passed = result.returncode == 0
    verdict = f"{'ok  ' if passed else 'FAIL'} {unit.name} ({time.monotonic() - began:.0f} s)"
    print(verdict if passed else f"{verdict}\n{result.stdout}", flush=True)
    if passed:
        stamp.touch()
    return passed


def tidy_all(files: list[Path], jobs: int) -> bool:
    units = [unit for unit in configure(BUILD, "--preset", "release") if set(unit.sources) & set(files)]
    units += python_units(files)
    units += web_units(files, {source for unit in units for source in unit.sources})
    built = {source for unit in units for source in unit.sources}
    strays = [file for file in files if file.suffix in (".cpp", ".c") and file not in built]
    for file in strays:
        print(f"FAIL {file.relative_to(ROOT)}: no target builds it, so it cannot be checked")
    # The largest go first, so that no core waits at the end.
    units.sort(key=lambda unit: -sum(source.stat().st_size for source in unit.sources))
    PASSED.mkdir(exist_ok=True)
    with ThreadPoolExecutor(jobs) as pool:
        verdicts = list(pool.map(tidy, units))
    print(f"clang-tidy: {sum(verdicts)} of {len(verdicts)} units are clean")
    return all(verdicts) and not strays


def ruff(places: list[Path], reformat: bool) -> bool:
    steps = [["format"]] if reformat else [["format", "--check"], ["check"]]
    runs = [subprocess.run(["ruff", *step, "--quiet", *places], check=False) for step in steps]
    return all(run.returncode == 0 for run in runs)


def check_page(places: list[Path]) -> bool:
    """The page's JavaScript and its tests, and the script that makes the site."""
    tools = WEB_TESTS / "node_modules/.bin"
    commands = []
    if is_within(WEB, places) or is_within(WEB_TESTS, places):
        commands = [
            [tools / "eslint", "--config", WEB_TESTS / "eslint.config.js", WEB, WEB_TESTS],
            [tools / "tsc", "--project", WEB_TESTS],
            ["mypy", "--strict", "--cache-dir", BUILD / "mypy", WEB / "make_site.py"],
        ]
    return all([subprocess.run(command, cwd=ROOT, check=False).returncode == 0 for command in commands])


def check_package(places: list[Path]) -> bool:
    """The Python package, and the programs that use it."""
    if not is_within(PYTHON, places):
        return True
    mypy = [os.environ["TD_PYTHON"], "-m", "mypy", "--strict", "--cache-dir", BUILD / "mypy-package"]
    return subprocess.run([*mypy, "libtd", *PYTHON_PROGRAMS], cwd=PYTHON, check=False).returncode == 0


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev lint")
    parser.add_argument("places", nargs="*", type=Path, default=[ROOT], metavar="FOLDER")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--reformat", action="store_true", help="only reformat, in place")
    arguments = parser.parse_args()
    places = [place.resolve() for place in arguments.places]
    for place in places:
        if not code_files([place]):
            parser.error(f"there is no code in {place}")
    files = code_files(places)
    mode = ["-i"] if arguments.reformat else ["--dry-run", "--Werror"]
    formatted = subprocess.run(["clang-format-19", *mode, *files], check=False).returncode == 0
    tidied = arguments.reformat or tidy_all(files, arguments.jobs)
    typed = arguments.reformat or all([check_page(places), check_package(places)])
    return 0 if ruff(places, arguments.reformat) and formatted and tidied and typed else 1


if __name__ == "__main__":
    sys.exit(main())

"""Puts the compiled client, the page and the fonts together as a static site."""

import argparse
import base64
import hashlib
import json
import shutil
import subprocess
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
PAGE = HERE / "page"
WORKER = "service-worker.js"
# Latin-1, for prices, names and the like.
USUAL_LETTERS = "".join(map(chr, range(0x20, 0x100)))


def digest(*contents: bytes) -> str:
    return hashlib.sha256(b"".join(hashlib.sha256(part).digest() for part in contents)).hexdigest()[:12]


def integrity(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def letters_in_use(data: Path) -> str:
    code = [file for folder in ("model", "screens", "ui") for file in (HERE.parents[1] / folder).glob("*pp")]
    files = [*data.glob("text/*.json"), *data.glob("rules/**/*.json"), *data.glob("games/*/*.json"), *code]
    return "".join(sorted(set(USUAL_LETTERS).union(*(file.read_text("utf-8") for file in files))))


def cut_down(font: Path, letters: str, subset: str) -> bytes:
    """Of its names, only the copyright and the licence stay: the licence reserves the font's own."""
    with tempfile.TemporaryDirectory() as folder:
        result = Path(folder) / "font.ttf"
        codes = ",".join(f"{ord(letter):x}" for letter in letters)
        options = ["--no-hinting", "--layout-features=", "--name-IDs=0,13,14", "--notdef-outline"]
        subprocess.run([subset, font, *options, f"--unicodes={codes}", "-o", result], check=True)
        return result.read_bytes()


def make_site(arguments: argparse.Namespace) -> dict[str, bytes]:
    letters = letters_in_use(arguments.text)
    fonts = {
        f"font-{weight}.ttf": cut_down(font, letters, arguments.subset)
        for weight, font in enumerate(arguments.fonts)
    }
    release = {
        **{file.name: file.read_bytes() for file in sorted(PAGE.glob("*.js")) if file.name != WORKER},
        **fonts,
        "td.js": arguments.program.read_bytes(),
        "td.wasm": arguments.program.with_suffix(".wasm").read_bytes(),
        "icon.svg": (HERE.parents[2] / "td-play.svg").read_bytes(),
        "icon.png": (PAGE / "icon.png").read_bytes(),
    }
    whole_fonts = {
        f"fonts/{digest(font.read_bytes())}-{font.name}": font.read_bytes() for font in arguments.fonts
    }
    templates = {
        name: (PAGE / name).read_text("utf-8") for name in ("index.html", "manifest.webmanifest", WORKER)
    }
    folder = "release-" + digest(
        *release.values(), *whole_fonts.values(), *map(str.encode, templates.values())
    )
    site = {f"{folder}/{name}": content for name, content in release.items()}
    checksums = {url: integrity(content) for url, content in site.items()}
    site |= whole_fonts

    def asset(url: str) -> dict[str, object]:
        return {"url": url, "size": len(site[url])}

    assets = {
        "wasm": asset(f"{folder}/td.wasm"),
        "fonts": [asset(f"{folder}/{name}") for name in fonts],
        "wholeFonts": [asset(url) for url in whole_fonts],
    }
    for name, text in templates.items():
        text = text.replace("@folder@", folder).replace("@assets@", json.dumps(assets))
        text = text.replace('"@release@"', json.dumps(json.dumps({"folder": folder, "integrity": checksums})))
        site[name] = text.encode()
    site["licences.txt"] = b"\n\n".join(file.read_bytes() for file in arguments.licences)
    return site


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="replaced whole")
    parser.add_argument("--program", type=Path, required=True, help="td.js, with td.wasm beside it")
    parser.add_argument("--text", type=Path, required=True, help="the project's data folder")
    parser.add_argument("--subset", required=True, help="hb-subset")
    parser.add_argument("--fonts", type=Path, nargs="+", required=True, help="regular, and bold")
    parser.add_argument("--licences", type=Path, nargs="+", required=True)
    arguments = parser.parse_args()
    site = make_site(arguments)
    shutil.rmtree(arguments.folder, ignore_errors=True)
    for name, content in site.items():
        (arguments.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (arguments.folder / name).write_bytes(content)


if __name__ == "__main__":
    main()

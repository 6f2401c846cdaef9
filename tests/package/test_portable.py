"""Limits of other compilers and processors, as far as the compiler at hand can show them."""

import json
import os
import platform
import re
import tempfile
import unittest
from pathlib import Path

from support import ROOT, run

CMAKE = os.environ["CMAKE"]
MSVC_LITERAL_LIMIT = 16380

EMBEDDING_PROJECT = f"""cmake_minimum_required(VERSION 3.25)
project(embedding CXX)
include("{ROOT}/libtd/cmake/embed.cmake")
add_executable(print print.cpp)
target_compile_features(print PRIVATE cxx_std_20)
td_embed(print files ${{PROJECT_SOURCE_DIR}}/files)
"""
PRINT_FILES = """#include <embedded/files.hpp>
#include <iostream>
int main() {
    for (const auto& [name, text] : td::embedded::files) std::cout << name << '=' << text << ';';
}
"""


def longest_literal(source):
    """The length as spelt, with neighbouring literals taken as one."""
    literal = r'R"(\w*)\(.*?\)\1"|"(?:[^"\\\n]|\\.)*"'
    runs = re.finditer(rf"(?:(?:{literal})\s*)+", source, re.DOTALL)
    return max((len(found[0].encode()) for found in runs), default=0)


class Portable(unittest.TestCase):
    def assert_no_padding(self, *flags):
        strict = ["-std=c99", "-Wpadded", "-Wpedantic", "-Werror", "-ffreestanding", "-fsyntax-only"]
        include = ROOT / "libtd/include"
        run(os.environ["CC"], *strict, *flags, f"-I{include}", "-xc", "-", text="#include <td/td.h>\n")

    def test_no_c_struct_has_padding(self):
        self.assert_no_padding()

    @unittest.skipUnless(platform.machine() == "x86_64", "the flags are those of x86")
    def test_no_c_struct_has_padding_where_a_pointer_is_32_bits(self):
        self.assert_no_padding("-m32")
        # As on Windows, Arm and WebAssembly.
        self.assert_no_padding("-m32", "-malign-double")

    def test_a_large_file_is_embedded_whole_and_in_no_long_literal(self):
        files = {"a/empty.json": "", "large.json": json.dumps(["한;@x@\\"] * 9000, ensure_ascii=False)}
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            (folder / "files/a").mkdir(parents=True)
            for file, text in files.items():
                (folder / "files" / file).write_text(text, encoding="utf-8")
            (folder / "CMakeLists.txt").write_text(EMBEDDING_PROJECT)
            (folder / "print.cpp").write_text(PRINT_FILES)
            run(CMAKE, "-S", folder, "-B", folder / "out", "-GNinja")
            run(CMAKE, "--build", folder / "out")
            expected = "".join(f"{file}={text};" for file, text in files.items())
            self.assertEqual(run(folder / "out/print"), expected)
            header = next(folder.rglob("files.hpp")).read_text()
            self.assertLess(longest_literal(header), MSVC_LITERAL_LIMIT)

    def test_no_source_has_a_literal_too_long_for_msvc(self):
        for folder in ("libtd", "client", "bench"):
            for file in (ROOT / folder).rglob("*.[ch]pp"):
                self.assertLess(longest_literal(file.read_text(encoding="utf-8")), MSVC_LITERAL_LIMIT, file)

    def test_an_old_cmake_can_read_the_presets_and_so_say_which_version_is_needed(self):
        self.assertLessEqual(json.loads((ROOT / "CMakePresets.json").read_text())["version"], 3)


if __name__ == "__main__":
    unittest.main()

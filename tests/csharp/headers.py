"""Holds what Layout.cs printed against the C headers, as the C compiler lays them out.

Usage: headers.py LAYOUT_TEXT
"""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

INCLUDE = Path(__file__).parents[2] / "libtd/include"
# Where the C name would hide one of .NET's or of an engine's, or its own struct's.
RENAMED = {
    "td_statuses": "Status",
    "td_event": "GameEvent",
    "td_event_type": "GameEventType",
    "td_list": "KindList",
    "td_kind": "KindData",
    "td_path": "PathSpec",
    "td_wave": "WaveSpec",
    "td_format": "ReportFormat",
    "td_stage": "StageLength",
    "td_terrain": "Ground",
    "td_guard.guard": "Index",
}
SORTS = {
    "int32_t": "Int32",
    "td_status": "Int32",
    "uint32_t": "UInt32",
    "int64_t": "Int64",
    "uint64_t": "UInt64",
    "size_t": "UIntPtr",
    "double": "Double",
    "void": "Void",
}


def cc(*arguments):
    return subprocess.check_output(["cc", f"-I{INCLUDE}", *arguments], text=True)


def named(name):
    return RENAMED.get(name, name.removeprefix("td_"))


def sort_of(declaration):
    return "pointer" if "*" in declaration else SORTS[declaration.split()[0]]


def expected_lines(header):
    """Each as a format for printf, and its argument."""
    for name, body in re.findall(r"enum (td_\w+) \{(.*?)\}", header, re.S):
        values = re.findall(r"TD_\w+", body)
        prefix = os.path.commonprefix(values).rpartition("_")[0] + "_"
        for value in values:
            yield f"enum {named(name)} {value.removeprefix(prefix).removeprefix('ERROR_')} %d", value
    for name, body in re.findall(r"struct (td_\w+) \{(.*?)\}", header, re.S):
        yield f"struct {named(name)} %d", f"sizeof({name})"
        for declaration in body.split(";")[:-1]:
            member, length = re.search(r"(\w+)(\[\d+\]|)$", declaration).groups()
            own = RENAMED.get(f"{name}.{member}", member)
            yield (
                f"member {named(name)} {own} %d {sort_of(declaration)}{length}",
                f"offsetof({name}, {member})",
            )
    for result, name, arguments in re.findall(r'"default"\)\)\) (.+?) (td_\w+)\(([^)]*)\)', header):
        sorts = map(sort_of, [result, *(part for part in arguments.split(",") if part != "void")])
        yield f"function {name} {' '.join(sorts)}%.0d", "0"


def plain(text):
    return set(text.replace("_", "").lower().splitlines())


with tempfile.TemporaryDirectory() as scratch:
    lines = expected_lines(cc("-E", "-P", INCLUDE / "td/td.h"))
    calls = "".join(f'printf("{form}\\n", (int){value});\n' for form, value in lines)
    source, program = Path(scratch, "layout.c"), Path(scratch, "layout")
    source.write_text(f"#include <td/td.h>\n#include <stdio.h>\nint main(void) {{\n{calls}}}\n")
    cc(source, "-o", program)
    in_c = plain(subprocess.check_output([program], text=True))
in_csharp = plain(Path(sys.argv[1]).read_text())
for line in sorted(in_c ^ in_csharp):
    print("only in", "C: " if line in in_c else "C#:", line, file=sys.stderr)
print(f"{len(in_c & in_csharp)} structs, members, enumerators and functions agree")
sys.exit(in_c != in_csharp)

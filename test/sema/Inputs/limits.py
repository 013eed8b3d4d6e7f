"""limits.py FOLDER: writes sources at and past the checker's limits."""

import sys
from pathlib import Path


def many(count: int, text: str) -> str:
    """Repeats `text`, with @ as the repeat's number and $ as the next one."""
    return "".join(text.replace("@", str(i)).replace("$", str(i + 1)) for i in range(count))


def anonymous(depth: int) -> str:
    return "struct S {" + "union {" * depth + "int x;" + "};" * depth + "};"


SOURCES = {
    "repeated-at-limit": "constant char t[] = {[0 ... 4194304] = 1};",
    "anonymous-64": anonymous(64),
    "sparse-structs": f"struct S {{ {many(2000, 'int m@;')} }};\n"
    f"constant struct S t[] = {{ {many(2000, '{$},')} }};\n"
    "kernel void k(global int *out) { *out = t[*out].m0; }",
    "nested-ranges": "constant int t[700][700][700] = {[0 ... 699][0 ... 699][0 ... 699] = 1};",
    "many-ranges": many(2000, "constant int t@[] = {[0 ... 1048575] = @};\n"),
    "strings": f'constant char t[][2000] = {{[0 ... 999999] = "{"a" * 1999}"}};',
    "doubling": "struct S0 { int x; }; constant struct S0 c0 = {1};\n"
    + many(28, "struct S$ { struct S@ a, b; }; constant struct S$ c$ = {c@, c@};\n"),
    "copies": "struct S { int x[100000]; }; constant struct S c = {{[0 ... 99999] = 1}};\n"
    + many(2000, "constant struct S c@ = c;\n"),
    "cases": "void f(int x) { switch (x) {\n"
    + many(10000, "case @ * 4096 ... @ * 4096 + 4095:;\n") + "} }",
    "literals": f'#define S "{"a" * 1000000}"\nconstant char text[] = {"S " * 2000};',
    "long-prefix": f"kernel void {'k' * 10000}(global int *out) {{\n"
    + many(2000, "local int v@; v@ = *out; ^{ *out = 1; }();\n") + "}",
    "anonymous": anonymous(65),
}

folder = Path(sys.argv[1])
folder.mkdir()
for name, text in SOURCES.items():
    (folder / f"{name}.cl").write_text(text + "\n")

"""Writes kernels with very long chains into the folder that is named."""

import sys
from pathlib import Path


def many(count: int, text: str) -> str:
    """Repeats the text, with @ as a counter and $ as its successor."""
    return "".join(text.replace("@", str(i)).replace("$", str(i + 1)) for i in range(count))


def kernel(body: str, before: str = "") -> str:
    return f"{before}\nkernel void test(global int *out) {{ int a = out[1]; {body} }}\n"


LENGTH = 10_000
INPUTS = {
    "sum": kernel("*out = a" + " + a" * LENGTH + ";"),
    "commas": kernel("*out = (" + "a++, " * LENGTH + "a);"),
    "tests": kernel("if (a" + many(LENGTH, " && out[@]") + ") *out = 1;"),
    "truth": kernel("*out = a" + many(LENGTH, " || out[@]") + ";"),
    "conditionals": kernel("*out = " + many(LENGTH, "a == @ ? out[@] : ") + "0;"),
    "else-ifs": kernel(many(LENGTH, "if (a == @) *out = $; else ") + ";"),
    "nested": kernel("*out = " + "a ? a : abs(a + " * 100 + "a" + ")" * 100 + ";"),
    "records": kernel(
        "*out = ((global struct S0 *)out)->value;",
        many(LENGTH, "struct S@ { global struct S$ *next; int value; };"),
    ),
    "addresses": kernel(
        f"*out = !p{LENGTH};", "global void *p0;" + many(LENGTH, "global void *p$ = &p@;")
    ),
    "table": kernel("*out = table[a];", "constant char table[] = {" + "1, 2," * 40_000 + "};"),
    "islands": kernel(
        "*out = table[a];", "constant char table[] = {" + many(LENGTH, "[$00] = 1,") + "};"
    ),
    "members": kernel(
        "*out = wide.m1;", "constant struct {" + many(20_000, "char m@;") + "} wide = {1, 2};"
    ),
}

folder = Path(sys.argv[1])
folder.mkdir(parents=True, exist_ok=True)
for name, text in INPUTS.items():
    (folder / f"{name}.cl").write_text(text)

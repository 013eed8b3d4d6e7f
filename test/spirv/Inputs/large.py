"""Prints the source that the argument names. Each is at or past one of SPIR-V's limits."""

import sys
from collections.abc import Callable


def repeat(count: int, text: str) -> str:
    return "".join(text.replace("@", str(i)).replace("$", str(i + 1)) for i in range(count))


def kernel(body: str, before: str = "") -> str:
    return f"{before}\nkernel void test(global int *out) {{ int a = out[9]; {body} }}"


def table() -> str:
    return kernel(
        "out[0] = flat[a + 65531]; out[1] = flat[a + 69999]; out[2] = nested.rows[1][a + 65600];"
        "out[3] = nested.last; out[4] = *inside;\n// EXPECT: 65531 69999 65600 5 66000\n",
        "// ROUTES: direct\n#define ROW {" + repeat(70000, "@,") + "}\nconstant int flat[] = ROW;\n"
        "constant int *constant inside = &flat[66000];\n"
        "constant struct { char first; int rows[2][70000]; char last; }\n"
        "nested = {1, {ROW, ROW}, 5};",
    )


SOURCES: dict[str, Callable[[], str]] = {
    "table": table,
    "cases": lambda: kernel("switch (a) {" + repeat(17000, "case @: ") + "out[0] = 1; }"),
    "edges": lambda: kernel(repeat(33000, "if (out[0]) goto end; a = @;") + "end: out[1] = a;"),
    "ladder": lambda: kernel(
        repeat(1500, "if (out[0]) goto l@;") + repeat(1500, "l@: a += out[1];") + "out[2] = a;"
    ),
    "nesting": lambda: kernel(
        "S256 s = *(global S256 *)out;",
        "typedef int S0;" + repeat(256, "typedef struct { S@ m; } S$;"),
    ),
    "name": lambda: "kernel void " + "n" * 65536 + "(void) {}",
    "parameters": lambda: "kernel void test(" + repeat(255, "int p@,") + "int last) {}",
    "pointers": lambda: kernel(
        "struct S200 s = {0}; out[0] = !s.next;",
        "struct S0 { int value; };" + repeat(200, "struct S$ { struct S@ *next; };"),
    ),
    "variables": lambda: kernel(
        repeat(65536, "f(&v@);"),
        repeat(65536, "constant int v@ = 1;") + "void f(constant int *p) {}",
    ),
}

print(SOURCES[sys.argv[1]]())

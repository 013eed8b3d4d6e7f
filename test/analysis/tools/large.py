"""large.py SHAPE COUNT: writes a source with one fault and much other code."""

import sys
from typing import Callable

SYNC = "barrier(CLK_LOCAL_MEM_FENCE);"
WARNED = f"{SYNC} // expected-warning {{{{must be reached}}}}\n"
RACE = f"local int t[9999]; t[x] = 1; *out = t[x ^ 1]; {SYNC} // expected-warning {{{{race}}}}\n"
LOOP = "for (int i = 0; i < 1000; i++) "


def repeat(pattern: str, count: int) -> str:
    """In the pattern, @ counts from 0 and $ from 1."""
    lines = (pattern.replace("@", str(i)).replace("$", str(i + 1)) for i in range(count))
    return "\n".join(lines) + "\n"


def kernel(body: str, name: str = "test") -> str:
    return f"kernel void {name}(global int *out, int n) {{ int x = get_local_id(0);\n{body}}}\n"


def source(shape: str, count: int) -> str:
    tested = f"if (x) {WARNED}"
    shapes: dict[str, Callable[[], str]] = {
        "sum": lambda: kernel(f"x = x\n{repeat('+ out[@]', count)};{tested}"),
        "branches": lambda: kernel(repeat("if (n > @) { x += @; " + SYNC + " }", count) + tested),
        "arms": lambda: kernel(repeat("if (n == @) x += @; else", count) + f"x = 0; {tested}"),
        "cases": lambda: kernel(f"switch (n) {{ {repeat('case @: x += @;', count)} }} {tested}"),
        "returns": lambda: kernel(repeat("if (out[@]) return; " + SYNC, count) + tested),
        "rotation": lambda: kernel(
            repeat("int v$ = 0;", count) + "int v0 = 0; for (int i = 0; i < n; i++) {\n"
            + repeat("v@ = v$;", count) + f"v{count} = x; }} if (v0) {WARNED}"
        ),
        "array": lambda: kernel(
            f"int a[{count + 1}]; a[0] = x; if (a[0]) {WARNED}"
            + repeat("a[$] = n; if (a[$]) " + SYNC, count)
        ),
        "chain": lambda: f"void f0(int x) {{ {tested} }}\n"
        + repeat("void f$(int x) { f@(x ^ 1); }", count) + kernel(f"f{count}(x);"),
        "doubling": lambda: f"int f0(int x) {{ {tested} return x; }}\n"
        + repeat("int f$(int x) { return f@(f@(x)); }", count) + kernel(f"f{count}(x);"),
        "members": lambda: f"typedef struct {{ {repeat('int m@;', count)} }} S;\n"
        + repeat("void set@(S *s, int value) { s->m@ = value; }", count)
        + kernel(
            "S s;" + repeat("set@(&s, n); if (s.m@) " + SYNC, count)
            + f"set0(&s, x); if (s.m0) {WARNED}"
        ),
        "accesses": lambda: kernel(RACE + repeat("t[x] += t[x + 256 + @];", count)),
        "nests": lambda: "void f0(local int *t, int x) { t[x] = 0; }\n"
        + repeat(f"void f$(local int *t, int x) {{ {LOOP * 12} f@(t, x), f@(t, x); }}", count)
        + kernel(f"{RACE} f{count}(t, x);"),
        "kernels": lambda: f"void wait(int x) {{ {tested} }}\n"
        + repeat(kernel("wait(n);", "k@"), count) + kernel("wait(x);"),
    }
    return shapes[shape]()


if __name__ == "__main__":
    print(source(sys.argv[1], int(sys.argv[2])))

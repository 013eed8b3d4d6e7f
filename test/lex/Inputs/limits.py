"""Writes inputs that are just within, or far past, the preprocessor's limits into a folder."""
import sys
from pathlib import Path


def chain(first: str, step: str, count: int) -> str:
    return first + "".join(step.format(i + 1, i) for i in range(count))


def nested(opening: str, depth: int) -> str:
    return opening * depth + "1" + ")" * depth


DOUBLING = chain("#define M0\n", "#define M{0} M{1} M{1}\n", 60)

FILES = {
    "calls-512": "#define F(x) x\nconstant int a = " + nested("F(", 512) + ";",
    "condition-256": "#if " + nested("(", 256) + "\n#endif",
    "long-chain": chain("#define M0 1\n", "#define M{0} M{1}\n", 50000) + "enum { A = M50000 };",
    "long-condition": "#if 0" + " + 1" * 50000 + " != 50000\n#error\n#endif",
    "deep-groups": "#if 1\n" * 50000 + "#endif\n" * 50000,
    "long-string": '_Static_assert(sizeof "' + "x" * 70000 + '" == 70001, "");',
    "long-splices": "enum { " + "a\\\n" * 50000 + " };",
    "calls": "#define F(x) x\n" + nested("F(", 20000),
    "condition": "#if " + nested("(", 20000),
    "doubling": DOUBLING + "M60",
    "total": DOUBLING + "M20 " * 20,
    "pasting": "#define J(x) x##x\n#define D(x) J(x)\n" + nested("D(", 60),
    "quoting": "#define Q(x) #x\n#define S(x) Q(x)\n" + nested("S(", 60),
    "parameters": "#define F(" + ",".join(f"p{i}" for i in range(1025)) + ")",
    "self": '#include "self.cl"\n#include "self.cl"',
    "tree": "#if __INCLUDE_LEVEL__ < 60\n" + '#include "tree.cl"\n' * 2 + "#endif",
    "warnings": "#warning again\n" * 10010,
}

folder = Path(sys.argv[1])
folder.mkdir(parents=True)
for name, text in FILES.items():
    (folder / f"{name}.cl").write_text(text + "\n")

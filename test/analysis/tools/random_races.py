"""random_races.py SEED COUNT FILE OCLCC: compares oclcc's races with those of an exact run.

Each random kernel is a tree that can be written as OpenCL C, and run here for each work-item.
"""

import random
import re
import subprocess
import sys
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

SIZE = 8
CELLS = 64
# These mean the same in both languages, once `/` is read as `//`. No value is negative.
INDEXES = [
    "x", "x", "x", "x + i", "x + 8 * i", "x + 8", "x ^ 1", "x ^ i", "7 - x", "2 * x", "2 * x + 1",
    "x / 2", "(x + 1) % 8", "i", "0", "x + 8 * (i % 2)", "x * i", "x + j", "4 * x + j % 4",
]
CONDITIONS = ["x == 0", "x < 4", "x < i", "x >= i", "x % 2 == 0", "x == i", "i == 2", "x + j < 6"]
LOOPS = {
    "for (int @ = 0; @ < 2; @++)": [0, 1],
    "for (int @ = 0; @ < 12; @++)": list(range(12)),
    "for (int @ = 9; @ > 0; @ -= 3)": [9, 6, 3],
    "for (int @ = 4; @; @ /= 2)": [4, 2, 1],
}


@dataclass
class Statement:
    kind: str
    text: str = ""
    counter: str = ""
    body: list["Statement"] = field(default_factory=list)
    line: int = 0


def make_body(rng: random.Random, depth: int, is_whole: bool) -> list[Statement]:
    body = []
    for _ in range(rng.randint(1, 4)):
        kind = rng.choice(["read", "write", "barrier", "barrier", "if", "loop", "own loop"])
        if kind in ("read", "write"):
            body.append(Statement(kind, f"({rng.choice(INDEXES)}) % {CELLS}"))
        elif kind == "barrier" and is_whole:
            body.append(Statement(kind))
        elif kind == "if" and depth:
            condition = rng.choice(CONDITIONS)
            body.append(Statement(kind, condition, "", make_body(rng, depth - 1, False)))
        elif kind == "loop" and depth:
            inner = make_body(rng, depth - 1, is_whole)
            body.append(Statement(kind, rng.choice(list(LOOPS)), rng.choice("ij"), inner))
        elif kind == "own loop" and depth:
            body.append(Statement(kind, "", "j", make_body(rng, depth - 1, False)))
    return body


def write(body: list[Statement], lines: list[str]) -> None:
    for statement in body:
        statement.line = len(lines) + 1
        lines.append({
            "read": f"out[x] = cells[{statement.text}];",
            "write": f"cells[{statement.text}] = x;",
            "barrier": "barrier(CLK_LOCAL_MEM_FENCE);",
            "if": f"if ({statement.text}) {{",
            "loop": statement.text.replace("@", statement.counter) + " {",
            "own loop": "for (int j = x; j < 11; j += 4) {",
        }[statement.kind])
        if lines[-1].endswith("{"):
            write(statement.body, lines)
            lines.append("}")


# For each count of barriers and each cell: the work-item, whether it writes, and the line.
Accesses = dict[tuple[int, int], set[tuple[int, bool, int]]]


def run(body: list[Statement], names: dict[str, int], barriers: int, accesses: Accesses) -> int:
    for statement in body:
        if statement.kind == "barrier":
            barriers += 1
        elif "loop" in statement.kind:
            for count in LOOPS.get(statement.text, range(names["x"], 11, 4)):
                inner = names | {statement.counter: count}
                barriers = run(statement.body, inner, barriers, accesses)
        else:
            value = eval(statement.text.replace("/", "//"), {}, names)
            if statement.kind != "if":
                is_write = statement.kind == "write"
                accesses[barriers, value].add((names["x"], is_write, statement.line))
            elif value:
                run(statement.body, names, barriers, accesses)
    return barriers


def racing_lines(body: list[Statement]) -> set[int]:
    accesses: Accesses = defaultdict(set)
    for x in range(SIZE):
        run(body, {"x": x, "i": 1, "j": 0}, 0, accesses)
    return {
        line
        for cell in accesses.values()
        for item, writes, line in cell
        if any(other != item and (writes or other_writes) for other, other_writes, _ in cell)
    }


def main() -> None:
    lines: list[str] = []
    races = []
    for number in range(int(sys.argv[2])):
        body = make_body(random.Random(f"{sys.argv[1]} {number}"), 3, True)
        lines.append(f"__attribute__((reqd_work_group_size({SIZE}, 1, 1)))")
        lines.append(f"kernel void k{number}(global int *out, local int *cells) {{")
        lines.append("int x = get_local_id(0), i = 1, j = 0;")
        write(body, lines)
        lines.append("}")
        races.append(racing_lines(body))
    Path(sys.argv[3]).write_text("\n".join(lines) + "\n")
    command = [sys.argv[4], "-fsyntax-only", sys.argv[3]]
    log = subprocess.run(command, stderr=subprocess.PIPE, text=True, check=True).stderr
    warned = set(map(int, re.findall(r":(\d+):\d+: warning: race", log)))
    false = warned.difference(*races)
    missed = [min(kernel) for kernel in races if kernel and not kernel & warned]
    racy = sum(map(bool, races))
    print(f"{racy} kernels race; missed at lines {missed}; false at lines {sorted(false)}")
    # Races that show only in a long loop's middle rounds are not looked for.
    sys.exit(bool(false) or len(missed) > racy // 20 or not racy)


if __name__ == "__main__":
    main()

"""simulate.py SEED COUNT FOLDER OCLCC CC...: compares the checks with what work-items really do.

It writes random kernels that are also C, and runs each work-item of a group on the host. A call
that the work-items make unequally often, or with different ids, must get a warning. A call with an
error must run, and a call reported as out of range must never pass a valid id.
"""

from __future__ import annotations

import random
import re
import subprocess
import sys
from pathlib import Path

GROUP_SIZE = 8
HELPERS = 3
PRELUDE = f"""
#ifdef __OPENCL_VERSION__
#define SYNC(id) work_group_broadcast(0, id)
#define SIZED __attribute__((reqd_work_group_size({GROUP_SIZE}, 1, 1)))
#else
int printf(const char *, ...);
static int item;
#define SYNC(id) printf("%d %d\\n", __LINE__, (int)(id))
#define SIZED
#define kernel
#define get_local_id(d) item
#define get_global_id(d) (item + {2 * GROUP_SIZE})
#define get_local_size(d) {GROUP_SIZE}
#endif
typedef struct {{ int x, y, z[2]; }} Pair;
#define ID ((int)get_local_id(0))
#define GLOBAL_ID ((int)get_global_id(0))
#define SIZE ((int)get_local_size(0))
"""
LOCALS = "int a = n, b = 1, c = 2, t[4] = {n}; Pair s = {0, n}, u = {3};"


class Writer:
    def __init__(self, rng: random.Random, callees: list[str], places: list[str]) -> None:
        self.rng = rng
        self.callees = callees
        self.places = ["a", "b", "c", "t[0]", "t[1]", "s.x", "s.y", "s.z[1]", "u.x", *places]
        self.counters: list[str] = []
        self.labels = 0

    def place(self) -> str:
        if self.rng.random() < 0.1:
            return self.rng.choice(["t[@ & 3]", "s.z[@ & 1]"]).replace("@", self.value(0))
        return self.rng.choice(self.places)

    def value(self, depth: int = 2) -> str:
        rng = self.rng
        if not depth or rng.random() < 0.35:
            if rng.random() < 0.12:
                return rng.choice(["ID", "ID", "GLOBAL_ID"])
            number = str(rng.choice([0, 1, 2, 4, 7, 8, 16]))
            return rng.choice([self.place(), self.place(), number, number, "SIZE", *self.counters])
        forms = ["@ + @", "@ - @", "@ * @", "@ < @", "@ >= @", "@ == @", "@ && @", "@ ? @ : @"]
        forms += ["@ * 8", "@ / 8", "@ / SIZE", "@ % 4", "@ >> 2", "@ & ~7", "@ & @", "(char)@"]
        return f"({re.sub('@', lambda _: self.value(depth - 1), rng.choice(forms))})"

    def call(self) -> str:
        record = self.rng.choice("su")
        arguments = f"{self.value(1)}, &{self.rng.choice('bc')}, &{record}, s"
        return f"a = {self.rng.choice(self.callees)}({arguments});"

    def loop(self, depth: int) -> str:
        counter = f"i{len(self.counters)}"
        start, limit = (self.rng.choice(["0", "2", f"({self.value(1)} & 3)"]) for _ in range(2))
        self.counters.append(counter)
        body = self.block(depth - 1)
        self.counters.pop()
        return f"for (int {counter} = {start}; {counter} <= {limit}; {counter}++) {body}"

    def statement(self, depth: int) -> str:
        kinds = ["assign"] * 5 + ["sync", "sync", "copy"] + ["call"] * 2 * bool(self.callees)
        kinds += ["if", "if", "else", "switch", "loop", "loop", "goto", "leave"] * bool(depth)
        kind = self.rng.choice(kinds)
        if kind == "assign":
            return f"{self.place()} = {self.value()};"
        if kind == "sync":
            return f"\nSYNC({self.rng.choice(['0', self.value(1)])});\n"
        if kind == "copy":
            return self.rng.choice(["s = u;", "u = s;"])
        if kind == "call":
            return self.call()
        if kind == "loop":
            return self.loop(depth)
        if kind == "leave":
            exits = ["LEAVE;"] + ["break;", "continue;"] * 2 * bool(self.counters)
            return f"if ({self.value()}) {self.rng.choice(exits)}"
        value, first, second = self.value(), self.block(depth - 1), self.block(depth - 1)
        if kind == "goto":
            self.labels += 1
            label = f"l{self.labels}"
            return f"if ({value}) goto {label}; if ({self.value()}) {{ {first} {label}: {second} }}"
        if kind == "switch":
            return f"switch ({value}) {{ case 0: {first} case 1: {second} break; default: ; }}"
        return f"if ({value}) {first}" + f" else {second}" * (kind == "else")

    def block(self, depth: int, most: int = 3) -> str:
        return f"{{ {' '.join(self.statement(depth) for _ in range(self.rng.randint(1, most)))} }}"


def write_kernel(rng: random.Random, name: str) -> str:
    text = ""
    callees: list[str] = []
    for index in range(HELPERS):
        writer = Writer(rng, list(callees), ["*p", "q->x", "q->y", "r.x", "r.y"])
        body = writer.block(1, 4).replace("LEAVE", f"return {writer.value(1)}")
        callees.append(f"{name}_{index}")
        text += f"int {callees[-1]}(int n, int *p, Pair *q, Pair r) {{ {LOCALS} {body} "
        text += f"return {writer.value()}; }}\n"
    body = Writer(rng, callees, []).block(2, 10).replace("LEAVE", "return")
    # A function that no kernel calls would be checked by itself.
    unused = "".join(f"if (SIZE < 0) {callee}(0, &b, &s, s);" for callee in callees)
    size = rng.choice(["SIZED", ""])
    return f"{text}{size} kernel void {name}(int n) {{ {LOCALS} {unused} {body} }}\n"


def run_groups(source: Path, count: int, compiler: list[str]) -> list[list[dict[int, list[int]]]]:
    """For each work-group and each of its work-items, the ids passed on each line."""
    kernels = ", ".join(f"k{index}" for index in range(count))
    host = source.with_suffix(".c")
    host.write_text(
        f'#include "{source.name}"\nvoid (*kernels[])(int) = {{{kernels}}};\n'
        f"int main(void) {{ for (int i = 0; i < {count} * 4; i++) {{"
        f'for (item = 0; item < SIZE; item++) kernels[i / 4](i % 4 * 3), printf("item\\n");'
        'printf("group\\n"); } }'
    )
    program = source.with_suffix("")
    subprocess.run([*compiler, "-w", "-fwrapv", host, "-o", program], check=True)
    groups = []
    for group in subprocess.check_output([program], text=True).split("group\n")[:-1]:
        items: list[dict[int, list[int]]] = []
        for item in group.split("item\n")[:-1]:
            items.append({})
            for line, passed in map(str.split, item.splitlines()):
                items[-1].setdefault(int(line), []).append(int(passed))
        groups.append(items)
    return groups


def main() -> None:
    seed, count, source = sys.argv[1], int(sys.argv[2]), Path(sys.argv[3], "kernels.cl").resolve()
    source.parent.mkdir(exist_ok=True)
    kernels = [write_kernel(random.Random(f"{seed} {i}"), f"k{i}") for i in range(count)]
    source.write_text(PRELUDE + "".join(kernels))
    command = [sys.argv[4], "-cl-std=CL2.0", "-fsyntax-only", "-ferror-limit=0", "-Wall"]
    command.append(str(source))
    log = subprocess.run(command, stderr=subprocess.PIPE, text=True, check=False).stderr

    def reported(pattern: str) -> set[int]:
        return set(map(int, re.findall(rf":(\d+):\d+: {pattern}", log)))

    divergent: set[int] = set()
    ran: set[int] = set()
    ran_with_valid_id: set[int] = set()
    for items in run_groups(source, count, sys.argv[5:]):
        for line in {line for item in items for line in item}:
            ran.add(line)
            if any(item.get(line) != items[0].get(line) for item in items):
                divergent.add(line)
            if all(0 <= passed < GROUP_SIZE for item in items for passed in item.get(line, [])):
                ran_with_valid_id.add(line)
    # A helper's line may be out of range on one path and in range on another.
    lines = source.read_text().split("\n")
    starts = [n for n, text in enumerate(lines, 1) if re.search(r"^int k|kernel void", text)]
    in_kernel = {n for n in ran if "kernel void" in lines[max(s for s in starts if s < n) - 1]}
    warned = reported(".*(?:-Wdivergent|-Wlaunch|same condition)")
    out_of_range = reported(".*of range")
    problems = {
        "missed": divergent - warned,
        "an error, but never runs": reported("error") - ran,
        "out of range, but is not": out_of_range & ran_with_valid_id & in_kernel,
    }
    print(f"{len(ran)} calls ran, {len(divergent)} diverged, {len(warned & ran)} were warned of")
    for problem, found in problems.items():
        for line in sorted(found):
            print(f"{source}:{line}: {problem}")
    sys.exit(any(problems.values()) or not divergent or not out_of_range)


if __name__ == "__main__":
    main()

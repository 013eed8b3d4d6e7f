"""Writes random programs of the kind that the optimiser changes most: loops over private arrays,
structs by value, unions, and calls with pointers. The output is both a test for %execute and, with
-DON_HOST, a C program that prints that test's EXPECT line.

usage: programs.py SEED [COUNT]
"""
import random
import sys

PRELUDE = """\
#ifdef ON_HOST
#include <stdio.h>
typedef unsigned char uchar;
typedef unsigned short ushort;
typedef unsigned uint;
typedef unsigned long ulong;
typedef uint uint4 __attribute__((vector_size(16)));
#define global
#define kernel
#endif
typedef struct { uchar small; uint words[3]; ushort middle; ulong wide; } Record;
typedef union { uint words[4]; uchar bytes[16]; ushort pairs[8]; ulong wides[2]; uint4 all; } Mixed;
"""
EPILOGUE = """\
#ifdef ON_HOST
int main(void) {
    static uint out[1024];
    test(out);
    printf("// EX" "PECT:");
    for (int i = 0; i < %d; i++) printf(" 0x%%x", out[i]);
    return puts("") < 0;
}
#endif
"""
ARRAYS = {"list": 6, "record.words": 3, "other.words": 3, "mixed.words": 4, "mixed.bytes": 16,
          "mixed.pairs": 8, "mixed.wides": 2, "vector": 4, "given": 3, "first": 4, "second": 4}
SCALARS = ["x", "y", "record.small", "record.middle", "record.wide", "other.wide", "*pointer"]


class Function:
    """Writes one body. All arithmetic is unsigned and all indexes are in range."""

    def __init__(self, chance: random.Random, callees: list[str]) -> None:
        self.chance = chance
        self.callees = callees
        self.counters: list[str] = []
        self.label_count = 0
        # Only some functions have an index or a pointer that keeps a variable in memory.
        self.is_wild = chance.random() < 0.3

    def index(self, size: int) -> str:
        if self.is_wild and self.chance.random() < 0.1:
            return f"x % {size}"
        if self.counters and self.chance.random() < 0.7:
            counter = self.chance.choice(self.counters)
            return f"({counter} + {self.chance.randrange(4)}) % {size}"
        return str(self.chance.randrange(size))

    def place(self) -> str:
        if self.chance.random() < 0.35:
            return self.chance.choice(SCALARS)
        name, size = self.chance.choice(list(ARRAYS.items()))
        return f"{name}[{self.index(size)}]"

    def value(self, depth: int = 2) -> str:
        pick = self.chance.choice
        if not depth or self.chance.random() < 0.25:
            number = f"{pick([0, 1, 2, 8, 255, 0xff00, 0xffffffff, self.chance.getrandbits(32)])}u"
            return pick([f"(uint){self.place()}"] * 3 + [number] + self.counters[-1:])
        left, right = self.value(depth - 1), self.value(depth - 1)
        return pick([
            f"({left} {pick('+-*^&|')} {right})",
            f"({left} {pick('+-*^&|')} {right})",
            f"({left} {pick(['<<', '>>'])} {pick([1, 8, 16, 24, 31])})",
            f"(uint)((int){left} {pick(['>>', '/', '%'])} {pick([1, 4, 7])})",
            f"({left} {pick('/%')} ({right} | {pick([1, 16])}))",
            f"(uint)({pick(['uchar', 'short', 'signed char'])}){left}",
            f"(uint)({self.condition(depth - 1)})",
            f"({self.condition(depth - 1)} ? {left} : {right})",
        ])

    def condition(self, depth: int = 1) -> str:
        pick = self.chance.choice
        if self.counters and self.chance.random() < 0.3:
            return f"{pick(self.counters)} {pick(['==', '<', '!='])} {self.chance.randrange(4)}"
        cast = pick(["", "(int)"])
        test = f"{cast}{self.value(depth)} {pick(['<', '>=', '!=', '>'])} {cast}{self.value(0)}"
        if self.chance.random() < 0.3:
            return f"({test} {pick(['&&', '||'])} {self.value(0)} & 1)"
        return test

    def loop(self, depth: int) -> str:
        pick = self.chance.choice
        counter = f"i{len(self.counters)}"
        end = pick(["1", "2", "3", "4", "(y & 3)" if self.is_wild else "3"] + self.counters)
        hint = pick(["", "", "", "\n#pragma unroll\n", "\n#pragma unroll 1\n"])
        self.counters.append(counter)
        body = self.block(depth - 1)
        self.counters.pop()
        return pick([
            f"{hint}for (uint {counter} = 0; {counter} < {end}; {counter}++) {body}",
            f"{hint}for (uint {counter} = {end}; {counter}-- > 0;) {body}",
            f"{{ uint {counter} = 0; {hint}do {body} while (++{counter} < {end}); }}",
        ])

    def tangle(self, depth: int) -> str:
        """A cycle with two entrances."""
        self.label_count += 1
        name = f"t{self.label_count}"
        return (f"{{ uint {name} = 0; if ({self.condition()}) goto {name}_b;\n"
                f"{name}_a: {self.block(depth - 1)} {name}_b: {self.block(depth - 1)}\n"
                f"if (++{name} < 3) goto {name}_a; }}")

    def call(self) -> str:
        pick = self.chance.choice
        return (f"other = {pick(self.callees)}({pick(['record', 'other'])}, "
                f"{pick(['list', 'list + 2', 'mixed.words', 'record.words', 'given'])}, "
                f"{pick(['first', 'second'])}, second, {self.value(1)});")

    def statement(self, depth: int) -> str:
        pick = self.chance.choice
        roll = self.chance.random() if depth else self.chance.uniform(0.35, 1)
        if roll < 0.18:
            return self.loop(depth)
        if roll < 0.3:
            otherwise = pick(["", f"else {self.block(depth - 1)}"])
            return f"if ({self.condition()}) {self.block(depth - 1)} {otherwise}"
        if roll < 0.33:
            return (f"switch ({self.value(1)} & 3) {{ case 0: case 2: {self.block(0)} "
                    f"{pick(['', 'break;'])} case 1: {self.block(depth - 1)} }}")
        if roll < 0.35:
            return self.tangle(depth)
        if roll < 0.42 and self.counters:
            return f"if ({self.condition()}) {pick(['break', 'continue', 'break', 'goto done'])};"
        if roll < 0.47 and self.callees:
            return self.call()
        if roll < 0.55:
            choice = "y & 1 ? &y : list + 1" if self.is_wild else "pointer"
            return pick(["record = other;", "other = record;", "vector += mixed.all;",
                         "mixed.all = vector;", "other = (Record){0};", f"pointer = {choice};"])
        return f"{self.place()} {pick(['=', '+=', '^='])} {self.value()};"

    def block(self, depth: int, most: int = 3) -> str:
        count = self.chance.randint(most // 2, most)
        return "{\n" + "\n".join(self.statement(depth) for _ in range(count)) + "\n}"

    def write(self, name: str) -> str:
        hint = self.chance.choice(["", "", "__attribute__((always_inline)) inline",
                                   "__attribute__((noinline))"])
        return f"""\
static {hint} Record {name}(Record record, uint *given, global uint *first, global uint *second,
                            uint x) {{
    uint y = record.words[0], list[6] = {{x, 1, 2, 3}}, *pointer = &list[4];
    Record other = {{1, {{x, 3, 4}}, 5, 6}};
    Mixed mixed = {{{{7, y, 9, 10}}}};
    uint4 vector = mixed.all;
    {self.block(3, 6)}
done:
    for (int i = 0; i < 6; i++) x = x * 31 + list[i] + mixed.words[i % 4] + vector[i % 4];
    record.words[1] += x + y + other.words[2] + other.small + other.middle;
    record.wide ^= other.wide + other.words[0] + other.words[1];
    return record;
}}
"""


def main() -> None:
    chance = random.Random(int(sys.argv[1]))
    count = int(sys.argv[2]) if len(sys.argv) > 2 else 12
    print(PRELUDE)
    calls = []
    for case in range(count):
        names = [f"f{case}_{level}" for level in range(3)]
        for level, name in enumerate(names):
            print(Function(chance, names[:level]).write(name))
        memory = f"out + {count + 8 * case}"
        calls.append(f"""\
    {{
        uint given[3] = {{seed, 2, 3}};
        Record r = {names[-1]}((Record){{1, {{seed, 2}}}}, given, {memory},
                               {memory} + {chance.randrange(5)}, seed * {case});
        out[{case}] = r.small + r.words[0] * 3 + r.words[1] * 5 + r.words[2] * 7 + r.middle * 9 +
                      (uint)(r.wide >> 20) + given[0] * 11 + given[1] * 13 + given[2];
    }}""")
    print("kernel void test(global uint *out) {\n    uint seed = out[1023] + 0x9e3779b9u;")
    print("\n".join(calls) + "\n}")
    print(EPILOGUE % (9 * count))


main()

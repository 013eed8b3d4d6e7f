"""Writes a random test for %execute. The same seed gives the same test.

Each case is a function that returns a digest of some types and values; this program works out the
digests by itself. If `out[N]` is wrong, `--only N` writes that case alone.
"""

from __future__ import annotations

import argparse
import random
from dataclasses import dataclass, field

from expressions import Builder, Expression
from layouts import Leaf, fill, random_record
from values import TYPES, Type, Undefined

MOST_CASES = 1024  # the length of `out`
MOST_LEAVES = 24
FACTOR = 16777619
UNSIGNED = {1: "uchar", 2: "ushort", 4: "uint", 8: "ulong"}
PRELUDE = f"""#pragma OPENCL FP_CONTRACT OFF
#pragma OPENCL EXTENSION cl_khr_fp64 : enable

__attribute__((noinline)) uint mix_in(uint digest, ulong bits) {{
    return (digest * {FACTOR}u + (uint)bits) * {FACTOR}u + (uint)(bits >> 32);
}}
#define MIX_BYTES(space) \\
    __attribute__((overloadable, noinline)) \\
    uint mix_bytes(uint digest, space const void *start, int offset, int count) {{ \\
        for (int i = 0; i < count; i++) \\
            digest = mix_in(digest, ((space const uchar *)start)[offset + i]); \\
        return digest; \\
    }}
MIX_BYTES(private)
MIX_BYTES(constant)
MIX_BYTES(local)
"""


@dataclass
class Case:
    definitions: list[str] = field(default_factory=list)
    statements: list[str] = field(default_factory=list)
    digest: int = 0

    def mix(self, *numbers: int) -> None:
        for bits in numbers:
            self.digest = ((self.digest * FACTOR + bits) * FACTOR + (bits >> 32)) % 2**32

    def check_number(self, text: str, number: int) -> None:
        self.statements.append(f"digest = mix_in(digest, {text}); // {number}")
        self.mix(number)

    def check_value(self, value: Expression) -> None:
        self.statements.append(f"// {value.type.name} {value.values}")
        self.statements.append(f"digest = mix_value(digest, {value.text});")
        encoded = map(value.type.element.encode, value.values)
        self.mix(TYPES.index(value.type), *(int.from_bytes(data, "little") for data in encoded))

    def check_bytes(self, address: str, leaf: Leaf) -> None:
        data = b"".join(map(leaf.type.element.encode, leaf.values))
        arguments = f"{address}, {leaf.offset}, {len(data)}"
        self.statements.append(f"digest = mix_bytes(digest, {arguments});")
        self.mix(*data)


def mix_value_overload(of: Type) -> str:
    """Overloading makes the digest depend on the expression's type."""
    result = f"mix_in(digest, {TYPES.index(of)})"
    for lane in range(of.lanes):
        part = f"value.s{lane:x}" if of.lanes > 1 else "value"
        result = f"mix_in({result}, as_{UNSIGNED[of.element.size]}({part}))"
    head = f"__attribute__((overloadable)) uint mix_value(uint digest, {of.name} value)"
    return f"{head} {{ return {result}; }}"


def expression_case(rng: random.Random, _name: str) -> Case:
    builder = Builder(rng, rng.choice([0, 0.5, 1]))
    value = builder.any(rng.choice(TYPES), rng.randint(1, 3))
    case = Case(statements=builder.statements)
    case.check_value(value)
    return case


def assignment_case(rng: random.Random, _name: str) -> Case:
    builder = Builder(rng, 0.7)
    variable = builder.variable(builder.leaf(rng.choice(TYPES)), rng.choice(["", "", "volatile "]))
    for _ in range(3):
        try:
            builder.assign(variable, 1)
        except Undefined:
            continue
    case = Case(statements=builder.statements)
    case.check_value(variable)
    return case


def place_record(rng: random.Random, case: Case, record: str, name: str, leaves: list[Leaf]) -> str:
    """Puts the values in an object, by one of several ways, and returns that object."""
    parts = [(leaf.path, leaf.type.literal(leaf.values)) for leaf in leaves]
    initializer = "{" + ", ".join(f"{path} = {text}" for path, text in parts) + "}"
    way = rng.choice(["constant", "initialized", "assigned"])
    if way == "constant":
        case.definitions.append(f"constant {record} {name}_data = {initializer};")
        case.statements += [f"{record} object = {name}_data;"]
    elif way == "initialized":
        case.statements += [f"{record} object = {initializer};"]
    else:
        case.statements += [f"{record} object;", *(f"object{path} = {x};" for path, x in parts)]

    way = rng.choice([way, way, "passed", "indexed", "local"])
    if way == "passed":
        case.definitions.append(f"{record} {name}_pass(char c, {record} r) {{ return r; }}")
        case.statements += [f"{record} copy = {name}_pass(1, object);"]
        return "copy"
    if way == "indexed":
        case.statements += [f"{record} array[2];", "volatile int one = 1;", "array[one] = object;"]
        return "array[1]"
    if way == "local":
        case.statements += [f"local {record} *shared = memory;", "*shared = object;"]
        return "(*shared)"
    return f"{name}_data" if way == "constant" else "object"


def layout_case(rng: random.Random, name: str) -> Case:
    while True:
        case = Case()
        record = random_record(rng, name, 2, case.definitions)
        leaves = fill(rng, record, "", 0)
        if len(leaves) <= MOST_LEAVES and record.size <= 2048:
            break
    case.check_number(f"sizeof({record.name})", record.size)
    case.check_number(f"__alignof__({record.name})", record.alignment)
    holder = place_record(rng, case, record.name, name, leaves)
    for leaf in rng.sample(leaves, min(len(leaves), 4)):
        case.check_number(f"__builtin_offsetof({record.name}, {leaf.path[1:]})", leaf.offset)
        case.check_bytes(f"&{holder}", leaf)
        case.check_value(Expression(holder + leaf.path, leaf.type, leaf.values))
    return case


def write_test(seed: int, numbers: list[int]) -> None:
    print(f"// Generated with seed {seed}.\n// NEEDS: cl_khr_fp64\n{PRELUDE}")
    print("\n".join(map(mix_value_overload, TYPES)))
    makers = [expression_case] * 5 + [assignment_case] * 2 + [layout_case]
    for number in numbers:
        name = f"case_{number}"
        case = makers[number % len(makers)](random.Random(f"{seed} {number}"), name)
        print("", *case.definitions, f"// EXPECT: {case.digest}", sep="\n")
        head = f"__attribute__((noinline)) uint {name}(local void *memory) {{"
        print(head, "uint digest = 0;", *case.statements, "return digest;\n}", sep="\n    ")
    calls = [f"out[{index}] = case_{number}(memory);" for index, number in enumerate(numbers)]
    head = "\nkernel void test(global int *out) {"
    print(head, "local long16 memory[16];", *calls, sep="\n    ", end="\n}\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seed", type=int)
    parser.add_argument("--cases", type=int, default=160, help="how many; 160 by default")
    parser.add_argument("--only", type=int, metavar="N", help="write only this case")
    options = parser.parse_args()
    if not 0 < options.cases <= MOST_CASES:
        parser.error(f"--cases takes 1 to {MOST_CASES}")
    write_test(options.seed, list(range(options.cases)) if options.only is None else [options.only])


if __name__ == "__main__":
    main()

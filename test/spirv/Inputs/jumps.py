"""Prints a kernel whose functions jump at random, with the values that they must give."""

import random

FUNCTIONS, VARIABLES, STEPS = 24, 4, 60
MASK = 0xFFFFFFFF


def function(rng: random.Random, name: str) -> tuple[str, int]:
    size = rng.randint(3, 24)
    # Each block: variable written, two read, a constant, then where each remainder leads.
    blocks = [
        (
            [rng.randrange(VARIABLES) for _ in range(3)],
            rng.randrange(1, 99),
            [rng.randrange(size) for _ in range(rng.choice([1, 2, 2, 4]))],
        )
        for _ in range(size)
    ]
    lines = [f"static uint {name}(uint seed) {{", "uint steps = 0;"]
    lines += [f"uint v{i} = seed + {i};" for i in range(VARIABLES)]
    for label, ((target, left, right), constant, exits) in enumerate(blocks):
        lines.append(f"b{label}: v{target} = v{left} * 3 + (v{right} >> 1) + {constant};")
        if min(exits) <= label:
            lines.append(f"if (++steps > {STEPS}) goto done;")
        cases = " ".join(f"case {i}: goto b{to};" for i, to in enumerate(exits[1:], 1))
        lines.append(f"switch (v{target} % {len(exits)}) {{ {cases} }} goto b{exits[0]};")
    lines.append("done: return " + " ^ ".join(f"v{i}" for i in range(VARIABLES)) + "; }")

    values, label, steps = list(range(VARIABLES)), 0, 0
    while steps <= STEPS:
        (target, left, right), constant, exits = blocks[label]
        values[target] = (values[left] * 3 + (values[right] >> 1) + constant) & MASK
        steps += min(exits) <= label
        label = exits[values[target] % len(exits)]
    result = 0
    for value in values:
        result ^= value
    return "\n".join(lines), result


def main() -> None:
    rng = random.Random(1)
    for index in range(FUNCTIONS):
        text, result = function(rng, f"f{index}")
        print(f"{text}\n// EXPECT: {result:#x}")
    calls = "".join(f"out[{i}] = f{i}(out[999]);" for i in range(FUNCTIONS))
    print(f"// ROUTES: direct\nkernel void test(global int *out) {{ {calls} }}")


main()

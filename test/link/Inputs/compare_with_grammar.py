"""Makes instructions from the SPIR-V grammar, and checks which words the linker takes for ids."""

import json
import re
import subprocess
import sys
from pathlib import Path
from typing import Any, Iterator, NamedTuple

USUAL, WIDE, DEBUG = range(3)
EXT_INST, SPEC_CONSTANT_OP, SWITCH = 12, 52, 251
Words = list[tuple[str, int]]  # each with its role: n for a literal, i for an id, r for the result

SAMPLES: dict[str, Words] = {
    "IdResult": [("r", 1)],
    "LiteralString": [("n", 0x61616161), ("n", 0x61)],
    "PairIdRefIdRef": [("i", 1), ("i", 1)],
    "PairLiteralIntegerIdRef": [("n", 1), ("i", 1)],
    "MemoryAccess": [("n", 3), ("n", 16)],  # Volatile and Aligned
    "ImageOperands": [("n", 4), ("i", 1), ("i", 1)],  # Grad
    "LoopControl": [("n", 0x100), ("n", 4)],  # PartialCount
    "Decoration": [("n", 44), ("n", 16)],  # Alignment
    "ExecutionMode": [("n", 17), ("n", 1), ("n", 1), ("n", 1)],  # LocalSize
}
TYPE_AND_RESULT: Words = [("i", 1), ("r", 1)]


class Case(NamedTuple):
    name: str
    opcode: int
    words: Words
    variant: int = USUAL


def operand_lists(instruction: Any) -> Iterator[Words]:
    """The shortest form of the instruction, and a long one."""
    for repeats in {"?": 0, "*": 0}, {"?": 1, "*": 3}:
        words: Words = []
        for operand in instruction.get("operands", []):
            kind = operand["kind"]
            sample = SAMPLES.get(kind, [("i" if kind.startswith("Id") else "n", 1)])
            words += sample * repeats.get(operand.get("quantifier"), 1)
        yield words


def cases(headers: Path) -> Iterator[Case]:
    def read(name: str) -> Any:
        return json.loads((headers / f"{name}.grammar.json").read_text())["instructions"]

    for row in read("spirv.core"):
        name, opcode = row["opname"], row["opcode"]
        for words in operand_lists(row) if opcode not in (EXT_INST, SPEC_CONSTANT_OP) else []:
            yield Case(name, opcode, words)
            if re.search("AccessChain|Bitcast|CompositeExtract|Shuffle$|ToPtr$|ToU$", name):
                operation = [*TYPE_AND_RESULT, ("n", opcode), *words[2:]]
                yield Case("OpSpecConstantOp", SPEC_CONSTANT_OP, operation)
    for variant, grammar in (USUAL, "opencl.std.100"), (DEBUG, "opencl.debuginfo.100"):
        for row in read(f"extinst.{grammar}"):
            for words in operand_lists(row):
                words = [*TYPE_AND_RESULT, ("i", 1), ("n", row["opcode"]), *words]
                name = row["opname"] if variant == DEBUG else "OpExtInst"
                yield Case(name, EXT_INST, words, variant)
    yield Case("OpSwitch", SWITCH, [("i", 1), ("i", 1), ("n", 1), ("n", 1), ("i", 1)], WIDE)


def written_instructions(library: Path) -> set[str]:
    writer = "".join(path.read_text() for path in library.glob("spirv/*"))
    names = set(re.findall(r"\b(?:Spv(?=Op)|OpenCLDebugInfo100)(\w+)", writer))
    # The recipes of built-ins pass opcodes to macros without their prefix.
    tables = "".join(path.read_text() for path in library.glob("spirv/recipes*"))
    names.update(f"Op{name}" for name in re.findall(r"[(,] ?([A-Z]\w+)(?=[,)])", tables))
    assert {"OpFunction", "DebugScope", "OpRetainEvent"} <= names
    return names - {"OpNop"}  # which stands for no opcode


def main() -> None:
    program, headers, library = sys.argv[1:]
    all_cases = list(cases(Path(headers, "spirv/unified1")))
    lines = [
        [case.variant, (len(case.words) + 1) << 16 | case.opcode, *(w for _, w in case.words)]
        for case in all_cases
    ]
    text = "\n".join(" ".join(map(str, line)) for line in lines)
    answers = subprocess.check_output([program], input=text, text=True).splitlines()
    assert len(answers) == len(all_cases)

    written = written_instructions(Path(library))
    problems = []
    for case, answer in zip(all_cases, answers):
        is_left_out = answer == ("refused" if case.variant == DEBUG else "unknown")
        expected = "".join(role for role, _ in case.words)
        if answer != expected and (case.name in written or not is_left_out):
            problems.append(f"{case.name}: the grammar says '{expected}', the linker '{answer}'")
    if problems:
        sys.exit("\n".join(problems))


if __name__ == "__main__":
    main()

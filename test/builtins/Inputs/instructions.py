"""instructions.py TABLE: checks what each built-in becomes, against a table. No driver is needed.

The table's own head explains its notation.
"""

from __future__ import annotations

import itertools
import re
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass, field
from pathlib import Path
from typing import Iterator, NamedTuple

sys.path.insert(0, str(Path(__file__).parents[2] / "tools"))

from compiler import OCLCC, run  # noqa: E402
from declarations import read_declarations  # noqa: E402

# Every device with the full profile takes these.
CORE = set("Addresses Float16Buffer Int64 Int16 Int8 Kernel Linkage Vector16".split())
VARIABLE = re.compile(r"<(\w+)(?:\.(\d))?>")
SHOWN_DECORATIONS = {"BuiltIn", "FPRoundingMode", "SaturatedConversion"}


class Case(NamedTuple):
    result: str
    name: str
    parameters: list[str]
    expected: str


@dataclass
class Section:
    options: list[str]
    allowed: set[str]
    cases: list[Case] = field(default_factory=list)


def expand(line: str, variables: dict[str, list[str]]) -> Iterator[str]:
    names = list(dict.fromkeys(match[1] for match in VARIABLE.finditer(line)))
    for values in itertools.product(*(variables[name] for name in names)):
        chosen: dict[str, str] = dict(zip(names, values))

        def substitute(match: re.Match[str]) -> str:
            return chosen[match[1]].split(":")[int(match[2] or 0)].strip("'")

        yield VARIABLE.sub(substitute, line)


def read_case(line: str) -> Case:
    match = re.fullmatch(r"(.*?) ?(\w+)\((.*)\) -> (.*)", line)
    assert match, f"cannot read: {line}"
    return Case(match[1], match[2], match[3].split(", ") if match[3] else [], match[4])


def read_table(path: str) -> list[Section]:
    sections: list[Section] = []
    variables: dict[str, list[str]] = {}
    text = re.sub(r"(?m)^#.*", "", Path(path).read_text())
    for line in filter(None, re.sub(r"\n +", " ", text).split("\n")):
        if match := re.fullmatch(r"\[(.*)\](.*)", line):
            sections.append(Section(match[1].split(), CORE | set(match[2].split())))
        elif match := re.fullmatch(r"(\w+) = (.*)", line):
            variables[match[1]] = match[2].split()
        else:
            sections[-1].cases += map(read_case, expand(line, variables))
    return sections


def caller(case: Case, index: int) -> str:
    parameters: list[str] = []
    arguments = []
    for parameter in case.parameters:
        if parameter.startswith("="):
            arguments.append(parameter[1:])
        else:
            arguments.append(f"p{len(parameters)}")
            parameters.append(f"{parameter} {arguments[-1]}")
    action = "" if case.result == "void" else "return "
    call = f"{case.name}({', '.join(arguments)})"
    return f"{case.result} call_{index}({', '.join(parameters) or 'void'}) {{ {action}{call}; }}\n"


class Module:
    """Gives each function's body as nested expressions."""

    def __init__(self, assembly: str) -> None:
        self.claims: set[str] = set()
        self.bodies: dict[str, str] = {}
        self.texts: dict[str, str] = {}
        self.marks: dict[str, list[str]] = {}
        self.exports: dict[str, str] = {}
        self.function, self.parameter_count = "", 0
        self.lines = itertools.count()
        self.statements: dict[str, str] = {}
        for line in assembly.splitlines():
            words = re.sub(r" Aligned \d+", "", line).split()
            result, words = (words[0], words[2:]) if "=" in words else ("", words)
            self.read(result, words[0].removeprefix("Op"), words[1:])

    def read(self, result: str, op: str, operands: list[str]) -> None:
        if op in ("Capability", "Extension"):
            self.claims.add(operands[0].strip('"'))
        elif op == "Decorate" and operands[1] in SHOWN_DECORATIONS:
            self.marks.setdefault(operands[0], []).append(operands[-1])
        elif op == "Decorate" and operands[1] == "LinkageAttributes":
            self.exports[operands[0]] = operands[2].strip('"')
        elif op == "Constant":
            self.texts[result] = operands[1]
        elif op in ("ConstantNull", "Undef"):
            self.texts[result] = "0" if op == "ConstantNull" else "undefined"
        elif op == "ConstantComposite":
            self.texts[result] = "|".join(dict.fromkeys(self.texts[id] for id in operands[1:]))
        elif op == "Variable":
            self.texts[result] = self.marks.get(result, ["memory"])[0]
        elif op == "Function":
            self.function, self.parameter_count, self.statements = result, 0, {}
        elif op == "FunctionParameter":
            self.texts[result] = chr(ord("a") + self.parameter_count)
            self.parameter_count += 1
        elif op == "FunctionEnd":
            self.bodies[self.exports.get(self.function, "")] = "; ".join(self.statements.values())
        elif self.function and op not in ("Label", "Return"):
            self.read_statement(result, op, operands[1:] if result else operands)

    def read_statement(self, result: str, op: str, operands: list[str]) -> None:
        if op == "ExtInst":
            op, operands = operands[1], operands[2:]
        if result in self.marks:
            op += f"[{', '.join(sorted(self.marks[result]))}]"
        for operand in operands:
            self.statements.pop(operand, None)  # it is shown where it is used
        text = ", ".join(self.texts.get(operand, operand) for operand in operands)
        self.texts[result] = text if op == "ReturnValue" else f"{op}({text})"
        self.statements[result or f"line {next(self.lines)}"] = self.texts[result]


def check(section: Section, folder: str) -> Iterator[str]:
    source, binary = Path(folder, "calls.cl"), f"{folder}/calls.spv"
    pragma = "#ifdef cl_khr_fp16\n#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n#endif\n"
    source.write_text(pragma + "".join(map(caller, section.cases, itertools.count())))
    run(OCLCC, "-c", "-w", "-cl-ext=-all", *section.options, str(source), "-o", binary)
    command = ["spirv-dis", "--raw-id", "--no-header", binary]
    module = Module(subprocess.check_output(command, text=True))
    if excess := module.claims - section.allowed:
        yield f"{' '.join(section.options)}: the module claims {' '.join(sorted(excess))}"
    for index, case in enumerate(section.cases):
        body = module.bodies[f"call_{index}"]
        if not re.fullmatch(".*".join(map(re.escape, case.expected.split("..."))), body):
            yield f"{case.name}({', '.join(case.parameters)}): wanted {case.expected}, got {body}"


def main() -> None:
    sections = read_table(sys.argv[1])
    with tempfile.TemporaryDirectory() as folder:
        problems = [problem for section in sections for problem in check(section, folder)]
    names = {case.name for section in sections for case in section.cases}
    declared = read_declarations(shutil.which("clang-22") or "clang-19", ["-cl-std=CL2.0"])
    missing = {each.name for each in declared if "bfloat16" not in each.name} - names
    problems += [f"the table lacks {name}" for name in sorted(missing)]
    if problems:
        sys.exit("\n".join(problems))
    print(sum(len(section.cases) for section in sections), "calls of", len(names), "functions")


if __name__ == "__main__":
    main()

"""compare_overloads.py CLANG OCLCC: both compilers declare each built-in overload alike.

They must agree on its mangled name, its types and how they are passed.
"""

from __future__ import annotations

import re
import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[2] / "builtins" / "Inputs"))

from declarations import Declaration, program, read_declarations  # type: ignore # noqa: E402

# 1.2 has the pointers to named address spaces, and 2.0 the generic ones and the later functions.
LANGUAGES = [["-cl-std=CL1.2", "--target=spir"], ["-cl-std=CL2.0", "--target=spir64"]]
CLANG_OPTIONS = ["-O0", "-cl-no-stdinc", "-include", "opencl-c.h"]
HINTS = r"dso_local |dead_on_unwind |writable | noundef"  # these change no call's meaning


def called_functions(command: list[str], source: str) -> list[str]:
    """The declaration of the built-in that each function call_N calls."""
    command = [*command, "-w", "-c", "-emit-llvm", "-S", "-x", "cl", "-", "-o", "-"]
    text = re.sub(HINTS, "", subprocess.check_output(command, input=source, text=True))
    declared = re.findall(r"^declare ([^@]*@(\w+)\(.*\))", text, re.MULTILINE)
    lines = {name: line for line, name in declared}
    bodies = dict(re.findall(r"^define [^@]*@call_(\d+)\(([^}]*)", text, re.MULTILINE))
    return [lines[re.findall(r"@(_Z\w+)", bodies[str(i)])[-1]] for i in range(len(bodies))]


def is_converted(declaration: Declaration) -> bool:
    """oclcc calls the overload for uintptr_t instead, so that an int operand is not ambiguous."""
    return "atomic_uintptr_t *, ptrdiff_t" in str(declaration)


def main(clang: str, oclcc: str) -> None:
    seen: set[Declaration] = set()
    different = 0
    for options in LANGUAGES:
        declarations = [each for each in read_declarations(clang, options) if each not in seen]
        seen.update(declarations)
        source = program(declarations)
        ours = called_functions([oclcc, *options], source)
        theirs = called_functions([clang, *options, *CLANG_OPTIONS], source)
        assert len(ours) == len(theirs) == len(declarations)
        for declaration, our, their in zip(declarations, ours, theirs):
            if our != their and not is_converted(declaration):
                different += 1
                print(f"{declaration}\n  oclcc: {our}\n  Clang: {their}")
    print(f"{len(seen)} overloads, {different} different")


main(*sys.argv[1:])

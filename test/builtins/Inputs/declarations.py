"""The built-in functions that an installed Clang's opencl-c.h declares, and calls of them.

As a command, `declarations.py CLANG OPTIONS...` prints a program that calls each one with exactly
its parameter types and asserts its result type.
"""

from __future__ import annotations

import re
import subprocess
import sys
from typing import NamedTuple, Sequence

# Vendor extensions that oclcc does not offer.
VENDOR_EXTENSIONS = """
    cl_amd_media_ops cl_amd_media_ops2 cl_intel_device_side_avc_motion_estimation
    cl_intel_subgroup_buffer_prefetch
""".split()

# The header's own mistakes, which the specifications do not have.
MISTAKES = re.compile(
    r"intel_sub_group_block_write_ui\d*\(__read_only|intel_sub_group_block_\w+_ul16\("
)

DECLARATION = re.compile(r"^\s*([\w ]+?)\s+(\w+)\s*\(([^()]*)\)\s*$")
WORDS_BEFORE_A_TYPE = {"const", "unsigned", "__read_only", "__write_only", "__read_write"}


class Declaration(NamedTuple):
    result: str
    name: str
    parameters: tuple[str, ...]

    def __str__(self) -> str:
        return f"{self.result} {self.name}({', '.join(self.parameters)})"


def parameter_type(parameter: str) -> str:
    """Drops the parameter's name."""
    parameter = re.sub(r"\b(read_only|write_only|read_write)\b", r"__\1", parameter)
    words = parameter.replace("*", " * ").split()
    if len(words) > 1 and words[-1].isidentifier() and words[-2] not in WORDS_BEFORE_A_TYPE:
        words.pop()
    return re.sub(r"(.*)\[\d\]", r"__private \1 *", " ".join(words))


def read_declarations(
    clang: str, options: list[str], without: Sequence[str] = ()
) -> list[Declaration]:
    """`options` are Clang's, such as -cl-std=CL3.0; the target is spir64 unless they name one."""
    source = "".join(f"#undef {name}\n" for name in [*VENDOR_EXTENSIONS, *without])
    source = f"#include <opencl-c-base.h>\n{source}#include <opencl-c.h>\n"
    command = [clang, "--target=spir64", "-cl-no-stdinc", "-E", "-P", *options, "-x", "cl", "-"]
    text = subprocess.check_output(command, input=source, text=True)
    text = re.sub(r"^#.*|__attribute__\(\(\w+\)\)", "", text, flags=re.MULTILINE)
    declarations = []
    for statement in text.split(";"):
        match = DECLARATION.match(" ".join(statement.split()))
        if match and not match[1].startswith("typedef"):
            parameters = [] if match[3].strip() in ("", "void") else match[3].split(",")
            declarations.append(
                Declaration(match[1], match[2], tuple(map(parameter_type, parameters)))
            )
    if len(declarations) < 5000:
        sys.exit(f"error: only {len(declarations)} declarations were found in opencl-c.h")
    if not any(each.name == "get_fence" for each in declarations):
        # Without the generic space, the header's generic float atomics become private ones.
        declarations = [each for each in declarations if "(volatile atomic_" not in str(each)]
    return [each for each in dict.fromkeys(declarations) if not MISTAKES.search(str(each))]


def caller(declaration: Declaration, index: int, may_be_null: bool = False) -> str:
    """One line: a function named call_INDEX that passes its parameters on."""
    parameters = ", ".join(f"{kind} a{i}" for i, kind in enumerate(declaration.parameters))
    arguments = [f"a{i}" for i in range(len(declaration.parameters))]
    for i, kind in enumerate(declaration.parameters):
        if may_be_null and "*" in kind:
            arguments[i] = f"a{i} ? a{i} : 0"
    if "_clustered_" in declaration.name:
        arguments[-1] = "2u"  # a cluster's size is a constant
    call = f"{declaration.name}({', '.join(arguments)})"
    same = f"__builtin_types_compatible_p(__typeof__({call}), {declaration.result})"
    action = "" if declaration.result == "void" else "return "
    return (
        f"{declaration.result} call_{index}({parameters or 'void'}) "
        f'{{ _Static_assert({same}, "result type"); {action}{call}; }}'
    )


def program(declarations: list[Declaration], may_be_null: bool = False) -> str:
    """Compile it with -c, so that its functions are exported."""
    lines = ["#pragma OPENCL EXTENSION cl_khr_fp16 : enable"]
    lines += ["#pragma OPENCL EXTENSION cl_khr_fp64 : enable"]
    lines += [caller(each, index, may_be_null) for index, each in enumerate(declarations)]
    return "\n".join(lines)


if __name__ == "__main__":
    print(program(read_declarations(sys.argv[1], sys.argv[2:])))

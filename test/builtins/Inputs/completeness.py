"""completeness.py OPTIONS...: compiles and validates a call of each of Clang's built-ins.

OPTIONS are oclcc's. The declarations come from the newest Clang that is installed.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[2] / "tools"))

from compiler import OCLCC, run, validate  # noqa: E402
from declarations import Declaration, program, read_declarations  # noqa: E402

# Clang spells these differently. It lacks 3.1, whose functions it has as extensions of 3.0.
CLANG_OPTIONS = {"--target=spirv32": "--target=spir", "-cl-std=CL3.1": "-cl-std=CL3.0"}


def is_beyond_validator(declaration: Declaration) -> bool:
    """What OpenCL's SPIR-V environment allows, but some spirv-val does not: a level on OpImageWrite
    and, in Debian 12's, a work-group's clock and bfloat16. instructions.test pins the first two."""
    name = declaration.name
    if name.startswith("write_image"):
        return len(declaration.parameters) == 4
    return "bfloat16" in name or re.fullmatch("clock_read.*_work_group", name) is not None


def compile_calls(declarations: list[Declaration], options: list[str], folder: str) -> str:
    source, module = Path(folder, "calls.cl"), f"{folder}/calls.spv"
    # The run-time checks guard a pointer only if they know something of where it points.
    is_checked = any(each.startswith("-fsanitize=") for each in options)
    source.write_text(program(declarations, may_be_null=is_checked))
    run(OCLCC, "-c", "-Werror", *options, str(source), "-o", module)
    return module


def clang_options(options: list[str]) -> list[str]:
    result = [re.sub("^-cl-ext", "-Xclang=-cl-ext", CLANG_OPTIONS.get(o, o)) for o in options]
    return [each for each in result if not each.startswith(("--spirv-", "-f"))]


def check_ptx(clang: str, options: list[str], folder: str) -> None:
    """Clang's header is read with the features that the target has."""

    def features(*more: str) -> set[str]:
        text = subprocess.check_output([OCLCC, "-cl-std=CL3.0", *more, "-E", "-dM", os.devnull])
        return set(re.findall(r"#define ((?:cl_|__opencl_c_)\w+)", text.decode()))

    missing = sorted(features() - features(*options))
    declarations = read_declarations(clang, ["-cl-std=CL3.0"], missing)
    # The header declares some depth images' functions whatever the features.
    declarations = [each for each in declarations if "_depth_t" not in str(each)]
    module = compile_calls(declarations, options, folder)
    # For a virtual architecture, ptxas checks each instruction but makes no code, which is slow.
    run("ptxas", "-c", "-arch=compute_90", "-o", os.devnull, module)
    print(len(declarations), "declarations")


def main() -> None:
    clang, options = shutil.which("clang-22") or "clang-19", sys.argv[1:]
    with tempfile.TemporaryDirectory() as folder:
        if "--target=nvptx64" in options:
            return check_ptx(clang, options, folder)
        declarations = read_declarations(clang, clang_options(options))
        compile_calls(list(filter(is_beyond_validator, declarations)), options, folder)
        others = [each for each in declarations if not is_beyond_validator(each)]
        # Older validators take a module with a clock for a shader, which the others would not pass.
        clocks = [each for each in others if each.name.startswith("clock_read")]
        validate(compile_calls(clocks, options, folder))
        validate(compile_calls([each for each in others if each not in clocks], options, folder))
    print(len(declarations), "declarations")


if __name__ == "__main__":
    main()

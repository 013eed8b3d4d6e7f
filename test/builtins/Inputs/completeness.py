"""completeness.py OPTIONS...: compiles and validates a call of each of Clang's built-ins.

OPTIONS are oclcc's. The declarations come from the newest Clang that is installed.
"""

import re
import shutil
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
    source.write_text(program(declarations))
    run(OCLCC, "-c", "-Werror", *options, str(source), "-o", module)
    return module


def main() -> None:
    clang, options = shutil.which("clang-22") or "clang-19", sys.argv[1:]
    for_clang = [re.sub("^-cl-ext", "-Xclang=-cl-ext", CLANG_OPTIONS.get(o, o)) for o in options]
    for_clang = [each for each in for_clang if not each.startswith(("--spirv-", "-fbuiltin-"))]
    declarations = read_declarations(clang, for_clang)
    with tempfile.TemporaryDirectory() as folder:
        compile_calls(list(filter(is_beyond_validator, declarations)), options, folder)
        others = [each for each in declarations if not is_beyond_validator(each)]
        # Older validators take a module with a clock for a shader, which the others would not pass.
        clocks = [each for each in others if each.name.startswith("clock_read")]
        validate(compile_calls(clocks, options, folder))
        validate(compile_calls([each for each in others if each not in clocks], options, folder))
    print(len(declarations), "declarations")


if __name__ == "__main__":
    main()

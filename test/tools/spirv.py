"""%spirv [--target-env=ENV] [OPTIONS] FILE...: compiles, validates and prints the disassembly."""

import sys
import tempfile

from compiler import OCLCC, run, take_option, validate


def main() -> None:
    arguments = sys.argv[1:]
    environment = take_option(arguments, "target-env")
    with tempfile.TemporaryDirectory() as folder:
        module = f"{folder}/module.spv"
        run(OCLCC, *arguments, "-o", module)
        validate(module, environment)
        run("spirv-dis", "--no-color", module)


if __name__ == "__main__":
    main()

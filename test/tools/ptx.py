"""%ptx [OPTIONS] FILE...: compiles to PTX, assembles that if ptxas is there, and prints it."""

import shutil
import sys
import tempfile

from compiler import OCLCC, assemble, read_bytes, run


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        module = f"{folder}/module.ptx"
        run(OCLCC, "--target=nvptx64", *sys.argv[1:], "-o", module)
        # ptxas takes only whole programs.
        if shutil.which("ptxas") and not {"-c", "-create-library"} & {*sys.argv}:
            assemble(module)
        sys.stdout.buffer.write(read_bytes(module))


if __name__ == "__main__":
    main()

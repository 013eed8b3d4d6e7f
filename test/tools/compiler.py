"""What %verify, %spirv, %ptx and %execute share: their arguments, oclcc and the validators."""

from __future__ import annotations

import hashlib
import os
import re
import subprocess
import sys

OCLCC = os.environ["OCLCC"]
SPIRV_MAGIC = (0x07230203).to_bytes(4, sys.byteorder)
PTXAS_ARCHITECTURE = 90


def take_option(arguments: list[str], name: str, default: str = "") -> str:
    """Removes `--NAME=VALUE`, which is for the harness and not for oclcc, and returns VALUE."""
    for argument in arguments:
        if argument.startswith(f"--{name}="):
            arguments.remove(argument)
            return argument.partition("=")[2]
    return default


def read_test(arguments: list[str]) -> tuple[str, list[str]]:
    """Returns the path and the lines of the test, which is the last file among the arguments."""
    path = next((word for word in reversed(arguments) if os.path.isfile(word)), None)
    if not path:
        sys.exit("error: no argument names a file")
    with open(path, encoding="utf-8", errors="replace") as file:
        return path, file.read().split("\n")


def run(*command: str) -> None:
    if status := subprocess.call(command):
        sys.exit(f"error: exit status {status} from: {' '.join(command)}")


def read_bytes(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read()


def validate(module: str, environment: str = "") -> None:
    """Validates for the version that the module declares, unless an environment is given."""
    version = int.from_bytes(read_bytes(module)[4:8], sys.byteorder)
    run("spirv-val", "--target-env", environment or f"spv1.{version >> 8 & 0xff}", module)


def assemble(module: str) -> None:
    """Has ptxas check PTX. Its optimiser is left out, to save time."""
    text = read_bytes(module)
    target = re.search(rb"^\.target sm_(\d+)", text, re.MULTILINE)
    architecture = max(int(target[1]) if target else 0, PTXAS_ARCHITECTURE)
    # CI's builds make the same texts, and name a new folder in which to note those that passed.
    folder = os.environ.get("OCLCC_TEST_ASSEMBLED")
    note = folder and f"{folder}/{hashlib.sha256(text).hexdigest()}"
    if note and os.path.exists(note):
        return
    run("ptxas", f"-arch=sm_{architecture}", "-O0", module, "-o", os.devnull)
    if note:
        open(note, "wb").close()

"""The other system that scripts/test-system has built for, and how to run its programs."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
NAME = os.environ["OCLCC_TEST_SYSTEM"]
IS_WINDOWS = NAME == "windows"
EMULATOR = os.environ["OCLCC_TEST_EMULATOR"].split()
BUILD = Path(os.environ["OCLCC_TEST_BUILD"]).resolve()
INSTALLED = Path(os.environ["OCLCC_TEST_INSTALLED"]).resolve()  # the unpacked package
NATIVE = Path(os.environ["OCLCC_TEST_NATIVE"]).resolve()  # the command of this machine
SUFFIX = ".exe" if IS_WINDOWS else ""
KERNEL = "kernel void k(global int *out) { *out = VALUE; }\n"

Done = subprocess.CompletedProcess[bytes]


def program(name: str) -> list[str]:
    return [*EMULATOR, str(INSTALLED / "bin" / f"{name}{SUFFIX}")]


def own_spelling(path: Path) -> str:
    """An absolute path as the system's users write it."""
    return "Z:" + str(path).replace("/", "\\") if IS_WINDOWS else str(path)


def run(command: list[str], folder: Path, given: bytes = b"", **variables: str) -> Done:
    environment = {**os.environ, "SOURCE_DATE_EPOCH": "1000000000", **variables}
    return subprocess.run(
        command, cwd=folder, env=environment, input=given, capture_output=True, timeout=300
    )


class InFolder(unittest.TestCase):
    """Each test has a folder of its own, whose name no legacy code page can spell."""

    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory(prefix="oclcc é核𝜋 ")
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def write(self, name: str, text: str) -> Path:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    def succeed(self, command: list[str], given: bytes = b"", **variables: str) -> Done:
        done = run(command, self.folder, given, **variables)
        self.assertEqual(done.returncode, 0, done.stderr.decode(errors="replace"))
        return done

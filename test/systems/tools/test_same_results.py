"""The command gives the same modules and messages as this machine's, for the tests' kernels."""

import os
import re
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from system import EMULATOR, NATIVE, ROOT, program, run

# Those options of a test that need no other file and no plug-in.
OPTION = re.compile(
    r"(?<= )(?:-cl-[\w=.,+-]+|-D\w+(?:=\w+)?|-W[\w=-]+|-f(?:sanitize|launch|cl-|builtin|error-)"
    r"[\w=,-]*|-[cg])(?= |$)"
)
PARTS = "returncode", "stderr", "stdout"
PTX = "--target=nvptx64"
OUTPUTS = [["-O0"], [PTX, "-O2"], ["-O2", "-g"], [PTX, "-O0"]]


def outputs_for(path: Path) -> list[list[str]]:
    """An emulator is slow, so there each source gets one half of the outputs or the other."""
    if not EMULATOR or os.environ.get("OCLCC_TEST_ALL_OUTPUTS"):
        return OUTPUTS
    return OUTPUTS[:2] if len(path.name) % 2 else OUTPUTS[2:]


def differences(path: Path) -> tuple[int, list[str]]:
    """Returns how many modules were compared, and the commands whose results differ."""
    line = re.search(r"RUN:[^|\n]*", path.read_text(errors="replace"))
    options = OPTION.findall(line[0]) if line else []
    modules, differing = 0, []
    for output in outputs_for(path):
        arguments = [*options, *output, "-Wall", str(path.relative_to(ROOT)), "-o", "-"]
        native = run([str(NATIVE), *arguments], ROOT)
        other = run([*program("oclcc"), *arguments], ROOT)
        parts = [part for part in PARTS if getattr(native, part) != getattr(other, part)]
        if parts:
            differing.append(f"{', '.join(parts)} of: oclcc {' '.join(arguments)}")
        if "stderr" in parts:
            differing.append(other.stderr.decode(errors="replace")[:500])
        modules += bool(native.stdout)
        if not modules:  # a test of errors, which are the same for every output
            break
    return modules, differing


class SameResults(unittest.TestCase):
    def test_kernels(self) -> None:
        paths = sorted(ROOT.glob("test/*/*.cl"))
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            results = list(pool.map(differences, paths))
        modules = sum(count for count, _ in results)
        print(f"Compared the messages of {len(paths)} sources, and {modules} modules")
        differing = [command for _, commands in results for command in commands]
        self.assertFalse(differing, "\n" + "\n".join(differing))
        self.assertGreater(modules, len(paths))

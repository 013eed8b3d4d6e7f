"""run.py LIT BUILD [PATH...] [--execution] [LIT OPTIONS]: runs tests, and explains any skip."""

import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

TESTS = Path(__file__).resolve().parent.parent
# No driver has every extension and no build is of every kind; installing more cannot help that.
EXCUSED = re.compile(
    "valid, but not run: (?!no OpenCL driver)"
    "|Test does not support .*: sanitizers$|Test requires .*: release$"
)


def in_build(argument: str, build: Path) -> str:
    """lit finds a build's settings only from paths inside that build."""
    path = Path(argument).resolve()
    if path.exists() and path.is_relative_to(TESTS):
        return str(build / "test" / path.relative_to(TESTS))
    return argument


def execution_tests() -> list[str]:
    files = (path for path in TESTS.glob("*/*") if path.parent.name != "tools" and path.is_file())
    return sorted(str(path) for path in files if re.search(rb"RUN:.*%execute", path.read_bytes()))


def main() -> int:
    lit, build, given = sys.argv[1], Path(sys.argv[2]), sys.argv[3:]
    if "--execution" in given:
        given.remove("--execution")
        given += execution_tests()
    arguments = [in_build(argument, build) for argument in given]
    if all(argument.startswith("-") for argument in arguments):
        arguments.append(str(build / "test"))
    with tempfile.TemporaryDirectory() as folder:
        report = Path(folder, "report.json")
        options = ["--succinct", "--verbose", "--no-progress-bar", f"--output={report}"]
        status = subprocess.call([sys.executable, "-B", lit, *options, *arguments])
        if not report.exists():
            return status
        tests = json.loads(report.read_text())["tests"]

    tests = [test for test in tests if test["code"] != "EXCLUDED"]
    passed = [test for test in tests if test["code"] == "PASS"]
    skipped = [test for test in tests if test["code"] in ("UNSUPPORTED", "XFAIL")]
    for test in sorted(skipped, key=lambda test: str(test["name"])):
        reason = "known to fail" if test["code"] == "XFAIL" else test["output"].strip()
        print(f"skipped {test['name'].partition(':: ')[2]}: {reason}")
    if os.environ.get("OCLCC_TEST_NO_SKIPS"):
        allowed = [test for test in skipped if EXCUSED.match(test["output"])]
        if allowed != skipped:
            print("OCLCC_TEST_NO_SKIPS is set, so only the driver or the build excuses a test")
        skipped = allowed
    failed = len(tests) - len(passed) - len(skipped)
    print(f"{len(passed)} passed, {failed} failed, {len(skipped)} skipped")
    return 1 if failed or status else 0


if __name__ == "__main__":
    sys.exit(main())

"""The sources suit clang-cl, as far as one can tell without Microsoft's headers and libraries."""

import json
import re
import shlex
import subprocess
import unittest

from system import BUILD, IS_WINDOWS, ROOT

# What MinGW's headers have of POSIX, and Microsoft's lack.
POSIX = re.compile(
    r"#include <(unistd|dirent|pthread|strings|libgen|getopt|search|sys/\w+)\.h>"
    r"|\b(ssize_t|mode_t|pid_t|PATH_MAX|strn?casecmp|strtok_r|v?asprintf|mempcpy)\b"
)
NOT_FOR_WINDOWS = re.compile(r"lib/(system|llvm)/|tools/(oclcc/twin|compat/opencl_clang)")
MINGW_HEADERS = "/usr/share/mingw-w64/include"


def windows_commands() -> dict[tuple[str, ...], list[str]]:
    """The product's C files in the build, by their options for the preprocessor."""
    groups: dict[tuple[str, ...], list[str]] = {}
    for entry in json.loads((BUILD / "compile_commands.json").read_text()):
        if re.match(rf"{re.escape(str(ROOT))}/(lib|tools)/.*\.c$", entry["file"]):
            words = shlex.split(entry["command"])
            options = tuple(word for word in words if word.startswith(("-D", "-I")))
            groups.setdefault(options, []).append(entry["file"])
    return groups


if IS_WINDOWS:

    class ClangCl(unittest.TestCase):
        def test_syntax(self) -> None:
            own = subprocess.check_output(["clang-19", "-print-resource-dir"], text=True).strip()
            command = ["clang-19", "--driver-mode=cl", "--target=x86_64-pc-windows-msvc"]
            command += ["/Zs", "/std:c11", "/w", "/X", f"/I{ROOT}/lib", f"/I{ROOT}/include"]
            command += ["/clang:-fgnuc-version=12", "-D__declspec=__declspec"]  # for MinGW
            for folder in f"{own}/include", MINGW_HEADERS, f"{BUILD}/headers":
                command += ["-imsvc", folder]
            groups = windows_commands()
            self.assertTrue(groups)
            statuses = [subprocess.call([*command, *key, "--", *groups[key]]) for key in groups]
            self.assertFalse(any(statuses))

        def test_posix_stays_in_lib_system(self) -> None:
            paths = [*ROOT.glob("lib/**/*.[ch]"), *ROOT.glob("tools/**/*.[ch]")]
            uses = [
                f"{path}: {found[0]}"
                for path in paths
                if not NOT_FOR_WINDOWS.match(str(path.relative_to(ROOT)))
                for found in POSIX.finditer(path.read_text())
            ]
            self.assertEqual(uses, [])

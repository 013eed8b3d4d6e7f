"""%execute [--host=PROGRAM] [--prefix=NAME] [OPTIONS] FILE: runs a kernel built by each route.

If the kernel cannot run here, it adds the reason to the file that --not-run=FILE names. With
--server=SOCKET, a host that is already running runs it.
"""

from __future__ import annotations

import os
import re
import struct
import subprocess
import sys
import tempfile

from compiler import OCLCC, assemble, read_bytes, read_test, run, take_option, validate
from server import ask

DEFAULT_SPIRV_VERSION = "1.4"
# From 1.4 on, llvm-spirv leaves variables out of interface lists.
TRANSLATOR_SPIRV_VERSION = "1.3"
TRANSLATOR_EXTENSIONS = [
    "SPV_EXT_shader_atomic_float16_add",
    "SPV_EXT_shader_atomic_float_add",
    "SPV_EXT_shader_atomic_float_min_max",
    "SPV_INTEL_subgroups",
    "SPV_KHR_bit_instructions",
    "SPV_KHR_integer_dot_product",
    "SPV_KHR_linkonce_odr",
    "SPV_KHR_no_integer_wrap_decoration",
    "SPV_KHR_shader_clock",
    "SPV_KHR_subgroup_rotate",
    "SPV_KHR_uniform_group_instructions",
]
# As describe-driver prints it: "PTX", or the highest SPIR-V version. Empty with no driver.
DRIVER_FORMAT = os.environ.get("OCLCC_TEST_DRIVER_FORMAT", "")
ROUTE_OPTIONS = {
    "direct": ["-O0"],
    "optimized": ["-O2"],
    "llvm-optimized": ["-O2", "--optimizer=llvm"],
    "ptx": ["--target=nvptx64", "-O2"],
    "ptx-direct": ["--target=nvptx64", "-O0"],
}
HOST_DIRECTIVES = ["RANGE", "GLOBAL", "OFFSET", "KERNELS", "ARGUMENT"]


class Directives:
    """The test's `// NAME: text` comments, and its `// PREFIX-NAME: text` ones."""

    def __init__(self, lines: list[str], prefix: str) -> None:
        pattern = re.compile(rf"//\s*(?:{prefix}-)?([A-Z][A-Z-]*):(.*)")
        self.rows = [found.groups() for found in map(pattern.search, lines) if found]

    def lines(self, name: str) -> list[str]:
        return [text.strip() for row_name, text in self.rows if row_name == name]

    def words(self, name: str) -> list[str]:
        return " ".join(self.lines(name)).replace(",", " ").split()


def compile_by_route(route: str, arguments: list[str], module: str) -> None:
    version = DEFAULT_SPIRV_VERSION
    if DRIVER_FORMAT.startswith("1."):
        version = min(DRIVER_FORMAT, version)
    if route == "llvm":
        run(OCLCC, *arguments, "--target=spir64", "-emit-llvm", "-c", "-o", f"{module}.bc")
        options = [
            f"--spirv-max-version={min(version, TRANSLATOR_SPIRV_VERSION)}",
            "--spirv-ext=+" + ",+".join(TRANSLATOR_EXTENSIONS),
        ]
        run(os.environ["OCLCC_TEST_TRANSLATOR"], *options, f"{module}.bc", "-o", module)
    else:
        options = ROUTE_OPTIONS[route]
        run(OCLCC, f"--spirv-max-version={version}", *arguments, *options, "-o", module)


def ptx_has(features: list[str]) -> bool:
    """A test of what PTX lacks, such as pipes, names that in NEEDS."""
    if not features:
        return True
    command = [OCLCC, "--target=nvptx64", "-cl-std=CL3.0", "-E", "-dM", os.devnull]
    macros = subprocess.check_output(command, text=True).split()
    return all(feature in macros for feature in features if "-" not in feature)


def compile_modules(directives: Directives, arguments: list[str], folder: str) -> list[str]:
    """Checks a module of each route, and returns those in the driver's format."""
    modules, routes = [], directives.words("ROUTES")
    for route in os.environ["OCLCC_TEST_ROUTES"].split(","):
        is_ptx = route.startswith("ptx")
        if routes and ("ptx" if is_ptx else route) not in routes:
            continue
        if is_ptx and not ptx_has(directives.words("NEEDS")):
            continue
        module = f"{folder}/{route}.{'ptx' if is_ptx else 'spv'}"
        compile_by_route(route, arguments, module)
        if not is_ptx:
            validate(module)
        elif DRIVER_FORMAT != "PTX":
            assemble(module)
        if is_ptx == (DRIVER_FORMAT == "PTX"):
            modules.append(module)
    # A driver's build is the costly step, so equal modules run once.
    return list({read_bytes(module): module for module in modules}.values())


def expected_bits(word: str) -> int:
    if "." in word:
        return int(struct.unpack("I", struct.pack("f", float(word.rstrip("f"))))[0])
    return int(word, 0) & 0xFFFFFFFF


def check_output(printed: str, values: list[str], directives: Directives) -> list[str]:
    problems = []
    for index, word in enumerate(directives.words("EXPECT")):
        value = values[index] if index < len(values) else None
        if value is None or expected_bits(value) != expected_bits(word):
            problems.append(f"out[{index}] is {value}, not {word}")
    for text in directives.lines("PRINTS"):
        if text not in printed:
            problems.append(f"did not print: {text}")
    for text in directives.lines("PRINTS-NOT"):
        if text in printed:
            problems.append(f"printed: {text}")
    return problems


def driver_options(arguments: list[str], features: list[str]) -> str:
    """A language version from 2.0 on tells a driver to allow non-uniform work-groups."""
    if not any(re.match("-cl-std=CL[23]", argument) for argument in arguments):
        return ""
    if DRIVER_FORMAT == "PTX":
        return ""
    lists_features = any(feature.startswith("__opencl_c_") for feature in features)
    return "-cl-std=CL3.0" if lists_features else "-cl-std=CL2.0"


def run_modules(
    host: str, server: str, modules: list[str], options: str, directives: Directives
) -> None:
    """tools/host.h describes what the host takes and prints."""
    settings = [f"{name}={text}" for name in HOST_DIRECTIVES for text in directives.lines(name)]
    arguments = [f"OPTIONS={options}", *settings, *modules]
    answer, status = ask(server, arguments) if server and not host else None, 0
    if answer is None:
        command = [host or os.environ["OCLCC_TEST_HOST"], *arguments]
        done = subprocess.run(command, stdout=subprocess.PIPE, check=False)
        answer, status = done.stdout, done.returncode
    output = answer.decode(errors="replace")
    sections = output.split("\n#module\n")[1:]
    if status or len(sections) != len(modules):
        module = os.path.basename(modules[max(len(sections) - 1, 0)])
        sys.exit(f"{output}\nerror: the host failed on {module} with status {status}")
    problems = []
    for module, section in zip(modules, sections):
        printed, _, values = section.partition("\n#out ")
        if module == modules[0]:
            print(printed)
        for problem in check_output(printed, values.split(), directives)[:20]:
            problems.append(f"error: {os.path.basename(module)}: {problem}")
    if problems:
        sys.exit("\n".join(problems))


def why_not_run(modules: list[str], directives: Directives, features: list[str]) -> str:
    if not DRIVER_FORMAT:
        return "no OpenCL driver takes SPIR-V"
    lacking = [feature for feature in directives.words("NEEDS") if feature not in features]
    if lacking and DRIVER_FORMAT != "PTX":  # there, oclcc itself provides the features
        return f"the driver lacks {', '.join(lacking)}"
    for fault in directives.lines("DRIVER-FAULT"):
        driver, _, reason = fault.partition(" ")
        if driver in features:
            return f"a fault of the driver: {reason}"
    return "" if modules else "none of the chosen routes suits it"


def main() -> None:
    arguments = sys.argv[1:]
    host = take_option(arguments, "host")
    not_run_file = take_option(arguments, "not-run")
    server = take_option(arguments, "server")
    prefix = take_option(arguments, "prefix")
    directives = Directives(read_test(arguments)[1], prefix)
    if not (host or directives.lines("EXPECT") or directives.lines("PRINTS")):
        sys.exit("error: the test has no EXPECT or PRINTS line")
    features = os.environ.get("OCLCC_TEST_DRIVER_FEATURES", "").split()
    with tempfile.TemporaryDirectory() as folder:
        modules = compile_modules(directives, arguments, folder)
        if reason := why_not_run(modules, directives, features):
            with open(not_run_file, "a", encoding="utf-8") as file:
                print(reason, file=file)
        else:
            options = driver_options(arguments, features)
            run_modules(host, server, modules, options, directives)


if __name__ == "__main__":
    main()

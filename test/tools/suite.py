"""Finds the tools and the driver, and gives lit its features and substitutions."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

import lit.formats  # type: ignore
import lit.Test  # type: ignore
import lit.TestRunner  # type: ignore
from server import Server

TOOLS = Path(__file__).resolve().parent
# The feature that each route needs. llvm-optimized and ptx-direct run only on request.
ROUTES = {
    "direct": "",
    "optimized": "",
    "llvm": "llvm-spirv",
    "llvm-optimized": "llvm-spirv",
    "ptx": "ptxas",
    "ptx-direct": "ptxas",
}
USUAL_ROUTES = ["direct", "optimized", "llvm", "ptx"]
PROGRAMS = "clang-19 clang-22 c++ make meson ninja pkg-config dpkg-deb ptxas nvim ocloc".split()
SERVER = Server()
KEPT_VARIABLES = re.compile(r"HOME$|CI$|OCLCC_TEST_|OCL_ICD_|POCL_|CCACHE_|[A-Z]+SAN_")


class Format(lit.formats.ShTest):  # type: ignore
    """Shell tests that know their own program, and that do not pass if a kernel did not run."""

    def execute(self, test: Any, lit_config: Any) -> Any:
        program = Path(test.suite.exec_root, "programs", *test.path_in_suite).with_suffix("")
        not_run = Path(f"{lit.TestRunner.getTempPaths(test)[1]}.not-run")
        not_run.unlink(missing_ok=True)
        execute = [*python_tool("execute"), f"--not-run={not_run}"]
        runs_kernels = b"%execute" in Path(test.getSourcePath()).read_bytes()
        if runs_kernels and "driver" in test.config.available_features:
            execute.append(f"--server={SERVER.address(test.config.environment)}")
        substitutions = [
            (r"%program\b", shlex.quote(str(program))),
            (r"%execute\b", shlex.join(execute)),
        ]
        result = lit.TestRunner.executeShTest(test, lit_config, True, substitutions)
        if result.code == lit.Test.PASS and not_run.exists():
            reasons = "; ".join(dict.fromkeys(not_run.read_text().splitlines()))
            return lit.Test.Result(lit.Test.UNSUPPORTED, f"valid, but not run: {reasons}")
        return result


def python_tool(name: str) -> list[str]:
    return [sys.executable, "-S", str(TOOLS / f"{name}.py")]


def tools_prefix() -> Path:
    """Where scripts/test puts what it gets from conda-forge."""
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    return Path(os.environ.get("OCLCC_TEST_PREFIX") or cache / "oclcc/test-tools")


def set_environment(config: Any) -> None:
    environment = config.environment
    environment.update(item for item in os.environ.items() if KEPT_VARIABLES.match(item[0]))
    folders = [config.llvm_bin, Path(config.filecheck).resolve().parent, tools_prefix() / "bin"]
    folders += [f"{tools_prefix()}-ptxas/bin", f"{tools_prefix()}-ocloc/usr/bin"]
    environment["PATH"] = os.pathsep.join([*map(str, filter(None, folders)), environment["PATH"]])
    environment["OCLCC"] = f"{config.build_root}/bin/oclcc"
    environment["OCLCC_TEST_HOST"] = f"{config.test_exec_root}/programs/tools/run-kernel"
    environment["OCLCC_CACHE"] = "0"
    environment["PYTHONPYCACHEPREFIX"] = f"{config.test_exec_root}/python-cache"
    environment.setdefault("POCL_CACHE_DIR", f"{config.test_exec_root}/driver-cache")
    # A sanitizer's usual exit status is 1, which would pass for an error in the source.
    environment.setdefault("ASAN_OPTIONS", "exitcode=99")
    environment.setdefault("UBSAN_OPTIONS", "halt_on_error=1:print_stacktrace=1:exitcode=99")
    environment.setdefault("LSAN_OPTIONS", f"suppressions='{TOOLS}/leaks.txt':print_suppressions=0")


def find_driver(config: Any, lit_config: Any) -> None:
    """Prefers an installed driver to the one under the tools' prefix."""
    probe = f"{config.test_exec_root}/programs/tools/describe-driver"
    if not os.path.exists(probe):
        lit_config.fatal("build the target test-programs first")
    fetched = {"OCL_ICD_VENDORS": str(tools_prefix() / "etc/OpenCL/vendors")}
    for change in [dict[str, str](), fetched]:
        environment = {**config.environment, **change}
        done = subprocess.run([probe], env=environment, capture_output=True, text=True, check=False)
        if done.returncode == 0:
            name, accepted, features = done.stdout.splitlines()[-3:]
            config.environment.update(
                change, OCLCC_TEST_DRIVER_FORMAT=accepted, OCLCC_TEST_DRIVER_FEATURES=features
            )
            config.available_features.update(features.split())
            config.available_features.add("ptx-driver" if accepted == "PTX" else "driver")
            print(f"Driver: {name}, {accepted if accepted == 'PTX' else f'SPIR-V {accepted}'}")
            return
    print("Driver: none that takes SPIR-V")


def find_tools(config: Any) -> None:
    features = config.available_features
    for tool in PROGRAMS:
        if shutil.which(tool, path=config.environment["PATH"]):
            features.add(tool)
    if Path(config.build_root, "bin/oclcc-lsp").exists():
        features.add("lsp")
    if config.sanitize:
        features.add("sanitizers")
    if "Rel" in config.build_type:
        features.add("release")
    if config.llvm_major:
        features.update(["llvm", f"llvm-{config.llvm_major}"])
        translator = f"llvm-spirv-{config.llvm_major}"
        if path := shutil.which(translator, path=config.environment["PATH"]):
            features.add("llvm-spirv")
            config.environment["OCLCC_TEST_TRANSLATOR"] = path


def choose_routes(config: Any, lit_config: Any) -> None:
    features = {"", *config.available_features}
    available = [name for name, needed in ROUTES.items() if needed in features]
    asked = config.environment.get("OCLCC_TEST_ROUTES")
    routes = asked.split(",") if asked else [name for name in USUAL_ROUTES if name in available]
    if missing := [route for route in routes if route not in available]:
        lit_config.fatal(f"no route '{missing[0]}'; this build has {', '.join(available)}")
    config.environment["OCLCC_TEST_ROUTES"] = ",".join(routes)
    lacking = [ROUTES[name] for name in USUAL_ROUTES if name not in available]
    if lacking and os.environ.get("OCLCC_TEST_NO_SKIPS") and not asked:
        lit_config.fatal(f"OCLCC_TEST_NO_SKIPS is set, but a route lacks {lacking[0]}")
    why = f" (others need {' and '.join(lacking)})" if lacking else ""
    print(f"Routes: {', '.join(routes)}{why}", flush=True)


def add_substitutions(config: Any) -> None:
    flags = shlex.split(config.c_flags)
    if config.sanitize:
        flags.append(f"-fsanitize={config.sanitize}")
    commands = {
        "oclcc": [config.environment["OCLCC"]],
        "layer": [f"{config.build_root}/lib/liboclcc-layer.so"],
        "run": [f"{config.build_root}/bin/oclcc-run"],
        "lsp": [f"{config.build_root}/bin/oclcc-lsp"],
        "{source}": [str(TOOLS.parent.parent)],
        "{build}": [config.build_root],
        "{programs}": [f"{config.test_exec_root}/programs"],
        "{cmake}": [config.cmake],
        "{spirv-headers}": [config.spirv_headers],
        "python": [sys.executable],
        "cc": [config.c_compiler, *flags],
        "cxx": ["c++", *flags],
        "llvm-spirv": [config.environment.get("OCLCC_TEST_TRANSLATOR", "llvm-spirv")],
    }
    for tool in "verify", "spirv", "ptx":
        commands[tool] = python_tool(tool)
    for name, words in commands.items():
        config.substitutions.append((re.escape(f"%{name}"), shlex.join(words)))


def configure(config: Any, lit_config: Any) -> None:
    # lit does not quote %t and %s, so `rm -rf %t` would remove something else.
    for path in str(TOOLS), config.build_root:
        if found := re.search(r"[^\w./+@-]", path):
            lit_config.fatal(f"the tests cannot run under '{path}', because of its '{found[0]}'")
    config.name = "oclcc"
    config.test_format = Format()
    config.suffixes = [".cl", ".c", ".cpp", ".spvasm", ".test"]
    config.excludes = ["Inputs", "tools"]
    config.test_source_root = str(TOOLS.parent)
    config.test_exec_root = f"{config.build_root}/test"
    set_environment(config)
    find_driver(config, lit_config)
    find_tools(config)
    choose_routes(config, lit_config)
    add_substitutions(config)

"""The command's files and streams, with paths as the system's users write them."""

import json
import os
from urllib.parse import quote

from system import IS_WINDOWS, KERNEL, NATIVE, InFolder, own_spelling, program, run

OCLCC = program("oclcc")


def spelled(path: str) -> str:
    return path.replace("/", "\\") if IS_WINDOWS else path


class Command(InFolder):
    def setUp(self) -> None:
        super().setUp()
        self.source = self.write("源/kernel.cl", '#include "beside.h"\n' + KERNEL)
        self.write("源/beside.h", "#include <value.h>\n")
        self.headers = self.write("more héaders/value.h", "#define VALUE 0x0a0d1a\n").parent
        self.inputs = [own_spelling(self.source), "-I", own_spelling(self.headers)]
        native = [str(NATIVE), str(self.source), "-I", str(self.headers), "-o", "-"]
        self.module = self.succeed(native).stdout

    def test_replaces_its_output_and_leaves_nothing_else(self) -> None:
        output = self.write("out/π.spv", "old")
        os.link(output, self.folder / "second name")
        self.succeed([*OCLCC, *self.inputs, "-o", own_spelling(output)])
        self.assertEqual(output.read_bytes(), self.module)
        self.assertEqual((self.folder / "second name").read_text(), "old")
        self.assertEqual(os.listdir(output.parent), ["π.spv"])

    def test_relative_paths_and_default_output(self) -> None:
        self.succeed([*OCLCC, spelled("./源/kernel.cl"), spelled("-I源/../more héaders/")])
        self.assertEqual((self.folder / "kernel.spv").read_bytes(), self.module)

    def test_absolute_include_and_binary_streams(self) -> None:
        source = f'#include "{own_spelling(self.headers / "value.h")}"\r\n{KERNEL}'
        done = self.succeed([*OCLCC, "-", "-o", "-"], source.encode("utf-16"))
        self.assertEqual(done.stdout, self.module)

    def test_long_paths(self) -> None:
        source = self.write(f"{'a' * 150}/{'b' * 150}/k.cl", '#include "v.h"\n' + KERNEL)
        source.with_name("v.h").write_text("#define VALUE 0x0a0d1a\n")
        self.succeed([*OCLCC, own_spelling(source), "-o", own_spelling(source.with_name("k.spv"))])
        self.assertEqual(source.with_name("k.spv").read_bytes(), self.module)

    def test_null_device(self) -> None:
        self.succeed([*OCLCC, *self.inputs, "-o", "NUL" if IS_WINDOWS else "/dev/null"])
        self.assertEqual(sorted(os.listdir(self.folder)), ["more héaders", "源"])

    def test_response_file(self) -> None:
        self.write("wörds", "\r\n".join(f'"{word}"' for word in self.inputs))
        self.assertEqual(self.succeed([*OCLCC, "@wörds", "-o", "-"]).stdout, self.module)

    def test_dependencies(self) -> None:
        rule = self.succeed([*OCLCC, *self.inputs, "-M"]).stdout.decode()
        for path in self.source, self.source.with_name("beside.h"):
            self.assertIn(own_spelling(path).replace(" ", "\\ "), rule)

    def test_places_in_messages(self) -> None:
        broken = self.write("bröken.cl", KERNEL)
        errors = run([*OCLCC, own_spelling(broken)], self.folder).stderr.decode()
        self.assertTrue(errors.startswith(f"{own_spelling(broken)}:1:41: error:"), errors)
        log = run([*OCLCC, "-fdiagnostics-format=sarif", own_spelling(broken)], self.folder).stderr
        place = json.loads(log)["runs"][0]["results"][0]["locations"][0]["physicalLocation"]
        drive = "/Z:" if IS_WINDOWS else ""
        self.assertEqual(place["artifactLocation"]["uri"], f"file://{drive}{quote(str(broken))}")

    def test_refusals(self) -> None:
        header = "源\\BESIDE.H" if IS_WINDOWS else "源/beside.h"
        for arguments, message in [
            (["-o", header], "is also an input"),
            (["-o", "a", "--reflect=" + ("A" if IS_WINDOWS else "./a")], "two outputs"),
            (["-o", "源"], "cannot write '源': Is a directory"),
            (["-o", spelled("nowhere/a")], "No such file or directory"),
            (["源"], "cannot read '源': Is a directory"),
            (["-emit-llvm"], "plug-in"),
        ]:
            with self.subTest(arguments):
                done = run([*OCLCC, *self.inputs, *arguments], self.folder)
                self.assertIn(done.returncode, (1, 2))
                self.assertIn(message, done.stderr.decode())
        self.assertEqual(sorted(os.listdir(self.folder)), ["more héaders", "源"])

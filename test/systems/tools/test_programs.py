"""The shared library, the layer on a pretend driver, oclcc-run and the language server."""

import json
import re
import subprocess
import unittest
from typing import Any
from urllib.parse import quote, unquote

import system
from system import IS_WINDOWS, KERNEL, InFolder, own_spelling, program, run

LAYER = system.INSTALLED / ("bin/liboclcc-layer.dll" if IS_WINDOWS else "lib/liboclcc-layer.so")
BUILD_SOURCES = system.BUILD / f"bin/build-sources{system.SUFFIX}"


class Layer(InFolder):
    def test_cache(self) -> None:
        command = [*system.EMULATOR, str(BUILD_SOURCES), own_spelling(LAYER), "-DVALUE=1", KERNEL]
        cache = self.folder / "a/cache"
        for expected in b"module\n", b"binary\n":
            done = self.succeed(command, OCLCC_CACHE=own_spelling(cache))
            self.assertEqual(done.stdout, expected)
        (entry,) = cache.glob("*/*")
        entry.write_bytes(entry.read_bytes()[:-1])
        done = self.succeed([*command, KERNEL], OCLCC_CACHE=own_spelling(cache))
        self.assertEqual(done.stdout, b"module binary\n")
        self.assertEqual(list(cache.glob("*/*")), [entry])

    def test_run(self) -> None:
        headers = self.write("héaders/value.h", "#define VALUE 1\n").parent
        folder = own_spelling(headers) + ("\\" if IS_WINDOWS else "/")
        source = '#include "value.h"\n#warning "a \\"quoted\\" word\\\\"\n' + KERNEL
        options = ["--dump=dümp/deep", "--error-exitcode=7", "-I", folder, "-Wall"]
        start = [*([] if IS_WINDOWS else system.EMULATOR), own_spelling(BUILD_SOURCES)]
        command = [*program("oclcc-run"), *options, *start, own_spelling(LAYER), source]
        for number in 1, 2:
            done = run(command, self.folder, OCLCC_CACHE="0")
            self.assertEqual(done.returncode, 7, done.stderr.decode())
            self.assertIn(f"dümp/deep/program-{number}.cl:2:2: warning:", done.stderr.decode())
            self.assertIn("oclcc-run: 1 build", done.stderr.decode())
            self.assertEqual((self.folder / f"dümp/deep/program-{number}.cl").read_text(), source)
        done = run([*program("oclcc-run"), "no-such-program"], self.folder)
        self.assertEqual(done.returncode, 127)


class LanguageServer(InFolder):
    def test_definition_in_a_header(self) -> None:
        header = self.write("value.h", "#define VALUE 1\n")
        source = self.write("k.cl", '#include "value.h"\n' + KERNEL)
        drive = "/z%3A" if IS_WINDOWS else ""  # as Visual Studio Code spells it
        document = {"uri": f"file://{drive}{quote(str(source))}"}
        opened = {**document, "languageId": "opencl", "version": 1, "text": source.read_text()}
        place = {"textDocument": document, "position": {"line": 1, "character": 42}}
        messages: list[dict[str, Any]] = [
            {"id": 1, "method": "initialize", "params": {"capabilities": {}}},
            {"method": "textDocument/didOpen", "params": {"textDocument": opened}},
            {"id": 2, "method": "textDocument/definition", "params": place},
            {"id": 3, "method": "shutdown"},
            {"method": "exit"},
        ]
        texts = [json.dumps({"jsonrpc": "2.0", **message}) for message in messages]
        given = "".join(f"Content-Length: {len(text)}\r\n\r\n{text}" for text in texts)
        output = self.succeed(program("oclcc-lsp"), given.encode()).stdout.decode()
        replies = map(json.loads, re.split(r"Content-Length: \d+\r\n\r\n", output)[1:])
        (result,) = [reply["result"] for reply in replies if reply.get("id") == 2]
        uri = unquote((result[0] if isinstance(result, list) else result)["uri"])
        self.assertRegex(uri, f"^file://{'/[zZ]:' if IS_WINDOWS else ''}{re.escape(str(header))}$")


class Package(unittest.TestCase):
    def test_has_no_plugin_of_the_host(self) -> None:
        self.assertEqual(list(system.INSTALLED.glob("lib/oclcc/oclcc-*.so")), [])


if IS_WINDOWS:

    class Dll(unittest.TestCase):
        def headers_of(self, *paths: Any) -> str:
            return subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", *paths], text=True)

        def test_exports_are_the_public_functions(self) -> None:
            text = "".join(path.read_text() for path in system.ROOT.glob("include/oclcc/*.h"))
            declared = re.findall(r"^OCLCC_API [^(]*\b(\w+)\(", text, re.MULTILINE)
            entries = ["clGetLayerInfo", "clInitLayer", "clInitLayerWithProperties"]
            for path, expected in (LAYER.with_name("liboclcc.dll"), declared), (LAYER, entries):
                exported = re.findall(r"^\t\[ *\d+\] (\w+)$", self.headers_of(path), re.MULTILINE)
                self.assertEqual(sorted(exported), sorted(expected))

        def test_only_the_dlls_of_windows_are_needed(self) -> None:
            needed = re.findall(r"DLL Name: (.*)\.dll", self.headers_of(*LAYER.parent.iterdir()))
            self.assertEqual(set(needed), {"ADVAPI32", "KERNEL32", "msvcrt", "liboclcc"})

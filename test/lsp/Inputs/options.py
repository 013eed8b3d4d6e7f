import json

from lsp_client import Json, ServerTest, main

SHOW = "constant int a = FROM;\n"


class Options(ServerTest):
    settings: Json = {}

    def source(self, name: str = "src/a.cl") -> str:
        """What the macro FROM is, as the options define it."""
        self.editor.type(name, SHOW)
        self.editor.tell("workspace/didChangeWatchedFiles", changes=[])
        hover = self.editor.ask("hover", name, "FR")
        page = str(hover["contents"]["value"]) if hover else ""
        return page.split("\n")[0][len("#define FROM "):]

    def database(self, name: str, **entry: Json) -> None:
        host = {"directory": "/", "file": "host.c", "command": "cc -DFROM=0 host.c"}
        entry = {"directory": str(self.editor.folder), "file": "src/a.cl", **entry}
        self.editor.save(name, json.dumps([host, entry]))

    def warnings(self) -> list[str]:
        return [notice["params"]["message"] for notice in self.editor.notices
                if notice["method"] == "window/showMessage"]

    def test_order(self) -> None:
        self.editor.save("src/a.cl", SHOW)
        self.assertEqual(self.source(), "")
        self.editor.tell("workspace/didChangeConfiguration",
                         settings={"oclcc": {"options": ["-DFROM=1"]}})
        self.assertEqual(self.source(), "1")
        self.editor.save("compile_flags.txt", "-DFROM=2\n")
        self.database("compile_commands.json", file="other.cl", command="oclcc -DFROM=9")
        self.assertEqual(self.source(), "2")
        self.database("out/build/debug/oclcc_commands.json", arguments=["oclcc", "-DFROM=3"])
        self.assertEqual(self.source(), "3")
        self.database("compile_commands.json", arguments=["oclcc", "-D", "FROM=4"])
        self.assertEqual(self.source(), "4")
        self.database("far/away/here/compile_commands.json", arguments=["oclcc", "-DFROM=5"])
        self.editor.tell("workspace/didChangeConfiguration", settings={"database": "far/away/here"})
        self.assertEqual(self.source(), "5")

    def test_changed_database(self) -> None:
        self.database("build/compile_commands.json", command="oclcc -DFROM=1")
        self.assert_findings("src/a.cl", SHOW)
        self.database("build/compile_commands.json", command="oclcc")
        self.assert_findings("src/a.cl", None, "1: use of undeclared identifier 'FROM'")

    def test_linked_sources(self) -> None:
        entries = [{"file": name, "output": output, "command": "oclcc"}
                   for name, output in [("a.cl", "one"), ("b.cl", "one"), ("c.cl", "two")]]
        self.editor.save("compile_commands.json", json.dumps(entries))
        text = "void other(void);\nkernel void k(void) { other(); }\n"
        self.assert_findings("a.cl", text)
        self.assert_findings("b.cl", text)
        self.assert_findings("c.cl", text, "2: function 'other' is never defined")

    def test_new_kernel_gets_its_neighbours(self) -> None:
        self.database("compile_commands.json", command="oclcc -DFROM=1")
        self.assertEqual(self.source("src/new.cl"), "1")
        self.assertEqual(self.source("elsewhere/new.cl"), "")

    def test_another_compilers_command(self) -> None:
        self.editor.save("my include/b.h", "#define TWO 2\n")
        self.editor.save("build/more.rsp", "-cl-std=CL2.0 @more.rsp -include b.h")
        self.database("compile_commands.json", directory="build", file="../src/a.cl", command=(
            r"""clang -x cl -Xclang -finclude-default-header -I "../my include" -Wimaginary -E """
            r"""'-DFROM=(1 + TWO)' -DTEXT=\"a\" -MD -MF a.d --embed=a @more.rsp """
            "-c ../src/a.cl -o a.o"))
        self.assertEqual(self.source(), "(1 + TWO)")
        self.assert_findings("src/a.cl", "global int b = FROM; constant char c[] = TEXT;\n")
        self.assertEqual(self.warnings(), [])

    def test_flags_as_people_save_them(self) -> None:
        self.editor.save("include/b.h", "#define FROM 1\n")
        self.editor.save("src/a.cl", "")
        for data in [b"-Iinclude\n-include\nb.h",
                     b"\xef\xbb\xbf-I\r\ninclude\r\n\r\n-include b.h \r\n",
                     "-Iinclude\r\n-include\r\nb.h\r\n".encode("utf-16"), b"# -DFROM=2\n-DFROM=1",
                     b"-cl-std=CL2.0 -DFROM=1\n"]:
            (self.editor.folder / "compile_flags.txt").write_bytes(data)
            self.assertEqual(self.source(), "1", data)
            self.assert_findings("src/a.cl", None)

    def test_bad_options(self) -> None:
        self.editor.save("compile_commands.json", '[{"file": "src/a.cl", ')
        self.editor.save("compile_flags.txt", "-cl-std=CL9\n-DFROM=1\n--device-file=absent\n-I")
        self.assertEqual(self.source(), "1")
        self.assert_findings("src/a.cl", None)
        for text in ["not a JSON array", "CL9", "absent"]:
            self.assertEqual(len([each for each in self.warnings() if text in each]), 1, text)

    def test_device(self) -> None:
        text = "#ifdef cl_khr_fp16\n#error half\n#endif\n"
        self.assert_findings("src/a.cl", text, "2: half")
        self.editor.save("device.txt",
                         "CL_DEVICE_VERSION=OpenCL 1.2\nCL_DEVICE_EXTENSIONS=cl_khr_fp64\n"
                         "CL_DEVICE_ADDRESS_BITS=64\n")
        self.editor.save("compile_flags.txt", "--device-file=device.txt")
        self.editor.tell("textDocument/didSave")
        self.assert_findings("src/a.cl", None)
        self.assertEqual(self.warnings(), [])


main()

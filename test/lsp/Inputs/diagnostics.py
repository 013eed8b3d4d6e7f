from lsp_client import ServerTest, cut, edited, main

DIVERGES = "kernel void diverges(void) { if (get_local_id(0) < 4) barrier(CLK_LOCAL_MEM_FENCE); }\n"
RACES = """kernel void races(global int *out) {
    local int tile[64];
    int id = get_local_id(0);
    tile[id] = id;
    STEP;
    out[id] = tile[63 - id];
}
"""


class Diagnostics(ServerTest):
    def test_checks_beside_each_kind_of_error(self) -> None:
        for broken in ["void f(void) { nothing; }", "void f(void) { if (1 }", "Nothing f(void) {}",
                       "struct S { Nothing a; };", "constant int c = ;", "int f(int);float f(int);",
                       "kernel void r(void) { r(); }", "}", "#error stop", "#if"]:
            end = "\n#endif" if broken == "#if" else ""
            found = self.findings("a.cl", f"{DIVERGES}\n{broken}{end}\n")
            self.assertEqual({each[0] for each in found}, {"1", "3"}, broken)
            found = self.findings("a.cl", f"{broken}{end}\n\n{DIVERGES}")
            self.assertEqual(len([each for each in found if "barrier" in each]), 1, broken)

    def test_broadcast_and_race_beside_an_error(self) -> None:
        broadcast = "kernel void b(void) { work_group_broadcast(1, get_local_id(0)); }"
        found = self.findings("a.cl", f"void f(void) {{ 1 +; }}\n{broadcast}\n" +
                              RACES.replace("STEP", ""))
        self.assertEqual([each[0] for each in sorted(found)], ["1", "2", "8"], found)

    def test_open_brace(self) -> None:
        text = "void f(int a) {\n  if (a) {\n}\nstatic int g(int b) { return b; }\n" + DIVERGES
        self.assert_findings("a.cl", text, "3: expected '}' before the definition of 'g'", "5: ")
        self.assertEqual(self.editor.ask("hover", "a.cl", "return b")["range"]["start"]["line"], 3)
        text = text.replace("int b", "Nothing b").replace("if (get", "g(1); if (get")
        self.assert_findings("a.cl", text, "3: expected '}'", "4: unknown type")

    def test_broken_callee(self) -> None:
        helper = "int helper(int x) { barrier(CLK_LOCAL_MEM_FENCE); return x +; }\n"
        self.assert_findings("a.cl", helper + DIVERGES.replace("if", "helper(1); if"),
                             "1: expected an expression", "2: ")
        # The callee may hold the barrier, so this is no race.
        self.assert_findings("a.cl", helper + RACES.replace("STEP", "helper(1)"), "1: expected")

    def test_errors_that_are_reported_once(self) -> None:
        self.assert_findings("a.cl", """struct Late; struct Late *get(void);
            kernel void early(void) { get(); barrier(0); }
            struct Late { Nothing a; int b; };
            kernel void one(global int *o) { *o = absent; }
            kernel void two(global int *o) { *o = absent; barrier(0); }
            kernel void three(void) { *get() = *get(); barrier(0); }
            """, "2: function 'get' is never defined", "3: unknown type", "4: use of undeclared")

    def test_many_errors(self) -> None:
        text = "".join(f"void f{i}(void) {{ 1 +; }}\n" for i in range(30))
        self.assertEqual(len(self.findings("a.cl", text + DIVERGES)), 31)

    def test_line_directives_are_ignored(self) -> None:
        self.assert_findings("a.cl", '#line 500 "other.cl"\nvoid f(void) { absent; }\n',
                             "2: use of")

    def test_notes_and_codes(self) -> None:
        self.editor.type("a.cl", "void f(void) { int a;\nint a; }\n" + DIVERGES)
        error, warning = self.editor.diagnostics("a.cl")
        self.assertEqual((error["severity"], warning["severity"]), (1, 2))
        self.assertEqual(warning["code"], "-Wdivergent-barrier")
        self.assertEqual(error["relatedInformation"][0]["location"]["range"]["start"]["line"], 0)
        self.assertIn("note: a.cl:1: previous definition", error["message"])

    def test_quick_fixes(self) -> None:
        head = "typedef struct { int mass; } B;\nint f(B *b, int count) {\n/*😀*/ "
        for wrong, title, right in [("return cuont;", "Change 'cuont' to 'count'", "return count;"),
                                    ("return b.mass;", "Change '.' to '->'", "return b->mass;"),
                                    ("return count", "Insert ';'", "return count;"),
                                    ("auto int a = 1; return a;", "Remove 'auto'",
                                     " int a = 1; return a;")]:
            text = f"{head}{wrong}\n}}\n"
            self.editor.type("a.cl", text)
            line = {"line": 2, "character": 0}
            action, = self.editor.ask("codeAction", "a.cl", range={"start": line, "end": line})
            self.assertEqual(action["title"], title)
            self.assertEqual(edited(text, action["edit"]["changes"][self.editor.uri("a.cl")]),
                             f"{head}{right}\n}}\n")
            line = {"line": 0, "character": 0}
            self.assertEqual(self.editor.ask("codeAction", "a.cl",
                                             range={"start": line, "end": line}), [])


class Headers(ServerTest):
    KERNEL = '#define SCALE 2\n#include "lib/outer.h"\nkernel void k(void) { twice(1); }\n'
    INNER = "int twice(int x) { return x * SCALE; }\n"

    def setUp(self) -> None:
        super().setUp()
        self.editor.save("kernels/a.cl", self.KERNEL.replace("lib/", "../lib/"))
        self.editor.save("lib/outer.h", '#include "inner.h"\n')
        self.editor.save("lib/inner.h", self.INNER)

    def test_kernel_is_found(self) -> None:
        self.assert_findings("lib/inner.h", self.INNER)
        self.assert_findings("lib/inner.h", self.INNER.replace("x *", "y *"),
                             "1: use of undeclared")
        self.assert_findings("lib/alone.h", self.INNER, "1: use of undeclared identifier 'SCALE'")

    def test_headers_that_count_as_c(self) -> None:
        for name in ["host.h", "lib/inner.h"]:
            self.editor.type(name, "#include <stdio.h>\nint x;\n", "cpp")
        self.assert_findings("host.h", None)
        self.assertIsNone(self.editor.ask("hover", "host.h", "int x"))
        self.assert_findings("lib/inner.h", None, "1: 'stdio.h' file not found")

    def test_header_named_as_a_kernel(self) -> None:
        self.editor.save("b.cl", '#define SCALE 3\n#include "part.cl"\n')
        self.editor.save("part.cl", self.INNER)
        self.assert_findings("part.cl", self.INNER)

    def test_open_kernel_comes_first(self) -> None:
        self.editor.type("lib/inner.h", self.INNER)
        self.assertIn("SCALE 2",
                      self.editor.ask("hover", "lib/inner.h", "SCA")["contents"]["value"])
        self.assert_findings("new.cl", self.KERNEL.replace("SCALE 2", "SCALE 7"))
        self.assertIn("SCALE 7",
                      self.editor.ask("hover", "lib/inner.h", "SCA")["contents"]["value"])

    def test_unsaved_header_counts(self) -> None:
        self.assert_findings("b.cl", self.KERNEL)
        self.editor.type("lib/inner.h", self.INNER.replace("x *", "y * z *"))
        self.editor.wait(lambda message: message["params"].get("uri") == self.editor.uri("b.cl"))
        self.assert_findings("b.cl", None, "2: in inner.h:1: use of undeclared identifier 'y'")
        self.assertEqual(cut(self.KERNEL, self.editor.diagnostics("b.cl")[0]["range"]),
                         '"lib/outer.h"')
        self.editor.tell("textDocument/didClose",
                         textDocument={"uri": self.editor.uri("lib/inner.h")})
        self.assert_findings("b.cl", None)
        self.editor.save("lib/inner.h", "")
        self.assert_findings("b.cl", None, "3: call to undeclared function 'twice'")

    def test_linked_folder(self) -> None:
        (self.editor.folder / "link").symlink_to("lib")
        self.assert_findings("b.cl", self.KERNEL.replace("lib/", "link/"))
        self.editor.type("lib/inner.h", "")
        self.assert_findings("b.cl", None, "3: call to undeclared")

    def test_missing_header(self) -> None:
        text = '#include "late.h"\nkernel void k(global Late *o) { int count = absent; }\n'
        self.assert_findings("b.cl", text, "1: 'late.h' file not found")
        self.assertIn("int count", self.editor.ask("hover", "b.cl", "cou")["contents"]["value"])
        self.editor.save("late.h", "typedef int Late;\n#define absent 1\n")
        self.editor.tell("workspace/didChangeWatchedFiles", changes=[])
        self.assert_findings("b.cl", None)


main()

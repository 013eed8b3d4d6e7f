from lsp_client import Json, ServerTest, cut, edited, main

FILES = {
    "include/body.h": """#ifndef BODY_H
#define BODY_H
typedef struct { float mass; } Body;
float weigh(Body body);
#define HEAVY(b) (weigh(b) > LIMIT)
#define LIMIT 9
#endif
""",
    "weigh.cl": '#include "include/body.h"\n/*😀*/ float weigh(Body body) { return body.mass; }\n',
    "other.cl": "float weigh(int unrelated) { return 0; }\n",
    "a.cl": """#include "include/body.h"
#define NEVER_USED weigh(*bodies)
kernel void step(global Body *bodies) {
    Body body = {.mass = weigh(*bodies)}; // weigh
    { int body = LIMIT; body++; }
    if (HEAVY(body)) goto done;
#if 0
    bodies->mass = weigh(body);
#elif LIMIT
    bodies[0] = body;
#endif
done:;
}
""",
}


class Project(ServerTest):
    settings = {"options": "-c"}

    def setUp(self) -> None:
        super().setUp()
        for name, text in FILES.items():
            self.editor.save(name, text)
        self.names = {self.editor.uri(name): name for name in FILES}
        self.assert_findings("a.cl", FILES["a.cl"])

    def places(self, method: str, before: str, **more: Json) -> list[str]:
        found = self.editor.ask(method, "a.cl", before, **more)
        return sorted(f"{self.names[each['uri']]}:{each['range']['start']['line'] + 1}"
                      for each in found)

    def renamed(self, before: str, name: str) -> Json:
        """The files that change, or the refusal."""
        found = self.editor.ask("rename", "a.cl", before, newName=name)
        texts = {**FILES, **self.editor.texts}
        return found if isinstance(found, str) else {
            self.names[uri]: edited(texts[self.names[uri]], edits)
            for uri, edits in found["changes"].items()}


class Navigation(Project):
    def test_definitions(self) -> None:
        for before, place in [("= wei", "weigh.cl:2"), ("global Bo", "include/body.h:3"),
                              ("{.ma", "include/body.h:3"), ("HEA", "include/body.h:5"),
                              ("bod|y++", "a.cl:5"), ("HEAVY(bo", "a.cl:4"), ("goto do", "a.cl:12"),
                              ('"incl', "include/body.h:1"), ("weigh(bod", "a.cl:4")]:
            self.assertEqual(self.places("definition", before), [place], before)
        self.assertEqual(self.places("declaration", "= wei"), ["include/body.h:4"])
        self.assertEqual(self.places("typeDefinition", "Body *bodi"), ["include/body.h:3"])

    def test_header_that_a_macro_names(self) -> None:
        self.editor.type("a.cl", "#define QUOTE(x) #x\n#include QUOTE(include/body.h)\n")
        self.assertEqual(self.places("definition", "include/bo"), ["include/body.h:1"])
        self.assertEqual(self.places("definition", "include QU"), ["a.cl:1"])

    def test_references(self) -> None:
        uses = ["a.cl:2", "a.cl:4", "a.cl:8", "include/body.h:5"]
        self.assertEqual(self.places("references", "= wei", context={"includeDeclaration": False}),
                         uses)
        self.assertEqual(self.places("references", "= wei", context={"includeDeclaration": True}),
                         sorted(uses + ["include/body.h:4", "weigh.cl:2"]))
        found = self.editor.ask("documentHighlight", "a.cl", "int bo")
        self.assertEqual([each["kind"] for each in found], [3, 3])

    def test_overloads(self) -> None:
        self.editor.type("a.cl", "__attribute__((overloadable)) void f(int a) {}\n"
                                 "__attribute__((overloadable)) void f(float a) {}\n"
                                 "void g(void) { f(1);\nf(1.0f); }\n")
        self.assertEqual(self.places("references", "f|(1.0f", context={"includeDeclaration": True}),
                         ["a.cl:2", "a.cl:4"])

    def test_rename(self) -> None:
        for before, old in [("= wei", "weigh("), ("{.ma", "mass"), ("global Bo", "Body"),
                            ("= LIM", "LIMIT")]:
            new = "größe" + "(" * old.endswith("(")
            self.assertEqual(self.renamed(before, "größe"), {
                name: text.replace(old, new) for name, text in FILES.items()
                if old in text and name != "other.cl"}, before)
        self.assertEqual(self.renamed("int bo", "count"),
                         {"a.cl": FILES["a.cl"].replace("int body",
                                                        "int count").replace("body++", "count++")})
        self.assertEqual(cut(FILES["a.cl"], self.editor.ask("prepareRename", "a.cl", "= wei")),
                         "weigh")

    def test_renames_that_would_break(self) -> None:
        self.editor.type("a.cl", """#define NEXT (i + 1)
            #define JOIN(a, b) a##b
            int one(int i, int j) { int xy = NEXT; { int k = 1; return JOIN(x, y) + j + k; } }
            int two(int i) { return abs(NEXT); }
            """)
        for before, name, reason in [("one(int i", "n", "also stands for something else"),
                                     ("int xy", "n", "is made by a macro"),
                                     ("int j", "k", "means something else"),
                                     ("int k", "j", "means something else"),
                                     ("int tw", "one", "would give an error at a.cl:4"),
                                     ("int j", "global", "would give an error"),
                                     ("int j", "1st", "not an identifier"),
                                     ("ab|s", "n", "a part of OpenCL C"),
                                     ("+ 1", "n", "no name here")]:
            self.assertIn(reason, self.renamed(before, name))

    def test_local_that_a_headers_macro_names(self) -> None:
        self.editor.save("next.h", "#define NEXT (i + 1)\n")
        self.editor.type("a.cl", '#include "next.h"\nint one(int i) { return NEXT; }\n')
        self.assertIn("other kernels may use, at next.h:1", self.renamed("(int i", "n"))

    def test_flat_symbols(self) -> None:
        self.assertEqual([each["name"] for each in self.editor.ask("documentSymbol", "a.cl")],
                         ["NEVER_USED", "step"])
        found = self.editor.request("workspace/symbol", query="wei")["result"]
        self.assertEqual([self.names[each["location"]["uri"]] for each in found],
                         ["include/body.h"])

    def test_tokens(self) -> None:
        data = self.editor.ask("semanticTokens/full", "a.cl")["data"]
        lines, line, column, tokens = FILES["a.cl"].split("\n"), 0, 0, []
        for at in range(0, len(data), 5):
            line, column = line + data[at], data[at + 1] + (0 if data[at] else column)
            tokens.append((lines[line][column:column + data[at + 2]], data[at + 3]))
        function, parameter, member, macro, comment = 2, 1, 7, 9, 10
        for token in [("step", function), ("bodies", parameter), ("mass", member),
                      ("HEAVY", macro)]:
            self.assertIn(token, tokens)
        self.assertEqual([text for text, kind in tokens if kind == comment], [lines[7]])


class RicherClient(Project):
    capabilities = {"textDocument": {"documentSymbol": {"hierarchicalDocumentSymbolSupport": True},
                                     "inactiveRegionsCapabilities": {"inactiveRegions": True}}}

    def test_outline(self) -> None:
        text = ("struct S { int a;\n union { int b; }; };\nenum { E };\n#define M(x) x\n"
                "#define MAKE(n) void make_##n(void) {}\nMAKE(one)\n"
                "kernel void\nk(int p) {\n int l;\n}\nconstant int c = 1;\n")
        self.editor.type("a.cl", text)
        found = {each["name"]: each for each in self.editor.ask("documentSymbol", "a.cl")}
        self.assertEqual(list(found), ["S", "E", "M", "MAKE", "make_one", "k", "c"])
        self.assertEqual([each["name"] for each in found["S"]["children"]], ["a", "b"])
        self.assertEqual(cut(text, found["k"]["range"]), "kernel void\nk(int p) {\n int l;\n}")
        self.assertEqual(cut(text, found["k"]["selectionRange"]), "k")

    def test_inactive_regions(self) -> None:
        text = "#if 0\none\n#if 1\n#endif\n#elif 0\ntwo😀\n#else\n#ifdef A\n#endif\n#endif\n"
        self.assert_findings("a.cl", text)
        notice = self.editor.notices[-1]
        self.assertEqual(notice["method"], "textDocument/inactiveRegions")
        self.assertEqual([cut(text, each) for each in notice["params"]["regions"]],
                         ["one\n#if 1\n#endif", "two😀"])


main()

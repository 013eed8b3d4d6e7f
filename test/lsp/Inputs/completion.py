from lsp_client import Json, ServerTest, edited, main

HEAD = """typedef struct Body {
    float mass; float3 place; union { int id; }; struct Body *next; } Body;
#define my_macro(first, second) first
#define my_gone 1
#undef my_gone
enum { my_constant };
// Adds.
int my_function(int my_left, float my_right) { int my_other; return 1; }
kernel void k(global Body *bodies, float8 wide, read_only image3d_t volume) {
    int my_outer;
    { int my_closed; }
    for (int my_loop = 0; ; ) {
        Body one;
        """
TAIL = "\n        int my_later;\n    }\n}\nvoid my_last(void);\n"


class Completion(ServerTest):
    def ask(self, method: str, line: str, tail: str = TAIL, **more: Json) -> Json:
        self.editor.type("a.cl", HEAD + line.replace("|", "") + tail)
        return self.editor.ask(method, "a.cl", "one;\n        " + line, **more)

    def names(self, line: str, tail: str = TAIL, **more: Json) -> list[str]:
        return [item["label"] for item in self.ask("completion", line, tail, **more)["items"]]

    def test_scopes(self) -> None:
        visible = ["my_loop", "my_outer", "my_function", "my_constant", "my_macro"]
        for line in ["my_", "int x = 1 + my_", "if (my_", "bodies[sqrt(my_", "my_macro(my_|, 1);",
                     "for (int j = 0; j < my_", "nonsense here my_", "switch (1) { case my_"]:
            for tail in [TAIL, ""]:
                found = [name for name in self.names(line, tail) if name.startswith("my_")]
                self.assertEqual(found, visible, line)
        self.assertEqual(self.names("for (int my_j = 0; my_")[0], "my_j")
        self.assertEqual(self.names("|")[:3], ["one", "my_loop", "my_outer"])
        self.assertEqual(self.names("struct "), ["Body"])

    def test_members(self) -> None:
        for line in ["one.", "bodies->", "bodies[1].", "one.next->next->", "sqrt(1 + one.",
                     "if (one.",
                     "Body two = { .", "Body two = { .mass = 1, .| };", "my_macro(one.|, 1);",
                     "bodies."]:
            for tail in [TAIL, ""]:
                self.assertEqual(self.names(line, tail), ["mass", "place", "id", "next"], line)
        self.assertEqual(self.names("one.pl"), ["place"])

    def test_swizzles(self) -> None:
        self.assertEqual(self.names("one.place."),
                         "x y z xy xyz lo hi even odd s0 s1 s2".split())
        self.assertEqual(self.names("one.place.zy"), ["zy", "zyx", "zyy", "zyz"])
        self.assertEqual(self.names("wide.s70"), ["s70"] + [f"s70{lane}" for lane in range(8)])
        self.assertEqual(self.names("wide.lo.lo."), "x y xy lo hi even odd s0 s1".split())

    def test_built_ins(self) -> None:
        self.assertEqual(self.names("get_local_")[:3],
                         ["get_local_id", "get_local_linear_id", "get_local_size"])
        self.assertIn("get_global_id", self.names("ggid"))
        self.assertIn("get_global_id", self.names("global_i"))
        self.assertEqual(self.names("clk_local")[0], "CLK_LOCAL_MEM_FENCE")
        self.assertEqual(self.names("retu")[0], "return")
        self.assertIn("uint4", self.names("uin"))
        self.assertTrue(self.ask("completion", "|")["isIncomplete"])
        self.editor.tell("workspace/didChangeConfiguration", settings={"options": "-cl-std=CL1.2"})
        self.assertNotIn("get_local_linear_id", self.names("get_local_"))

    def test_item(self) -> None:
        item = self.ask("completion", "/*😀*/ my_fu")["items"][0]
        self.assertEqual((item["detail"], item["documentation"]),
                         ("int my_function(int my_left, float my_right)", "Adds."))
        self.assertIn("/*😀*/ my_function\n", edited(self.editor.texts["a.cl"], [item["textEdit"]]))

    def test_nothing(self) -> None:
        for line in ["// my_", "/* my_| */", 'printf("my_', "float f = 1.", "int i = 0x",
                     "my_outer."]:
            self.assertEqual(self.names(line), [], line)
        self.assertEqual(self.names("my_outer >", context={"triggerCharacter": ">"}), [])
        self.assertIn("mass", self.names("bodies->", context={"triggerCharacter": ">"}))

    def test_directives(self) -> None:
        self.editor.save("near.h", "")
        self.editor.save("include/nested/deep.h", "")
        self.editor.tell("workspace/didChangeConfiguration", settings={"options": "-Iinclude"})
        self.assertEqual(self.names("#ifn"), ["ifndef"])
        self.assertEqual(self.names("#pragma un"), ["unroll"])
        self.assertEqual(self.names('#include "ne'), ["near.h", "nested/"])
        self.assertEqual(self.names("#include <nested/"), ["deep.h"])
        self.assertEqual(self.names("#ifdef cl_khr_fp1")[0], "cl_khr_fp16")
        self.assertEqual(self.names("__attribute__((reqd_w"), ["reqd_work_group_size"])

    def help(self, line: str) -> tuple[str, str]:
        """The active signature and parameter."""
        found = self.ask("signatureHelp", line)
        if not found:
            return "", ""
        signature = found["signatures"][found["activeSignature"]]
        index = signature.get("activeParameter", found["activeParameter"])
        return signature["label"], signature["parameters"][index]["label"]

    def test_signatures(self) -> None:
        self.assertEqual(self.help("my_function("),
                         ("int my_function(int my_left, float my_right)", "int my_left"))
        for line in ["my_function(min(1, 2), ", "my_function(',', /* ( */ (1 + ",
                     "my_function (1,\n|2);",
                     "my_function(1, (float2)(1, ", "my_function(1, bodies[1"]:
            self.assertEqual(self.help(line)[1], "float my_right", line)
        self.assertEqual(self.help("my_macro(1, "), ("my_macro(first, second)", "second"))
        self.assertEqual(self.help("my_function(1, clamp(1.0f, ")[1], "gentype low")
        self.assertEqual(self.help("work_group_broadcast(1, 2, ")[1], "size_t id_y")
        self.assertIn("image3d_t", self.help("read_imagef(volume, ")[0])
        self.assertEqual(self.help('printf("%d %d", 1, ')[1], "...")
        for line in ["my_function(1, 2);", "if (", "my_function(1; "]:
            self.assertEqual(self.help(line), ("", ""), line)


main()

import string

from lsp_client import Json, ServerTest, main

SOURCE = """#pragma OPENCL EXTENSION cl_khr_fp16 : enable
typedef uint u32;
/* A point mass.
 * It has a place. */
typedef struct {
    u32 kind; // 0 for dust
    float3 place;
    union { char flag; short code; };
} Body;
enum Phase { SOLID = -1, GAS = 255 };
#define SQUARE(x) ((x) * (x))
#define AREA SQUARE(SIDE)
#define SIDE 4
#define UNUSED(b) weigh(b)
// What it weighs.
static float weigh(const Body *body, u32 table[4]) { return body->place.x * table[0]; }
kernel void step(global Body *bodies, write_only image2d_t picture, int count) {
    const u32 limit = AREA;
    local half4 tile[8];
    bodies->kind = SQUARE(count + SIDE) + GAS + limit;
    bodies[get_global_id(0)].place.xy = clamp(bodies->place.zy, 0.0f, 1.0f); // weigh
    barrier(CLK_LOCAL_MEM_FENCE);
#ifdef NEVER
    tile[1] = bodies->flag;
#endif
}
"""

SPREADS = """int helper(int given, int fixed) { return given + fixed; }
int alone(int passed) { int doubled = 2 * passed; return doubled; }
void broken(void) { int lost = get_local_id(0); absent; }
kernel void k(global int *out, int count) {
    int id = get_global_id(0), group = get_group_id(0), lane = get_sub_group_id();
    int changing = count;
    out[0] = changing + 1;
    changing += id;
    out[1] = changing + 2;
    changing = group;
    int chosen = 0, cancelled = id - id, loaded = out[id], shared = out[group];
    if (id < 3) chosen = 1;
    int2 pair = (int2)(id, 0);
    for (int round = 0; round < count; round++) out[round] = chosen + helper(id, count);
}
"""


class Hover(ServerTest):
    def hover(self, before: str) -> str:
        found = self.editor.ask("hover", "a.cl", before)
        return str(found["contents"]["value"]) if found else ""

    def assert_shows(self, before: str, *parts: str) -> None:
        page = self.hover(before)
        for part in parts:
            self.assertIn(part, page)

    def test_declarations(self) -> None:
        self.editor.type("a.cl", SOURCE)
        self.assert_shows("    bod|ies->kind", "global Body *bodies\n")
        self.assert_shows("+ lim", "const u32 limit = 16 (0x10) // aka const uint")
        self.assert_shows("half4 ti", "local half4 tile[8]", "Size: 64 bytes")
        self.assert_shows("pict", "write_only image2d_t picture")
        self.assert_shows("float wei", "float weigh(const Body *body, u32 table[4])",
                          "What it weighs.")
        self.assert_shows("void st", "kernel void step(global Body *bodies,")
        self.assert_shows("const u3", "typedef uint u32")
        self.assert_shows("SOL", "SOLID = -1")
        self.assert_shows("place.z", "float2 zy")
        self.assert_shows("bodies->ki", "u32 kind // aka uint", "0 for dust", "Offset: 0 bytes")
        self.assert_shows("body->pl", "Offset: 16 bytes. Size: 16 bytes, aligned to 16.")

    def test_layout(self) -> None:
        self.editor.type("a.cl", SOURCE)
        self.assertEqual(self.hover("global Bo").split("\n"), [
            "typedef struct {...} Body", "", "A point mass.", "It has a place.", "",
            "Size: 48 bytes, aligned to 16.", "",
            "offset  size",
            "     0     4  u32 kind",
            "     4    12  // padding",
            "    16    16  float3 place",
            "    32     1  char flag",
            "    32     2  short code",
            "    34    14  // padding"])

    def test_macros(self) -> None:
        self.editor.type("a.cl", SOURCE)
        self.assert_shows("= AR", "#define AREA SQUARE(SIDE)", "Expands to:\n\n((4) * (4))")
        self.assert_shows("= SQ", "#define SQUARE(x) ((x) * (x))", "((count + 4) * (count + 4))")
        self.assertEqual(self.hover("+ SI"), "#define SIDE 4")
        self.assertEqual(self.hover("SQUARE(SI"), "#define SIDE 4")
        self.assert_shows("NEV", "Not defined here")
        self.assert_shows("CLK_LO", "#define CLK_LOCAL_MEM_FENCE", "local memory")

    def test_code_that_is_not_parsed(self) -> None:
        self.editor.type("a.cl", SOURCE)
        self.assert_shows("til|e[1]", "half4 tile")
        self.assert_shows("->fla", "char flag")
        self.assertEqual(self.hover("// wei"), "")
        self.assertEqual(self.hover("retu"), "")

    def test_built_ins(self) -> None:
        self.editor.type("a.cl", SOURCE)
        self.assert_shows("get_glo", "size_t get_global_id(uint dimension)",
                          "place in the whole launch")
        self.assert_shows("cla", "float2 clamp(float2 x, float low, float high)", "held between",
                          "gentype clamp(gentype x, sgentype low, sgentype high)",
                          "// gentype: half, float or double, or a vector of them")
        self.assert_shows("barr", "void barrier(cl_mem_fence_flags flags)")
        self.assert_shows("glob", "all work-items")
        self.editor.tell("workspace/didChangeConfiguration", settings={"options": "-cl-std=CL1.2"})
        self.editor.type("a.cl", "void f(void) { work_group_scan_inclusive_add(1);"
                                 "sub_group_ballot(1);"
                                 "convert_int4_sat_rtz((float4)1); read_imagef(); as_uint2(1L); }")
        self.assert_shows("work_", "The sum of x over the work-group, up to", "Not available",
                          "-cl-std=CL2.0")
        self.assert_shows("sub_", "cl_khr_subgroup_ballot")
        self.assert_shows("conv", "int4 convert_int4_sat_rtz(gentype x)", "nearest one",
                          "towards zero")
        self.assert_shows("read_", "(read_only image2d_t image, sampler_t sampler, int2 coord")
        self.assert_shows("as_", "uint2 as_uint2(gentype x)")

    def test_each_built_in_has_words(self) -> None:
        self.editor.tell("workspace/didChangeConfiguration", settings={"options": "-cl-std=CL3.0"})
        items: dict[str, Json] = {}
        prefixes = list(string.ascii_lowercase)
        while prefixes:
            prefix = prefixes.pop()
            self.editor.type("a.cl", f"void _f(void) {{ {prefix}")
            found = self.editor.ask("completion", "a.cl", f"{{ {prefix}")["items"]
            found = [item for item in found if item["label"].startswith(prefix)]
            items.update((item["label"], item) for item in found)
            if len(found) == 300:  # cut short, in the order of the names
                prefixes += [prefix + letter for letter in "_" + string.ascii_lowercase +
                             string.digits]
        functions, types, constants = 3, 7, 20
        described = [item for item in items.values() if item["kind"] in (functions, types,
                                                                         constants)]
        self.assertGreater(len(described), 1200)
        self.assertEqual([item["label"] for item in described if "documentation" not in item], [])

    def test_uniformity(self) -> None:
        self.editor.type("a.cl", SPREADS)
        same, differs = "Uniform: the same across the work-group.", "Differs between the work-items"
        for before in ["int cou", ", gro", "int chan", "[0] = chan", "chan|ging = group", "int cho",
                       "cancel", "shar", "rou|nd < count", "+ fix"]:
            self.assert_shows(before, same)
        for before in ["int i|d", "chan|ging += id", "[1] = chan", "load", "= chos", "pai",
                       "int giv"]:
            self.assert_shows(before, differs, "through get_global_id on line 5")
        self.assert_shows("lan", "The same within a sub-group", "get_sub_group_id")
        self.assert_shows("return dou", "if the function's arguments are")
        self.assertEqual(self.hover("los"), "int lost")


class Markdown(ServerTest):
    capabilities = {"textDocument": {"hover": {"contentFormat": ["markdown"]}}}

    def test_markup(self) -> None:
        self.editor.type("a.cl", "// a * b <c>\nvoid f(void);\n")
        self.assertEqual(self.editor.ask("hover", "a.cl", "void f")["contents"],
                         {"kind": "markdown", "value": "```c\nvoid f(void)\n```\n\na \\* b \\<c>"})


main()

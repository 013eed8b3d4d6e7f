"""Generated sources: some shaped like real applications, and some that grow in one direction."""

from collections.abc import Callable


def many(count: int, text: str) -> str:
    """Repeats `text`, with @ as the repeat's number and $ as the next one."""
    return "".join(text.replace("@", str(i)).replace("$", str(i + 1)) for i in range(count))


def kernel(body: str, before: str = "") -> str:
    start = "kernel void test(global int *out) {\nint a = out[0];\n"
    return f"{before}\n{start}{body}out[0] = a;\n}}\n"


def image_filters() -> str:
    """A few dozen short kernels that lean on vectors and built-ins."""
    sampler = "constant sampler_t edge = CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;\n"
    return sampler + many(40, """
kernel void filter@(read_only image2d_t in, write_only image2d_t out, int radius, float gain) {
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    float4 sum = 0, centre = read_imagef(in, edge, at);
    for (int i = -radius; i <= radius; i++) {
        float4 near = read_imagef(in, edge, at + (int2)(i, @));
        sum += near * native_exp(-dot(near.xyz - centre.xyz, near.xyz - centre.xyz) * $.0f);
    }
    write_imagef(out, at, clamp(mix(centre, sum / sum.w, gain), 0.0f, 1.0f));
}
""")


def unrolled_library() -> str:
    """Tens of thousands of lines of macros and functions, of which the kernel calls one."""
    step = "#define STEP(x, y, z, k) { x += (y ^ z) + w[(k) & 15] + (k); x = rotate(x, 7u) + y; }\n"
    rounds = many(24, "    STEP(a, b, c, @) STEP(c, a, b, $)\n    w[@ & 15] ^= a >> 3;\n")
    functions = "".join(
        f"uint mix{i}(uint *w, uint a, uint b, uint c) {{\n{rounds}    return a ^ b ^ c;\n}}\n"
        for i in range(400))
    return kernel("uint w[16] = {a};\na = mix7(w, a, 1, 2);\n", step + functions)


def applications() -> dict[str, str]:
    return {"40 image filters": image_filters(), "unrolled library": unrolled_library()}


GROWTH: dict[str, Callable[[int], str]] = {
    "functions": lambda n: kernel(f"a = f{n}(a);\n", "int f0(int x) { return x; }\n"
                                  + many(n, "int f$(int x) { return f@(x) * 3 + @; }\n")),
    "overloads": lambda n: kernel(many(n, "a += f((struct s@){a});\n"), many(n, """
struct s@ { int x; };
__attribute__((overloadable)) int f(struct s@ s) { return s.x + @; }""")),
    "kernels": lambda n: many(n, "kernel void k@(global int *out) { out[1] = out[0] + @; }\n"),
    "statements": lambda n: kernel(many(n, "a = a * 3 + out[@];\n")),
    "blocks": lambda n: kernel(many(n, "if (out[@] > a) { out[$] = a; a += @; }\n")),
    "loops": lambda n: kernel(many(n, "for (int i = 0; i < out[@]; i++) a ^= i;\n")),
    "variables": lambda n: kernel(many(n, "int v@ = out[@]; if (a) v@ += out[$];\n")
                                  + many(n, "a += v@;\n")),
    "macros": lambda n: kernel(many(n, "a += M@(a);\n"), many(n, "#define M@(x) ((x) ^ @)\n")),
    "initialisers": lambda n: kernel("a = table[a].y;\n",
                                     "constant struct { int x, y; } table[] = {\n"
                                     + many(n, "{@, $},\n") + "};"),
}

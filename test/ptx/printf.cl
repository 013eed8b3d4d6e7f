// printf becomes vprintf, whose formats have no vectors and at most 32 arguments.
// RUN: %ptx %s | FileCheck %s
// RUN: %if ptx-driver %{ %execute %s %}

// "%d,%d" and "%llx"
// CHECK-DAG: .global .u8 string${{[0-9]+}}[6] = {37,100,44,37,100,0};
// CHECK-DAG: .global .u8 string${{[0-9]+}}[5] = {37,108,108,120,0};
// CHECK-DAG: .extern .func (.param .b32 $p2) vprintf(
// CHECK-LABEL: .entry forms
// CHECK: cvt.s32.s8
// CHECK-COUNT-4: call ($status), vprintf
// CHECK-NOT: vprintf
// CHECK: ret;
kernel void forms(char2 c, long l, int16 v) {
    printf("%v2hhd", c);
    printf("%lx", l);
    printf("%v16hld %v16hld %d", v, v, 1);
}

// PRINTS: 1.0,2.0,3.0|-1,2|a,b|44 4464|ff|   ab|x|100%|-5000000000
// PRINTS: 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15 0,1,2,3,4,5,6,7,8,9,a,b,c,d,e,f 77 end
// PRINTS: chosen second
// PRINTS: other 4 text
// EXPECT: 0
kernel void test(global int *out) {
    int z = out[1023];
    int16 v = (int16)(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15) + z;
    out[0] = printf("%.1v3hlf|%v2hhd|%v2lx|%hhd %hd|%hhx|%5s|%c|100%%|%ld\n", (float3)(1, 2, 3),
                    (char2)(-1, 2), (long2)(10, 11), z + 300, z + 70000, z - 1, "ab", 'x', z - 5000000000);
    printf("%v16hld %v16hlx %d end\n", v, v, 77);
    printf("chosen %s\n", z ? "first" : "second");
    printf(z ? "one %d %s\n" : "other %d %s\n", 4, "text");
}

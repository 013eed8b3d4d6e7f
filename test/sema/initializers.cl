// RUN: %execute -w %s
// EXPECT: 1 2 3 4 0   7 8 0 9 5   1 20 3 0   97 120 0 3
// EXPECT: 0 6 2 2 2 4   5 5 6 6   11 12 0
typedef struct { int a[2]; struct { int x, y; }; int z; } Record;
typedef union { int i; short s[2]; } Either;
constant Record elided = {1, 2, 3, 4};
constant Record designated = {.y = 9, 5, .a[0] = 7, .a[1] = 8};
constant int revisited[2][2] = {{1, 2}, {3, 4}, [0][1] = 20, [1] = {3}};
constant struct { char s[3]; } patched = {"ab", .s[1] = 'x'};
constant char braced[] = {"ab"};
constant Either switched = {.i = -1, .s[1] = 6};
constant int ranged[] = {[0 ... 2] = 2, 4};

kernel void test(global int *out) {
    int z = out[1023], n = 0;
    for (int i = 0; i < 5; i++) out[n++] = ((constant int *)&elided)[z + i];
    for (int i = 0; i < 5; i++) out[n++] = ((constant int *)&designated)[z + i];
    for (int i = 0; i < 4; i++) out[n++] = revisited[z + i / 2][i % 2];
    for (int i = 0; i < 3; i++) out[n++] = patched.s[z + i];
    out[n++] = sizeof braced;
    for (int i = 0; i < 2; i++) out[n++] = switched.s[z + i];
    for (int i = 0; i < 4; i++) out[n++] = ranged[z + i];
    int2 widened[] = {z + 5, 6};
    for (int i = 0; i < 2; i++, n += 2) vstore2(widened[i], 0, out + n);
    Record first = {.x = z + 11}, list[] = {first, [1].y = 12};
    out[n++] = list[0].x;
    out[n++] = list[1].y;
    out[n++] = list[1].x;
}

// RUN: %execute %s
typedef union {
    int whole;
    float real;
} Word;

constant Word one = (Word)1.0f;

#define FIND(values, wanted)                                                                       \
    ({                                                                                             \
        __label__ again, found;                                                                    \
        int at = 0;                                                                                \
    again:                                                                                         \
        if ((values)[at] == (wanted)) goto found;                                                  \
        at++;                                                                                      \
        goto again;                                                                                \
    found:                                                                                         \
        at;                                                                                        \
    })

kernel void test(global int *out) {
    int z = out[1023];
    *out++ = ((Word)(z + 2.0f)).whole; // EXPECT: 2.0
    *out++ = ((Word)(z + 7)).whole;    // EXPECT: 7
    *out++ = one.whole;                // EXPECT: 1.0

    int values[] = {z + 1, 2, 3, 4};
    *out++ = FIND(values, 3) * 10 + FIND(values, 4); // EXPECT: 23
    if (!z) goto found;
    *out = -1;
found:
    out++; // EXPECT: 0

    __builtin_memmove(values + 1, values, 3 * sizeof(int));
    __builtin_memmove(out, values, sizeof values); // EXPECT: 1 1 2 3
    __builtin_memmove(values, values + 1, 3 * sizeof(int));
    vstore4(vload4(0, values), 1, out); // EXPECT: 1 2 3 3
    __builtin_nontemporal_store(__builtin_nontemporal_load(out + 3) + 5, out + 8); // EXPECT: 8
    out[9] = __builtin_clzs(z + 1);                                                // EXPECT: 15
    out[10] = __builtin_ctzs(z + 0x8000);                                          // EXPECT: 15
    out[11] = __builtin_fdimf(z + 9, 4);                                           // EXPECT: 5
    __builtin_printf("%d %d %d %d\n", z, 1, 2, 3); // PRINTS: 0 1 2 3
}

// RUN: %execute %s
typedef struct {
    int values[3];
} Triple;
struct Node {
    struct Node *next;
    struct Opaque *unknown;
    int value;
};

int sum(const struct Node *node) {
    int total = 0;
    for (; node; node = node->next) total += node->value;
    return total;
}

void set(int **pointer, int *target) { *pointer = target; }

kernel void test(global int *out) {
    int z = out[1023];
    int grid[2][3] = {{1, 2, 3}, {4, 5, z + 6}};
    int *p = grid[1] + z, (*row)[3] = grid;
    *out++ = *p++; // EXPECT: 4
    *out++ = *++p; // EXPECT: 6
    *out++ = *(p -= 2); // EXPECT: 4
    *out++ = (p + 2)[z - 1]; // EXPECT: 5
    *out++ = *(p + 2 - (uint)(z + 1)); // EXPECT: 5
    *out++ = 1 [p]; // EXPECT: 5
    *out++ = (*++row)[z + 2]; // EXPECT: 6
    *out++ = p - (p + 2); // EXPECT: -2
    *out++ = (char *)row - (char *)grid; // EXPECT: 12
    *out++ = *(int *)((void *)p + 4); // EXPECT: 5
    *out++ = (p < p + 1) + (p >= p + 1) + (p == grid[1]) + (p != 0); // EXPECT: 3

    Triple triples[3];
    *out++ = &triples[z] - &triples[2]; // EXPECT: -2

    *out++ = *(int *)((uintptr_t)p + 8); // EXPECT: 6
    *out++ = (int)(global char *)(long)(z - 3); // EXPECT: -3
    *out++ = (size_t) & ((Triple *)0)->values[2]; // EXPECT: 8
    global int *none = z ? out : 0;
    *out++ = !none + (none == 0) + (bool)out + (none ? 10 : 20); // EXPECT: 23

    set(&p, &z);
    *out++ = p == &z; // EXPECT: 1

    struct Node last = {0, 0, z + 2}, first = {&last, 0, 40}, loop = {&loop};
    *out++ = sum(&first); // EXPECT: 42
    *out++ = loop.next->next == &loop; // EXPECT: 1

    volatile int watched = z;
    volatile int *eye = &watched;
    *eye += 3;
    watched;
    *out++ = watched++ + 1; // EXPECT: 4
}

// RUN: %spirv %s | FileCheck %s
// RUN: %execute %s
// ROUTES: direct ptx
// EXPECT: 3 5 7 9 11

// CHECK: OpDecorate [[PACKED:%[a-zA-Z_]*Packed]] CPacked
// CHECK-DAG: OpTypeForwardPointer {{%.*Node}} Function
// CHECK-DAG: OpTypeOpaque "{{.*}}Hidden"

struct Node {
    struct Node *next, **link, *children[2];
    int value;
};

// The pointer comes first, but its target holds the struct that it is in.
struct Inner {
    struct Outer *outer;
    int value;
};
struct Outer {
    struct Inner inner;
    struct Inner (*row)[1];
};

struct __attribute__((packed)) Packed {
    char tag;
    int value;
};

struct Handle {
    struct Hidden *hidden;
    int value;
};

__attribute__((noinline)) static int follow(struct Node **link) {
    return (*(*link)->next->link)->children[1]->value;
}

__attribute__((noinline)) static int around(struct Inner *inner) {
    return (*inner->outer->row)[0].value;
}

kernel void test(global int *out) {
    struct Node node, *pointer = &node;
    node.next = node.children[1] = &node;
    node.link = &pointer;
    node.value = 3;
    out[0] = follow(&pointer);

    struct Inner row[1] = {{0, 5}};
    struct Outer outer = {{&outer, 7}, &row};
    out[1] = around(&outer.inner);
    out[2] = outer.inner.outer->inner.value;

    struct Packed packed[2] = {{1, 8}, {2, 9}};
    out[3] = packed[out[9] + 1].value;
    struct Handle handle = {0, 11};
    out[4] = handle.hidden ? 0 : handle.value;
}

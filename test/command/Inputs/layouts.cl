// Structs of every kind, for the tests of --embed-host.
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#pragma OPENCL EXTENSION __cl_clang_bitfields : enable

typedef struct pair_s { int a, b; } Pair;
enum Color { RED, GREEN = 0x80000000 };
enum __attribute__((packed)) Small { LOW, HIGH };

typedef struct {
    bool flag;
    short s;
    char c;
    double d;
    half h;
    enum Color color;
    enum Small small;
    atomic_int counter;
    long long wide;
    uchar last;
} Scalars;

typedef struct {
    char c;
    float3 three;
    uchar3 bytes[3];
    half4 halves;
    long16 widest;
    short grid[2][3];
} Vectors;

struct Inner { char c; long l; };
union Either { char c[9]; int i; };

typedef struct {
    char c;
    struct Inner inner[2];
    union Either either;
    struct { short x, y; } unnamed;
    struct {} empty;
    union {
        float4 all;
        struct { char first; float second; };
    };
    int end;
} Nested;

typedef struct __attribute__((packed)) { char c; int i; float4 v; struct Inner inner; short s; } Packed;
typedef struct __attribute__((aligned(64))) { int i; } Aligned;
typedef int __attribute__((aligned(2))) LooseInt;
#pragma pack(push, 2)
typedef struct { char c; long l; Aligned aligned; } PackedByTwo;
#pragma pack(pop)
typedef struct {
    char c;
    Packed packed;
    char own __attribute__((aligned(32)));
    LooseInt loose;
    struct __attribute__((packed)) { char d; int i; };
    PackedByTwo two;
} Mixed;

typedef struct {
    char before;
    int negative : 5;
    uint positive : 13, : 3;
    bool flag : 1;
    int : 0;
    short after;
    ulong whole : 64;
    union { uchar byte; uchar low : 4; };
} Bits;

typedef struct Node { char c; global struct Node *next, *children[2]; size_t size; } Node;
typedef struct { int count; char tag; short items[0]; } Open;

typedef struct {
    char class, class_, near, errno, unix, padding0;
    int cl_int, offsetof, defined, a$, a_x24;
} Names;
struct module { int i; };

kernel void layouts(global Node *node, global Open *open, global Names *names,
                    global struct module *module, global Aligned *aligned) {}

#define COPY(value) out[count++] = (long)(value)

// Reads members that come after each kind of gap.
kernel void test(global long *out, global Scalars *s, Vectors v, constant Nested *n, global Mixed *m,
                 global Bits *b, Packed p, local int *scratch) {
    int count = 0;
    COPY(s[1].flag), COPY(s[1].small), COPY(s[1].wide >> 64), COPY(s[1].last);
    COPY(v.three.z), COPY(v.bytes[2].y), COPY(v.grid[1][2]);
    COPY(n->inner[1].l), COPY(n->unnamed.y), COPY(n->second), COPY(n->end);
    COPY(m->packed.s), COPY(m->own), COPY(m->loose), COPY(m->i), COPY(m->two.aligned.i);
    COPY(p.i), COPY(p.inner.l);
    COPY(b->negative), COPY(b->positive), COPY(b->flag), COPY(b->after), COPY(b->whole), COPY(b->low);
    scratch[1] = -7;
    b->negative = scratch[1];
    b->positive = 8000;
}

// RUN: %verify %s
// RUN: %verify --target=spirv32 %s
#define LAYOUT(T, size, alignment) _Static_assert(sizeof(T) == (size) && _Alignof(T) == (alignment), #T)
#define OFFSET(T, member, offset) _Static_assert(__builtin_offsetof(T, member) == (offset), #member)

typedef struct { char c; float3 v; short s; } Plain;
LAYOUT(Plain, 48, 16);
OFFSET(Plain, s, 32);
_Static_assert((size_t)&((Plain *)0)->v == 16, "");

typedef struct __attribute__((packed)) { char c; int i; long raised __attribute__((aligned(4))); } Packed;
LAYOUT(Packed, 16, 4);
OFFSET(Packed, i, 1);
OFFSET(Packed, raised, 8);

typedef int Loose __attribute__((aligned(1)));
typedef struct { char c; Loose i; _Alignas(8) char d; } Mixed;
OFFSET(Mixed, i, 1);
LAYOUT(Mixed, 16, 8);

#pragma pack(push, 2)
typedef struct { char c; long l __attribute__((aligned(16))); } Capped;
#pragma pack(pop)
LAYOUT(Capped, 10, 2);

typedef union { char bytes[5]; int word; } Either;
LAYOUT(Either, 8, 4);
typedef struct {} Empty;
LAYOUT(Empty, 0, 1);
typedef struct { char c; union { int a; struct { short b, d[2]; }; }; } Nested;
OFFSET(Nested, d[1], 8);
typedef struct { char c; } __attribute__((aligned)) Roomy;
LAYOUT(Roomy, 16, 16);
LAYOUT(global int *, sizeof(size_t), sizeof(size_t));

typedef struct __attribute__((packed, aligned(2))) Early Early;
struct Early { char c; int i; };
LAYOUT(Early, 6, 2);
enum __attribute__((aligned(8))) Spacious { ONLY };
LAYOUT(enum Spacious, 4, 8);

typedef struct [[gnu::packed]] { char c; [[gnu::aligned(2)]] int i; char d [[gnu::aligned(4)]]; } Bracketed;
LAYOUT(Bracketed, 12, 4);
typedef struct [[packed]] { char c; int i; } Unscoped; // expected-warning {{unknown attribute 'packed'}}
LAYOUT(Unscoped, 8, 4);

typedef int Odd __attribute__((aligned(3))); // expected-error {{not a power of 2}}
typedef int Spaced __attribute__((aligned(8)));
typedef Spaced Row[2]; // expected-error {{not a multiple of its alignment}}
typedef int Vast[1 << 29]; // expected-error {{limit of 2147483647 bytes}}

// For a bit-field, #pragma pack overrides the attribute, as in Clang and GCC.
// RUN: %verify %s
#pragma OPENCL EXTENSION __cl_clang_bitfields : enable

struct __attribute__((packed)) Alone { char c; long bits : 9; };
_Static_assert(sizeof(struct Alone) == 3 && _Alignof(struct Alone) == 1, "");

#pragma pack(push, 4)
struct __attribute__((packed)) Both { char c; long bits : 9; int i; };
#pragma pack(pop)
_Static_assert(sizeof(struct Both) == 8 && _Alignof(struct Both) == 4, "");
_Static_assert(__builtin_offsetof(struct Both, i) == 3, "");

// RUN: %verify %s
#define HAS_TYPE(e, T) _Static_assert(__builtin_types_compatible_p(__typeof__(e), T), #e)

void types(char4 c, uint4 u, float3 f, double2 d) {
    HAS_TYPE(c + c, char4);
    HAS_TYPE(c << 1L, char4);
    HAS_TYPE(u + 1, uint4);
    HAS_TYPE(u < 1, int4);
    HAS_TYPE(!d, long2);
    HAS_TYPE(f && f, int3);
    HAS_TYPE(f.hi, float2);
    HAS_TYPE(f.hi.lo, float);
    HAS_TYPE(f.xxyyzzxx, float8);
    HAS_TYPE(u.S30, uint2);
    HAS_TYPE(u ? 1.0f : 2, float4);
    HAS_TYPE(c ? (char)1 : (char)2, char4);
    HAS_TYPE((int4)(1, 2, 3, 4).yx, int2);
    _Static_assert(vec_step(f) == 4 && sizeof f == 16 && vec_step(int) == 1, "");
}

void mistakes(int4 i, uint4 u, float4 f, float2 pair, char4 c) {
    i = u; // expected-error {{incompatible types}} expected-note {{convert_int4}}
    i = (int4)u; // expected-error {{cannot cast}} expected-note {{as_int4}}
    i + u; // expected-error {{must have the same type}}
    f * 2.0; // expected-error {{greater rank}}
    c + 1; // expected-error {{greater rank}}
    i + 1u; // expected-error {{greater rank}}
    f % f; // expected-error {{invalid operands to binary '%'}}
    ~f; // expected-error {{unary '~'}}
    f++; // expected-error {{cannot increment}}
    1 << i; // expected-error {{same length}}
    i.x += i; // expected-error {{assigning to 'int' from 'int4'}}
    if (i) return; // expected-error {{must be a scalar}}
    f ? i : i; // expected-error {{floating-point}}
    c ? i : i; // expected-error {{components of the same size}}
    i ? pair : pair; // expected-error {{same number of components}}

    pair.z; // expected-error {{no component 'z'}}
    f.s4; // expected-error {{no component '4'}}
    f.x1; // expected-error {{does not name components}}
    f.xxxxx; // expected-error {{selects 5 components}}
    f.x = f.r; // expected-warning {{OpenCL C 3.0}}
    f.xx = pair; // expected-error {{component twice}}
    (f + f).x = 1; // expected-error {{not an lvalue}}
    &f.x; // expected-error {{address of a vector's component}}
    &f[i.x]; // expected-error {{address of a vector's component}}

    f = (float4)(1, 2); // expected-error {{too few components}}
    f = (float4)(pair, pair, 1); // expected-error {{too many components}}
    f = (float4)(i.xy, pair); // expected-error {{must have 'float' components}}
    float4 braced = {1}; // expected-error {{too few components}}
    as_long(i); // expected-error {{sizes differ}}
    as_char(true); // expected-error {{cannot reinterpret 'bool'}}
}

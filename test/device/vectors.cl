// Vectors go through scalar bodies lane by lane, with their scalar arguments and second results; and
// the functions that take vectors whole.
// RUN: %execute -fbuiltin-bodies %s
// PoCL crashes on a function that takes an event, so those must be inlined.
// ROUTES: optimized ptx
// RANGE: 3
#define PUT(...)                                                                                   \
    for (int i = 0; i < vec_step(__VA_ARGS__) - (vec_step(__VA_ARGS__) == 4); i++)                 \
    *out++ = (__VA_ARGS__)[i]

void copy(global int *out, local int4 *shared) {
    global int4 *quads = (global int4 *)(out + 100);
    if (get_local_id(0) == 0)
        for (int i = 0; i < 64; i++) out[100 + i] = i;
    barrier(CLK_GLOBAL_MEM_FENCE);
    event_t event = async_work_group_strided_copy((local int3 *)shared, (global int3 *)quads, 5, 3, 0);
    wait_group_events(1, &event);
    event = async_work_group_copy(out, (local int *)shared + 15, 4, 0); // EXPECT: 39 48 49 50
    event = async_work_group_strided_copy(out + 4, (local int *)shared + 4, 2, 2, event);
    wait_group_events(1, &event); // EXPECT: 12 0 13
}

kernel void test(global int *out) {
    local int4 shared[5];
    local float3 whole;
    copy(out, shared);
    if (get_local_id(0)) return;
    float zero = out[1023];
    float3 v = (float3)(1.5f, -4, 12) + zero;
    global int16 *exponents = (global int16 *)(out + 512);
    out += 7;

    PUT(ldexp(v, 2));                     // EXPECT: 6 -16 48
    PUT(ldexp(v, (int3)(1, 2, 3)));       // EXPECT: 3 -16 96
    PUT(step(2.0f, v));                   // EXPECT: 0 0 1
    PUT(clamp(v, -2.0f, 3.0f));           // EXPECT: 1 -2 3
    PUT(mix(v, -v, 0.25f));               // EXPECT: 0 -2 6
    PUT(sign(v));                         // EXPECT: 1 -1 1
    PUT(32 * smoothstep(1.0f, 3.0f, v) + 0.5f); // EXPECT: 5 0 32
    PUT(8 * fract(v / 8, &whole));        // EXPECT: 1 4 4
    PUT(whole);                           // EXPECT: 0 -1 1
    *out++ = 16 * frexp((float16)(v.xyzz, v.xyzz, v.xyzz, v.zzzy), exponents).sf; // EXPECT: -8
    PUT((*exponents).s0ef);               // EXPECT: 1 4 3

    *out++ = dot(v, v.zyx);               // EXPECT: 52
    PUT(cross(v, (float3)(2, 0, 1)));     // EXPECT: -4 22 8
    *out++ = cross(v.xyzz, v.zyxx).w;     // EXPECT: 0
    *out++ = rint(distance((float4)(3, v.yz, 1), (float4)(0, 0, 0, 1))); // EXPECT: 13
    *out++ = rint(fast_distance(v.yz, (float2)(-1, 8)));                 // EXPECT: 5
    PUT(rint(5 * fast_normalize((float2)(3, v.y))));                     // EXPECT: 3 -4
    *out++ = fast_normalize(zero) == 0 && normalize(v.y) == -1 && length(v.y) == 4; // EXPECT: 1

    float3 odd = (float3)(NAN, -INFINITY, FLT_MIN / 2) + zero;
    PUT(isnan(odd) + 2 * isinf(odd) + 4 * isfinite(odd) + 8 * isnormal(odd)); // EXPECT: -1 -2 -4
    PUT(islessgreater(odd, v) + 2 * isunordered(odd, v) + 4 * isordered(v, odd)); // EXPECT: -2 -5 -5
    PUT(isless(odd, v) + 2 * isnotequal(odd, odd) + 4 * signbit(v));          // EXPECT: -2 -5 -1
    *out++ = isnan(odd.x) + signbit(v.y) + isnormal(v.x);                     // EXPECT: 3
    *out++ = any(signbit(v)) + 2 * all(signbit(v)) + 4 * all((char)v.y);      // EXPECT: 5
    PUT(select(v, 2 * v, (uint3)(1, 0x80000000, 0)));                         // EXPECT: 1 -8 12
    *out++ = select(v.y, v.z, 1);                                             // EXPECT: 12
    PUT(bitselect(v, -v, (float3)(-0.0f)));                                   // EXPECT: -1 4 -12

    uint2 mask = (uint2)(7, 9) + (uint)zero;
    PUT(shuffle(v.xyzz, mask));           // EXPECT: 12 -4
    PUT(shuffle2(v.xyzz, -v.xyzz, mask)); // EXPECT: -12 -4
    vstore3(vload3(2, (local int *)shared), 1, out); // EXPECT: 0 0 0 14 15 24
}

// Textures, surfaces and samplers.
// RUN: %ptx %s | FileCheck %s
// RUN: %if ptx-driver %{ %execute %s %}

// CHECK: .global .samplerref [[SAMPLER:sampler\$[0-9]+]] = {addr_mode_0 = mirror, {{.*}} filter_mode = linear};
// CHECK-LABEL: .entry forms
// CHECK: tex.2d.v4.f32.f32 {{.*}}, [$forms_0, [[SAMPLER]], {%r{{[0-9]+}}, %r{{[0-9]+}}}];
// CHECK: suq.channel_order.b32 {{.*}}, [$forms_2];
// CHECK: sust.p.a2d.v4.b32.zero [$forms_2,
// CHECK: cvt.rn.f32.s32
// CHECK: tex.1d.v4.s32.f32 {{.*}}, [$forms_1, $forms_3,
// CHECK: txq.height.b32
// An image's name must differ from that of every earlier kernel's parameter.
kernel void earlier(global int *out) { *out = 1; }

constant sampler_t smooth = CLK_NORMALIZED_COORDS_TRUE | CLK_ADDRESS_MIRRORED_REPEAT | CLK_FILTER_LINEAR;
kernel void forms(read_only image2d_t plane, read_only image1d_t line, write_only image2d_array_t stack,
                  sampler_t sampler, float2 place, int4 texel, global int4 *out) {
    write_imagef(stack, texel, read_imagef(plane, smooth, place));
    out[0] = read_imagei(line, sampler, texel.x);
    out[1].x = get_image_height(plane);
}

// Handles also work as values.
__attribute__((noinline)) int red(read_only image2d_t image, sampler_t sampler, int x) {
    return read_imagei(image, sampler, (int2)(x, 1)).x + 100 * get_image_width(image);
}

// ARGUMENT: image2d int 4 2
// ARGUMENT: sampler
// EXPECT: 428 400 420
kernel void test(global int *out, read_only image2d_t image, sampler_t edge) {
    const sampler_t border = CLK_ADDRESS_CLAMP | CLK_FILTER_NEAREST;
    out[0] = red(image, edge, 9);
    out[1] = red(image, border, 9);
    out[2] = red(image, border, 1);
}

// RUN: %execute %s
// ARGUMENT: image2d float 4 2
// ARGUMENT: image3d int 2 3 4
// ARGUMENT: image2d_array uint 2 3 5
// ARGUMENT: image1d_array float 6 3
// ARGUMENT: image1d_buffer int 7
// ARGUMENT: sampler
constant sampler_t linear = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP | CLK_FILTER_LINEAR;

kernel void test(global int *out, image2d_t plane, image3d_t volume, image2d_array_t planes,
                 image1d_array_t lines, image1d_buffer_t buffer, sampler_t nearest) {
    *out++ = read_imagef(plane, nearest, (int2)(9, 1)).y;          // EXPECT: 29
    *out++ = read_imagef(plane, linear, (float2)(1, 0.5f)).x + 0.5f; // EXPECT: 2
    *out++ = read_imagef(plane, (int2)(2, 0)).w;                   // EXPECT: 11
    *out++ = read_imagei(volume, nearest, (float4)(1, 1, 1, 0)).x; // EXPECT: 36
    *out++ = read_imageui(planes, (int4)(0, 0, 2, 0)).z;           // EXPECT: 50
    *out++ = read_imagef(lines, nearest, (int2)(1, 2)).x;          // EXPECT: 52
    *out++ = read_imagei(buffer, 3).x;                             // EXPECT: 12

    vstore4(get_image_dim(volume), 0, out); // EXPECT: 2 3 4 0
    vstore2(get_image_dim(plane), 2, out);  // EXPECT: 4 2
    vstore2(get_image_dim(planes), 3, out); // EXPECT: 2 3
    out += 8;
    *out++ = get_image_width(lines);        // EXPECT: 6
    *out++ = get_image_width(buffer);       // EXPECT: 7
    *out++ = get_image_height(planes);      // EXPECT: 3
    *out++ = get_image_depth(volume);       // EXPECT: 4
    *out++ = get_image_array_size(planes);  // EXPECT: 5
    *out++ = get_image_array_size(lines);   // EXPECT: 3
    *out++ = get_image_channel_order(plane) == CLK_RGBA;                  // EXPECT: 1
    *out++ = get_image_channel_data_type(planes) == CLK_UNSIGNED_INT32;   // EXPECT: 1
}

// RUN: %execute -cl-std=CL2.0 %s
// NEEDS: cl_khr_depth_images
// KERNELS: write test
// ARGUMENT: image2d depth 4 2
// ARGUMENT: image2d_array depth 2 3 5
// ARGUMENT: sampler
kernel void write(global int *out, write_only image2d_depth_t plane,
                  write_only image2d_array_depth_t planes) {
    write_imagef(plane, (int2)(1, 0), 0.25f);
    write_imagef(planes, (int4)(1, 2, 3, 0), 0.75f);
}

kernel void test(global int *out, image2d_depth_t plane, image2d_array_depth_t planes,
                 sampler_t nearest) {
    *out++ = read_imagef(plane, nearest, (int2)(9, 1));               // EXPECT: 7
    *out++ = read_imagef(planes, nearest, (float4)(1, 1, 2, 0));      // EXPECT: 15
    *out++ = as_int(read_imagef(plane, (int2)(1, 0)));                // EXPECT: 0.25
    *out++ = as_int(read_imagef(planes, (int4)(1, 2, 3, 0)));         // EXPECT: 0.75
    *out++ = get_image_width(plane);                                  // EXPECT: 4
    *out++ = get_image_array_size(planes);                            // EXPECT: 5
    *out++ = get_image_channel_order(plane) == CLK_DEPTH;             // EXPECT: 1
}

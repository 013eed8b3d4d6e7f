// RUN: %execute -cl-std=CL3.0 %s
// NEEDS: __opencl_c_read_write_images __opencl_c_3d_image_writes
// KERNELS: write test
// ARGUMENT: image2d float 4 2
// ARGUMENT: image3d int 2 3 4
// ARGUMENT: image1d uint 5
kernel void write(global int *out, write_only image2d_t plane, write_only image3d_t volume) {
    write_imagef(plane, (int2)(1, 1), (float4)(1, 2, 3, 4));
    write_imagei(volume, (int4)(1, 2, 3, 0), (int4)-5);
}

kernel void test(global int *out, image2d_t plane, image3d_t volume, read_write image1d_t line) {
    out[0] = read_imagef(plane, (int2)(1, 1)).z;        // EXPECT: 3
    out[1] = read_imagei(volume, (int4)(1, 2, 3, 0)).x; // EXPECT: -5
    write_imageui(line, 2, read_imageui(line, 3) + 100);
    work_group_barrier(CLK_IMAGE_MEM_FENCE);
    out[2] = read_imageui(line, 2).y;                   // EXPECT: 113
}

// Image functions. Declaring an image checks what its type needs, so the rows do not repeat that.
#include "builtins/row.h"

enum {
    FLAT = PLAIN_1D_IMAGE | ARRAY_1D_IMAGE | PLAIN_2D_IMAGE | ARRAY_2D_IMAGE,
    COLOR = FLAT | PLAIN_3D_IMAGE,
    PLANES = ALL_IMAGES & ~(PLAIN_1D_IMAGE | ARRAY_1D_IMAGE | BUFFER_IMAGE),
    MULTISAMPLED = MSAA_IMAGES | MSAA_DEPTH_IMAGES,
};

#define SIZE(name, signature, shapes, operation)                                                   \
    ROW(name, signature, shapes, IMAGE_##operation, NEEDS(IMAGES))
#define QUERY(name, shapes, operation, feature)                                                    \
    ROW(name, "int(image)", shapes, IMAGE_##operation, NEEDS(feature))

#define READ(name, parameters, ...) ROW(name, "texel(" parameters ")", __VA_ARGS__)
#define PLAIN_READS(name, types, feature)                                                          \
    READ(name, "sampled image,sampler_t,coordinate", types, SAMPLE_IMAGE, NEEDS(feature)),         \
        READ(name, "sampled image,sampler_t,position", types, SAMPLE_IMAGE, NEEDS(feature)),       \
        READ(name, "readable image,coordinate", (types) | BUFFER_IMAGE, READ_IMAGE, SINCE(1_2),    \
             NEEDS(feature))
#define ALL_READS(name, kind, shapes, msaa_shapes)                                                 \
    PLAIN_READS(name, (kind) | (shapes), IMAGES),                                                  \
        READ(name, "readable image,sampler_t,position,float", (kind) | (shapes),                   \
             SAMPLE_IMAGE_LEVEL, NEEDS(KHR_MIPMAP_IMAGE)),                                         \
        READ(name, "readable image,sampler_t,position,gradient,gradient", (kind) | (shapes),       \
             SAMPLE_IMAGE_GRADIENTS, NEEDS(KHR_MIPMAP_IMAGE)),                                     \
        READ(name, "readable image,coordinate,int", (kind) | (msaa_shapes),                        \
             READ_IMAGE_MULTISAMPLED, NEEDS(KHR_GL_MSAA_SHARING))

#define WRITE(name, types, ...)                                                                    \
    ROW(name, "void(writable image,coordinate,texel)", types, WRITE_IMAGE, __VA_ARGS__)
#define WRITE_LEVEL(name, types, ...)                                                              \
    ROW(name, "void(writable image,coordinate,int,texel)", types, WRITE_IMAGE_LEVEL, __VA_ARGS__)
#define PLAIN_WRITES(name, kind, shapes, feature)                                                  \
    WRITE(name, (kind) | (shapes) | BUFFER_IMAGE, NEEDS(feature)),                                 \
        WRITE(name, (kind) | PLAIN_3D_IMAGE, NEEDS(3D_IMAGE_WRITES))
#define ALL_WRITES(name, kind, shapes)                                                             \
    PLAIN_WRITES(name, kind, shapes, IMAGES),                                                      \
        WRITE_LEVEL(name, (kind) | (shapes), NEEDS(KHR_MIPMAP_IMAGE_WRITES)),                      \
        WRITE_LEVEL(name, (kind) | PLAIN_3D_IMAGE,                                                 \
                    NEEDS_BOTH(KHR_MIPMAP_IMAGE_WRITES, 3D_IMAGE_WRITES))

// clang-format off
static const BuiltinRow rows[] = {
    SIZE("get_image_width", "int(image)", ALL_IMAGES, WIDTH),
    SIZE("get_image_height", "int(image)", PLANES, HEIGHT),
    SIZE("get_image_depth", "int(image)", PLAIN_3D_IMAGE, DEPTH),
    SIZE("get_image_dim", "extent(image)", PLANES, DIM),
    SIZE("get_image_array_size", "size_t(image)", ARRAY_IMAGES, ARRAY_SIZE),
    QUERY("get_image_channel_data_type", ALL_IMAGES, CHANNEL_DATA_TYPE, IMAGES),
    QUERY("get_image_channel_order", ALL_IMAGES, CHANNEL_ORDER, IMAGES),
    QUERY("get_image_num_mip_levels", COLOR | DEPTH_IMAGES, NUM_MIP_LEVELS, KHR_MIPMAP_IMAGE),
    QUERY("get_image_num_samples", MULTISAMPLED, NUM_SAMPLES, KHR_GL_MSAA_SHARING),
    ALL_READS("read_imagef", KIND(FLOAT), COLOR | DEPTH_IMAGES, MULTISAMPLED),
    ALL_READS("read_imagei", KIND(INT), COLOR, MSAA_IMAGES),
    ALL_READS("read_imageui", KIND(UINT), COLOR, MSAA_IMAGES),
    PLAIN_READS("read_imageh", KIND(HALF) | COLOR, KHR_FP16),
    ALL_WRITES("write_imagef", KIND(FLOAT), FLAT | DEPTH_IMAGES),
    ALL_WRITES("write_imagei", KIND(INT), FLAT),
    ALL_WRITES("write_imageui", KIND(UINT), FLAT),
    PLAIN_WRITES("write_imageh", KIND(HALF), FLAT, KHR_FP16),
};
// clang-format on

const BuiltinFamily builtin_images = FAMILY(rows, "read_imagef");

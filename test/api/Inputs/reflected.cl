typedef struct { char tag; float4 position; } Point;
struct Shape { Point corners[3]; union { int id; double weight; }; };
typedef uint Count;

__attribute__((reqd_work_group_size(8, 4, 1), vec_type_hint(float4)))
kernel void first(global const struct Shape *restrict shapes, constant float *table,
                  local volatile unsigned int *scratch, Point origin, const Count count, float3 v) {
    local char flags[3];
    local float sums[8];
    scratch[0] = flags[count] + sums[count];
}

__attribute__((work_group_size_hint(16, 1, 1), intel_reqd_sub_group_size(8)))
kernel void second(write_only image2d_t image, sampler_t sampler, read_only pipe int input) {}

kernel void only_declared(void);

// Reaches every phase, and gives one warning.
#define SQUARE(x) ((x) * (x))
#define LIMIT 1
#define LIMIT 4

typedef struct { float4 position; int id; } Particle;
constant float weights[] = {0.25f, 1.5f, 2.75e-3f};

float scale(float value);

kernel void step(global Particle *particles, global float *out) {
    local float shared[LIMIT];
    size_t i = get_local_id(0);
    shared[i % LIMIT] = SQUARE(length(particles[i].position.xyz));
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int j = 0; j < 3; j++) {
        switch (particles[j].id) {
        case 0: out[i] += scale(weights[j]); break;
        default: out[i] -= work_group_broadcast(shared[j], 0);
        }
    }
    printf("%d: %f\n", (int)i, out[i]);
}

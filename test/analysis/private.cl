// Private arrays and structs that nothing gives a value.
// RUN: %verify %s
typedef struct { float sum; int count; } Mean;
void clear(float *cells) { cells[0] = 0; }

kernel void never_set(global float *out, int count) {
    float sums[4][4], weights[4];
    Mean mean;
    for (int i = 0; i < count; i++) {
        sums[i % 4][1] += out[i]; // expected-warning {{'sums' is read, but nothing gives it a value; private memory does not start as zeros}}
        sums[i % 4][2] = fma(out[i], 2, sums[i % 4][2]);
        mean.count++; // expected-warning {{'mean' is read}}
    }
    out[0] = sums[0][1] * weights[count] / mean.count; // expected-warning {{'weights' is read}}
}

kernel void set_somehow(global float *out, int count) {
    float by_call[1], by_built_in[2], by_pointer[2], other[2], first_time[2], zeros[2] = {0};
    float4 by_lanes[2];
    Mean copied;
    clear(by_call);
    vstore2((float2)1, 0, by_built_in);
    (count ? by_pointer : other)[0] = 1;
    by_lanes[count].xy = 1;
    copied = (Mean){0};
    for (int i = 0; i < count; i++) first_time[0] = i ? first_time[0] + 1 : 0;
    out[0] = by_call[0] + by_built_in[0] + by_pointer[0] + first_time[0] + zeros[count] +
             by_lanes[count].x + copied.sum;
}

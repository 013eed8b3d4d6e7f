// RUN: %execute -cl-std=CL3.0 %s
// NEEDS: __opencl_c_generic_address_space
typedef struct {
    int a;
    int2 b;
} Record;

void bump(Record *record) {
    record->a++;
    record->b.y += 2;
}

void copy(Record *target, const Record *source) { *target = *source; }

kernel void test(global int *out) {
    local Record shared;
    int z = out[1023];
    Record own = {z + 1, (int2)(2, 3)};
    global Record *far = (global Record *)(out + 512);
    bump(&own);
    copy(&shared, &own);
    bump(&shared);
    copy(far, &shared);
    bump(far);
    *out++ = far->a * 100 + far->b.x * 10 + far->b.y; // EXPECT: 429

    void *anything = z ? (void *)far : &shared;
    *out++ = ((local Record *)anything)->a; // EXPECT: 3
    *out++ = anything == &shared; // EXPECT: 1
    *out++ = (char *)&shared.b - (local char *)anything; // EXPECT: 8

    local int *local_null = z ? &shared.a : NULL;
    private int *private_null = NULL;
    int *widened = local_null;
    *out++ = !widened + !(char *)private_null + !(global int *)widened; // EXPECT: 3
}

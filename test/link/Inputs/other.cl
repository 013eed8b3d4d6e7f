typedef struct {
    char small;
    long large;
} Pair;

static __attribute__((noinline)) int helper(void) { return 20; }
static constant int table[] = {10, 30};
static __attribute__((noinline)) int test(void) { return table[get_global_id(0)]; }

int other_helper(void) { return helper() / test(); }

Pair swap(Pair pair) {
    char small = pair.small;
    pair.small = pair.large;
    pair.large = small;
    return pair;
}

kernel void fill(global int *out, int value) { *out = value; }

global int *before(global int *pointer, Pair unused) { return pointer - 1; }

// For kernels that check themselves. out[0] gets the last line whose condition failed.
#define HOLDS(condition)                                                                           \
    if (!(condition)) atomic_max(out, __LINE__)

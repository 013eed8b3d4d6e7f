// The input is a source, which goes through the whole compiler.
#include "target.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    oclcc_job *job = target_job((const char *)data, size);
    target_add_named_options(job, (const char *)data, size);
    target_build(job);
    return 0;
}

// The input is a source, which is only preprocessed.
#include "target.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    oclcc_job *job = target_job((const char *)data, size);
    target_add_named_options(job, (const char *)data, size);
    oclcc_job_add_options(job, "-E");
    target_build(job);
    return 0;
}

// What the fuzz targets share. They use only the public API.
#ifndef OCLCC_TEST_FUZZ_TARGET_H
#define OCLCC_TEST_FUZZ_TARGET_H

#include <oclcc/oclcc.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

// What an input may ask for by naming it in its first line, as a test's RUN line does.
extern const char *const target_options[];
extern const size_t target_option_count;

// A job that reads no file, loads no plug-in and starts no process. The source can include itself
// as "self.h".
oclcc_job *target_job(const char *source, size_t size);
void target_add_named_options(oclcc_job *job, const char *source, size_t size);

// Runs and destroys the job. Aborts unless there is either a valid module or an error that explains
// why not.
void target_build(oclcc_job *job);

#endif

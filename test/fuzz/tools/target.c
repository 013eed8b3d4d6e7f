#include "target.h"

#include <spirv-tools/libspirv.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MEMORY_LIMIT = 256 << 20 };

const char *const target_options[] = {
    "-cl-std=CL1.0",
    "-cl-std=CL1.1",
    "-cl-std=CL2.0",
    "-cl-std=CL3.0",
    "-cl-std=CL3.1",
    "-c",
    "-g",
    "-O1",
    "-O2",
    "-O3",
    "-Os",
    "-Wall",
    "-Wextra",
    "-Wfuture-builtin",
    "-cl-kernel-arg-info",
    "-cl-opt-disable",
    "-cl-fast-relaxed-math",
    "-cl-single-precision-constant",
    "-cl-ext=-all",
    "-cl-ext=-cl_khr_fp64,-__opencl_c_fp64",
    "-ffp-contract=fast",
    "-ffp-contract=off",
    "-fcl-names=reserved",
    "-fsanitize=bounds",
    "-fsanitize=broadcast",
    "-fsanitize=race",
    "-fwrapv",
    "-fdiagnostics-format=sarif",
    "-fdiagnostics-parseable-fixits",
    "--target=nvptx64",
    "--target=spirv32",
    "--spirv-max-version=1.0",
    "--spirv-max-version=1.2",
    "--spirv-max-version=1.6",
    "--spirv-ext=-all",
};
const size_t target_option_count = sizeof target_options / sizeof *target_options;

static _Noreturn void fail(const char *property, const char *detail) {
    (void)fprintf(stderr, "broken property: %s\n%s\n", property, detail);
    abort();
}

static const oclcc_compiler *compiler(void) {
    static oclcc_compiler *shared;
    if (!shared) {
        shared = oclcc_compiler_create(NULL);
        oclcc_compiler_set_flags(shared, OCLCC_NO_FILE_SYSTEM);
        oclcc_compiler_set_memory_limit(shared, MEMORY_LIMIT);
        // OpenCL allows these, but Debian 12's validator rejects them.
        oclcc_compiler_set_options(
            shared, "-cl-ext=-cl_intel_bfloat16_conversions,-cl_khr_mipmap_image_writes");
    }
    return shared;
}

oclcc_job *target_job(const char *source, size_t size) {
    oclcc_job *job = oclcc_job_create(compiler());
    oclcc_job_add_source(job, "input.cl", source, size);
    oclcc_job_add_header(job, "self.h", source, size);
    return job;
}

static void add_if_known(oclcc_job *job, const char *word, size_t length) {
    for (size_t i = 0; i < target_option_count; i++)
        if (strlen(target_options[i]) == length && memcmp(target_options[i], word, length) == 0)
            oclcc_job_add_options(job, target_options[i]);
}

void target_add_named_options(oclcc_job *job, const char *source, size_t size) {
    for (size_t start = 0, at = 0; at < size; at++) {
        if (source[at] != ' ' && source[at] != '\n') continue;
        add_if_known(job, source + start, at - start);
        if (source[at] == '\n') break;
        start = at + 1;
    }
}

static void validate(const uint32_t *words, size_t count) {
    static const spv_target_env environments[] = {
        SPV_ENV_UNIVERSAL_1_0, SPV_ENV_UNIVERSAL_1_1, SPV_ENV_UNIVERSAL_1_2, SPV_ENV_UNIVERSAL_1_3,
        SPV_ENV_UNIVERSAL_1_4, SPV_ENV_UNIVERSAL_1_5, SPV_ENV_UNIVERSAL_1_6,
    };
    unsigned minor = count > 1 ? words[1] >> 8 & 0xff : ~0U;
    if (minor >= sizeof environments / sizeof *environments) fail("a module has a version", "");
    spv_context context = spvContextCreate(environments[minor]);
    spv_diagnostic diagnostic = NULL;
    if (spvValidateBinary(context, words, count, &diagnostic) != SPV_SUCCESS)
        fail("an accepted input gives a valid module", diagnostic ? diagnostic->error : "");
    spvDiagnosticDestroy(diagnostic);
    spvContextDestroy(context);
}

static bool has_error(const oclcc_result *result, const char *start) {
    for (size_t i = 0; i < oclcc_result_diagnostic_count(result); i++) {
        const oclcc_diagnostic *diagnostic = oclcc_result_diagnostic_at(result, i);
        if (diagnostic->severity == OCLCC_SEVERITY_ERROR &&
            strncmp(diagnostic->message, start, strlen(start)) == 0)
            return true;
    }
    return false;
}

// Colours are the only escape sequences that a log may have.
static void check_log(const char *log) {
    for (const char *at = log; *at; at++) {
        if (at[0] == '\033' && at[1] == '[' && at[2 + strspn(at + 2, "0123456789;")] == 'm')
            continue;
        if ((unsigned char)*at < ' ' && *at != '\n' && *at != '\t')
            fail("a log has no control character", log);
    }
}

void target_build(oclcc_job *job) {
    oclcc_result *result = NULL;
    oclcc_status status = oclcc_build(job, &result);
    oclcc_job_destroy(job);
    if (status == OCLCC_OUT_OF_MEMORY) return;
    const char *log = oclcc_result_log(result);
    check_log(log);
    if (has_error(result, "internal error")) fail("the compiler finds no fault of its own", log);
    if (has_error(result, "") == (status == OCLCC_SUCCESS))
        fail("there is an error exactly if the build fails", log);
    if (status != OCLCC_SUCCESS && oclcc_result_size(result))
        fail("a failed build has no output", log);
    if (oclcc_result_format(result) == OCLCC_FORMAT_SPIRV)
        validate(oclcc_result_data(result), oclcc_result_size(result) / sizeof(uint32_t));
    oclcc_result_destroy(result);
}

// RUN: %program
#include "api/helpers.h"

enum { KEY_SIZE = 64, MOST_KEYS = 16 };

typedef struct {
    const char *options, *source, *header, *unused_header, *extensions;
    bool is_object;
    unsigned flags;
} Inputs;

static oclcc_result *run_with(Inputs inputs) {
    oclcc_compiler *compiler = oclcc_compiler_create(NULL);
    if (inputs.extensions) oclcc_compiler_set_extensions(compiler, inputs.extensions);
    oclcc_job *job =
        job_for(compiler, inputs.options,
                inputs.source ? inputs.source : "#include \"a.h\"\nkernel void k() {}");
    oclcc_job_add_header(job, "a.h", inputs.header, inputs.header ? strlen(inputs.header) : 0);
    if (inputs.unused_header)
        oclcc_job_add_header(job, "b.h", inputs.unused_header, OCLCC_NUL_TERMINATED);
    oclcc_job_set_flags(job, inputs.flags ^ OCLCC_JOB_CACHE_KEY);
    oclcc_result *result = RUN(inputs.is_object ? oclcc_compile : oclcc_build, job, OCLCC_SUCCESS);
    oclcc_compiler_destroy(compiler);
    return result;
}

static bool is_new_key(Inputs inputs) {
    static char keys[MOST_KEYS][KEY_SIZE];
    static size_t count;
    oclcc_result *result = run_with(inputs);
    const char *key = oclcc_result_cache_key(result);
    CHECK(key && strspn(key, "0123456789abcdef") == KEY_SIZE && !key[KEY_SIZE]);
    CHECK_EQUAL(oclcc_result_size(result) == 0, inputs.flags == OCLCC_JOB_SCAN_ONLY);
    memcpy(keys[count], key, KEY_SIZE);
    oclcc_result_destroy(result);
    for (size_t i = 0; i < count; i++)
        if (memcmp(keys[i], keys[count], KEY_SIZE) == 0) return false;
    return ++count < MOST_KEYS;
}

int main(void) {
    CHECK(is_new_key((Inputs){0}));
    CHECK(!is_new_key((Inputs){0}));
    CHECK(!is_new_key((Inputs){.flags = OCLCC_JOB_SCAN_ONLY}));
    CHECK(!is_new_key((Inputs){.unused_header = "int x;"}));
    CHECK(is_new_key((Inputs){.source = "#include \"a.h\"\nkernel void j() {}"}));
    CHECK(is_new_key((Inputs){.header = " "}));
    CHECK(is_new_key((Inputs){.header = "#if __has_include(\"b.h\")\n#endif"}));
    CHECK(
        is_new_key((Inputs){.header = "#if __has_include(\"b.h\")\n#endif", .unused_header = ""}));
    CHECK(is_new_key((Inputs){.options = "-DA -DB"}));
    CHECK(!is_new_key((Inputs){.options = " -DA   \"-DB\""}));
    CHECK(is_new_key((Inputs){.options = "-DB -DA"}));
    CHECK(is_new_key((Inputs){.extensions = ""}));
    CHECK(is_new_key((Inputs){.extensions = "cl_khr_fp16"}));
    CHECK(is_new_key((Inputs){.is_object = true}));

    oclcc_result *unasked = run_with((Inputs){.flags = OCLCC_JOB_CACHE_KEY}); // toggles it off
    CHECK(!oclcc_result_cache_key(unasked));
    oclcc_result_destroy(unasked);
}

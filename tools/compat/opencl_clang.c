// libopencl-clang.so: the front end of Intel's open GPU compiler. It keeps no state between calls.
#include "opencl_clang.h"

#include "opencl_clang_options.h"

#include <oclcc/oclcc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// opencl-clang always keeps argument information, and reads `inline` as GNU C89 does. The back end
// builds an optimised module sooner. SPIR-V 1.3 has the sub-group instructions, and keeps out the
// OpCopyMemory that older drivers cannot read.
static const char standing_options[] = "-cl-kernel-arg-info -fgnu89-inline -fclang-bool-abi -O2 "
                                       "-fshare-large-functions --spirv-max-version=1.3 "
                                       "--spirv-ext=+SPV_KHR_no_integer_wrap_decoration";

// This extension's types are built into Clang, so the driver's header does not declare them.
static const char without_motion_estimation[] =
    "-cl-ext=-cl_intel_device_side_avc_motion_estimation "
    "-Ucl_intel_device_side_avc_motion_estimation";

typedef struct {
    ClangResult interface;
    oclcc_result *result; // may be NULL
    const char *log;
    char name[];
} Outcome;

static const Outcome *outcome_of(const ClangResult *result) { return (const Outcome *)result; }

static size_t get_size(const ClangResult *result) {
    return oclcc_result_size(outcome_of(result)->result);
}

static const void *get_module(const ClangResult *result) {
    return oclcc_result_data(outcome_of(result)->result);
}

static const char *get_name(const ClangResult *result) { return outcome_of(result)->name; }

static ClangType get_type(const ClangResult *result) {
    return get_module(result) ? CLANG_TYPE_COMPILED_OBJECT : CLANG_TYPE_UNKNOWN;
}

static const char *get_log(const ClangResult *result) { return outcome_of(result)->log; }

static void release(ClangResult *result) {
    Outcome *outcome = (Outcome *)result;
    oclcc_result_destroy(outcome->result);
    free(outcome);
}

static const ClangMethods methods = {get_size, get_module, get_name, get_type, get_log, release};

// The driver reads the result even after a failure, so one must exist that needs no memory.
static const char *get_no_name(const ClangResult *result) { return (void)result, ""; }
static void keep(ClangResult *result) { (void)result; }
static const ClangMethods lasting_methods = {get_size, get_module, get_no_name,
                                             get_type, get_log,    keep};
static const Outcome out_of_memory = {{&lasting_methods}, NULL, "error: out of memory\n"};

typedef struct {
    const char *source, *name, *version;
    const char **headers, **header_names;
    unsigned header_count;
    ClangOptions options;
} Request;

// The index of the header that the driver forces in, or header_count if it is not in memory.
static unsigned find_forced_header(const Request *request) {
    const char *name = request->options.forced_header;
    for (unsigned i = request->header_count; name && i-- > 0;)
        if (request->header_names[i] && strcmp(request->header_names[i], name) == 0) return i;
    return request->header_count;
}

static void add_headers(oclcc_compiler *compiler, oclcc_job *job, const Request *request) {
    unsigned forced = find_forced_header(request);
    for (unsigned i = 0; i < request->header_count; i++) {
        const char *name = request->header_names[i], *text = request->headers[i];
        if (i == forced)
            oclcc_compiler_set_builtin_header(compiler, name, text, OCLCC_NUL_TERMINATED);
        else
            oclcc_job_add_header(job, name, text, OCLCC_NUL_TERMINATED);
    }
    if (request->options.forced_header && forced == request->header_count)
        oclcc_job_add_option_array(job,
                                   (const char *[]){"-include", request->options.forced_header}, 2);
}

static void add_options(oclcc_job *job, const ClangOptions *options) {
    const char *triple = options->triple       ? options->triple
                         : sizeof(void *) == 4 ? "spir"
                                               : "spir64";
    oclcc_job_add_options(job, standing_options);
    oclcc_job_add_option_array(job, (const char *[]){"-triple", triple}, 2);
    oclcc_job_add_application_options(job, options->application);
    oclcc_job_add_options(job, options->driver);
    // The driver lists this feature only for OpenCL C 3.0.
    oclcc_job_add_options(job, options->lacks_images ? "-cl-ext=-__opencl_c_images"
                                                     : "-cl-ext=+__opencl_c_images");
    oclcc_job_add_options(job, without_motion_estimation);
    oclcc_job_add_options(job, getenv("OCLCC_OPTIONS"));
}

// Nothing tells a build from a compile for linking, so the module is always an object.
static oclcc_status compile(const Request *request, oclcc_result **result) {
    oclcc_compiler *compiler = oclcc_compiler_create(NULL);
    oclcc_compiler_set_flags(compiler, OCLCC_CONFORMANT);
    if (request->version && *request->version)
        oclcc_compiler_set_opencl_version(compiler, (unsigned)strtoul(request->version, NULL, 10));
    oclcc_job *job = oclcc_job_create(compiler);
    // Both strings hold options for Clang and for the back end, and the driver checks them itself.
    oclcc_job_set_flags(job, OCLCC_JOB_IGNORE_UNKNOWN_OPTIONS);
    oclcc_job_add_source(job, request->name, request->source, OCLCC_NUL_TERMINATED);
    add_headers(compiler, job, request);
    add_options(job, &request->options);
    oclcc_status status = oclcc_compile(job, result);
    oclcc_job_destroy(job);
    oclcc_compiler_destroy(compiler);
    return status;
}

static int refuse(Outcome *outcome, int code, const char *log) {
    outcome->log = log;
    return code;
}

static int answer(const Request *request, Outcome *outcome) {
    if (request->options.wants_llvm)
        return refuse(outcome, CLANG_INVALID_BUILD_OPTIONS,
                      "error: oclcc's opencl-clang writes only SPIR-V, not LLVM IR\n");
    bool has_headers = !request->header_count || (request->headers && request->header_names);
    oclcc_status status = has_headers ? compile(request, &outcome->result) : OCLCC_INVALID_ARGUMENT;
    outcome->log = oclcc_result_log(outcome->result);
    switch (status) {
    case OCLCC_SUCCESS: return CLANG_SUCCESS;
    case OCLCC_INVALID_OPTIONS: return CLANG_INVALID_BUILD_OPTIONS;
    case OCLCC_OUT_OF_MEMORY: return refuse(outcome, CLANG_OUT_OF_HOST_MEMORY, out_of_memory.log);
    case OCLCC_INVALID_ARGUMENT:
        return refuse(
            outcome, CLANG_INVALID_VALUE,
            "error: the source or a header is missing, or the OpenCL version is invalid\n");
    default: return CLANG_COMPILE_PROGRAM_FAILURE;
    }
}

int Compile(const char *source, const char **headers, unsigned header_count,
            const char **header_names, const char *precompiled_header, size_t precompiled_size,
            const char *options, const char *driver_options, const char *version,
            ClangResult **result) {
    (void)precompiled_header, (void)precompiled_size; // opencl-clang does not read them either
    if (result) *result = (ClangResult *)&out_of_memory.interface;
    Request request = {source, "<source>", version, headers, header_names, header_count, {0}};
    if (!clang_read_options(&request.options, options, driver_options))
        return CLANG_OUT_OF_HOST_MEMORY;
    if (request.options.source_name) request.name = request.options.source_name;

    int code = CLANG_OUT_OF_HOST_MEMORY;
    size_t name_size = strlen(request.name) + 1;
    Outcome *outcome = calloc(1, sizeof *outcome + name_size);
    if (outcome) {
        outcome->interface.methods = &methods;
        memcpy(outcome->name, request.name, name_size);
        code = answer(&request, outcome);
        if (result)
            *result = &outcome->interface;
        else
            release(&outcome->interface);
    }
    free(request.options.storage);
    return code;
}

static void list_refused(const oclcc_result *result, char *list, size_t capacity) {
    const char *word;
    size_t length = 0;
    for (size_t i = 0; length < capacity && (word = oclcc_result_refused_option_at(result, i)); i++)
        length += (size_t)snprintf(list + length, capacity - length, "%s%s", i ? " " : "", word);
}

bool CheckCompileOptions(const char *options, char *refused, size_t capacity) {
    if (!refused) capacity = 0;
    if (capacity) *refused = '\0';
    ClangOptions parts;
    if (!clang_read_options(&parts, options, NULL)) return false;
    oclcc_compiler *compiler = oclcc_compiler_create(NULL);
    oclcc_job *job = oclcc_job_create(compiler);
    oclcc_job_add_application_options(job, parts.application);
    oclcc_result *result;
    oclcc_status status = oclcc_check_options(job, &result);
    list_refused(result, refused, capacity);
    oclcc_result_destroy(result);
    oclcc_job_destroy(job);
    oclcc_compiler_destroy(compiler);
    free(parts.storage);
    return status == OCLCC_SUCCESS;
}

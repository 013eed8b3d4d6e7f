// oclcc: compiles OpenCL C to SPIR-V, LLVM IR or PTX.
//
// A compiler describes a device, a job holds the inputs of one build, and a result holds what came
// of it. Each is freed by its own destroy function, which accepts NULL.
//
// Ownership. The library copies what it is given, except where a function says "borrows": then the
// memory must stay unchanged until the job is destroyed. Whatever a result hands out lasts as long
// as that result, which needs neither its job nor its compiler.
//
// Threads. There is no global state and no lock. Any number of threads may use a handle at once
// through const pointers; a function that takes a non-const one needs it to itself. Callbacks run
// on the calling thread, and must return normally. The thread's floating-point environment changes
// no result, and both the caller and its callbacks find it as they left it.
//
// Failures stick. If a create function returns NULL, or a function that changes a compiler or a job
// fails, then running the job fails in the same way. Checking the last status is enough.
//
// Growth. Later versions add functions, enumerators, flags, and members at the end of the records
// that the library hands out, so never allocate or copy such a record.
#ifndef OCLCC_OCLCC_H
#define OCLCC_OCLCC_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#if defined(__GNUC__)
#define OCLCC_API __attribute__((visibility("default")))
#else
#define OCLCC_API
#endif

#define OCLCC_VERSION_MAJOR 0
#define OCLCC_VERSION_MINOR 1
#define OCLCC_VERSION_PATCH 0
#define OCLCC_VERSION                                                                              \
    (OCLCC_VERSION_MAJOR * 10000 + OCLCC_VERSION_MINOR * 100 + OCLCC_VERSION_PATCH)

// As the size of a source or header: it ends at its first NUL.
#define OCLCC_NUL_TERMINATED ((size_t)-1)

typedef struct oclcc_compiler oclcc_compiler;
typedef struct oclcc_job oclcc_job;
typedef struct oclcc_result oclcc_result;

typedef enum oclcc_status {
    OCLCC_SUCCESS = 0,
    OCLCC_COMPILE_FAILED = 1,   // errors in a source, or it needs what the device lacks
    OCLCC_LINK_FAILED = 2,      // an undefined or duplicate symbol, or objects that do not match
    OCLCC_INVALID_OPTIONS = 3,  // an unknown option, a bad value, or options that conflict
    OCLCC_INVALID_BINARY = 4,   // not saved by oclcc, damaged, or for another device
    OCLCC_INVALID_ARGUMENT = 5, // a call that this header does not allow
    OCLCC_OUT_OF_MEMORY = 6,    // the allocator failed, or the memory limit was reached
    OCLCC_TOOL_FAILED = 7,      // a plug-in or a program is not allowed, is missing, or failed
} oclcc_status;

OCLCC_API unsigned oclcc_version(void); // of the library; compare with OCLCC_VERSION
OCLCC_API const char *oclcc_version_string(void);
OCLCC_API const char *oclcc_status_string(oclcc_status status);

// ---- Compilers -------------------------------------------------------------------------------

// Both functions must be safe to call from every thread that uses the compiler, and must keep
// working until its last result is destroyed. Plug-ins use memory of their own.
typedef struct oclcc_allocator {
    void *(*allocate)(void *user, size_t size); // aligned as by malloc; NULL on failure
    void (*release)(void *user, void *memory, size_t size);
    void *user;
} oclcc_allocator;

// With `allocator` NULL it uses malloc, and mmap for large blocks. Returns NULL if out of memory.
OCLCC_API oclcc_compiler *oclcc_compiler_create(const oclcc_allocator *allocator);
OCLCC_API void oclcc_compiler_destroy(oclcc_compiler *compiler); // after its jobs

enum {
    // For drivers: oclcc's own checks (reserved prefixes, broadcasts, barriers) only warn, even
    // under a plain -Werror. Only oclcc_compile then makes objects, and only oclcc_link libraries.
    OCLCC_CONFORMANT = 1 << 0,
    // Headers come only from the job. This also rules out the next two.
    OCLCC_NO_FILE_SYSTEM = 1 << 1,
    OCLCC_ALLOW_PLUGINS = 1 << 2,   // may load LLVM and SPIRV-Tools, if an option needs them
    OCLCC_ALLOW_PROCESSES = 1 << 3, // may run llvm-spirv and spirv-link, if an option needs them
    OCLCC_EMBEDDED_PROFILE = 1 << 4,
    // The device lacks CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT, so a build that asks for it fails.
    OCLCC_NO_CORRECTLY_ROUNDED_DIVIDE_SQRT = 1 << 5,
};

// Replaces the flags, of which none is set at first.
OCLCC_API oclcc_status oclcc_compiler_set_flags(oclcc_compiler *compiler, unsigned flags);
// The most that one run or load may hold at a time, with its result. 0, the default, is no limit.
OCLCC_API oclcc_status oclcc_compiler_set_memory_limit(oclcc_compiler *compiler, size_t bytes);

// The device's profile. Without these calls it has 64-bit addresses, every language version,
// extension and feature, and SPIR-V 1.4. OpenCL versions are written as in CL_VERSION_1_2: 120.
// --target, -cl-ext, --spirv-max-version and --spirv-ext apply on top of the profile.
OCLCC_API oclcc_status oclcc_compiler_set_address_bits(oclcc_compiler *compiler, unsigned bits);
// For __OPENCL_VERSION__, which otherwise follows the language version.
OCLCC_API oclcc_status oclcc_compiler_set_opencl_version(oclcc_compiler *compiler,
                                                         unsigned version);
// What -cl-std may choose. Without that option, a build uses the highest 1.x among them.
OCLCC_API oclcc_status oclcc_compiler_set_language_versions(oclcc_compiler *compiler,
                                                            const unsigned *versions, size_t count);
// Each takes the whole list, with spaces between the names. A name that oclcc does not know only
// defines its macro. Features are the __opencl_c_ names; devices older than OpenCL 3.0 need them
// too, such as __opencl_c_images and __opencl_c_int64.
OCLCC_API oclcc_status oclcc_compiler_set_extensions(oclcc_compiler *compiler, const char *names);
OCLCC_API oclcc_status oclcc_compiler_set_features(oclcc_compiler *compiler, const char *names);
// The highest version and all the extensions that a module may use.
OCLCC_API oclcc_status oclcc_compiler_set_spirv_version(oclcc_compiler *compiler, unsigned major,
                                                        unsigned minor);
OCLCC_API oclcc_status oclcc_compiler_set_spirv_extensions(oclcc_compiler *compiler,
                                                           const char *names);

// Options that come before those of every job, such as "--target=nvptx64 -march=sm_90". They are
// checked when a job runs, and count as part of the profile.
OCLCC_API oclcc_status oclcc_compiler_set_options(oclcc_compiler *compiler, const char *options);

// The driver's own header of built-ins, which comes before every source and after -D. A compiler
// has at most one. It gives no warnings, and the functions that it declares are left for the driver
// to define. Every run gets its macros and pragmas. Its declarations are read only for a source
// that needs them: one that has an error without them, or gives a built-in a pointer of the wrong
// type.
OCLCC_API oclcc_status oclcc_compiler_set_builtin_header(oclcc_compiler *compiler, const char *name,
                                                         const char *text, size_t size);

// Whether oclcc provides this OpenCL extension or __opencl_c_ feature, and not only its macro.
OCLCC_API bool oclcc_extension_is_known(const char *name);

typedef struct oclcc_spirv_extension {
    const char *name;             // such as "SPV_KHR_shader_clock"
    const char *opencl_extension; // a device that has this one takes it
} oclcc_spirv_extension;

// The SPIR-V extensions that oclcc can use, or NULL past the last. Few devices list them by name.
OCLCC_API const oclcc_spirv_extension *oclcc_spirv_extension_at(size_t index);

// ---- Jobs ------------------------------------------------------------------------------------

// Borrows the compiler. Returns NULL if out of memory.
OCLCC_API oclcc_job *oclcc_job_create(const oclcc_compiler *compiler);
OCLCC_API void oclcc_job_destroy(oclcc_job *job);

// Adds a translation unit, and borrows `text`. `name` appears in messages and in __FILE__, and
// its directory is searched first for #include "...".
OCLCC_API oclcc_status oclcc_job_add_source(oclcc_job *job, const char *name, const char *text,
                                            size_t size);
// Adds an object or a library to link, and borrows it.
OCLCC_API oclcc_status oclcc_job_add_object(oclcc_job *job, const oclcc_result *object);
// Adds a SPIR-V module to link, and borrows `data`. Reflection knows only its kernels' names and
// sizes. One that oclcc did not write needs spirv-link, and so OCLCC_ALLOW_PROCESSES.
OCLCC_API oclcc_status oclcc_job_add_spirv(oclcc_job *job, const char *name, const void *data,
                                           size_t size);
// The same for PTX, which must be oclcc's own.
OCLCC_API oclcc_status oclcc_job_add_ptx(oclcc_job *job, const char *name, const char *text,
                                         size_t size);

// Adds a header that #include finds by `name` before it searches any -I directory, and borrows
// `text`. Of two with one name, the first counts.
OCLCC_API oclcc_status oclcc_job_add_header(oclcc_job *job, const char *name, const char *text,
                                            size_t size);

// Asked about each path that the search for a header tries, after the job's headers and before the
// file system. It returns false to pass, or sets *text and *size; the text must last until the next
// call or the end of the run.
typedef bool (*oclcc_include_callback)(void *user, const char *path, const char **text,
                                       size_t *size);
OCLCC_API oclcc_status oclcc_job_set_include_callback(oclcc_job *job,
                                                      oclcc_include_callback callback, void *user);

// These append options, which are checked when the job runs. The string is as clBuildProgram
// receives it, and may be NULL: white space separates words, quotes group them, and a backslash
// escapes a quote or a space. The array's words are taken as they are.
OCLCC_API oclcc_status oclcc_job_add_options(oclcc_job *job, const char *options);
OCLCC_API oclcc_status oclcc_job_add_option_array(oclcc_job *job, const char *const *words,
                                                  size_t count);
// Like oclcc_job_add_options, for a driver that passes on what an application gave it. Options that
// would change the profile, the kind of output or the tools, such as --target, -cl-ext, -E and
// --plugin-dir, are invalid here. An executable may then call no undefined function, except those
// that the compiler's header of built-ins or a header of -isystem declares.
OCLCC_API oclcc_status oclcc_job_add_application_options(oclcc_job *job, const char *options);

enum {
    OCLCC_JOB_CACHE_KEY = 1 << 0, // compute oclcc_result_cache_key
    // Stop after preprocessing, with no output. The files read and the cache key are those of the
    // full run, so a cache can be consulted before compiling.
    OCLCC_JOB_SCAN_ONLY = 1 << 1,
    // Only list the options that oclcc does not know, for a driver that checks them itself.
    OCLCC_JOB_IGNORE_UNKNOWN_OPTIONS = 1 << 2,
};

OCLCC_API oclcc_status oclcc_job_set_flags(oclcc_job *job, unsigned flags);

// These run a job. *result is set even on failure, for its log, except that it is NULL with
// OCLCC_OUT_OF_MEMORY and OCLCC_INVALID_ARGUMENT.

// As clBuildProgram: makes an executable, unless the options ask for something else. Several inputs
// are compiled apart and then linked.
OCLCC_API oclcc_status oclcc_build(const oclcc_job *job, oclcc_result **result);
// As clCompileProgram, or -c: makes an object.
OCLCC_API oclcc_status oclcc_compile(const oclcc_job *job, oclcc_result **result);
// As clLinkProgram: takes no source, and makes an executable or, with -create-library, a library.
OCLCC_API oclcc_status oclcc_link(const oclcc_job *job, oclcc_result **result);
// Only checks the options, and needs no input. The result has the log, the unknown options, and
// what the options ask of the back end.
OCLCC_API oclcc_status oclcc_check_options(const oclcc_job *job, oclcc_result **result);

// ---- Results ---------------------------------------------------------------------------------
// Every function here takes NULL as an empty result. Those that end in _at give NULL past the end.

OCLCC_API void oclcc_result_destroy(oclcc_result *result);

typedef enum oclcc_format {
    OCLCC_FORMAT_NONE = 0, // after a failure, -fsyntax-only or a scan
    OCLCC_FORMAT_SPIRV = 1,
    OCLCC_FORMAT_SPIRV_ASSEMBLY = 2, // -S
    OCLCC_FORMAT_LLVM_BITCODE = 3,   // -emit-llvm
    OCLCC_FORMAT_LLVM_ASSEMBLY = 4,  // -emit-llvm -S
    OCLCC_FORMAT_TEXT = 5,           // -E
    OCLCC_FORMAT_PTX = 6,            // --target=nvptx64
} oclcc_format;

// The values are those of CL_PROGRAM_BINARY_TYPE.
typedef enum oclcc_binary_type {
    OCLCC_BINARY_NONE = 0,
    OCLCC_BINARY_OBJECT = 1,
    OCLCC_BINARY_LIBRARY = 2,
    OCLCC_BINARY_EXECUTABLE = 4,
} oclcc_binary_type;

OCLCC_API oclcc_format oclcc_result_format(const oclcc_result *result);
OCLCC_API oclcc_binary_type oclcc_result_binary_type(const oclcc_result *result);
// The module or text, aligned for 32-bit words and followed by a NUL that the size leaves out; or
// NULL with OCLCC_FORMAT_NONE.
OCLCC_API const void *oclcc_result_data(const oclcc_result *result);
OCLCC_API size_t oclcc_result_size(const oclcc_result *result);
// The messages as text, for CL_PROGRAM_BUILD_LOG. Never NULL.
OCLCC_API const char *oclcc_result_log(const oclcc_result *result);

// The words among the options that oclcc does not know.
OCLCC_API const char *oclcc_result_unknown_option_at(const oclcc_result *result, size_t index);
// Each option that is invalid by itself: unknown, with a bad value or none, or not an application's
// to give.
OCLCC_API const char *oclcc_result_refused_option_at(const oclcc_result *result, size_t index);

// What to pass to clBuildProgram with the module: OpenCL's own options, such as -cl-opt-disable and
// -cl-mad-enable, and apart from them the vendors' options, such as -cl-nv-verbose. Neither is ever
// NULL. After a link, an option that relaxes a rule is there if the link or every input had it, and
// any other is there if one of them had it. Saving keeps both.
OCLCC_API const char *oclcc_result_backend_options(const oclcc_result *result);
OCLCC_API const char *oclcc_result_vendor_options(const oclcc_result *result);

enum {
    OCLCC_SANITIZE_BROADCAST = 1 << 0,
    OCLCC_SANITIZE_BOUNDS = 1 << 1,
    OCLCC_SANITIZE_RACE = 1 << 2,
    OCLCC_SANITIZE_ARGUMENTS = 1 << 3, // kernels take hidden arguments: -fsanitize-arguments
};

// The run-time checks that some part of the module was compiled with.
OCLCC_API unsigned oclcc_result_sanitizers(const oclcc_result *result);

// What a module of OCLCC_FORMAT_SPIRV needs. The version is as in its header, such as 0x10400 for
// 1.4, and 0 for another format. A capability is a number of SPIR-V's.
OCLCC_API uint32_t oclcc_result_spirv_version(const oclcc_result *result);
OCLCC_API const uint32_t *oclcc_result_spirv_capability_at(const oclcc_result *result,
                                                           size_t index);
OCLCC_API const char *oclcc_result_spirv_extension_at(const oclcc_result *result, size_t index);

// 64 hexadecimal digits that change whenever the library's version, the profile, the options, an
// input or a header does. NULL without OCLCC_JOB_CACHE_KEY, or after a failure.
OCLCC_API const char *oclcc_result_cache_key(const oclcc_result *result);

// Stores the module with its type and reflection, for CL_PROGRAM_BINARIES or a cache. Returns the
// size, or 0 if there is no module, and writes only if `capacity` is at least that.
OCLCC_API size_t oclcc_result_save(const oclcc_result *result, void *buffer, size_t capacity);
// Reads back what this or an earlier version saved. It refuses a module that needs more than the
// compiler's profile states: another target or address size, a later SPIR-V or -march, or a SPIR-V
// extension. On failure *result is NULL.
OCLCC_API oclcc_status oclcc_result_load(const oclcc_compiler *compiler, const void *data,
                                         size_t size, oclcc_result **result);

typedef struct oclcc_file {
    const char *path;
    bool is_system; // found through -isystem
    bool is_source; // given to oclcc_job_add_source
} oclcc_file;

// The sources and the headers that they read, each once, in the order of first use.
OCLCC_API size_t oclcc_result_file_count(const oclcc_result *result);
OCLCC_API const oclcc_file *oclcc_result_file_at(const oclcc_result *result, size_t index);

// ---- Diagnostics -----------------------------------------------------------------------------

typedef enum oclcc_severity {
    OCLCC_SEVERITY_NOTE = 0, // belongs to the error or warning before it
    OCLCC_SEVERITY_WARNING = 1,
    OCLCC_SEVERITY_ERROR = 2,
} oclcc_severity;

// Lines and columns count from 1, columns in bytes of UTF-8. The end is just past the last byte.
typedef struct oclcc_range {
    const char *file;
    unsigned line, column, end_line, end_column;
    const char *replacement; // of a fix-it; otherwise NULL
} oclcc_range;

typedef struct oclcc_diagnostic {
    oclcc_severity severity;
    const char *message;
    const char *warning; // its name after -W, or NULL
    const char *file;    // NULL if it has no place
    unsigned line, column;
    size_t range_count;
    const oclcc_range *const *ranges;
    size_t fixit_count;
    const oclcc_range *const *fixits;
} oclcc_diagnostic;

OCLCC_API size_t oclcc_result_diagnostic_count(const oclcc_result *result);
OCLCC_API const oclcc_diagnostic *oclcc_result_diagnostic_at(const oclcc_result *result,
                                                             size_t index);

// ---- Reflection ------------------------------------------------------------------------------

typedef struct oclcc_struct oclcc_struct;

typedef struct oclcc_member {
    const char *name; // empty for an anonymous struct or union
    const char *type_name;
    uint64_t offset, size;
    const oclcc_struct *structure; // what it is, is an array of or points to; or NULL
    // Of a bit-field, whose offset and size are those of the bytes that it touches; otherwise 0.
    unsigned bit_offset, bit_width;
    // The type without typedefs, enumerations or atomics: "uint", "float3[2][4]", "struct[3]",
    // "pointer", "void" or "opaque". Empty in a saved result of format 1.
    const char *plain_type;
} oclcc_member;

struct oclcc_struct {
    const char *name; // as in a type_name
    bool is_union;
    uint64_t size, alignment;
    size_t member_count;
    const oclcc_member *const *members;
    size_t index; // for oclcc_result_struct_at
};

// The next three have the values of the CL_KERNEL_ARG_ constants.
typedef enum oclcc_address_space {
    OCLCC_ADDRESS_GLOBAL = 0x119B,
    OCLCC_ADDRESS_LOCAL = 0x119C,
    OCLCC_ADDRESS_CONSTANT = 0x119D,
    OCLCC_ADDRESS_PRIVATE = 0x119E,
} oclcc_address_space;

typedef enum oclcc_access {
    OCLCC_ACCESS_READ_ONLY = 0x11A0,
    OCLCC_ACCESS_WRITE_ONLY = 0x11A1,
    OCLCC_ACCESS_READ_WRITE = 0x11A2,
    OCLCC_ACCESS_NONE = 0x11A3,
} oclcc_access;

enum {
    OCLCC_TYPE_CONST = 1 << 0,
    OCLCC_TYPE_RESTRICT = 1 << 1,
    OCLCC_TYPE_VOLATILE = 1 << 2,
    OCLCC_TYPE_PIPE = 1 << 3,
};

typedef enum oclcc_argument_kind {
    OCLCC_ARGUMENT_VALUE = 0, // a scalar, vector, struct or union
    OCLCC_ARGUMENT_POINTER = 1,
    OCLCC_ARGUMENT_IMAGE = 2,
    OCLCC_ARGUMENT_SAMPLER = 3,
    OCLCC_ARGUMENT_PIPE = 4,
    OCLCC_ARGUMENT_QUEUE = 5,
} oclcc_argument_kind;

typedef struct oclcc_argument {
    const char *name;
    const char *type_name; // as CL_KERNEL_ARG_TYPE_NAME
    oclcc_argument_kind kind;
    oclcc_address_space address_space;
    oclcc_access access;
    unsigned type_qualifiers;      // OCLCC_TYPE_ flags
    uint64_t size, alignment;      // on the device
    uint64_t pointee_alignment;    // of what a pointer points to; otherwise 0
    const oclcc_struct *structure; // what it is, points to or carries; or NULL
    const char *plain_type;        // as in a member, of what it is, points to or carries
} oclcc_argument;

typedef struct oclcc_kernel {
    const char *name;
    const char *attributes;               // as CL_KERNEL_ATTRIBUTES
    uint32_t required_work_group_size[3]; // zeros if absent, like the next two
    uint32_t work_group_size_hint[3];
    uint32_t required_sub_group_size;
    const char *vector_type_hint;   // empty if absent
    uint64_t local_memory_size;     // its variables', with those of kernels it calls in its source
    bool needs_uniform_work_groups; // the global size must be a multiple of the work-group size
    // False for a kernel from oclcc_job_add_spirv or _ptx: only its name and the sizes above are
    // known.
    bool has_source_info;
    size_t argument_count;
    const oclcc_argument *const *arguments;
} oclcc_kernel;

// In source order, and then in the order of the job's inputs.
OCLCC_API size_t oclcc_result_kernel_count(const oclcc_result *result);
OCLCC_API const oclcc_kernel *oclcc_result_kernel_at(const oclcc_result *result, size_t index);
OCLCC_API const oclcc_kernel *oclcc_result_find_kernel(const oclcc_result *result,
                                                       const char *name); // or NULL

// Whether the module calls printf, as the run-time checks do too. For LLVM IR and assembly text it
// is true if the name occurs at all.
OCLCC_API bool oclcc_result_uses_printf(const oclcc_result *result);
// For CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE: the bytes of the program-scope and static
// variables in global memory. After a link it is the sum over the sources and objects.
OCLCC_API uint64_t oclcc_result_global_variable_size(const oclcc_result *result);

// Every struct and union that a kernel's argument uses, directly or not.
OCLCC_API size_t oclcc_result_struct_count(const oclcc_result *result);
OCLCC_API const oclcc_struct *oclcc_result_struct_at(const oclcc_result *result, size_t index);

// ---- Options, for programs that pass their command line on -----------------------------------

typedef struct oclcc_option {
    const char *name;  // ends with '=' if that joins it to its value
    const char *value; // a placeholder such as "DIR", choices such as "on|off", or empty
    const char *help;
    const char *group; // a heading; options that share one are adjacent
} oclcc_option;

// The documented options, or NULL past the last.
OCLCC_API const oclcc_option *oclcc_option_at(size_t index);
// Whether the word after `word` is its value, as after "-I".
OCLCC_API bool oclcc_option_takes_next_word(const char *word);
// Whether a run with this option, such as "-emit-llvm", may need OCLCC_ALLOW_PLUGINS.
OCLCC_API bool oclcc_option_needs_plugin(const char *word);

#ifdef __cplusplus
}
#endif

#endif

// What the options and the device's profile ask of the compiler's phases.
#ifndef OCLCC_LANGUAGE_CONFIG_H
#define OCLCC_LANGUAGE_CONFIG_H

#include "language/features.h"
#include "support/context.h"

enum { CL_1_0 = 100, CL_1_1 = 110, CL_1_2 = 120, CL_2_0 = 200, CL_3_0 = 300, CL_3_1 = 310 };

typedef enum { CONTRACT_ON, CONTRACT_OFF, CONTRACT_FAST } Contraction;

typedef enum { OPTIMIZE_NONE, OPTIMIZE_1, OPTIMIZE_2, OPTIMIZE_3, OPTIMIZE_SIZE } Optimization;

typedef struct {
    const char *text; // NAME, NAME=VALUE or NAME(PARAMETERS)=VALUE
    bool undefine;
} MacroOption;

typedef LIST(const char *) StringList;

typedef struct Config {
    unsigned language_version;   // CL_1_0 and so on
    unsigned device_version;     // for __OPENCL_VERSION__; 0 means the language's
    unsigned address_bits;       // 32 or 64
    bool targets_spir;           // --target=spir or spir64, which changes only macros
    bool targets_ptx;            // --target=nvptx64
    unsigned compute_capability; // 90 for -march=sm_90
    unsigned max_registers;      // -cl-nv-maxrregcount; 0 for no limit
    // What the device offers, after -cl-ext. Phases ask has_feature, which also knows the version.
    bool offered[FEATURE_COUNT];
    bool is_beyond_target[FEATURE_COUNT]; // no option can turn it on
    bool enabled[FEATURE_COUNT];          // set by features_resolve
    StringList vendor_extensions;         // unknown to oclcc; they only define their macro
    bool embedded_profile;

    LIST(MacroOption) macros; // -D and -U, in order
    StringList include_directories, system_directories, forced_includes;
    size_t quote_directory_count; // the first include_directories, which #include <...> skips
    StringList file_prefix_maps;  // OLD=NEW
    int64_t build_time;           // seconds since 1970, for __DATE__ and __TIME__; -1 means now

    bool omit_line_markers, list_macros; // -P and -dM

    bool export_functions;    // -c
    bool reserved_names_only; // -fcl-names=reserved
    const char *kernel_names; // -fkernel-names, or NULL
    bool sanitize_broadcast;  // -fsanitize=broadcast
    bool sanitize_bounds, sanitize_race;
    bool sanitize_arguments;     // -fsanitize-arguments, with some check
    bool conformant;             // oclcc's own checks only warn
    bool debug_info;             // -g
    bool kernel_arg_info;        // -cl-kernel-arg-info
    bool optimizations_disabled; // -cl-opt-disable
    bool single_precision_constant;
    bool uniform_work_group_size;
    bool no_subgroup_ifp;
    bool gnu89_inline;           // -fgnu89-inline
    bool signed_overflow_wraps;  // -fwrapv
    bool no_standard_header;     // -cl-no-stdinc
    bool clang_bool_abi;         // -fclang-bool-abi
    bool shares_large_functions; // -fshare-large-functions
    bool builtin_bodies;         // -fbuiltin-bodies
    bool requires_definitions;   // a call of a function that is never defined is an error
    Optimization optimization;   // by oclcc's own optimiser

    // -flaunch: check this kernel alone, for this work-group size. A size of 0 is unknown.
    const char *launch_kernel; // or NULL
    unsigned launch_dimensions;
    uint32_t launch_size[3];

    // Floating point. An option that implies others sets those too.
    Contraction contraction;
    bool denormals_are_zero, correctly_rounded_divide_sqrt;
    bool mad_enable, no_signed_zeros, unsafe_math, finite_math_only, fast_relaxed_math;

    unsigned spirv_max_version;  // 0x00010400 for 1.4, as in a module's header
    StringList spirv_extensions; // "+NAME", "-NAME", "+all" or "-all"; the last match decides
} Config;

// Gives the context the defaults: OpenCL C 1.2, 64 bits, every feature, SPIR-V 1.4.
void config_start(Context *cx);

// Whether --spirv-ext turns an extension on. One that it does not mention is allowed but not named:
// it serves what the source cannot do without, and never a mere hint.
bool config_allows_spirv_extension(const Config *config, const char *name);
bool config_names_spirv_extension(const Config *config, const char *name);

#endif

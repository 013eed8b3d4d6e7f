// CUDA's spellings, for kernel authors who learned those first. Only undeclared names get here.
#include "sema/internal.h"

typedef struct {
    char cuda[24], opencl[24];
    uint8_t keyword;
    char meaning[72];
} CudaQualifier;

typedef struct {
    char cuda[24], opencl[56];
    bool is_indexed; // by .x, .y or .z
} CudaName;

// clang-format off
static const CudaQualifier qualifiers[] = {
    {"__global__", "__kernel", TOKEN_KERNEL, ""},
    {"__shared__", "__local", TOKEN_LOCAL, ": CUDA's shared memory is local memory"},
    {"__constant__", "__constant", TOKEN_CONSTANT, ""},
    {"__forceinline__", "inline", TOKEN_INLINE, ""},
    {"__device__", "", TOKEN_EXTENSION, "a function needs no qualifier, and a variable is '__global'"},
    {"__host__", "", TOKEN_EXTENSION, "every function runs on the device"},
};

static const CudaName names[] = {
    {"threadIdx", "get_local_id", true},
    {"blockIdx", "get_group_id", true},
    {"blockDim", "get_local_size", true},
    {"gridDim", "get_num_groups", true},
    {"warpSize", "get_max_sub_group_size()", false},
    {"__syncthreads", "barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE)", false},
    {"__syncthreads_and", "work_group_all", false},
    {"__syncthreads_or", "work_group_any", false},
    {"__syncwarp", "sub_group_barrier(CLK_LOCAL_MEM_FENCE)", false},
    {"__threadfence", "mem_fence(CLK_GLOBAL_MEM_FENCE)", false},
    {"__threadfence_block", "mem_fence(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE)", false},
    {"__shfl", "sub_group_shuffle", false},
    {"__shfl_sync", "sub_group_shuffle", false},
    {"__shfl_up_sync", "sub_group_shuffle_up", false},
    {"__shfl_down_sync", "sub_group_shuffle_down", false},
    {"__shfl_xor_sync", "sub_group_shuffle_xor", false},
    {"__ballot_sync", "sub_group_ballot", false},
    {"__any_sync", "sub_group_any", false},
    {"__all_sync", "sub_group_all", false},
    {"atomicAdd", "atomic_add", false},
    {"atomicSub", "atomic_sub", false},
    {"atomicExch", "atomic_xchg", false},
    {"atomicCAS", "atomic_cmpxchg", false},
    {"atomicMin", "atomic_min", false},
    {"atomicMax", "atomic_max", false},
    {"atomicAnd", "atomic_and", false},
    {"atomicOr", "atomic_or", false},
    {"atomicXor", "atomic_xor", false},
    {"__popc", "popcount", false},
    {"__popcll", "popcount", false},
    {"__clz", "clz", false},
    {"__clzll", "clz", false},
    {"__mul24", "mul24", false},
    {"__umul24", "mul24", false},
    {"__mulhi", "mul_hi", false},
    {"__umulhi", "mul_hi", false},
    {"__float_as_int", "as_int", false},
    {"__float_as_uint", "as_uint", false},
    {"__int_as_float", "as_float", false},
    {"__uint_as_float", "as_float", false},
    {"__fdividef", "native_divide", false},
    {"__expf", "native_exp", false},
    {"__logf", "native_log", false},
    {"__sinf", "native_sin", false},
    {"__cosf", "native_cos", false},
    {"__powf", "native_powr", false},
};
// clang-format on

TokenKind sema_cuda_qualifier(Sema *s, const Ident *name, Loc loc) {
    for (const CudaQualifier *row = qualifiers; row < qualifiers + COUNT_OF(qualifiers); row++) {
        if (!ident_is(name, row->cuda)) continue;
        if (*row->opencl)
            error_at(s->cx, loc, "'%s' is CUDA; OpenCL C spells it '%s'%s", row->cuda, row->opencl,
                     row->meaning);
        else
            error_at(s->cx, loc, "'%s' is CUDA; in OpenCL C %s", row->cuda, row->meaning);
        diagnostic_replace(s->cx, loc, loc, row->opencl);
        return row->keyword;
    }
    return TOKEN_IDENTIFIER;
}

static void report(Sema *s, const char *cuda, const char *opencl, Loc first, Loc last) {
    error_at(s->cx, first, "'%s' is CUDA; OpenCL C spells it '%s'", cuda, opencl);
    diagnostic_range(s->cx, first, last);
    diagnostic_replace(s->cx, first, last, opencl);
}

static void report_indexed(Sema *s, const CudaName *row, Loc loc, const Token *member) {
    const char *axis = member && member->kind == TOKEN_IDENTIFIER ? member->ident->text : "";
    if (axis[0] >= 'x' && axis[0] <= 'z' && !axis[1])
        report(s, arena_format(s->arena, "%s.%s", row->cuda, axis),
               arena_format(s->arena, "%s(%d)", row->opencl, axis[0] - 'x'), loc, member->loc);
    else
        error_at(s->cx, loc, "'%s' is CUDA; OpenCL C spells it '%s(dimension)'", row->cuda,
                 row->opencl);
}

static bool is_builtin(Sema *s, const char *text, size_t length, BuiltinKind kind) {
    const BuiltinName *builtin = builtin_lookup(s->builtins, ident_intern(s->cx, text, length));
    return builtin && builtin->kind == kind;
}

bool sema_cuda_name(Sema *s, const Ident *name, Loc loc, const Token *next) {
    for (const CudaName *row = names; row < names + COUNT_OF(names); row++) {
        if (!ident_is(name, row->cuda)) continue;
        bool replaces_call = next && next->kind == TOKEN_RIGHT_PAREN && strchr(row->opencl, '(');
        if (row->is_indexed)
            report_indexed(s, row, loc, next);
        else
            report(s, row->cuda, row->opencl, loc, replaces_call ? next->loc : loc);
        return true;
    }
    const char *text = name->text;
    if (!strncmp(text, "make_", 5) && is_builtin(s, text + 5, name->length - 5, BUILTIN_TYPE)) {
        report(s, text, arena_format(s->arena, "(%s)", text + 5), loc, loc);
        return true;
    }
    // sqrtf and its kin.
    if (text[name->length - 1] == 'f' && name->length > 3 &&
        is_builtin(s, text, name->length - 1, BUILTIN_FUNCTION)) {
        report(s, text, arena_string(s->arena, text, name->length - 1), loc, loc);
        return true;
    }
    return false;
}

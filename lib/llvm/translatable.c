// What LLVM's passes can make but SPIR-V for OpenCL cannot hold.
#include "llvm/passes.h"

// Those that llvm-spirv turns into core instructions, after "llvm.".
static const char known_intrinsics[][32] = {
    "abs.",      "assume",    "bswap.",  "copysign.",
    "ctlz.",     "ctpop.",    "cttz.",   "experimental.noalias.scope.decl",
    "fabs.",     "fmuladd.",  "fshl.",   "fshr.",
    "lifetime.", "maxnum.",   "memcpy.", "memset.",
    "minnum.",   "sadd.sat.", "smax.",   "smin.",
    "ssub.sat.", "uadd.sat.", "umax.",   "umin.",
    "usub.sat.",
};

static bool is_known_function(const char *name) {
    if (!llvm_starts_with(name, "llvm.")) return true;
    for (size_t i = 0; i < COUNT_OF(known_intrinsics); i++)
        if (llvm_starts_with(name + strlen("llvm."), known_intrinsics[i])) return true;
    return false;
}

static bool is_boolean(LLVMTypeRef type) {
    return llvm_lane_type(type) == LLVMInt1TypeInContext(LLVMGetTypeContext(type));
}

static bool is_known_type(LLVMTypeRef type) {
    switch (LLVMGetTypeKind(type)) {
    case LLVMIntegerTypeKind: {
        unsigned bits = LLVMGetIntTypeWidth(type);
        return bits == 1 || bits == 8 || bits == 16 || bits == 32 || bits == 64;
    }
    case LLVMVectorTypeKind: {
        unsigned lanes = LLVMGetVectorSize(type);
        return ((lanes >= 2 && lanes <= 4) || lanes == 8 || lanes == 16) &&
               LLVMGetTypeKind(llvm_lane_type(type)) != LLVMPointerTypeKind &&
               is_known_type(llvm_lane_type(type));
    }
    default: return true;
    }
}

// A boolean has no bits in SPIR-V.
static bool needs_boolean_bits(LLVMValueRef instruction) {
    switch (LLVMGetInstructionOpcode(instruction)) {
    case LLVMLoad: return is_boolean(LLVMTypeOf(instruction));
    case LLVMStore: return is_boolean(LLVMTypeOf(LLVMGetOperand(instruction, 0)));
    case LLVMBitCast:
        return is_boolean(LLVMTypeOf(instruction)) ||
               is_boolean(LLVMTypeOf(LLVMGetOperand(instruction, 0)));
    default: return false;
    }
}

static bool is_known_instruction(LLVMValueRef instruction) {
    if (!is_known_type(LLVMTypeOf(instruction))) return false;
    for (int i = LLVMGetNumOperands(instruction); i-- > 0;)
        if (!is_known_type(LLVMTypeOf(LLVMGetOperand(instruction, (unsigned)i)))) return false;
    return is_known_function(llvm_callee_name(instruction)) && !needs_boolean_bits(instruction);
}

// LLVM takes a narrow part of a lane by casting the whole vector to more lanes, however many.
static void extract_by_shifting(LLVMBuilderRef builder, LLVMValueRef extract) {
    LLVMValueRef cast = LLVMGetOperand(extract, 0), index = LLVMGetOperand(extract, 1);
    if (!LLVMIsABitCastInst(cast) || is_known_type(LLVMTypeOf(cast)) || !LLVMIsAConstantInt(index))
        return;
    LLVMValueRef vector = LLVMGetOperand(cast, 0);
    LLVMTypeRef wide = llvm_lane_type(LLVMTypeOf(vector)), narrow = LLVMTypeOf(extract);
    if (!llvm_is_vector(LLVMTypeOf(vector)) || LLVMGetTypeKind(wide) != LLVMIntegerTypeKind ||
        LLVMGetTypeKind(narrow) != LLVMIntegerTypeKind)
        return;
    unsigned wide_bits = LLVMGetIntTypeWidth(wide), narrow_bits = LLVMGetIntTypeWidth(narrow);
    if (wide_bits % narrow_bits) return;

    uint64_t bit = LLVMConstIntGetZExtValue(index) * narrow_bits;
    LLVMPositionBuilderBefore(builder, extract);
    LLVMValueRef lane = LLVMBuildExtractElement(
        builder, vector, LLVMConstInt(LLVMTypeOf(index), bit / wide_bits, false), "");
    if (bit % wide_bits)
        lane = LLVMBuildLShr(builder, lane, LLVMConstInt(wide, bit % wide_bits, false), "");
    LLVMReplaceAllUsesWith(extract, LLVMBuildTrunc(builder, lane, narrow, ""));
    LLVMInstructionEraseFromParent(extract);
}

void llvm_remove_long_vectors(PluginHost *host, LLVMModuleRef module) {
    LLVMBuilderRef builder = LLVMCreateBuilderInContext(LLVMGetModuleContext(module));
    FOR_EACH_FUNCTION(function, module) {
        FOR_EACH_INSTRUCTION (instruction, function) {
            if (LLVMIsAExtractElementInst(instruction)) extract_by_shifting(builder, instruction);
        }
    }
    LLVMDisposeBuilder(builder);
    llvm_run_passes(host, module, "dce");
}

bool llvm_is_translatable(LLVMModuleRef module) {
    FOR_EACH_FUNCTION(function, module) {
        FOR_EACH_INSTRUCTION (instruction, function) {
            if (!is_known_instruction(instruction)) return false;
        }
    }
    return true;
}

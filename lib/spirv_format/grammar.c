#include "spirv_format/grammar.h"

#include <spirv/unified1/OpenCL.std.h>
#include <spirv/unified1/OpenCLDebugInfo100.h>

#define RANGE(first, last, section, operands)                                                      \
    { SpvOp##first, SpvOp##last, SECTION_##section, operands }
#define ONE(opcode, section, operands) RANGE(opcode, opcode, section, operands)

// Sorted. A range may span numbers that are no opcode: this does not replace a validator.
static const OpcodeRange opcodes[] = {
    ONE(Undef, ANYWHERE, "tr"),
    ONE(Source, SOURCE, "nn?is"),
    ONE(SourceExtension, SOURCE, "s"),
    ONE(Name, NAME, "is"),
    ONE(MemberName, NAME, "ins"),
    ONE(String, SOURCE, "rs"),
    ONE(Line, ANYWHERE, "inn"),
    ONE(Extension, EXTENSION, "s"),
    ONE(ExtInstImport, IMPORT, "rs"),
    ONE(ExtInst, ANYWHERE, "trine"),
    ONE(MemoryModel, MEMORY_MODEL, "nn"),
    ONE(EntryPoint, ENTRY_POINT, "nisi*"),
    ONE(ExecutionMode, EXECUTION_MODE, "inn*"),
    ONE(Capability, CAPABILITY, "n"),
    RANGE(TypeVoid, TypeBool, TYPE, "r"),
    ONE(TypeInt, TYPE, "rnn"),
    ONE(TypeFloat, TYPE, "rn"),
    ONE(TypeVector, TYPE, "rin"),
    ONE(TypeImage, TYPE, "rin*"),
    ONE(TypeSampler, TYPE, "r"),
    ONE(TypeSampledImage, TYPE, "ri"),
    ONE(TypeArray, TYPE, "rii"),
    ONE(TypeStruct, TYPE, "ri*"),
    ONE(TypeOpaque, TYPE, "rs"),
    ONE(TypePointer, TYPE, "rni"),
    ONE(TypeFunction, TYPE, "rii*"),
    RANGE(TypeEvent, TypeQueue, TYPE, "r"),
    ONE(TypePipe, TYPE, "rn"),
    ONE(TypeForwardPointer, TYPE, "in"),
    RANGE(ConstantTrue, ConstantFalse, CONSTANT, "tr"),
    ONE(Constant, CONSTANT, "trnn*"),
    ONE(ConstantComposite, CONSTANT, "tri*"),
    ONE(ConstantSampler, CONSTANT, "trnnn"),
    ONE(ConstantNull, CONSTANT, "tr"),
    ONE(SpecConstantComposite, CONSTANT, "tri*"),
    ONE(SpecConstantOp, CONSTANT, "trno"),
    ONE(Function, CODE, "trni"),
    ONE(FunctionParameter, CODE, "tr"),
    ONE(FunctionEnd, CODE, ""),
    ONE(FunctionCall, CODE, "trii*"),
    ONE(Variable, ANYWHERE, "trn?i"),
    ONE(Load, CODE, "trim"),
    RANGE(Store, CopyMemory, CODE, "iim"),
    ONE(CopyMemorySized, CODE, "iiim"),
    RANGE(AccessChain, PtrAccessChain, CODE, "tri*"),
    RANGE(GenericPtrMemSemantics, InBoundsPtrAccessChain, CODE, "tri*"),
    ONE(Decorate, DECORATION, "inn*"),
    RANGE(VectorExtractDynamic, VectorInsertDynamic, CODE, "tri*"),
    ONE(VectorShuffle, CODE, "triin*"),
    ONE(CompositeConstruct, CODE, "tri*"),
    ONE(CompositeExtract, CODE, "trin*"),
    ONE(CompositeInsert, CODE, "triin*"),
    RANGE(CopyObject, SampledImage, CODE, "tri*"),
    ONE(ImageSampleExplicitLod, CODE, "triini*"),
    ONE(ImageFetch, CODE, "trii?ni*"),
    ONE(ImageRead, CODE, "trii?ni*"),
    ONE(ImageWrite, CODE, "iii?ni*"),
    RANGE(Image, GenericCastToPtr, CODE, "tri*"),
    ONE(GenericCastToPtrExplicit, CODE, "trin"),
    RANGE(Bitcast, BitCount, CODE, "tri*"),
    RANGE(ControlBarrier, MemoryBarrier, CODE, "i*"),
    ONE(AtomicLoad, CODE, "tri*"),
    ONE(AtomicStore, CODE, "i*"),
    RANGE(AtomicExchange, Phi, CODE, "tri*"),
    ONE(LoopMerge, CODE, "iin*"),
    ONE(SelectionMerge, CODE, "in"),
    ONE(Label, CODE, "r"),
    ONE(Branch, CODE, "i"),
    ONE(BranchConditional, CODE, "iiin*"),
    ONE(Switch, CODE, "iic"),
    RANGE(Return, Unreachable, CODE, "i*"),
    RANGE(LifetimeStart, LifetimeStop, CODE, "in"),
    ONE(GroupAsyncCopy, CODE, "tri*"),
    ONE(GroupWaitEvents, CODE, "i*"),
    RANGE(GroupAll, GroupBroadcast, CODE, "tri*"),
    RANGE(GroupIAdd, GroupSMax, CODE, "trini"),
    RANGE(ReadPipe, ReserveWritePipePackets, CODE, "tri*"),
    RANGE(CommitReadPipe, CommitWritePipe, CODE, "i*"),
    RANGE(IsValidReserveId, GroupReserveWritePipePackets, CODE, "tri*"),
    RANGE(GroupCommitReadPipe, GroupCommitWritePipe, CODE, "i*"),
    RANGE(EnqueueMarker, GetKernelPreferredWorkGroupSizeMultiple, CODE, "tri*"),
    RANGE(RetainEvent, ReleaseEvent, CODE, "i"),
    RANGE(CreateUserEvent, IsValidEvent, CODE, "tri*"),
    RANGE(SetUserEventStatus, CaptureEventProfilingInfo, CODE, "i*"),
    RANGE(GetDefaultQueue, BuildNDRange, CODE, "tri*"),
    ONE(NoLine, ANYWHERE, ""),
    ONE(AtomicFlagTestAndSet, CODE, "tri*"),
    ONE(AtomicFlagClear, CODE, "i*"),
    RANGE(GetKernelLocalSizeForSubgroupCount, GetKernelMaxNumSubgroups, CODE, "tri*"),
    ONE(TypeNamedBarrier, TYPE, "r"),
    ONE(NamedBarrierInitialize, CODE, "tri"),
    ONE(MemoryNamedBarrier, CODE, "i*"),
    RANGE(GroupNonUniformElect, GroupNonUniformBallotBitExtract, CODE, "tri*"),
    ONE(GroupNonUniformBallotBitCount, CODE, "trini"),
    RANGE(GroupNonUniformBallotFindLSB, GroupNonUniformShuffleDown, CODE, "tri*"),
    RANGE(GroupNonUniformIAdd, GroupNonUniformLogicalXor, CODE, "trini*"),
    RANGE(CopyLogical, PtrDiff, CODE, "tri*"),
    ONE(GroupNonUniformRotateKHR, CODE, "tri*"),
    RANGE(SDot, SUDot, CODE, "trii?n"),
    RANGE(SDotAccSat, SUDotAccSat, CODE, "triii?n"),
    ONE(ReadClockKHR, CODE, "tri"),
    RANGE(SubgroupShuffleINTEL, SubgroupBlockReadINTEL, CODE, "tri*"),
    ONE(SubgroupBlockWriteINTEL, CODE, "i*"),
    ONE(SubgroupImageBlockReadINTEL, CODE, "tri*"),
    ONE(SubgroupImageBlockWriteINTEL, CODE, "i*"),
    RANGE(AtomicFMinEXT, AtomicFMaxEXT, CODE, "tri*"),
    ONE(AssumeTrueKHR, CODE, "i"),
    ONE(ExpectKHR, CODE, "tri*"),
    ONE(AtomicFAddEXT, CODE, "tri*"),
    {SPIRV_OP_FLOAT_TO_BFLOAT16, SPIRV_OP_BFLOAT16_TO_FLOAT, SECTION_CODE, "tri"},
    RANGE(ControlBarrierArriveINTEL, ControlBarrierWaitINTEL, CODE, "i*"),
    RANGE(GroupIMulKHR, GroupLogicalXorKHR, CODE, "trini"),
};

const OpcodeRange *spirv_format_find_opcode(uint32_t opcode) {
    size_t low = 0, high = COUNT_OF(opcodes);
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (opcode < opcodes[middle].first)
            high = middle;
        else if (opcode > opcodes[middle].last)
            low = middle + 1;
        else
            return &opcodes[middle];
    }
    return NULL;
}

typedef struct {
    const uint32_t *words;
    uint8_t *roles;
    uint32_t next, count;
    Variant variant;
} Cursor;

static bool take(Cursor *cursor, Role role, uint32_t count) {
    if (count > cursor->count - cursor->next) return false;
    memset(cursor->roles + cursor->next, (int)role, count);
    cursor->next += count;
    return true;
}

static bool take_string(Cursor *cursor) {
    uint32_t count =
        spirv_format_string_words(cursor->words + cursor->next, cursor->count - cursor->next);
    return count && take(cursor, ROLE_LITERAL, count);
}

static bool take_memory_operands(Cursor *cursor) {
    const uint32_t without_ids =
        SpvMemoryAccessVolatileMask | SpvMemoryAccessAlignedMask | SpvMemoryAccessNontemporalMask;
    while (cursor->next < cursor->count) {
        uint32_t mask = cursor->words[cursor->next];
        if (mask & ~without_ids) return false;
        if (!take(cursor, ROLE_LITERAL, mask & SpvMemoryAccessAlignedMask ? 2 : 1)) return false;
    }
    return true;
}

static bool take_cases(Cursor *cursor) {
    while (cursor->next < cursor->count)
        if (!take(cursor, ROLE_LITERAL, cursor->variant == VARIANT_WIDE ? 2 : 1) ||
            !take(cursor, ROLE_ID, 1))
            return false;
    return true;
}

static const char *debug_operands(uint32_t instruction) {
    switch (instruction) {
    case OpenCLDebugInfo100DebugCompilationUnit: return "nnin";
    case OpenCLDebugInfo100DebugTypeFunction: return "ni*";
    case OpenCLDebugInfo100DebugFunction: return "iiinniinni*";
    case OpenCLDebugInfo100DebugLexicalBlock: return "inni*";
    case OpenCLDebugInfo100DebugScope:
    case OpenCLDebugInfo100DebugSource: return "i*";
    default: return NULL;
    }
}

static const char *library_operands(uint32_t instruction) {
    switch (instruction) {
    case OpenCLstd_Vloadn:
    case OpenCLstd_Vload_halfn:
    case OpenCLstd_Vloada_halfn: return "iin";
    case OpenCLstd_Vstore_half_r:
    case OpenCLstd_Vstore_halfn_r:
    case OpenCLstd_Vstorea_halfn_r: return "iiin";
    default: return "i*";
    }
}

static bool take_operands(Cursor *cursor, const char *letters);

static bool take_extended(Cursor *cursor, uint32_t instruction) {
    const char *letters = cursor->variant == VARIANT_DEBUG ? debug_operands(instruction)
                                                           : library_operands(instruction);
    return letters && take_operands(cursor, letters);
}

static bool take_operation(Cursor *cursor, uint32_t opcode) {
    const OpcodeRange *range = spirv_format_find_opcode(opcode);
    return range && range->section == SECTION_CODE && range->operands[0] == 't' &&
           take_operands(cursor, range->operands + strlen("tr"));
}

static bool take_operand(Cursor *cursor, char letter) {
    uint32_t previous = cursor->words[cursor->next - 1];
    switch (letter) {
    case 'r': return take(cursor, ROLE_RESULT, 1);
    case 'n': return take(cursor, ROLE_LITERAL, 1);
    case 's': return take_string(cursor);
    case 'm': return take_memory_operands(cursor);
    case 'c': return take_cases(cursor);
    case 'e': return take_extended(cursor, previous);
    case 'o': return take_operation(cursor, previous);
    default: return take(cursor, ROLE_ID, 1);
    }
}

static bool take_operands(Cursor *cursor, const char *letters) {
    for (bool optional = false; *letters; letters++) {
        uint32_t left = cursor->count - cursor->next;
        if (letters[1] == '*') return take(cursor, *letters == 'i' ? ROLE_ID : ROLE_LITERAL, left);
        if (optional && !left) break;
        if (*letters == '?')
            optional = true;
        else if (!take_operand(cursor, *letters))
            return false;
    }
    return cursor->next == cursor->count;
}

bool spirv_format_classify_words(const uint32_t *words, Variant variant, uint8_t *roles) {
    Cursor cursor = {words, roles, 1, spirv_format_length(words), variant};
    roles[0] = ROLE_LITERAL;
    return take_operands(&cursor, spirv_format_find_opcode(spirv_format_opcode(words))->operands);
}

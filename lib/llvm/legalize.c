// Rewrites that keep the meaning, but without which llvm-spirv crashes or writes invalid SPIR-V.
#include "llvm/passes.h"

#include <llvm-c/DebugInfo.h>
#include <llvm-c/Target.h>

// The address of an array's first element, as an instruction: a constant would fold to the array's.
static LLVMValueRef first_element(LLVMBuilderRef builder, LLVMValueRef array, LLVMTypeRef type) {
    LLVMValueRef zero = llvm_constant_32(LLVMGetTypeContext(type), 0), indexes[] = {zero, zero};
    return llvm_reveal_constant(
        LLVMBuildInBoundsGEP2(builder, type, llvm_hide_constant(builder, array), indexes, 2, ""));
}

static void decay_argument(LLVMBuilderRef builder, LLVMValueRef call, unsigned index) {
    LLVMValueRef argument = LLVMGetOperand(call, index);
    LLVMTypeRef type = LLVMIsAGlobalVariable(argument) ? LLVMGlobalGetValueType(argument)
                       : LLVMIsAAllocaInst(argument)   ? LLVMGetAllocatedType(argument)
                                                       : NULL;
    if (type && LLVMGetTypeKind(type) == LLVMArrayTypeKind)
        LLVMSetOperand(call, index, first_element(builder, argument, type));
}

// Before SPIR-V 1.4, a vector is selected by a vector of conditions.
static void splat_condition(LLVMBuilderRef builder, LLVMValueRef select) {
    LLVMValueRef condition = LLVMGetOperand(select, 0);
    if (!llvm_is_vector(LLVMTypeOf(select)) || llvm_is_vector(LLVMTypeOf(condition))) return;
    LLVMContextRef context = LLVMGetTypeContext(LLVMTypeOf(select));
    unsigned lanes = LLVMGetVectorSize(LLVMTypeOf(select));
    LLVMValueRef vector = LLVMGetPoison(LLVMVectorType(LLVMTypeOf(condition), lanes));
    for (unsigned i = 0; i < lanes; i++)
        vector =
            LLVMBuildInsertElement(builder, vector, condition, llvm_constant_32(context, i), "");
    LLVMSetOperand(select, 0, vector);
}

// Gives `phi` one operand from `via` in place of all those from `from`.
static void reroute_phi(LLVMBuilderRef builder, LLVMValueRef phi, LLVMBasicBlockRef from,
                        LLVMBasicBlockRef via) {
    LLVMPositionBuilderBefore(builder, phi);
    LLVMValueRef replacement = LLVMBuildPhi(builder, LLVMTypeOf(phi), ""), rerouted = NULL;
    for (unsigned i = 0; i < LLVMCountIncoming(phi); i++) {
        LLVMValueRef operand = LLVMGetIncomingValue(phi, i);
        LLVMBasicBlockRef block = LLVMGetIncomingBlock(phi, i);
        if (block == from)
            rerouted = operand;
        else
            LLVMAddIncoming(replacement, &operand, &block, 1);
    }
    LLVMAddIncoming(replacement, &rerouted, &via, 1);
    LLVMReplaceAllUsesWith(phi, replacement);
    LLVMInstructionEraseFromParent(phi);
}

static bool is_repeated_edge(LLVMValueRef phi, LLVMBasicBlockRef from) {
    unsigned edges = 0;
    for (unsigned i = 0; i < LLVMCountIncoming(phi); i++)
        edges += LLVMGetIncomingBlock(phi, i) == from;
    return edges > 1;
}

// A phi has an operand for each edge in LLVM, but for each predecessor in SPIR-V. So cases that
// share a target with phis reach it through a block of their own.
static void join_repeated_edges(LLVMBuilderRef builder, LLVMValueRef branch) {
    LLVMBasicBlockRef from = LLVMGetInstructionParent(branch);
    LLVMContextRef context = LLVMGetTypeContext(LLVMTypeOf(branch));
    unsigned count = LLVMGetNumSuccessors(branch);
    for (unsigned i = 0; i < count; i++) {
        LLVMBasicBlockRef target = LLVMGetSuccessor(branch, i);
        LLVMValueRef phi = LLVMGetFirstInstruction(target);
        if (!LLVMIsAPHINode(phi) || !is_repeated_edge(phi, from)) continue;

        LLVMBasicBlockRef via = LLVMInsertBasicBlockInContext(context, target, "");
        LLVMMoveBasicBlockAfter(via, from);
        LLVMSetCurrentDebugLocation2(builder, LLVMInstructionGetDebugLoc(branch));
        LLVMPositionBuilderAtEnd(builder, via);
        LLVMBuildBr(builder, target);
        for (unsigned j = i; j < count; j++)
            if (LLVMGetSuccessor(branch, j) == target) LLVMSetSuccessor(branch, j, via);
        while (LLVMIsAPHINode(phi)) {
            LLVMValueRef next = LLVMGetNextInstruction(phi);
            reroute_phi(builder, phi, from, via);
            phi = next;
        }
    }
}

// llvm-spirv loads each argument of ndrange_2D or _3D as a whole variable of that many sizes.
static void copy_range_argument(LLVMBuilderRef builder, LLVMValueRef call, unsigned index,
                                unsigned dimensions) {
    LLVMValueRef function = LLVMGetBasicBlockParent(LLVMGetInstructionParent(call));
    LLVMModuleRef module = LLVMGetGlobalParent(function);
    LLVMTargetDataRef layout = LLVMGetModuleDataLayout(module);
    LLVMTypeRef size = LLVMIntPtrTypeInContext(LLVMGetModuleContext(module), layout);
    LLVMTypeRef type = LLVMArrayType2(size, dimensions);
    LLVMValueRef argument = LLVMGetOperand(call, index);
    if (LLVMIsAAllocaInst(argument) && LLVMGetAllocatedType(argument) == type) return;

    LLVMPositionBuilderBefore(builder, llvm_first_instruction(function));
    LLVMValueRef copy = LLVMBuildAlloca(builder, type, "");
    LLVMPositionBuilderBefore(builder, call);
    unsigned bytes = LLVMPointerSize(layout);
    LLVMBuildMemCpy(builder, copy, bytes, argument, bytes,
                    LLVMConstInt(size, (uint64_t)bytes * dimensions, false));
    LLVMSetOperand(call, index, copy);
}

static void legalize_call(LLVMBuilderRef builder, LLVMValueRef call) {
    const char *name = llvm_callee_name(call);
    unsigned count = LLVMGetNumArgOperands(call);
    if (strcmp(name, "printf") == 0)
        for (unsigned i = 0; i < count; i++) decay_argument(builder, call, i);
    else if (llvm_starts_with(name, "__enqueue_kernel_") && strstr(name, "varargs"))
        decay_argument(builder, call, count - 1); // the local sizes
    else if (llvm_starts_with(name, "_Z10ndrange_2D") || llvm_starts_with(name, "_Z10ndrange_3D"))
        for (unsigned i = 1; i < count; i++)
            copy_range_argument(builder, call, i, strstr(name, "2D") ? 2 : 3);
}

void llvm_legalize_functions(LLVMModuleRef module) {
    LLVMBuilderRef builder = LLVMCreateBuilderInContext(LLVMGetModuleContext(module));
    FOR_EACH_FUNCTION(function, module) {
        for (LLVMBasicBlockRef block = LLVMGetFirstBasicBlock(function); block;
             block = LLVMGetNextBasicBlock(block))
            if (LLVMIsASwitchInst(LLVMGetBasicBlockTerminator(block)))
                join_repeated_edges(builder, LLVMGetBasicBlockTerminator(block));
        FOR_EACH_INSTRUCTION (instruction, function) {
            LLVMPositionBuilderBefore(builder, instruction);
            switch (LLVMGetInstructionOpcode(instruction)) {
            case LLVMSelect: splat_condition(builder, instruction); break;
            case LLVMCall: legalize_call(builder, instruction); break;
            default: break;
            }
        }
    }
    LLVMDisposeBuilder(builder);
}

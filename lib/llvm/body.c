// A function's blocks, and the edges between them.
#include "llvm/emitter.h"

LLVMValueRef llvm_emit_temporary(Emitter *e, LLVMTypeRef type, unsigned alignment) {
    LLVMPositionBuilder(e->entry_builder, e->blocks[0], LLVMGetFirstInstruction(e->blocks[0]));
    LLVMValueRef memory = LLVMBuildAlloca(e->entry_builder, type, "");
    LLVMSetAlignment(memory, alignment);
    return memory;
}

static LLVMValueRef emit_switch(Emitter *e, const IrBlock *block, const IrValue *value) {
    LLVMValueRef selector = llvm_value(e, value->operands[0]);
    LLVMValueRef result = LLVMBuildSwitch(e->builder, selector, e->blocks[block->successors[0]->id],
                                          block->successor_count - 1);
    for (uint32_t i = 1; i < block->successor_count; i++)
        LLVMAddCase(result, LLVMConstInt(LLVMTypeOf(selector), value->cases[i - 1], false),
                    e->blocks[block->successors[i]->id]);
    return result;
}

static LLVMValueRef emit_in_block(Emitter *e, const IrBlock *block, const IrValue *value) {
    switch (value->op) {
    case IR_PHI: return LLVMBuildPhi(e->builder, llvm_type(e, value->type), "");
    case IR_JUMP: return LLVMBuildBr(e->builder, e->blocks[block->successors[0]->id]);
    case IR_BRANCH:
        return LLVMBuildCondBr(e->builder, llvm_value(e, value->operands[0]),
                               e->blocks[block->successors[0]->id],
                               e->blocks[block->successors[1]->id]);
    case IR_SWITCH: return emit_switch(e, block, value);
    case IR_RETURN:
        if (!value->count) return LLVMBuildRetVoid(e->builder);
        return LLVMBuildRet(e->builder, llvm_value(e, value->operands[0]));
    case IR_UNREACHABLE: return LLVMBuildUnreachable(e->builder);
    default: return llvm_emit_instruction(e, value);
    }
}

// A sampler constant is a call, which must be made before the edge is taken.
static void add_phi_operands(Emitter *e, const IrBlock *block, uint32_t predecessor) {
    LLVMBasicBlockRef from = e->blocks[block->predecessors[predecessor]->id];
    LLVMPositionBuilderBefore(e->builder, LLVMGetBasicBlockTerminator(from));
    for (const IrValue *phi = block->first; phi->op == IR_PHI; phi = phi->next) {
        LLVMValueRef operand = llvm_value(e, phi->operands[predecessor]);
        LLVMAddIncoming(e->values[phi->id], &operand, &from, 1);
    }
}

// LLVM wants an operand for each edge, where the IR has one for each predecessor.
static void repeat_phi_operands(Emitter *e, const IrBlock *block, const IrBlock *from) {
    if (block->first->op != IR_PHI) return;
    unsigned index = 0;
    while (block->predecessors[index] != from) index++;
    for (const IrValue *phi = block->first; phi->op == IR_PHI; phi = phi->next) {
        LLVMValueRef operand = LLVMGetIncomingValue(e->values[phi->id], index);
        LLVMAddIncoming(e->values[phi->id], &operand, &e->blocks[from->id], 1);
    }
}

static void complete_phis(Emitter *e, const IrFunction *function) {
    for (uint32_t i = 0; i < function->block_count; i++)
        for (uint32_t j = 0; j < function->blocks[i]->predecessor_count; j++)
            add_phi_operands(e, function->blocks[i], j);

    const IrBlock **reached_from = EMITTER_ARRAY(e, const IrBlock *, function->block_count);
    for (uint32_t i = 0; i < function->block_count; i++) {
        const IrBlock *block = function->blocks[i];
        for (uint32_t j = 0; j < block->successor_count; j++) {
            const IrBlock *successor = block->successors[j];
            if (reached_from[successor->id] == block) repeat_phi_operands(e, successor, block);
            reached_from[successor->id] = block;
        }
    }
}

static bool dominates(const IrBlock *header, const IrBlock *block) {
    while (block->id > header->id) block = block->dominator;
    return block == header;
}

// The hint belongs on the branches that lead back to the header.
static void add_loop_hint(Emitter *e, const IrBlock *header) {
    LLVMMetadataRef hint = llvm_loop_metadata(e, header->unroll);
    for (uint32_t i = 0; i < header->predecessor_count; i++)
        if (dominates(header, header->predecessors[i]))
            llvm_attach_metadata(e->values[header->predecessors[i]->last->id], "llvm.loop", hint);
}

void llvm_emit_body(Emitter *e, const IrFunction *function) {
    LLVMValueRef target = e->bodies[function->id];
    e->values = EMITTER_ARRAY(e, LLVMValueRef, function->value_count);
    e->blocks = EMITTER_ARRAY(e, LLVMBasicBlockRef, function->block_count);
    for (unsigned i = 0; i < function->type->count; i++)
        e->values[function->parameters[i].value->id] = LLVMGetParam(target, i);
    for (uint32_t i = 0; i < function->block_count; i++)
        e->blocks[i] = LLVMAppendBasicBlockInContext(e->context, target, "");

    llvm_debug_begin_function(e, target, function);
    for (uint32_t i = 0; i < function->block_count; i++) {
        const IrBlock *block = function->blocks[i];
        LLVMPositionBuilderAtEnd(e->builder, e->blocks[i]);
        for (const IrValue *value = block->first; value; value = value->next) {
            llvm_debug_set_location(e, value->loc);
            e->values[value->id] = emit_in_block(e, block, value);
        }
    }
    complete_phis(e, function);
    for (uint32_t i = 0; i < function->block_count; i++)
        if (function->blocks[i]->unroll) add_loop_hint(e, function->blocks[i]);
}

// Constants, and the variables outside functions.
#include "ast/spir.h"
#include "llvm/emitter.h"

LLVMValueRef llvm_global(Emitter *e, const IrGlobal *global) {
    if (e->globals[global->id]) return e->globals[global->id];
    LLVMValueRef variable = LLVMAddGlobalInAddressSpace(
        e->module, llvm_type(e, global->type), global->name, spir_address_space(global->space));
    LLVMSetAlignment(variable, global->alignment);
    LLVMSetGlobalConstant(variable, global->is_constant || global->space == SPACE_CONSTANT);
    if (global->linkage == LINKAGE_INTERNAL) LLVMSetLinkage(variable, LLVMInternalLinkage);
    if (global->is_weak) LLVMSetLinkage(variable, LLVMWeakAnyLinkage);
    e->used_globals[e->used_global_count++] = global;
    return e->globals[global->id] = variable;
}

// An initialiser may use more variables, which join the end of the list.
void llvm_emit_initializers(Emitter *e) {
    for (size_t i = 0; i < e->used_global_count; i++) {
        const IrGlobal *global = e->used_globals[i];
        if (global->linkage == LINKAGE_IMPORT) continue;
        LLVMSetInitializer(e->globals[global->id], global->initializer
                                                       ? llvm_value(e, global->initializer)
                                                       : LLVMGetUndef(llvm_type(e, global->type)));
    }
}

LLVMValueRef *llvm_operands(Emitter *e, const IrValue *value) {
    LLVMValueRef *operands = EMITTER_ARRAY(e, LLVMValueRef, value->count);
    for (uint32_t i = 0; i < value->count; i++) operands[i] = llvm_value(e, value->operands[i]);
    return operands;
}

static LLVMValueRef scalar_constant(Emitter *e, const IrValue *value, LLVMTypeRef type) {
    if (value->type->kind != IR_TYPE_FLOAT) return LLVMConstInt(type, value->bits, false);
    LLVMTypeRef encoding = LLVMIntTypeInContext(e->context, value->type->bits);
    return LLVMConstBitCast(LLVMConstInt(encoding, value->bits, false), type);
}

static LLVMValueRef composite_constant(Emitter *e, const IrValue *value, LLVMTypeRef type) {
    LLVMValueRef *parts = llvm_operands(e, value);
    switch (value->type->kind) {
    case IR_TYPE_VECTOR: return LLVMConstVector(parts, value->count);
    case IR_TYPE_ARRAY: return LLVMConstArray2(LLVMGetElementType(type), parts, value->count);
    default: return LLVMConstNamedStruct(type, parts, value->count);
    }
}

static LLVMValueRef address_constant(Emitter *e, const IrValue *value, LLVMTypeRef type) {
    LLVMValueRef offset =
        LLVMConstInt(llvm_type(e, e->ir->size_type),
                     value->bits & (UINT64_MAX >> (64 - e->config->address_bits)), false);
    bool is_pointer = value->type->kind == IR_TYPE_POINTER;
    if (value->operands[0]->op != IR_GLOBAL)
        return is_pointer ? LLVMConstIntToPtr(offset, type) : offset;
    LLVMValueRef address = LLVMConstGEP2(LLVMInt8TypeInContext(e->context),
                                         llvm_value(e, value->operands[0]), &offset, 1);
    return is_pointer ? LLVMConstPointerCast(address, type) : LLVMConstPtrToInt(address, type);
}

static LLVMValueRef create_constant(Emitter *e, const IrValue *value) {
    if (value->op == IR_GLOBAL) return llvm_global(e, value->global);
    if (value->op == IR_FUNCTION)
        return LLVMConstAddrSpaceCast(e->functions[value->function->id],
                                      llvm_pointer_type(e, SPACE_GENERIC));
    LLVMTypeRef type = llvm_type(e, value->type);
    switch (value->op) {
    case IR_CONSTANT: return scalar_constant(e, value, type);
    case IR_NULL: return LLVMConstNull(type);
    case IR_COMPOSITE: return composite_constant(e, value, type);
    case IR_CONSTANT_ADDRESS: return address_constant(e, value, type);
    default: return LLVMGetUndef(type);
    }
}

LLVMValueRef llvm_value(Emitter *e, const IrValue *value) {
    if (!ir_is_constant(value)) return e->values[value->id];
    if (value->op == IR_SAMPLER) {
        LLVMValueRef flags = llvm_constant_32(e->context, (uint32_t)value->bits);
        return llvm_emit_runtime_call(e, "__translate_sampler_initializer",
                                      llvm_type(e, value->type), &flags, 1, 1);
    }
    if (!e->constants[value->id]) e->constants[value->id] = create_constant(e, value);
    return e->constants[value->id];
}

// Calls of built-in functions, under the names that Clang gives them.
#include "builtins/builtins.h"
#include "llvm/emitter.h"

// A struct is passed through memory, whatever the function does with it.
static Effects effects_of(const BuiltinOverload *overload) {
    if (overload->result->kind == TYPE_RECORD) return EFFECTS_ANY;
    if (builtin_is_pure(overload)) return EFFECTS_NONE;
    return overload->effects == (EFFECT_READS | EFFECT_ARGUMENTS_ONLY) ? EFFECTS_READ : EFFECTS_ANY;
}

LLVMValueRef llvm_emit_runtime_call(Emitter *e, const char *name, LLVMTypeRef result,
                                    LLVMValueRef *arguments, unsigned count, unsigned fixed) {
    unsigned declared = MIN(fixed, count);
    LLVMTypeRef *parameters = EMITTER_ARRAY(e, LLVMTypeRef, declared);
    for (unsigned i = 0; i < declared; i++) parameters[i] = LLVMTypeOf(arguments[i]);
    LLVMTypeRef type = LLVMFunctionType(result, parameters, declared, strcmp(name, "printf") == 0);
    LLVMValueRef function = llvm_declare_builtin(e->module, name, type);
    LLVMValueRef call = LLVMBuildCall2(e->builder, type, function, arguments, count, "");
    LLVMSetInstructionCallConv(call, LLVMSPIRFUNCCallConv);
    return call;
}

static void add_passing_attribute(Emitter *e, LLVMValueRef target, unsigned index, const Type *type,
                                  const IrType *passed) {
    if (type->kind == TYPE_RECORD) {
        llvm_add_type_attribute(target, index, "byval", llvm_type(e, passed->element));
        llvm_add_attribute(target, index, "align", type_alignment(type));
    } else if (type_is_integer(type) && type_size(type) < 4) {
        llvm_add_attribute(target, index, type_is_signed(type) ? "signext" : "zeroext", 0);
    }
}

// A struct result takes the place of the first operand.
static unsigned first_argument(const IrValue *call) {
    return call->overload->result->kind == TYPE_RECORD;
}

static void add_overload_attributes(Emitter *e, LLVMValueRef target, const IrValue *call) {
    const BuiltinOverload *overload = call->overload;
    unsigned first = first_argument(call);
    if (first) {
        llvm_add_type_attribute(target, 1, "sret", llvm_type(e, call->operands[0]->type->element));
        llvm_add_attribute(target, 1, "align", type_alignment(overload->result));
    } else {
        add_passing_attribute(e, target, 0, overload->result, call->type);
    }
    for (uint32_t i = 0; i < overload->count; i++)
        add_passing_attribute(e, target, first + i + 1, overload->parameters[i],
                              call->operands[first + i]->type);
    llvm_add_effects(target, effects_of(overload));
}

// The IR passes bool in 8 bits, and Clang in one.
static LLVMValueRef emit_overload(Emitter *e, const IrValue *call) {
    const BuiltinOverload *overload = call->overload;
    LLVMTypeRef boolean = LLVMInt1TypeInContext(e->context), type = llvm_type(e, call->type);
    LLVMValueRef *arguments = llvm_operands(e, call);
    for (uint32_t i = 0; i < overload->count; i++) {
        LLVMValueRef *argument = &arguments[first_argument(call) + i];
        if (overload->parameters[i]->kind == TYPE_BOOL)
            *argument = LLVMBuildIsNotNull(e->builder, *argument, "");
    }
    bool gives_bool = overload->result->kind == TYPE_BOOL;
    const char *symbol = e->host->builtin_symbol(e->host, overload);
    LLVMValueRef result = llvm_emit_runtime_call(e, symbol, gives_bool ? boolean : type, arguments,
                                                 call->count, call->count);
    add_overload_attributes(e, result, call);
    add_overload_attributes(e, LLVMGetCalledValue(result), call);
    llvm_add_fast_math_flags(e, result, call);
    if (overload->operation == OPERATION_SQRT) llvm_add_accuracy(e, result, 3);
    return gives_bool ? LLVMBuildZExt(e->builder, result, type, "") : result;
}

// What follows the name, where Clang has several functions for one built-in.
static const char *unmangled_suffix(const IrValue *call) {
    switch (call->overload->form) {
    case FORM_READ_PIPE:
    case FORM_WRITE_PIPE: return call->overload->count == 2 ? "_2" : "_4";
    case FORM_PIPE_QUERY:
        return call->operands[0]->type->access == ACCESS_WRITE_ONLY ? "_wo" : "_ro";
    default: return "";
    }
}

// The pipe functions, to_global and its kin take any type, so their names are not mangled.
static LLVMValueRef emit_unmangled(Emitter *e, const IrValue *call) {
    const char *name = llvm_emitter_join(e, llvm_emitter_join(e, "__", call->overload->name),
                                         unmangled_suffix(call));
    LLVMTypeRef type = llvm_type(e, call->type);
    return llvm_emit_runtime_call(e, name, type, llvm_operands(e, call), call->count, call->count);
}

LLVMValueRef llvm_emit_builtin(Emitter *e, const IrValue *call) {
    switch (call->overload->form) {
    case FORM_OVERLOADS: return emit_overload(e, call);
    case FORM_PRINTF: {
        LLVMTypeRef type = llvm_type(e, call->type);
        return llvm_emit_runtime_call(e, "printf", type, llvm_operands(e, call), call->count, 1);
    }
    case FORM_ENQUEUE_KERNEL: return llvm_emit_enqueue_kernel(e, call);
    case FORM_KERNEL_QUERY:
    case FORM_KERNEL_NDRANGE_QUERY: return llvm_emit_kernel_query(e, call);
    default: return emit_unmangled(e, call);
    }
}

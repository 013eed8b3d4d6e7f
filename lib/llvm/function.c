// Declarations of the user's functions, their attributes, and calls to them.
#include "llvm/emitter.h"

static void add_extension(LLVMValueRef target, unsigned index, unsigned flags) {
    if (flags & IR_PARAMETER_SIGN_EXTEND) llvm_add_attribute(target, index, "signext", 0);
    if (flags & IR_PARAMETER_ZERO_EXTEND) llvm_add_attribute(target, index, "zeroext", 0);
}

// What a function and the calls to it must agree on.
static void add_passing_attributes(Emitter *e, LLVMValueRef target, const IrFunction *function) {
    add_extension(target, 0, function->result_flags);
    for (unsigned i = 0; i < function->type->count; i++) {
        const IrParameter *parameter = &function->parameters[i];
        add_extension(target, i + 1, parameter->flags);
        if (parameter->flags & (IR_PARAMETER_BY_VALUE | IR_PARAMETER_RESULT))
            llvm_add_type_attribute(target, i + 1,
                                    parameter->flags & IR_PARAMETER_RESULT ? "sret" : "byval",
                                    llvm_type(e, function->type->members[i]->element));
        if (parameter->alignment) llvm_add_attribute(target, i + 1, "align", parameter->alignment);
    }
    llvm_add_flag(target, "convergent");
    llvm_add_flag(target, "nounwind");
}

static void add_math_attributes(const Config *config, LLVMValueRef target) {
    llvm_add_string_attribute(target, "no-trapping-math", "true");
    if (config->mad_enable) llvm_add_string_attribute(target, "less-precise-fpmad", "true");
    if (config->no_signed_zeros)
        llvm_add_string_attribute(target, "no-signed-zeros-fp-math", "true");
    if (config->unsafe_math) llvm_add_string_attribute(target, "approx-func-fp-math", "true");
    if (config->finite_math_only) {
        llvm_add_string_attribute(target, "no-infs-fp-math", "true");
        llvm_add_string_attribute(target, "no-nans-fp-math", "true");
    }
    if (config->denormals_are_zero)
        llvm_add_string_attribute(target, "denormal-fp-math-f32", "preserve-sign,preserve-sign");
}

static void add_inlining_attributes(Emitter *e, LLVMValueRef target, const Function *source) {
    if (source && source->is_always_inline && !source->is_noinline) {
        llvm_add_flag(target, "alwaysinline");
    } else if (e->config->optimizations_disabled) {
        llvm_add_flag(target, "noinline");
        llvm_add_flag(target, "optnone");
    } else if (source && source->is_noinline) {
        llvm_add_flag(target, "noinline");
    } else if (source && source->is_inline) {
        llvm_add_flag(target, "inlinehint");
    }
}

// `const` and `pure` say nothing of the structs that are passed through memory.
static Effects effects_of(const IrFunction *function) {
    const Function *source = function->source;
    if (!source || function->type->element->kind == IR_TYPE_VOID) return EFFECTS_ANY;
    for (unsigned i = 0; i < function->type->count; i++)
        if (function->parameters[i].flags & IR_PARAMETER_BY_VALUE) return EFFECTS_ANY;
    return source->is_const ? EFFECTS_NONE : source->is_pure ? EFFECTS_READ : EFFECTS_ANY;
}

static void describe_parameters(LLVMValueRef target, const IrFunction *function) {
    for (unsigned i = 0; i < function->type->count; i++) {
        const IrParameter *parameter = &function->parameters[i];
        if (parameter->flags & IR_PARAMETER_RESTRICT)
            llvm_add_attribute(target, i + 1, "noalias", 0);
        const Ident *name = parameter->decl ? parameter->decl->name : NULL;
        if (name) LLVMSetValueName2(LLVMGetParam(target, i), name->text, name->length);
    }
}

static LLVMValueRef add_function(Emitter *e, const IrFunction *function, const char *name,
                                 LLVMCallConv convention) {
    LLVMValueRef target = LLVMAddFunction(e->module, name, llvm_type(e, function->type));
    LLVMSetFunctionCallConv(target, convention);
    add_passing_attributes(e, target, function);
    llvm_add_effects(target, effects_of(function));
    llvm_add_string_attribute(target, USER_FUNCTION_ATTRIBUTE, "");
    if (!function->block_count) return target;

    describe_parameters(target, function);
    llvm_add_flag(target, "norecurse");
    add_math_attributes(e->config, target);
    add_inlining_attributes(e, target, function->source);
    if (function->is_weak) LLVMSetLinkage(target, LLVMWeakAnyLinkage);
    return target;
}

static LLVMValueRef add_kernel(Emitter *e, const IrFunction *function, const char *name) {
    LLVMValueRef kernel = add_function(e, function, name, LLVMSPIRKERNELCallConv);
    if (!function->block_count) return kernel;
    bool is_uniform = e->config->language_version < CL_2_0 || e->config->uniform_work_group_size;
    llvm_add_string_attribute(kernel, "uniform-work-group-size", is_uniform ? "true" : "false");
    if (function->source && !function->source->is_block)
        llvm_add_kernel_metadata(e, kernel, function->source);
    else
        LLVMSetLinkage(kernel, LLVMInternalLinkage); // another unit may number its blocks alike
    return kernel;
}

void llvm_declare_function(Emitter *e, const IrFunction *function) {
    const char *name = e->host->function_symbol(e->host, function);
    // To the IR, another unit's kernel is a plain function.
    bool is_entry = function->is_kernel || (function->source && function->source->is_kernel);
    bool is_exported = e->config->export_functions && function->linkage != LINKAGE_INTERNAL;
    bool is_wrapped = is_entry && !KERNELS_ARE_CALLABLE &&
                      (function->is_called || is_exported || !function->block_count);
    LLVMValueRef kernel = NULL, body = NULL;
    if (is_entry && (function->block_count || !is_wrapped)) kernel = add_kernel(e, function, name);
    if (is_wrapped || !is_entry) {
        if (is_wrapped) name = llvm_emitter_join(e, KERNEL_BODY_PREFIX, name);
        body = add_function(e, function, name, LLVMSPIRFUNCCallConv);
        if (function->block_count && !is_exported) LLVMSetLinkage(body, LLVMInternalLinkage);
    }
    e->functions[function->id] = kernel ? kernel : body;
    e->bodies[function->id] = body ? body : kernel;
}

LLVMValueRef llvm_emit_call(Emitter *e, const IrFunction *callee, LLVMValueRef *arguments) {
    LLVMValueRef target = e->bodies[callee->id];
    LLVMValueRef call = LLVMBuildCall2(e->builder, llvm_type(e, callee->type), target, arguments,
                                       (unsigned)callee->type->count, "");
    LLVMSetInstructionCallConv(call, LLVMGetFunctionCallConv(target));
    add_passing_attributes(e, call, callee);
    return call;
}

static void define_wrapper(Emitter *e, const IrFunction *function) {
    LLVMValueRef kernel = e->functions[function->id];
    LLVMPositionBuilderAtEnd(e->builder, LLVMAppendBasicBlockInContext(e->context, kernel, ""));
    llvm_debug_begin_function(e, kernel, function);
    LLVMValueRef *arguments = EMITTER_ARRAY(e, LLVMValueRef, function->type->count);
    LLVMGetParams(kernel, arguments);
    llvm_emit_call(e, function, arguments);
    LLVMBuildRetVoid(e->builder);
}

void llvm_define_function(Emitter *e, const IrFunction *function) {
    if (!function->block_count) return;
    if (e->functions[function->id] != e->bodies[function->id]) define_wrapper(e, function);
    llvm_emit_body(e, function);
}

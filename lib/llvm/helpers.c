#include "llvm/helpers.h"

// The `memory` attribute has two bits for each kind of memory that LLVM tells apart.
enum { MEMORY_READ = LLVM_VERSION_MAJOR >= 22 ? 0x555 : LLVM_VERSION_MAJOR == 21 ? 0x55 : 0x15 };

static LLVMValueRef first_in_block(LLVMBasicBlockRef block) {
    return block ? LLVMGetFirstInstruction(block) : NULL;
}

LLVMValueRef llvm_first_instruction(LLVMValueRef function) {
    return first_in_block(LLVMGetFirstBasicBlock(function));
}

LLVMValueRef llvm_next_instruction(LLVMValueRef instruction) {
    LLVMValueRef next = LLVMGetNextInstruction(instruction);
    if (next) return next;
    return first_in_block(LLVMGetNextBasicBlock(LLVMGetInstructionParent(instruction)));
}

const char *llvm_name_of(LLVMValueRef value) {
    size_t length = 0;
    const char *name = LLVMGetValueName2(value, &length);
    return length ? name : "";
}

const char *llvm_callee_name(LLVMValueRef instruction) {
    return LLVMIsACallInst(instruction) ? llvm_name_of(LLVMGetCalledValue(instruction)) : "";
}

bool llvm_starts_with(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

const char *llvm_join(PluginHost *host, const char *first, const char *second) {
    char *text = host->allocate(host, strlen(first) + strlen(second) + 1);
    if (text) stpcpy(stpcpy(text, first), second);
    return text;
}

bool llvm_is_kernel(LLVMValueRef function) {
    return LLVMGetFunctionCallConv(function) == LLVMSPIRKERNELCallConv;
}

bool llvm_is_vector(LLVMTypeRef type) { return LLVMGetTypeKind(type) == LLVMVectorTypeKind; }

LLVMTypeRef llvm_lane_type(LLVMTypeRef type) {
    return llvm_is_vector(type) ? LLVMGetElementType(type) : type;
}

static LLVMContextRef context_of(LLVMValueRef value) {
    return LLVMGetTypeContext(LLVMTypeOf(value));
}

static void attach(LLVMValueRef target, unsigned index, LLVMAttributeRef attribute) {
    if (LLVMIsAFunction(target))
        LLVMAddAttributeAtIndex(target, index, attribute);
    else
        LLVMAddCallSiteAttribute(target, index, attribute);
}

static unsigned attribute_kind(const char *name) {
    return LLVMGetEnumAttributeKindForName(name, strlen(name));
}

void llvm_add_attribute(LLVMValueRef target, unsigned index, const char *name, uint64_t value) {
    attach(target, index, LLVMCreateEnumAttribute(context_of(target), attribute_kind(name), value));
}

void llvm_add_type_attribute(LLVMValueRef target, unsigned index, const char *name,
                             LLVMTypeRef type) {
    attach(target, index, LLVMCreateTypeAttribute(context_of(target), attribute_kind(name), type));
}

void llvm_add_flag(LLVMValueRef target, const char *name) {
    llvm_add_attribute(target, FUNCTION_INDEX, name, 0);
}

void llvm_add_string_attribute(LLVMValueRef target, const char *key, const char *value) {
    attach(target, FUNCTION_INDEX,
           LLVMCreateStringAttribute(context_of(target), key, (unsigned)strlen(key), value,
                                     (unsigned)strlen(value)));
}

LLVMValueRef llvm_declare_builtin(LLVMModuleRef module, const char *name, LLVMTypeRef type) {
    LLVMValueRef function = LLVMGetNamedFunction(module, name);
    if (function) return function;
    function = LLVMAddFunction(module, name, type);
    LLVMSetFunctionCallConv(function, LLVMSPIRFUNCCallConv);
    llvm_add_flag(function, "convergent");
    llvm_add_flag(function, "nounwind");
    return function;
}

void llvm_add_effects(LLVMValueRef target, Effects effects) {
    if (effects == EFFECTS_ANY) return;
    llvm_add_flag(target, "willreturn");
    llvm_add_attribute(target, FUNCTION_INDEX, "memory", effects == EFFECTS_READ ? MEMORY_READ : 0);
}

LLVMValueRef llvm_hide_constant(LLVMBuilderRef builder, LLVMValueRef constant) {
    return LLVMBuildFreeze(builder, constant, "");
}

LLVMValueRef llvm_reveal_constant(LLVMValueRef instruction) {
    LLVMValueRef cover = LLVMGetOperand(instruction, 0);
    LLVMSetOperand(instruction, 0, LLVMGetOperand(cover, 0));
    LLVMInstructionEraseFromParent(cover);
    return instruction;
}

LLVMValueRef llvm_constant_32(LLVMContextRef context, uint32_t value) {
    return LLVMConstInt(LLVMInt32TypeInContext(context), value, false);
}

LLVMMetadataRef llvm_metadata_32(LLVMContextRef context, uint32_t value) {
    return LLVMValueAsMetadata(llvm_constant_32(context, value));
}

LLVMMetadataRef llvm_metadata_string(LLVMContextRef context, const char *text) {
    return LLVMMDStringInContext2(context, text, strlen(text));
}

void llvm_attach_metadata(LLVMValueRef target, const char *kind, LLVMMetadataRef node) {
    LLVMContextRef context = context_of(target);
    unsigned id = LLVMGetMDKindIDInContext(context, kind, (unsigned)strlen(kind));
    if (LLVMIsAFunction(target))
        LLVMGlobalSetMetadata(target, id, node);
    else
        LLVMSetMetadata(target, id, LLVMMetadataAsValue(context, node));
}

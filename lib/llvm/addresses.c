// In an initialiser, llvm-spirv takes a byte offset from a variable for an index into it, and so
// computes a wrong address. Here such offsets become paths through the variable's own type.
#include "llvm/passes.h"

#include <llvm-c/Target.h>

enum { MAX_PATH = 32 };

typedef struct {
    PluginHost *host;
    LLVMTargetDataRef layout;
    LLVMContextRef context;
} Rewriter;

// Steps into the part of `*type` that holds `*offset`. Gives its index, or NULL if it has no parts.
static LLVMValueRef descend(const Rewriter *r, LLVMTypeRef *type, uint64_t *offset) {
    switch (LLVMGetTypeKind(*type)) {
    case LLVMStructTypeKind: {
        unsigned index = LLVMElementAtOffset(r->layout, *type, *offset);
        *offset -= LLVMOffsetOfElement(r->layout, *type, index);
        *type = LLVMStructGetTypeAtIndex(*type, index);
        return *offset < LLVMABISizeOfType(r->layout, *type) ? llvm_constant_32(r->context, index)
                                                             : NULL;
    }
    case LLVMArrayTypeKind: {
        *type = LLVMGetElementType(*type);
        uint64_t size = LLVMABISizeOfType(r->layout, *type), index = *offset / size;
        *offset %= size;
        return LLVMConstInt(LLVMIntPtrTypeInContext(r->context, r->layout), index, false);
    }
    default: return NULL;
    }
}

// Gives NULL if no element starts there.
static LLVMValueRef element_at(const Rewriter *r, LLVMValueRef variable, uint64_t offset) {
    LLVMTypeRef whole = LLVMGlobalGetValueType(variable), type = whole;
    if (offset >= LLVMABISizeOfType(r->layout, whole)) return NULL;
    LLVMValueRef path[MAX_PATH] = {llvm_constant_32(r->context, 0)};
    unsigned count = 1;
    for (; offset; count++)
        if (count == MAX_PATH || !(path[count] = descend(r, &type, &offset))) return NULL;
    return LLVMConstGEP2(whole, variable, path, count);
}

// Bytes are counted rightly from an address past the variable, provided that it is not itself an
// initialiser, which would give it the variable's type.
static LLVMValueRef relative_to_end(const Rewriter *r, LLVMValueRef variable, uint64_t offset) {
    LLVMTypeRef type = LLVMGlobalGetValueType(variable);
    uint64_t size = LLVMABISizeOfType(r->layout, type);
    unsigned steps = offset == size ? 2 : 1;
    LLVMValueRef index = llvm_constant_32(r->context, steps);
    LLVMValueRef bytes =
        LLVMConstInt(LLVMIntPtrTypeInContext(r->context, r->layout), offset - steps * size, true);
    return LLVMConstGEP2(LLVMInt8TypeInContext(r->context),
                         LLVMConstGEP2(type, variable, &index, 1), &bytes, 1);
}

static bool is_expression(LLVMValueRef value, LLVMOpcode opcode) {
    return LLVMIsAConstantExpr(value) && LLVMGetConstOpcode(value) == opcode;
}

static bool is_byte_offset(const Rewriter *r, LLVMValueRef value) {
    return is_expression(value, LLVMGetElementPtr) && LLVMGetNumOperands(value) == 2 &&
           LLVMGetGEPSourceElementType(value) == LLVMInt8TypeInContext(r->context) &&
           LLVMIsAConstantInt(LLVMGetOperand(value, 1));
}

static LLVMValueRef rewrite_address(const Rewriter *r, LLVMValueRef address) {
    LLVMValueRef base = address;
    uint64_t offset = 0;
    for (;; base = LLVMGetOperand(base, 0)) {
        if (is_byte_offset(r, base))
            offset += (uint64_t)LLVMConstIntGetSExtValue(LLVMGetOperand(base, 1));
        else if (!is_expression(base, LLVMAddrSpaceCast) && !is_expression(base, LLVMPtrToInt))
            break;
    }
    if (!offset || !LLVMIsAGlobalVariable(base) || !LLVMTypeIsSized(LLVMGlobalGetValueType(base)))
        return address;
    LLVMValueRef element = element_at(r, base, offset);
    if (!element) element = relative_to_end(r, base, offset);
    return LLVMConstPointerCast(element, LLVMTypeOf(address));
}

static LLVMValueRef rewrite(const Rewriter *r, LLVMValueRef value) {
    if (LLVMIsAConstantExpr(value)) return rewrite_address(r, value);
    if (!LLVMIsAConstantArray(value) && !LLVMIsAConstantStruct(value)) return value;
    unsigned count = (unsigned)LLVMGetNumOperands(value);
    LLVMValueRef *parts = r->host->allocate(r->host, count * sizeof *parts);
    if (!parts) return value;
    for (unsigned i = 0; i < count; i++) parts[i] = rewrite(r, LLVMGetOperand(value, i));
    LLVMTypeRef type = LLVMTypeOf(value);
    return LLVMIsAConstantArray(value) ? LLVMConstArray2(LLVMGetElementType(type), parts, count)
                                       : LLVMConstNamedStruct(type, parts, count);
}

void llvm_legalize_initializers(PluginHost *host, LLVMModuleRef module) {
    Rewriter r = {host, LLVMGetModuleDataLayout(module), LLVMGetModuleContext(module)};
    FOR_EACH_VARIABLE(variable, module) {
        if (!LLVMIsDeclaration(variable))
            LLVMSetInitializer(variable, rewrite(&r, LLVMGetInitializer(variable)));
    }
}

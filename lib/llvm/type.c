#include "ast/spir.h"
#include "llvm/emitter.h"

#include <spirv/unified1/spirv.h>

static const char *const opaque_names[] = {
    [IR_TYPE_SAMPLER] = "spirv.Sampler",      [IR_TYPE_EVENT] = "spirv.Event",
    [IR_TYPE_QUEUE] = "spirv.Queue",          [IR_TYPE_CLK_EVENT] = "spirv.DeviceEvent",
    [IR_TYPE_RESERVE_ID] = "spirv.ReserveId",
};

static const SpvAccessQualifier accesses[] = {
    [ACCESS_READ_ONLY] = SpvAccessQualifierReadOnly,
    [ACCESS_WRITE_ONLY] = SpvAccessQualifierWriteOnly,
    [ACCESS_READ_WRITE] = SpvAccessQualifierReadWrite,
};

LLVMTypeRef llvm_pointer_type(Emitter *e, AddressSpace space) {
    return LLVMPointerTypeInContext(e->context, spir_address_space(space));
}

// Its parameters are the operands of OpTypeImage.
static LLVMTypeRef image_type(Emitter *e, const IrType *type) {
    static const SpvDim dimensions[] = {SpvDim1D, SpvDim2D, SpvDim3D, SpvDimBuffer};
    LLVMTypeRef sampled_type = LLVMVoidTypeInContext(e->context);
    unsigned parameters[] = {
        dimensions[type->shape & IMAGE_DIMENSION_MASK],
        (type->shape & IMAGE_DEPTH) != 0,
        (type->shape & IMAGE_ARRAY) != 0,
        (type->shape & IMAGE_MSAA) != 0,
        0, // whether it is sampled is known only at run time
        SpvImageFormatUnknown,
        accesses[type->access],
    };
    return LLVMTargetExtTypeInContext(e->context, "spirv.Image", &sampled_type, 1, parameters,
                                      COUNT_OF(parameters));
}

static LLVMTypeRef *member_types(Emitter *e, const IrType *type) {
    LLVMTypeRef *members = EMITTER_ARRAY(e, LLVMTypeRef, type->count);
    for (size_t i = 0; i < type->count; i++) members[i] = llvm_type(e, type->members[i]);
    return members;
}

static LLVMTypeRef struct_type(Emitter *e, const IrType *type) {
    LLVMTypeRef *members = member_types(e, type);
    if (!type->name)
        return LLVMStructTypeInContext(e->context, members, (unsigned)type->count, type->is_packed);
    LLVMTypeRef named = LLVMStructCreateNamed(e->context, type->name);
    if (!type->is_opaque) LLVMStructSetBody(named, members, (unsigned)type->count, type->is_packed);
    return named;
}

static LLVMTypeRef float_type(Emitter *e, unsigned bits) {
    if (bits == 16) return LLVMHalfTypeInContext(e->context);
    return bits == 32 ? LLVMFloatTypeInContext(e->context) : LLVMDoubleTypeInContext(e->context);
}

static LLVMTypeRef create_type(Emitter *e, const IrType *type) {
    switch (type->kind) {
    case IR_TYPE_VOID: return LLVMVoidTypeInContext(e->context);
    case IR_TYPE_BOOL: return LLVMInt1TypeInContext(e->context);
    case IR_TYPE_INT: return LLVMIntTypeInContext(e->context, type->bits);
    case IR_TYPE_FLOAT: return float_type(e, type->bits);
    case IR_TYPE_VECTOR: return LLVMVectorType(llvm_type(e, type->element), type->lanes);
    case IR_TYPE_POINTER: return llvm_pointer_type(e, type->space);
    case IR_TYPE_ARRAY: return LLVMArrayType2(llvm_type(e, type->element), type->count);
    case IR_TYPE_STRUCT: return struct_type(e, type);
    case IR_TYPE_FUNCTION: {
        LLVMTypeRef result = llvm_type(e, type->element);
        return LLVMFunctionType(result, member_types(e, type), (unsigned)type->count, false);
    }
    case IR_TYPE_IMAGE: return image_type(e, type);
    case IR_TYPE_PIPE: {
        unsigned access = accesses[type->access];
        return LLVMTargetExtTypeInContext(e->context, "spirv.Pipe", NULL, 0, &access, 1);
    }
    default:
        return LLVMTargetExtTypeInContext(e->context, opaque_names[type->kind], NULL, 0, NULL, 0);
    }
}

LLVMTypeRef llvm_type(Emitter *e, const IrType *type) {
    if (!e->types[type->id]) e->types[type->id] = create_type(e, type);
    return e->types[type->id];
}

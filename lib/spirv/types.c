// Declares types on first use, each after its parts. A pointer to a struct that cannot come first,
// because the two are part of a cycle, is declared forward and completed afterwards.
#include "spirv/state.h"

// A longer chain of structs that point to each other is cut by a forward pointer too, which bounds
// the recursion.
enum { MAX_POINTER_DEPTH = 64, MAX_TYPE_DEPTH = 1024 };

// The result lasts only until the next call.
static TypeRecord *record_of(SpirvWriter *w, const IrType *type) {
    if (type->id >= w->types.count) SPIRV_COVER(w, &w->types, w->module->type_count);
    return &w->types.items[type->id];
}

SpvStorageClass spirv_storage_class(AddressSpace space) {
    switch (space) {
    case SPACE_GLOBAL: return SpvStorageClassCrossWorkgroup;
    case SPACE_CONSTANT: return SpvStorageClassUniformConstant;
    case SPACE_LOCAL: return SpvStorageClassWorkgroup;
    case SPACE_GENERIC: return SpvStorageClassGeneric;
    default: return SpvStorageClassFunction;
    }
}

// These return 0 if the type holds a struct that is still being declared.
static SpvId declare_type(SpirvWriter *w, const IrType *type, unsigned depth);

static SpvId declare_pointer(SpirvWriter *w, const IrType *type, unsigned depth) {
    SpvStorageClass storage = spirv_storage_class(type->space);
    if (type->space == SPACE_GENERIC) spirv_capability(w, SpvCapabilityGenericPointer);
    const IrType *element = type->element;
    bool may_defer = element->kind == IR_TYPE_STRUCT && !element->is_opaque;
    SpvId target = record_of(w, element)->id;
    if (!target && !(may_defer && depth > MAX_POINTER_DEPTH))
        target = declare_type(w, element, depth + 1);
    if (record_of(w, type)->id) return record_of(w, type)->id; // its target led back here
    if (target) return SPIRV_DECLARE(w, SpvOpTypePointer, 0, storage, target);
    if (!may_defer) return 0;
    LIST_PUSH(w->cx, &w->forward_pointers, type);
    return SPIRV_DECLARE(w, SpvOpTypeForwardPointer, 0, storage);
}

static SpvId declare_array(SpirvWriter *w, const IrType *type, unsigned depth) {
    SpvId element = declare_type(w, type->element, depth + 1);
    if (!element || record_of(w, type)->id) return record_of(w, type)->id;
    const IrType *length_type = ir_type_int(w->module, type->count > UINT32_MAX ? 64 : 32);
    record_of(w, type)->holds_odd_null = spirv_holds_odd_null(w, type->element);
    SpvId length = spirv_constant(w, length_type, type->count);
    return SPIRV_DECLARE(w, SpvOpTypeArray, 0, element, length);
}

static bool declare_members(SpirvWriter *w, const IrType *type, unsigned depth) {
    for (size_t i = 0; i < type->count; i++)
        if (!declare_type(w, type->members[i], depth + 1)) return false;
    return true;
}

// A struct, or a function with its result.
static SpvId declare_list(SpirvWriter *w, SpvOp op, const IrType *type, SpvId result) {
    uint32_t *words = spirv_reserve(w, SECTION_DECLARATIONS, op, type->count + 1 + (result != 0));
    SpvId id = *words++ = spirv_new_id(w);
    if (result) *words++ = result;
    for (size_t i = 0; i < type->count; i++) words[i] = record_of(w, type->members[i])->id;
    return id;
}

static SpvId declare_struct(SpirvWriter *w, const IrType *type, unsigned depth) {
    if (type->is_opaque) {
        SpvId id = spirv_new_id(w);
        spirv_append_text(w, &w->sections[SECTION_DECLARATIONS], SpvOpTypeOpaque, &id, 1,
                          type->name, NULL, 0);
        return id;
    }
    if (record_of(w, type)->is_being_declared) return 0;
    spirv_check_limit(w, type->count, IR_MAX_STRUCT_MEMBERS, "members in a struct");
    record_of(w, type)->is_being_declared = true;
    bool is_ready = declare_members(w, type, depth);
    record_of(w, type)->is_being_declared = false;
    if (!is_ready) return 0;

    unsigned nesting = 1;
    for (size_t i = 0; i < type->count; i++) {
        nesting = MAX(nesting, record_of(w, type->members[i])->nesting + 1U);
        record_of(w, type)->holds_odd_null |= spirv_holds_odd_null(w, type->members[i]);
    }
    if (nesting == SPIRV_MAX_STRUCT_NESTING + 1)
        spirv_exceed_limit(w, SPIRV_MAX_STRUCT_NESTING, "levels of nested structs");
    record_of(w, type)->nesting = (uint16_t)nesting;

    SpvId id = declare_list(w, SpvOpTypeStruct, type, 0);
    spirv_name(w, id, type->name);
    if (type->is_packed) SPIRV_DECORATE(w, id, SpvDecorationCPacked);
    return id;
}

static SpvId declare_function(SpirvWriter *w, const IrType *type) {
    spirv_check_limit(w, type->count, SPIRV_MAX_CALL_ARGUMENTS, "parameters in a function");
    if (type->count > SPIRV_MAX_PARAMETERS)
        spirv_exceed_limit(w, SPIRV_MAX_PARAMETERS, "parameters in a function");
    SpvId result = spirv_type(w, type->element);
    for (size_t i = 0; i < type->count; i++) spirv_type(w, type->members[i]);
    return declare_list(w, SpvOpTypeFunction, type, result);
}

static SpvAccessQualifier access_qualifier(const IrType *type) {
    static const SpvAccessQualifier qualifiers[] = {
        [ACCESS_READ_ONLY] = SpvAccessQualifierReadOnly,
        [ACCESS_WRITE_ONLY] = SpvAccessQualifierWriteOnly,
        [ACCESS_READ_WRITE] = SpvAccessQualifierReadWrite,
    };
    return qualifiers[type->access];
}

static SpvId declare_image(SpirvWriter *w, const IrType *type) {
    static const SpvDim dimensions[] = {[IMAGE_1D] = SpvDim1D,
                                        [IMAGE_2D] = SpvDim2D,
                                        [IMAGE_3D] = SpvDim3D,
                                        [IMAGE_BUFFER] = SpvDimBuffer};
    SpvDim dimension = dimensions[type->shape & IMAGE_DIMENSION_MASK];
    spirv_capability(w, SpvCapabilityImageBasic);
    if (dimension == SpvDim1D) spirv_capability(w, SpvCapabilitySampled1D);
    if (dimension == SpvDimBuffer) spirv_capability(w, SpvCapabilitySampledBuffer);
    if (type->access == ACCESS_READ_WRITE) spirv_capability(w, SpvCapabilityImageReadWrite);
    SpvId texel = declare_type(w, ir_type_basic(w->module, IR_TYPE_VOID), 0);
    return SPIRV_DECLARE(w, SpvOpTypeImage, 0, texel, dimension, (type->shape & IMAGE_DEPTH) != 0,
                         (type->shape & IMAGE_ARRAY) != 0, (type->shape & IMAGE_MSAA) != 0, 0,
                         SpvImageFormatUnknown, access_qualifier(type));
}

static SpvId declare_number(SpirvWriter *w, const IrType *type) {
    if (type->kind == IR_TYPE_FLOAT) {
        if (type->bits == 16) w->declares_half = true;
        if (type->bits == 64) spirv_capability(w, SpvCapabilityFloat64);
        return SPIRV_DECLARE(w, SpvOpTypeFloat, 0, type->bits);
    }
    if (type->bits == 8) spirv_capability(w, SpvCapabilityInt8);
    if (type->bits == 16) spirv_capability(w, SpvCapabilityInt16);
    if (type->bits == 64) spirv_capability(w, SpvCapabilityInt64);
    return SPIRV_DECLARE(w, SpvOpTypeInt, 0, type->bits, 0);
}

static SpvId declare_plain(SpirvWriter *w, IrTypeKind kind) {
    static const struct {
        SpvOp op;
        SpvCapability capability;
    } rows[] = {
        [IR_TYPE_VOID] = {SpvOpTypeVoid, SpvCapabilityKernel},
        [IR_TYPE_BOOL] = {SpvOpTypeBool, SpvCapabilityKernel},
        [IR_TYPE_SAMPLER] = {SpvOpTypeSampler, SpvCapabilityKernel},
        [IR_TYPE_EVENT] = {SpvOpTypeEvent, SpvCapabilityKernel},
        [IR_TYPE_QUEUE] = {SpvOpTypeQueue, SpvCapabilityDeviceEnqueue},
        [IR_TYPE_CLK_EVENT] = {SpvOpTypeDeviceEvent, SpvCapabilityDeviceEnqueue},
        [IR_TYPE_RESERVE_ID] = {SpvOpTypeReserveId, SpvCapabilityPipes},
    };
    spirv_capability(w, rows[kind].capability);
    return spirv_declare(w, rows[kind].op, 0, NULL, 0);
}

static SpvId declare_new_type(SpirvWriter *w, const IrType *type, unsigned depth) {
    switch (type->kind) {
    case IR_TYPE_INT:
    case IR_TYPE_FLOAT: return declare_number(w, type);
    case IR_TYPE_VECTOR:
        if (type->lanes > 4) spirv_capability(w, SpvCapabilityVector16);
        return SPIRV_DECLARE(w, SpvOpTypeVector, 0, declare_type(w, type->element, 0), type->lanes);
    case IR_TYPE_POINTER: return declare_pointer(w, type, depth);
    case IR_TYPE_ARRAY: return declare_array(w, type, depth);
    case IR_TYPE_STRUCT: return declare_struct(w, type, depth);
    case IR_TYPE_FUNCTION: return declare_function(w, type);
    case IR_TYPE_IMAGE: return declare_image(w, type);
    case IR_TYPE_PIPE:
        spirv_capability(w, SpvCapabilityPipes);
        return SPIRV_DECLARE(w, SpvOpTypePipe, 0, access_qualifier(type));
    default: return declare_plain(w, type->kind);
    }
}

static SpvId declare_type(SpirvWriter *w, const IrType *type, unsigned depth) {
    SpvId id = record_of(w, type)->id;
    if (id) return id;
    spirv_check_limit(w, depth, MAX_TYPE_DEPTH, "levels of nested types");
    id = declare_new_type(w, type, depth);
    return record_of(w, type)->id = id;
}

SpvId spirv_type(SpirvWriter *w, const IrType *type) {
    SpvId id = record_of(w, type)->value_id;
    if (id) return id;
    // An array's length comes back here, and must leave the pointers of the outer call alone.
    size_t pending = w->forward_pointers.count;
    id = declare_type(w, type, 0);
    while (w->forward_pointers.count > pending) {
        const IrType *pointer = LIST_POP(&w->forward_pointers);
        SpvId target = declare_type(w, pointer->element, 0);
        SPIRV_APPEND(w, SECTION_DECLARATIONS, SpvOpTypePointer, record_of(w, pointer)->id,
                     spirv_storage_class(pointer->space), target);
    }
    const IrType *lane = ir_type_lane(type);
    if (lane->kind == IR_TYPE_FLOAT && lane->bits == 16) spirv_capability(w, SpvCapabilityFloat16);
    return record_of(w, type)->value_id = id;
}

SpvId spirv_sampled_image_type(SpirvWriter *w, const IrType *image) {
    SpvId id = spirv_type(w, image);
    TypeRecord *record = record_of(w, image);
    if (!record->sampled_image)
        record->sampled_image = SPIRV_DECLARE(w, SpvOpTypeSampledImage, 0, id);
    return record->sampled_image;
}

SpvId spirv_input_pointer_type(SpirvWriter *w, const IrType *type) {
    SpvId id = spirv_type(w, type);
    TypeRecord *record = record_of(w, type);
    if (!record->input_pointer)
        record->input_pointer = SPIRV_DECLARE(w, SpvOpTypePointer, 0, SpvStorageClassInput, id);
    return record->input_pointer;
}

// Image reads, writes and queries.
#include "spirv/builtin_call.h"

// Integers have no sign in a module, and only from SPIR-V 1.4 can an access give its texel's.
static unsigned texel_sign(const SpirvCall *call, const Type *texel) {
    texel = type_lane(texel);
    if (!type_is_integer(texel) || !spirv_try(call->w, SPIRV_1_4, SPIRV_NO_EXTENSION)) return 0;
    return type_is_signed(texel) ? SpvImageOperandsSignExtendMask : SpvImageOperandsZeroExtendMask;
}

// OpenCL C pads a 3D image's gradients to four lanes, which SPIR-V does not allow.
static void trim_gradient(SpirvCall *call, size_t index) {
    const IrType *type = call_operand_type(call, index);
    if (type->lanes != 4) return;
    SpvId trimmed = spirv_type(call->w, ir_type_vector(call->module, type->element, 3));
    SpvId id = call->ids[index];
    call->ids[index] = SPIRV_EMIT(call->w, SpvOpVectorShuffle, trimmed, id, id, 0, 1, 2);
}

// The arguments are the image, the sampler, the coordinate, and perhaps a level or two gradients.
static SpvId read_with_sampler(SpirvCall *call, unsigned sign) {
    SpirvWriter *w = call->w;
    const IrType *type = call->value->type;
    if (call->count == 3) call_append(call, spirv_constant(w, ir_type_float(call->module, 32), 0));
    bool has_gradients = call->count == 5;
    for (size_t i = 3; has_gradients && i < call->count; i++) trim_gradient(call, i);
    unsigned mask = sign | (has_gradients ? SpvImageOperandsGradMask : SpvImageOperandsLodMask);
    SpvId sampled_type = spirv_sampled_image_type(w, call_operand_type(call, 0));
    SpvId texel_type = spirv_type(w, ir_type_vector(call->module, ir_type_lane(type), 4));
    call->ids[0] = SPIRV_EMIT(w, SpvOpSampledImage, sampled_type, call->ids[0], call->ids[1]);
    call->ids[1] = call->ids[2];
    call->ids[2] = mask;
    SpvId texel = spirv_emit(w, SpvOpImageSampleExplicitLod, texel_type, call->ids, call->count);
    // Sampling gives four channels, even for a depth image.
    return type->lanes == 4 ? texel : SPIRV_EMIT(w, SpvOpCompositeExtract, call->type, texel, 0);
}

SpvId spirv_lower_image_read(SpirvCall *call) {
    unsigned sign = texel_sign(call, call->overload->result);
    if (call_operand_type(call, 1)->kind == IR_TYPE_SAMPLER) return read_with_sampler(call, sign);
    if (call->count == 3) {
        call_append(call, call->ids[2]);
        call->ids[2] = sign | SpvImageOperandsSampleMask;
    } else if (sign) {
        call_append(call, sign);
    }
    return spirv_call_emit(call, SpvOpImageRead);
}

// The arguments are the image, the coordinate, perhaps a level, and the texel.
SpvId spirv_lower_image_write(SpirvCall *call) {
    unsigned sign = texel_sign(call, call->overload->parameters[call->count - 1]);
    if (call->count == 4) {
        spirv_capability(call->w, SpvCapabilityImageMipmap);
        call_append(call, call->ids[2]);
        call->ids[2] = call->ids[3];
        call->ids[3] = sign | SpvImageOperandsLodMask;
    } else if (sign) {
        call_append(call, sign);
    }
    return spirv_call_emit(call, SpvOpImageWrite);
}

SpvId spirv_lower_image_size(SpirvCall *call) {
    SpirvWriter *w = call->w;
    unsigned shape = call_operand_type(call, 0)->shape;
    unsigned dimensions = shape == IMAGE_BUFFER ? 1 : (shape & IMAGE_DIMENSION_MASK) + 1;
    unsigned lanes = dimensions + ((shape & IMAGE_ARRAY) != 0);
    const IrType *type = call->value->type;
    const IrType *sizes_type = ir_type_vector(call->module, ir_type_lane(type), lanes);
    bool has_levels = shape != IMAGE_BUFFER && !(shape & IMAGE_MSAA);
    if (has_levels) call_append(call, call_constant(call, 0));
    SpvId sizes = spirv_emit(w, has_levels ? SpvOpImageQuerySizeLod : SpvOpImageQuerySize,
                             spirv_type(w, sizes_type), call->ids, call->count);
    if (sizes_type == type) return sizes;

    BuiltinOperation operation = call->overload->operation;
    if (operation != OPERATION_IMAGE_DIM)
        return SPIRV_EMIT(w, SpvOpCompositeExtract, call->type, sizes,
                          operation == OPERATION_IMAGE_ARRAY_SIZE ? dimensions
                                                                  : call->recipe->codes[0]);
    // The fourth lane of a 3D image's extent is 0.
    const uint32_t words[] = {sizes, spirv_constant(w, sizes_type, 0), 0, 1, 2, 3};
    return spirv_emit(w, SpvOpVectorShuffle, call->type, words, 2 + type->lanes);
}

SpvId spirv_lower_image_query(SpirvCall *call) {
    SpvId result = spirv_call_emit(call, call->recipe->codes[0]);
    unsigned first = call->recipe->codes[1];
    if (!first) return result;
    return SPIRV_EMIT(call->w, SpvOpIAdd, call->type, result, call_constant(call, first));
}

// Images and samplers. A read-only image is a texture, and any other is a surface.
#include "ptx/writer.h"

// Parts of a sampler's value.
enum { NORMALIZED = 1, ADDRESS_SHIFT = 1, ADDRESS_MASK = 7, LINEAR = 0x20 };
// The channel orders whose texels a surface does not arrange by itself.
enum { ORDER_A = 0x10b1, ORDER_RA = 0x10b3, ORDER_BGRA = 0x10b6, ORDER_ARGB = 0x10b7 };

PtxValue ptx_sampler(PtxWriter *w, unsigned flags) {
    // By CLK_ADDRESS_NONE, _CLAMP_TO_EDGE, _CLAMP, _REPEAT and _MIRRORED_REPEAT.
    static const char modes[][16] = {"clamp_to_edge", "clamp_to_edge", "clamp_to_border", "wrap",
                                     "mirror"};
    PtxSymbol **slot = &w->samplers[flags % PTX_SAMPLER_KINDS];
    if (!*slot) {
        const char *mode = modes[(flags >> ADDRESS_SHIFT & ADDRESS_MASK) % COUNT_OF(modes)];
        const char *fields = ARENA_JOIN(
            &w->cx->arena, " = {addr_mode_0 = ", mode, ", addr_mode_1 = ", mode,
            ", addr_mode_2 = ", mode, ", filter_mode = ", flags & LINEAR ? "linear" : "nearest",
            flags & NORMALIZED ? "}" : ", force_unnormalized_coords = 1}");
        *slot = ptx_add_data(w, ".global .samplerref", "sampler", fields);
    }
    return ptx_symbol(*slot);
}

static PtxValue handle(PtxWriter *w, const IrValue *value) {
    PtxValue result = ptx_lane(w, value, 0);
    return result.kind == PTX_CONSTANT ? ptx_copy(w, result) : result;
}

static const char *geometry(unsigned shape) {
    switch (shape & IMAGE_DIMENSION_MASK) {
    case IMAGE_2D: return shape & IMAGE_ARRAY ? "a2d" : "2d";
    case IMAGE_3D: return "3d";
    default: return shape & IMAGE_ARRAY ? "a1d" : "1d";
    }
}

// The layer of an array comes first, and three coordinates are padded to four.
static unsigned get_coordinates(PtxWriter *w, const IrValue *given, unsigned shape,
                                PtxValue list[4]) {
    unsigned dimension = shape & IMAGE_DIMENSION_MASK, count = 0;
    unsigned spatial = dimension == IMAGE_3D ? 3 : dimension == IMAGE_2D ? 2 : 1;
    if (shape & IMAGE_ARRAY) {
        PtxValue layer = ptx_in_register(w, ptx_operand(w, given, spatial));
        bool is_float = ir_type_lane(given->type)->kind == IR_TYPE_FLOAT;
        list[count++] =
            ptx_compute(w, PTX_32, is_float ? "cvt.rni.u32.f32 %v" : "max.s32 %v, 0", layer);
    }
    for (unsigned i = 0; i < spatial; i++)
        list[count++] = ptx_in_register(w, ptx_operand(w, given, i));
    if (count == 3) list[count++] = list[2];
    return count;
}

static void read_texture(PtxWriter *w, const IrValue *call) {
    const IrValue *image = call->operands[0], *position = call->operands[call->count - 1];
    unsigned shape = image->type->shape;
    PtxValue coordinates[4], texel[4], *lanes = ptx_define(w, call);
    unsigned count = get_coordinates(w, position, shape, coordinates);
    bool has_floats = ir_type_lane(position->type)->kind == IR_TYPE_FLOAT;
    // In one dimension, an integer coordinate would mean that the image is a buffer.
    if (shape == IMAGE_1D && !has_floats) {
        coordinates[0] = ptx_compute(w, PTX_32, "cvt.rn.f32.s32 %v", coordinates[0]);
        has_floats = true;
    }
    PtxValue sampler = call->count == 3 ? handle(w, call->operands[1]) : ptx_sampler(w, 0);
    for (unsigned i = 0; i < 4; i++) texel[i] = ptx_register(w, PTX_32);
    ptx_emit(w, "tex.%s.v4.%s.%s %l, [%v, %v, %l]", geometry(shape),
             ir_type_lane(call->type)->kind == IR_TYPE_FLOAT ? "f32" : "s32",
             has_floats ? "f32" : "s32", texel, 4, handle(w, image), sampler, coordinates, count);
    for (unsigned i = 0; i < call->type->lanes; i++)
        lanes[i] = ptx_bank(call->type) == PTX_16 ? ptx_round_to_half(w, texel[i]) : texel[i];
}

static PtxValue query(PtxWriter *w, const IrValue *image, const char *property) {
    return ptx_compute(w, PTX_32, "%s.%s.b32 %a",
                       image->type->access == ACCESS_READ_ONLY ? "txq" : "suq", property,
                       handle(w, image));
}

static void arrange_channels(PtxWriter *w, const IrValue *image, PtxValue texel[4]) {
    static const struct {
        uint16_t order;
        uint8_t sources[4];
    } arrangements[] = {{ORDER_A, {3, 1, 2, 3}},
                        {ORDER_RA, {0, 3, 2, 3}},
                        {ORDER_BGRA, {2, 1, 0, 3}},
                        {ORDER_ARGB, {3, 0, 1, 2}}};
    PtxValue order = query(w, image, "channel_order"), given[4];
    memcpy(given, texel, sizeof given);
    for (size_t i = 0; i < COUNT_OF(arrangements); i++) {
        PtxValue applies =
            ptx_compute(w, PTX_PREDICATE, "setp.eq.b32 %v, %u", order, arrangements[i].order);
        for (unsigned j = 0; j < 4; j++)
            if (arrangements[i].sources[j] != j)
                texel[j] = ptx_select(w, applies, given[arrangements[i].sources[j]], texel[j]);
    }
}

static void write_surface(PtxWriter *w, const IrValue *call) {
    const IrValue *image = call->operands[0];
    unsigned shape = image->type->shape;
    PtxValue coordinates[4], texel[4];
    unsigned count = get_coordinates(w, call->operands[1], shape, coordinates);
    for (unsigned i = 0; i < 4; i++)
        texel[i] = ptx_widen_half(w, ptx_operand(w, call->operands[2], i));
    arrange_channels(w, image, texel);
    // A write outside the image is dropped.
    ptx_emit(w, "sust.p.%s.v4.b32.zero [%v, %l], %l",
             shape == IMAGE_BUFFER ? "1d_buffer" : geometry(shape), handle(w, image), coordinates,
             count, texel, 4);
}

void ptx_write_image_access(PtxWriter *w, const IrValue *call) {
    if (call->overload->operation == OPERATION_WRITE_IMAGE)
        write_surface(w, call);
    else if (call->operands[0]->type->access == ACCESS_READ_ONLY)
        read_texture(w, call);
    else
        fatal_at(w->cx, call->loc, "reading a read_write image is not available in PTX");
}

static const char *property_of(BuiltinOperation operation) {
    switch (operation) {
    case OPERATION_IMAGE_HEIGHT: return "height";
    case OPERATION_IMAGE_DEPTH: return "depth";
    case OPERATION_IMAGE_ARRAY_SIZE: return "array_size";
    case OPERATION_IMAGE_CHANNEL_DATA_TYPE: return "channel_data_type";
    case OPERATION_IMAGE_CHANNEL_ORDER: return "channel_order";
    default: return "width";
    }
}

void ptx_write_image_query(PtxWriter *w, const IrValue *call) {
    const IrValue *image = call->operands[0];
    PtxValue *lanes = ptx_define(w, call);
    lanes[0] = query(w, image, property_of(call->overload->operation));
    lanes[0] = ptx_resize(w, lanes[0], ptx_bank(call->type));
    if (call->type->lanes > 1) lanes[1] = query(w, image, "height");
    if (call->type->lanes > 2) {
        lanes[2] = query(w, image, "depth");
        lanes[3] = ptx_constant(PTX_32, 0);
    }
}

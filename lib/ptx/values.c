// The lanes of IR values, and the small steps that make operands of them.
#include "ptx/writer.h"

PtxBank ptx_bank(const IrType *type) {
    const IrType *lane = ir_type_lane(type);
    if (lane->kind == IR_TYPE_BOOL) return PTX_PREDICATE;
    if (!ir_type_is_number(lane) || lane->bits == 64) return PTX_64;
    return lane->kind == IR_TYPE_FLOAT && lane->bits == 16 ? PTX_16 : PTX_32;
}

const char *ptx_bits_type(PtxBank bank) {
    static const char names[PTX_BANK_COUNT][5] = {"pred", "b16", "b32", "b64"};
    return names[bank];
}

const char *ptx_integer_type(unsigned width, bool sign) {
    static const char names[2][4][4] = {{"u8", "u16", "u32", "u64"}, {"s8", "s16", "s32", "s64"}};
    return names[sign][__builtin_ctz(width / 8)];
}

const char *ptx_float_type(unsigned width) {
    return width == 16 ? "f16" : width == 32 ? "f32" : "f64";
}

const char *ptx_number_type(const IrType *type, bool is_signed) {
    unsigned width = ptx_width(ptx_bank(type));
    return ir_type_lane(type)->kind == IR_TYPE_FLOAT ? ptx_float_type(width)
                                                     : ptx_integer_type(width, is_signed);
}

PtxValue *ptx_define(PtxWriter *w, const IrValue *value) {
    size_t size = value->type->lanes * sizeof(PtxValue);
    return w->values[value->id] = arena_allocate(&w->cx->scratch, size);
}

static PtxValue global_address(PtxWriter *w, const IrGlobal *global) {
    PtxValue address = ptx_global(w, global);
    address.is_read_only = global->is_constant && global->space == SPACE_GLOBAL;
    return global->space == SPACE_LOCAL ? ptx_mark_local(w, address) : address;
}

PtxValue ptx_lane(PtxWriter *w, const IrValue *value, unsigned lane) {
    if (!ir_is_constant(value)) return w->values[value->id][value->type->lanes > 1 ? lane : 0];
    switch (value->op) {
    case IR_CONSTANT: return ptx_constant(ptx_bank(value->type), (int64_t)value->bits);
    case IR_COMPOSITE: return ptx_lane(w, value->operands[lane], 0);
    case IR_GLOBAL: return global_address(w, value->global);
    case IR_SAMPLER: return ptx_sampler(w, (unsigned)value->bits);
    default:
        assert(value->op != IR_CONSTANT_ADDRESS);
        return ptx_constant(ptx_bank(value->type), 0);
    }
}

PtxValue ptx_copy(PtxWriter *w, PtxValue value) {
    int64_t offset = value.kind == PTX_CONSTANT ? 0 : value.bits;
    if (offset) value.bits = 0;
    if (!offset || value.kind != PTX_REGISTER) {
        const char *type = value.kind > PTX_REGISTER ? "u64" : ptx_bits_type(value.bank);
        value = ptx_compute(w, value.bank, "mov.%s %v", type, value);
    }
    if (!offset) return value;
    return ptx_compute(w, PTX_64, "add.s64 %v, %v", value, ptx_constant(PTX_64, offset));
}

PtxValue ptx_in_register(PtxWriter *w, PtxValue value) {
    return value.kind == PTX_REGISTER && !value.bits ? value : ptx_copy(w, value);
}

// Few instructions take a predicate or a half as a constant.
PtxValue ptx_settle(PtxWriter *w, PtxValue value) {
    bool may_stay = value.kind == PTX_CONSTANT && (value.bank == PTX_32 || value.bank == PTX_64);
    return may_stay ? value : ptx_in_register(w, value);
}

PtxValue ptx_operand(PtxWriter *w, const IrValue *value, unsigned lane) {
    PtxValue operand = ptx_settle(w, ptx_lane(w, value, lane));
    operand.is_float = ir_type_lane(value->type)->kind == IR_TYPE_FLOAT;
    return operand;
}

PtxValue ptx_extend(PtxWriter *w, PtxValue value, unsigned width, bool is_signed) {
    if (width >= 32 || (value.is_zero_extended && !is_signed)) return value;
    if (value.kind == PTX_CONSTANT) {
        uint64_t bits = integer_zero_extend((uint64_t)value.bits, width);
        return ptx_constant(PTX_32, is_signed ? integer_sign_extend(bits, width) : (int64_t)bits);
    }
    if (is_signed) return ptx_compute(w, PTX_32, "cvt.s32.s%u %v", width, value);
    value = ptx_compute(w, PTX_32, "and.b32 %v, %u", value, (1U << width) - 1);
    value.is_zero_extended = true;
    return value;
}

PtxValue ptx_extended(PtxWriter *w, const IrValue *value, unsigned lane, bool is_signed) {
    const IrType *type = ir_type_lane(value->type);
    PtxValue operand = ptx_operand(w, value, lane);
    return type->kind == IR_TYPE_INT ? ptx_extend(w, operand, type->bits, is_signed) : operand;
}

PtxValue ptx_resize(PtxWriter *w, PtxValue value, PtxBank bank) {
    if (value.bank == bank) return value;
    unsigned from = ptx_width(value.bank), to = ptx_width(bank);
    if (value.kind == PTX_CONSTANT)
        return ptx_constant(bank,
                            (int64_t)integer_zero_extend((uint64_t)value.bits, MIN(from, to)));
    return ptx_compute(w, bank, "cvt.u%u.u%u %v", to, from, ptx_settle(w, value));
}

PtxValue ptx_select(PtxWriter *w, PtxValue condition, PtxValue if_true, PtxValue if_false) {
    if (if_true.bank != PTX_PREDICATE)
        return ptx_compute(w, if_true.bank, "selp.%s %v, %v, %v", ptx_bits_type(if_true.bank),
                           if_true, if_false, condition);
    PtxValue result = ptx_copy(w, if_false);
    ptx_emit(w, "@%v mov.pred %v, %v", condition, result, if_true);
    return result;
}

PtxValue ptx_is_true(PtxWriter *w, PtxValue number) {
    return ptx_compute(w, PTX_PREDICATE, "setp.ne.%s %v, 0", ptx_bits_type(number.bank), number);
}

PtxValue ptx_truth(PtxWriter *w, PtxValue predicate) {
    return ptx_compute(w, PTX_32, "selp.b32 1, 0, %v", predicate);
}

void ptx_split(PtxWriter *w, PtxValue value, PtxValue halves[2]) {
    if (value.kind == PTX_CONSTANT) {
        halves[0] = ptx_constant(PTX_32, (uint32_t)value.bits);
        halves[1] = ptx_constant(PTX_32, (int64_t)((uint64_t)value.bits >> 32));
        return;
    }
    halves[0] = ptx_register(w, PTX_32);
    halves[1] = ptx_register(w, PTX_32);
    ptx_emit(w, "mov.b64 %l, %v", halves, 2, ptx_settle(w, value));
}

PtxValue ptx_join(PtxWriter *w, PtxValue low, PtxValue high) {
    if (low.kind == PTX_CONSTANT && high.kind == PTX_CONSTANT)
        return ptx_constant(PTX_64, (int64_t)((uint64_t)high.bits << 32 | (uint32_t)low.bits));
    low.is_float = high.is_float = false;
    return ptx_compute(w, PTX_64, "mov.b64 {%v, %v}", low, high);
}

// Puts the low bits of two parts side by side.
static PtxValue pair(PtxWriter *w, PtxValue low, PtxValue high, unsigned width) {
    if (width == 32) return ptx_join(w, low, high);
    if (low.kind == PTX_CONSTANT && high.kind == PTX_CONSTANT)
        return ptx_constant(PTX_32, (int64_t)((uint64_t)high.bits << width |
                                              integer_zero_extend((uint64_t)low.bits, width)));
    return ptx_compute(w, PTX_32, "prmt.b32 %v, %v, %s", low, high, width == 8 ? "0x40" : "0x5410");
}

static PtxValue gather(PtxWriter *w, const PtxValue *parts, unsigned part_width, unsigned width) {
    if (width == part_width)
        return parts[0].bank == PTX_16 ? ptx_resize(w, *parts, PTX_32) : *parts;
    PtxValue low = gather(w, parts, part_width, width / 2);
    PtxValue high = gather(w, parts + width / 2 / part_width, part_width, width / 2);
    return pair(w, low, high, width / 2);
}

static void scatter(PtxWriter *w, PtxValue value, unsigned width, PtxValue *parts,
                    unsigned part_width) {
    if (width == 64) {
        PtxValue halves[2];
        ptx_split(w, value, halves);
        scatter(w, halves[0], 32, parts, part_width);
        scatter(w, halves[1], 32, parts + 32 / part_width, part_width);
        return;
    }
    parts[0] = value = ptx_resize(w, value, PTX_32);
    parts[0].is_zero_extended = false;
    for (unsigned shift = part_width; shift < width; shift += part_width)
        *++parts = ptx_compute(w, PTX_32, "shr.b32 %v, %u", value, shift);
}

void ptx_repack(PtxWriter *w, const PtxValue *from, unsigned from_width, PtxValue *to,
                unsigned to_width, unsigned bits) {
    for (unsigned bit = 0; bit < bits; bit += MAX(from_width, to_width)) {
        if (from_width <= to_width)
            to[bit / to_width] = gather(w, from + bit / from_width, from_width, to_width);
        else
            scatter(w, from[bit / from_width], from_width, to + bit / to_width, to_width);
    }
}

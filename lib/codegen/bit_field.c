// A bit-field is read and written in aligned pieces that cover only its own bytes, since the next
// member may belong to another work-item.
#include "codegen/lower.h"

typedef struct {
    Address address;
    const IrType *type;
    int start; // the field's bit that lies at the piece's lowest one; negative in the first piece
} Piece;

static unsigned byte_count(const Member *field) {
    return (field->bit_offset + field->bit_width + 7U) / 8;
}

// The largest piece that starts at this byte of the field.
static Piece piece_at(Codegen *g, Address record, const Member *field, unsigned byte,
                      const IrType *working) {
    uint64_t offset = field->offset + byte, size = MIN(working->size, record.alignment);
    while (offset % size || size > byte_count(field) - byte) size /= 2;
    const IrType *type = ir_type_int(g->module, 8 * (unsigned)size);
    return (Piece){codegen_offset_address(g, record, (int64_t)offset, type), type,
                   8 * (int)byte - field->bit_offset};
}

// The type in which the pieces are put together.
static const Type *working_type(Codegen *g, const Member *field) {
    return type_basic(&g->unit->types, (field->bit_width > 32 ? TYPE_LONG : TYPE_INT) +
                                           !type_is_signed(field->type));
}

static IrValue *with_constant(Codegen *g, IrValue *value, IrOp op, uint64_t constant) {
    return ir_binary(&g->b, op, value, ir_constant(g->module, value->type, constant), 0);
}

// To the right if `count` is negative.
static IrValue *shift_left(Codegen *g, IrValue *value, int count) {
    return count < 0 ? with_constant(g, value, IR_UNSIGNED_SHIFT_RIGHT, (uint64_t)-count)
                     : with_constant(g, value, IR_SHIFT_LEFT, (uint64_t)count);
}

// Extends the low bits that the field has to a value of its type.
static IrValue *field_value(Codegen *g, const Member *field, IrValue *bits) {
    unsigned spare = bits->type->bits - field->bit_width;
    if (type_is_signed(field->type))
        bits = with_constant(g, shift_left(g, bits, (int)spare), IR_SIGNED_SHIFT_RIGHT, spare);
    else
        bits = with_constant(g, bits, IR_AND, integer_zero_extend(UINT64_MAX, field->bit_width));
    return codegen_convert_number(g, bits, working_type(g, field), field->type);
}

IrValue *codegen_load_bit_field(Codegen *g, Address record, const Member *field) {
    const IrType *working = codegen_type(g, working_type(g, field));
    IrValue *bits = ir_null(g->module, working);
    for (unsigned byte = 0; byte < byte_count(field);) {
        Piece piece = piece_at(g, record, field, byte, working);
        IrValue *part = ir_convert(&g->b, IR_ZERO_EXTEND, load_from(g, piece.address), working);
        bits = ir_binary(&g->b, IR_OR, bits, shift_left(g, part, piece.start), 0);
        byte += (unsigned)piece.type->size;
    }
    return field_value(g, field, bits);
}

IrValue *codegen_store_bit_field(Codegen *g, Address record, const Member *field, IrValue *value) {
    IrValue *bits = codegen_convert_number(g, value, field->type, working_type(g, field));
    uint64_t ones = integer_zero_extend(UINT64_MAX, field->bit_width);
    for (unsigned byte = 0; byte < byte_count(field);) {
        Piece piece = piece_at(g, record, field, byte, bits->type);
        uint64_t mask = piece.start < 0 ? ones << -piece.start : ones >> piece.start;
        IrValue *part =
            ir_convert(&g->b, IR_TRUNCATE, shift_left(g, bits, -piece.start), piece.type);
        if (~mask & ir_type_mask(piece.type)) {
            IrValue *others = with_constant(g, load_from(g, piece.address), IR_AND, ~mask);
            part = ir_binary(&g->b, IR_OR, others, with_constant(g, part, IR_AND, mask), 0);
        }
        store_to(g, piece.address, part);
        byte += (unsigned)piece.type->size;
    }
    return field_value(g, field, bits);
}

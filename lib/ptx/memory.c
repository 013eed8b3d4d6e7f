// Loads, stores and copies. An access must be aligned to its whole size, so a value moves in the
// widest units that its alignment allows.
#include "ptx/writer.h"

enum { WIDEST_ACCESS = 16, LARGEST_VALUE = 128, MAX_UNROLLED_ACCESSES = 32, MAX_OFFSET = 1 << 30 };

// `count` units of `width` bits.
typedef struct {
    unsigned width, count;
} Shape;

// One side of a copy.
typedef struct {
    const char *space;
    PtxValue address;
} Region;

PtxValue ptx_new_variable(PtxWriter *w, uint64_t size, unsigned alignment) {
    PtxValue variable = {.kind = PTX_VARIABLE, .bank = PTX_64, .number = w->variable_count++};
    unsigned padding = w->pads_private_variables ? alignment : 0;
    ptx_emit(w, ".local .align %u .b8 %v[%v]", alignment, variable,
             ptx_constant(PTX_64, (int64_t)MAX(padding + size, 1)));
    variable.bits = padding;
    return variable;
}

PtxValue ptx_address(PtxWriter *w, const IrValue *pointer) {
    PtxValue address = ptx_lane(w, pointer, 0);
    if (address.kind == PTX_CONSTANT) return ptx_copy(w, address);
    // The hardware drops the upper half of a local address, and any mark with it.
    if (pointer->type->space == SPACE_LOCAL) address.bits = (int32_t)address.bits;
    return address.bits > -MAX_OFFSET && address.bits < MAX_OFFSET ? address : ptx_copy(w, address);
}

// What follows "ld" or "st".
static const char *space_of(PtxWriter *w, const IrValue *pointer, const IrValue *access,
                            bool is_load) {
    PtxValue address = ptx_lane(w, pointer, 0);
    AddressSpace space = pointer->type->space;
    if (address.is_in_parameter) return ".param";
    if (space == SPACE_CONSTANT) return w->keeps_constants_in_global ? ".global.nc" : ".const";
    if (access->flags & IR_VOLATILE && space != SPACE_PRIVATE)
        return ARENA_JOIN(&w->cx->scratch, ".volatile", ptx_space(w, space));
    return is_load && address.is_read_only ? ".global.nc" : ptx_space(w, space);
}

static Shape shape_of_bytes(unsigned size) {
    return size < 4 ? (Shape){size * 8, 1} : (Shape){32, size / 4};
}

static unsigned lane_width(const IrType *type) {
    return ptx_bank(type) == PTX_64 ? 64 : ir_type_lane(type)->bits;
}

// A vector of three lanes moves as one of four.
static unsigned stored_width(const IrType *type) {
    return lane_width(type) * (type->lanes == 3 ? 4 : type->lanes);
}

static Shape shape_of_value(const IrType *type, unsigned alignment) {
    unsigned size = MIN(MIN(stored_width(type) / 8, alignment), WIDEST_ACCESS);
    return lane_width(type) == 64 && size >= 8 ? (Shape){64, size / 8} : shape_of_bytes(size);
}

static void load_units(PtxWriter *w, Region from, Shape shape, PtxValue *units) {
    for (unsigned i = 0; i < shape.count; i++) {
        units[i] = ptx_register(w, shape.width == 64 ? PTX_64 : PTX_32);
        units[i].is_zero_extended = shape.width < 32;
    }
    const char *type = shape.width < 32 ? "u" : "b";
    if (shape.count == 1)
        ptx_emit(w, "ld%s.%s%u %v, %a", from.space, type, shape.width, *units, from.address);
    else
        ptx_emit(w, "ld%s.v%u.b%u %l, %a", from.space, shape.count, shape.width, units, shape.count,
                 from.address);
}

static void store_units(PtxWriter *w, Region to, Shape shape, const PtxValue *units) {
    if (shape.count == 1)
        ptx_emit(w, "st%s.b%u %a, %v", to.space, shape.width, to.address, *units);
    else
        ptx_emit(w, "st%s.v%u.b%u %a, %l", to.space, shape.count, shape.width, to.address, units,
                 shape.count);
}

void ptx_load(PtxWriter *w, const char *space, PtxValue address, const IrType *type,
              unsigned alignment, PtxValue *lanes) {
    PtxValue units[LARGEST_VALUE], parts[IR_MAX_LANES];
    Shape shape = shape_of_value(type, alignment);
    for (unsigned i = 0; i < stored_width(type) / shape.width; i += shape.count) {
        load_units(w, (Region){space, address}, shape, units + i);
        address.bits += shape.width / 8 * shape.count;
    }
    ptx_repack(w, units, shape.width, parts, lane_width(type), stored_width(type));
    for (unsigned i = 0; i < type->lanes; i++) lanes[i] = ptx_resize(w, parts[i], ptx_bank(type));
}

void ptx_store(PtxWriter *w, const char *space, PtxValue address, const IrValue *value,
               unsigned alignment) {
    const IrType *type = value->type;
    PtxValue units[LARGEST_VALUE], parts[IR_MAX_LANES];
    for (unsigned i = 0; i < type->lanes; i++) parts[i] = ptx_settle(w, ptx_lane(w, value, i));
    if (type->lanes == 3) parts[3] = ptx_constant(ptx_bank(type), 0);
    Shape shape = shape_of_value(type, alignment);
    ptx_repack(w, parts, lane_width(type), units, shape.width, stored_width(type));
    for (unsigned i = 0; i < stored_width(type) / shape.width; i += shape.count) {
        store_units(w, (Region){space, address}, shape, units + i);
        address.bits += shape.width / 8 * shape.count;
    }
}

// With no source, this clears.
static void move_bytes(PtxWriter *w, Region to, Region from, unsigned size) {
    PtxValue zero = ptx_constant(PTX_32, 0), units[] = {zero, zero, zero, zero};
    if (from.space) load_units(w, from, shape_of_bytes(size), units);
    store_units(w, to, shape_of_bytes(size), units);
}

static void move_in_loop(PtxWriter *w, Region to, Region from, uint64_t size, unsigned step) {
    to.address = ptx_copy(w, to.address);
    if (from.space) from.address = ptx_copy(w, from.address);
    PtxValue left = ptx_copy(w, ptx_constant(size >> 32 ? PTX_64 : PTX_32, (int64_t)size));
    unsigned loop = ptx_new_label(w);
    ptx_place_label(w, loop);
    move_bytes(w, to, from, step);
    ptx_emit(w, "add.s64 %v, %v, %u", to.address, to.address, step);
    if (from.space) ptx_emit(w, "add.s64 %v, %v, %u", from.address, from.address, step);
    ptx_emit(w, "sub.s%u %v, %v, %u", ptx_width(left.bank), left, left, step);
    ptx_emit(w, "@%v bra $L%u", ptx_is_true(w, left), loop);
}

static void move_region(PtxWriter *w, Region to, Region from, uint64_t size, unsigned alignment) {
    unsigned step = MIN(alignment, WIDEST_ACCESS);
    while (size) {
        while (step > size) step /= 2;
        uint64_t moved = size / step > MAX_UNROLLED_ACCESSES ? size - size % step : step;
        if (moved == step)
            move_bytes(w, to, from, step);
        else
            move_in_loop(w, to, from, moved, step);
        to.address.bits += (int64_t)moved;
        from.address.bits += (int64_t)moved;
        size -= moved;
    }
}

void ptx_copy_parameter(PtxWriter *w, PtxValue target, PtxValue source, uint64_t size,
                        unsigned alignment) {
    move_region(w, (Region){".local", target}, (Region){".param", source}, size, alignment);
}

static Region region_of(PtxWriter *w, const IrValue *access, unsigned operand, bool is_load) {
    const IrValue *pointer = access->operands[operand];
    return (Region){space_of(w, pointer, access, is_load), ptx_address(w, pointer)};
}

void ptx_write_memory(PtxWriter *w, const IrValue *instruction) {
    unsigned alignment = ir_alignment(instruction);
    if (instruction->op == IR_VARIABLE) {
        *ptx_define(w, instruction) =
            ptx_new_variable(w, instruction->type->element->size, alignment);
        return;
    }
    Region first = region_of(w, instruction, 0, instruction->op == IR_LOAD), source = {0};
    if (instruction->op == IR_LOAD) {
        ptx_load(w, first.space, first.address, instruction->type, alignment,
                 ptx_define(w, instruction));
    } else if (instruction->operands[0]->type->space == SPACE_CONSTANT) {
        ptx_emit(w, "trap"); // only a cast through an integer can ask for this
    } else if (instruction->op == IR_STORE) {
        ptx_store(w, first.space, first.address, instruction->operands[1], alignment);
    } else {
        if (instruction->op == IR_COPY) source = region_of(w, instruction, 1, true);
        move_region(w, first, source, instruction->bits, alignment);
    }
}

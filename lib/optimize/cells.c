#include "optimize/cells.h"

enum { MAX_TYPE_DEPTH = 32 };

static uint64_t used_size(const IrType *type) { return ir_type_lane(type)->size * type->lanes; }

// With `cells->cells` NULL, it only counts.
static bool add_cells(Optimizer *o, Cells *cells, const IrType *type, uint64_t offset, int depth) {
    if (!type->size) return true;
    if (depth == MAX_TYPE_DEPTH || ir_type_is_handle(type)) return false;
    if (type->kind == IR_TYPE_ARRAY || type->kind == IR_TYPE_STRUCT) {
        bool is_array = type->kind == IR_TYPE_ARRAY;
        for (uint64_t i = 0; i < type->count; i++)
            if (!add_cells(o, cells, is_array ? type->element : type->members[i],
                           offset + (is_array ? i * type->element->size : type->offsets[i]),
                           depth + 1))
                return false;
        return true;
    }
    // A device that cannot compute with halves can still hold them in memory.
    const IrType *lane = ir_type_lane(type);
    if (lane->kind == IR_TYPE_FLOAT && lane->bits == 16)
        type = ir_type_vector(o->module, ir_type_int(o->module, 16), type->lanes);
    if (cells->cells) cells->cells[cells->count] = (Cell){offset, type, NULL};
    return ++cells->count <= MAX_CELLS;
}

Cells optimize_cells_of_type(Optimizer *o, const IrType *type) {
    Cells counted = {0};
    if (!add_cells(o, &counted, type, 0, 0)) return (Cells){0};
    Cells cells = {.cells = ARENA_ARRAY(o->scratch, Cell, counted.count)};
    add_cells(o, &cells, type, 0, 0);
    uint64_t used = 0;
    for (uint32_t i = 0; i < cells.count; i++) used += used_size(cells.cells[i].type);
    cells.has_padding = used != type->size;
    return cells;
}

Cells optimize_cells_of_bytes(Optimizer *o, uint64_t size, uint64_t unit) {
    while (size % unit) unit /= 2;
    const IrType *integer = ir_type_int(o->module, (unsigned)unit * 8);
    return optimize_cells_of_type(o, ir_type_array(o->module, integer, size / unit));
}

uint32_t optimize_find_cell(const Cells *cells, uint64_t offset) {
    uint32_t low = 0, high = cells->count;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        if (cells->cells[middle].offset + used_size(cells->cells[middle].type) <= offset)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

// The cell that has just these bytes, or NULL.
static Cell *whole_cell(const Cells *cells, uint64_t offset, const IrType *type) {
    uint32_t index = optimize_find_cell(cells, offset);
    Cell *cell = &cells->cells[index];
    if (index == cells->count || cell->offset != offset) return NULL;
    return used_size(cell->type) == used_size(type) ? cell : NULL;
}

// One lane of one cell.
typedef struct {
    Cell *cell; // NULL after the last
    unsigned lane;
    uint64_t offset, size;
} Piece;

// The first piece that has any of the bytes from `offset` up to `end`.
static Piece piece_from(const Cells *cells, uint64_t offset, uint64_t end) {
    uint32_t index = optimize_find_cell(cells, offset);
    if (offset >= end || index == cells->count || cells->cells[index].offset >= end)
        return (Piece){0};
    Cell *cell = &cells->cells[index];
    uint64_t size = ir_type_lane(cell->type)->size;
    uint64_t lane = offset > cell->offset ? (offset - cell->offset) / size : 0;
    return (Piece){cell, (unsigned)lane, cell->offset + lane * size, size};
}

bool optimize_fits_cells(const Cells *cells, uint64_t offset, const IrType *type) {
    if (whole_cell(cells, offset, type)) return true;
    uint64_t size = ir_type_lane(type)->size;
    for (unsigned i = 0; i < type->lanes; i++, offset += size) {
        Piece piece = piece_from(cells, offset, offset + size);
        if (piece.offset != offset || piece.size != size) return false;
    }
    return true;
}

// The two types have the same size.
static IrValue *reinterpret(Optimizer *o, IrValue *value, const IrType *type) {
    IrBuilder *b = &o->b;
    bool from_pointer = value->type->kind == IR_TYPE_POINTER,
         to_pointer = type->kind == IR_TYPE_POINTER;
    if (value->type->space == type->space) return ir_convert(b, IR_BITCAST, value, type);
    if (from_pointer) value = ir_convert(b, IR_POINTER_TO_INTEGER, value, o->module->size_type);
    value = ir_convert(b, IR_BITCAST, value, to_pointer ? o->module->size_type : type);
    return ir_convert(b, IR_INTEGER_TO_POINTER, value, type);
}

static IrValue *variable_of(Optimizer *o, Cell *cell) {
    if (!cell->variable) cell->variable = ir_variable(&o->b, cell->type, 0, NULL);
    return cell->variable;
}

static IrValue *load_cell(Optimizer *o, Cell *cell) {
    return ir_load(&o->b, variable_of(o, cell), cell->type->alignment, 0);
}

static void store_cell(Optimizer *o, Cell *cell, IrValue *value) {
    value = reinterpret(o, value, cell->type);
    ir_store(&o->b, variable_of(o, cell), value, cell->type->alignment, 0);
}

static IrValue *lane_number(Optimizer *o, unsigned lane) {
    return ir_constant(o->module, ir_type_int(o->module, 32), lane);
}

static IrValue *load_piece(Optimizer *o, Piece piece) {
    IrValue *value = load_cell(o, piece.cell);
    return value->type->lanes == 1 ? value : ir_extract(&o->b, value, lane_number(o, piece.lane));
}

static void store_piece(Optimizer *o, Piece piece, IrValue *value) {
    const IrType *type = piece.cell->type;
    if (type->lanes > 1) {
        IrValue *lane = reinterpret(o, value, type->element);
        value = ir_insert(&o->b, load_cell(o, piece.cell), lane, lane_number(o, piece.lane));
    }
    store_cell(o, piece.cell, value);
}

static const IrType *integer_of(Optimizer *o, uint64_t size) {
    return ir_type_int(o->module, (unsigned)size * 8);
}

static IrValue *shift(Optimizer *o, IrOp op, IrValue *value, uint64_t bytes) {
    return ir_binary(&o->b, op, value, ir_constant(o->module, value->type, 8 * bytes), 0);
}

// What an integer of `size` bytes at offset `to` has of a scalar at offset `from`.
static IrValue *move_bytes(Optimizer *o, IrValue *scalar, uint64_t from, uint64_t to,
                           uint64_t size) {
    IrValue *bits = reinterpret(o, scalar, integer_of(o, scalar->type->size));
    if (to > from) bits = shift(o, IR_UNSIGNED_SHIFT_RIGHT, bits, to - from);
    bits = ir_convert(&o->b, size < bits->type->size ? IR_TRUNCATE : IR_ZERO_EXTEND, bits,
                      integer_of(o, size));
    return from > to ? shift(o, IR_SHIFT_LEFT, bits, from - to) : bits;
}

static IrValue *read_scalar(Optimizer *o, const Cells *cells, uint64_t offset, const IrType *type) {
    uint64_t end = offset + type->size;
    Piece piece = piece_from(cells, offset, end);
    if (piece.cell && piece.offset == offset && piece.size == type->size)
        return reinterpret(o, load_piece(o, piece), type);
    IrValue *bits = ir_null(o->module, integer_of(o, type->size));
    for (; piece.cell; piece = piece_from(cells, piece.offset + piece.size, end))
        bits = ir_binary(&o->b, IR_OR, bits,
                         move_bytes(o, load_piece(o, piece), piece.offset, offset, type->size), 0);
    return reinterpret(o, bits, type);
}

static void write_scalar(Optimizer *o, const Cells *cells, uint64_t offset, IrValue *value) {
    uint64_t size = value->type->size, end = offset + size;
    for (Piece piece = piece_from(cells, offset, end); piece.cell;
         piece = piece_from(cells, piece.offset + piece.size, end)) {
        if (piece.offset == offset && piece.size == size) {
            store_piece(o, piece, value);
            continue;
        }
        IrValue *ones = ir_constant(o->module, integer_of(o, size), UINT64_MAX);
        IrValue *kept =
            ir_unary(&o->b, IR_NOT, move_bytes(o, ones, offset, piece.offset, piece.size), 0);
        IrValue *old =
            ir_binary(&o->b, IR_AND, reinterpret(o, load_piece(o, piece), kept->type), kept, 0);
        store_piece(o, piece,
                    ir_binary(&o->b, IR_OR, old,
                              move_bytes(o, value, offset, piece.offset, piece.size), 0));
    }
}

IrValue *optimize_read_cells(Optimizer *o, const Cells *cells, uint64_t offset,
                             const IrType *type) {
    Cell *cell = whole_cell(cells, offset, type);
    if (cell) return reinterpret(o, load_cell(o, cell), type);
    const IrType *lane = ir_type_lane(type);
    IrValue *lanes[IR_MAX_LANES];
    for (unsigned i = 0; i < type->lanes; i++)
        lanes[i] = read_scalar(o, cells, offset + i * lane->size, lane);
    return ir_vector(&o->b, lanes, type->lanes);
}

void optimize_write_cells(Optimizer *o, const Cells *cells, uint64_t offset, IrValue *value) {
    const IrType *type = value->type;
    Cell *cell = whole_cell(cells, offset, type);
    if (cell)
        store_cell(o, cell, value);
    else if (type->lanes == 1)
        write_scalar(o, cells, offset, value);
    else
        for (unsigned i = 0; i < type->lanes; i++)
            write_scalar(o, cells, offset + i * type->element->size,
                         ir_extract(&o->b, value, lane_number(o, i)));
}

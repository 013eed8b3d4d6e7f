// Variables in global, constant and local memory, with their initialisers.
#include "ptx/writer.h"

typedef struct {
    uint64_t offset;
    const IrValue *value; // an IR_GLOBAL or an IR_CONSTANT_ADDRESS
} Relocation;

typedef struct {
    Context *cx;
    Buffer bytes; // up to the last that is not zero, or is part of an address
    LIST(Relocation) relocations;
} Initializer;

enum { POINTER_SIZE = 8, WIDEST_ACCESS = 16 };

const char *ptx_space(const PtxWriter *w, AddressSpace space) {
    switch (space) {
    case SPACE_GLOBAL: return ".global";
    case SPACE_CONSTANT: return w->keeps_constants_in_global ? ".global" : ".const";
    case SPACE_LOCAL: return ".shared";
    case SPACE_GENERIC: return "";
    default: return ".local";
    }
}

static void set_bytes(Initializer *in, uint64_t offset, uint64_t bits, uint64_t size) {
    size_t gap = offset - in->bytes.count;
    LIST_RESERVE(in->cx, &in->bytes, gap + size);
    memset(in->bytes.items + in->bytes.count, 0, gap);
    in->bytes.count = offset;
    for (; size--; bits >>= 8) in->bytes.items[in->bytes.count++] = (char)bits;
}

static void flatten(Initializer *in, const IrValue *value, uint64_t offset) {
    const IrType *type = value->type;
    if (value->op == IR_GLOBAL ||
        (value->op == IR_CONSTANT_ADDRESS && value->operands[0]->op == IR_GLOBAL)) {
        set_bytes(in, offset, 0, POINTER_SIZE);
        LIST_PUSH(in->cx, &in->relocations, (Relocation){offset, value});
    } else if (value->op == IR_CONSTANT || value->op == IR_CONSTANT_ADDRESS) {
        if (value->bits) set_bytes(in, offset, value->bits, type->size);
    } else if (value->op == IR_COMPOSITE) {
        for (uint32_t i = 0; i < value->count; i++)
            flatten(in, value->operands[i],
                    offset + (type->kind == IR_TYPE_STRUCT ? type->offsets[i]
                                                           : i * type->element->size));
    }
}

Buffer ptx_constant_bytes(PtxWriter *w, const IrValue *constant) {
    Initializer in = {.cx = w->cx};
    flatten(&in, constant, 0);
    LIST_RELEASE(w->cx, &in.relocations);
    return in.bytes;
}

static void print_address(PtxWriter *w, const IrValue *value) {
    bool has_offset = value->op == IR_CONSTANT_ADDRESS;
    PtxValue symbol = ptx_global(w, (has_offset ? value->operands[0] : value)->global);
    ptx_print(w, value->type->space == SPACE_GENERIC ? "generic(%v)" : "%v", symbol);
    if (has_offset && value->bits) ptx_print(w, "+%v", ptx_constant(PTX_64, (int64_t)value->bits));
}

// The size of the elements that the variable is declared with. Wide ones make less text.
static unsigned choose_unit(const Initializer *in, const IrGlobal *global) {
    uint64_t boundaries = global->type->size | global->alignment;
    for (size_t i = 0; i < in->relocations.count; i++)
        boundaries |= in->relocations.items[i].offset;
    if (in->relocations.count) return boundaries % POINTER_SIZE ? 1 : POINTER_SIZE;
    return boundaries % 4 ? 1 : 4;
}

static void print_elements(PtxWriter *w, const Initializer *in, unsigned unit) {
    size_t next = 0;
    for (size_t at = 0; at < in->bytes.count; at += unit) {
        ptx_print(w, at ? "," : " = {");
        const Relocation *address =
            next < in->relocations.count ? &in->relocations.items[next] : NULL;
        if (address && address->offset <= at) {
            // An address in a packed struct is spelled byte by byte, through masks.
            size_t byte = at - address->offset;
            if (unit == 1) ptx_print(w, "0xFF%s(", &"00000000000000"[14 - 2 * byte]);
            print_address(w, address->value);
            if (unit == 1) ptx_print(w, ")");
            next += byte + unit == POINTER_SIZE;
            continue;
        }
        uint64_t bits = 0;
        for (size_t i = MIN(at + unit, in->bytes.count); i-- > at;)
            bits = bits << 8 | (uint8_t)in->bytes.items[i];
        ptx_print(w, "%v", ptx_constant(PTX_64, (int64_t)bits));
    }
    if (in->bytes.count) ptx_print(w, "}");
}

void ptx_write_global(PtxWriter *w, const IrGlobal *global) {
    Initializer in = {.cx = w->cx};
    if (global->initializer) flatten(&in, global->initializer, 0);
    unsigned unit = choose_unit(&in, global), alignment = global->alignment;
    // The assembler joins neighbouring accesses if it knows that they are aligned.
    if (global->space == SPACE_LOCAL && global->type->size % WIDEST_ACCESS == 0)
        alignment = MAX(alignment, WIDEST_ACCESS);

    ptx_print(w, "%s .align %u .u%u %s[%v]", ptx_space(w, global->space), alignment, unit * 8,
              w->current->item.name,
              ptx_constant(PTX_64, (int64_t)MAX(global->type->size / unit, 1)));
    print_elements(w, &in, unit);
    ptx_print(w, ";\n");
    LIST_RELEASE(w->cx, &in.bytes);
    LIST_RELEASE(w->cx, &in.relocations);
}

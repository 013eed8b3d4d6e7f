// printf, through the driver's vprintf. That knows C's conversions only and takes 32 arguments, so
// the format is rewritten here: a vector becomes a conversion for each lane, narrow integers are
// widened, and a long list becomes several calls.
#include "ptx/writer.h"

enum { MAX_ARGUMENTS = 32, SLOT_SIZE = 8, MAX_COPIED_STRING = 1024 };

typedef struct {
    PtxWriter *w;
    const IrValue *call;
    uint32_t next_operand;
    // For the next call of vprintf.
    Buffer format;
    PtxValue arguments[MAX_ARGUMENTS];
    unsigned count;
    PtxValue status; // negative once a call has failed
} Printer;

typedef struct {
    const char *start; // the '%'
    size_t length;     // of it with the flags, the width and the precision
    unsigned stars;
    unsigned narrow_width; // 8 for hh, 16 for h; otherwise 0
    char letter;
} Conversion;

// The variable that a pointer is a fixed offset into, if its contents are known.
static const IrGlobal *known_string(const PtxWriter *w, PtxValue pointer) {
    const IrGlobal *global =
        pointer.kind == PTX_SYMBOL ? w->symbols.items[pointer.number]->global : NULL;
    bool is_known = global && global->is_constant && global->initializer && !global->is_weak;
    return is_known && (uint64_t)pointer.bits < global->type->size ? global : NULL;
}

static PtxValue generic_address(PtxWriter *w, PtxValue address, AddressSpace space) {
    return ptx_compute(w, PTX_64, "cvta%s.u64 %v", ptx_space(w, space),
                       ptx_in_register(w, address));
}

static PtxValue add_string(PtxWriter *w, const char *text, size_t length) {
    Buffer bytes = {0};
    buffer_format(w->cx, &bytes, "[%zu] = {", length + 1);
    for (size_t i = 0; i < length; i++) buffer_format(w->cx, &bytes, "%d,", (uint8_t)text[i]);
    buffer_append_string(w->cx, &bytes, "0}");
    PtxSymbol *symbol = ptx_add_data(w, ".global .u8", "string", buffer_finish(w->cx, &bytes));
    return generic_address(w, ptx_symbol(symbol), SPACE_GLOBAL);
}

// The text, if it is known.
static const char *read_string(PtxWriter *w, const IrValue *pointer) {
    PtxValue address = ptx_lane(w, pointer, 0);
    const IrGlobal *global = known_string(w, address);
    if (!global) return NULL;
    Buffer bytes = ptx_constant_bytes(w, global->initializer);
    size_t start = MIN((size_t)address.bits, bytes.count);
    return buffer_finish(w->cx, &bytes) + start;
}

// Constant memory has no generic address in a program whose kernels take constant pointers.
static PtxValue copy_string(PtxWriter *w, const IrValue *pointer) {
    PtxValue copy = ptx_new_variable(w, MAX_COPIED_STRING, 1), end = copy;
    PtxValue from = ptx_copy(w, ptx_lane(w, pointer, 0)), to = ptx_copy(w, copy);
    end.bits += MAX_COPIED_STRING - 1;
    ptx_emit(w, "st.local.b8 %a, 0", end);
    end = ptx_copy(w, end);
    unsigned loop = ptx_new_label(w);
    ptx_place_label(w, loop);
    PtxValue byte = ptx_compute(w, PTX_32, "ld%s.u8 %a", ptx_space(w, pointer->type->space), from);
    ptx_emit(w, "st.local.b8 %a, %v", to, byte);
    ptx_emit(w, "add.s64 %v, %v, 1", from, from);
    ptx_emit(w, "add.s64 %v, %v, 1", to, to);
    PtxValue goes_on = ptx_is_true(w, byte);
    goes_on = ptx_compute(w, PTX_PREDICATE, "setp.ne.and.b64 %v, %v, %v", to, end, goes_on);
    ptx_emit(w, "@%v bra $L%u", goes_on, loop);
    return generic_address(w, copy, SPACE_PRIVATE);
}

static PtxValue string_argument(PtxWriter *w, const IrValue *pointer) {
    const char *text = read_string(w, pointer);
    if (text) return add_string(w, text, strlen(text));
    AddressSpace space = pointer->type->space;
    if (space == SPACE_GENERIC) return ptx_operand(w, pointer, 0);
    if (space == SPACE_CONSTANT) return copy_string(w, pointer);
    return generic_address(w, ptx_lane(w, pointer, 0), space);
}

static PtxValue vprintf_symbol(PtxWriter *w) {
    if (!w->vprintf) {
        w->vprintf = ptx_add_symbol(w, PTX_FUNCTION, "vprintf", LINKAGE_IMPORT);
        PtxItem *item = &w->vprintf->item;
        item->name = "vprintf";
        item->text = ".func (.param .b32 $p2) vprintf(.param .b64 $p0, .param .b64 $p1);\n";
        item->size = strlen(item->text);
    }
    return ptx_symbol(w->vprintf);
}

static void call_vprintf(Printer *p, PtxValue format) {
    PtxWriter *w = p->w;
    PtxValue list = ptx_constant(PTX_64, 0);
    if (p->count) {
        PtxValue slot = list = ptx_new_variable(w, (uint64_t)p->count * SLOT_SIZE, SLOT_SIZE);
        for (unsigned i = 0; i < p->count; i++) {
            unsigned size = ptx_width(p->arguments[i].bank) / 8;
            slot.bits = (int64_t)align_up((uint64_t)slot.bits, size);
            ptx_emit(w, "st.local.b%u %a, %v", size * 8, slot, p->arguments[i]);
            slot.bits += size;
        }
        list = generic_address(w, list, SPACE_PRIVATE);
    }
    ptx_print(w, "\t{\n\t.param .b64 $format, $list;\n\t.param .b32 $status;\n");
    ptx_emit(w, "st.param.b64 [$format], %v", format);
    ptx_emit(w, "st.param.b64 [$list], %v", list);
    ptx_emit(w, "call ($status), %v, ($format, $list)", vprintf_symbol(w));
    PtxValue status = ptx_compute(w, PTX_32, "ld.param.b32 [$status]");
    ptx_print(w, "\t}\n");
    p->status = ptx_compute(w, PTX_32, "or.b32 %v, %v", p->status, status);
}

static void flush(Printer *p) {
    call_vprintf(p, add_string(p->w, p->format.items, p->format.count));
    p->format.count = p->count = 0;
}

static const char *parse_conversion(const char *at, Conversion *c) {
    *c = (Conversion){.start = at, .length = 1 + strspn(at + 1, "-+ #0123456789.*")};
    for (size_t i = 0; i < c->length; i++) c->stars += at[i] == '*';
    at += c->length;
    if (*at == 'v') at += 1 + strspn(at + 1, "0123456789");
    if (at[0] == 'h' && at[1] != 'l') c->narrow_width = at[1] == 'h' ? 8 : 16;
    at += strspn(at, "hlLjzt");
    c->letter = *at;
    return at + (*at != 0);
}

static PtxValue lane_argument(PtxWriter *w, const Conversion *c, const IrValue *value,
                              unsigned lane) {
    const IrType *type = ir_type_lane(value->type);
    bool is_signed = c->letter == 'd' || c->letter == 'i';
    if (type->kind == IR_TYPE_POINTER && c->letter == 's') return string_argument(w, value);
    PtxValue result = ptx_extended(w, value, lane, is_signed);
    if (type->kind == IR_TYPE_FLOAT && type->bits < 64)
        return ptx_compute(w, PTX_64, "cvt.f64.f%u %v", type->bits, ptx_in_register(w, result));
    if (type->kind != IR_TYPE_INT || !c->narrow_width) return result;
    result = ptx_resize(w, result, PTX_32);
    result.is_zero_extended = false;
    return ptx_extend(w, result, c->narrow_width, is_signed);
}

// A value of another size than its conversion's would shift all that follow, or be taken for an
// address. So the value's type has the last word.
static void add_letters(Printer *p, char letter, const IrType *type, PtxBank bank) {
    if (type->kind == IR_TYPE_FLOAT) {
        if (!strchr("aAeEfFgG", letter)) letter = 'f';
    } else if (!strchr(type->kind == IR_TYPE_POINTER ? "diouxXsp" : "diouxXc", letter)) {
        letter = type->kind == IR_TYPE_POINTER ? 'p' : 'd';
    }
    if (bank == PTX_64 && letter == 'c') letter = 'd';
    if (bank == PTX_64 && strchr("diouxX", letter))
        buffer_append_string(p->w->cx, &p->format, "ll");
    LIST_PUSH(p->w->cx, &p->format, letter);
}

static void add_conversion(Printer *p, const Conversion *c) {
    PtxWriter *w = p->w;
    IrValue *const *operands = p->call->operands + p->next_operand;
    const IrValue *value = operands[c->stars];
    p->next_operand += c->stars + 1;
    for (unsigned lane = 0; lane < value->type->lanes; lane++) {
        if (p->count + c->stars >= MAX_ARGUMENTS) flush(p);
        for (unsigned i = 0; i < c->stars; i++)
            p->arguments[p->count++] = ptx_resize(w, ptx_operand(w, operands[i], 0), PTX_32);
        PtxValue argument = p->arguments[p->count++] = lane_argument(w, c, value, lane);
        if (lane) LIST_PUSH(w->cx, &p->format, ',');
        buffer_append(w->cx, &p->format, c->start, c->length);
        add_letters(p, c->letter, ir_type_lane(value->type), argument.bank);
    }
}

static void print_known_format(Printer *p, const char *format) {
    Context *cx = p->w->cx;
    while (*format) {
        if (*format != '%') {
            LIST_PUSH(cx, &p->format, *format++);
            continue;
        }
        Conversion c;
        const char *end = parse_conversion(format, &c);
        if (c.letter && c.letter != '%' && c.stars <= 2 &&
            p->next_operand + c.stars < p->call->count) {
            add_conversion(p, &c);
            format = end;
        } else {
            buffer_append_string(cx, &p->format, "%%");
            format = c.letter == '%' ? end : format + 1;
        }
    }
    flush(p);
    LIST_RELEASE(cx, &p->format);
}

// The format goes to the driver as it is, and constant pointers are taken for strings.
static void print_unknown_format(Printer *p) {
    const IrValue *call = p->call;
    for (uint32_t i = 1; i < call->count; i++) {
        const IrValue *value = call->operands[i];
        if (value->type->lanes > 1 || i > MAX_ARGUMENTS) {
            error_at(p->w->cx, call->loc,
                     "in PTX, printf needs a literal format to print a vector or over 32 values");
            return;
        }
        Conversion c = {.letter = value->type->space == SPACE_CONSTANT ? 's' : 'd'};
        p->arguments[p->count++] = lane_argument(p->w, &c, value, 0);
    }
    call_vprintf(p, copy_string(p->w, call->operands[0]));
}

void ptx_write_printf(PtxWriter *w, const IrValue *call) {
    Printer p = {w, call, 1, .status = ptx_constant(PTX_32, 0)};
    const char *format = read_string(w, call->operands[0]);
    if (format)
        print_known_format(&p, format);
    else
        print_unknown_format(&p);
    *ptx_define(w, call) = ptx_compute(w, PTX_32, "shr.s32 %v, 31", p.status);
}

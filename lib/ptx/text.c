// Spelling of instructions. A module has up to millions of them, which printf is too slow for.
#include "ptx/writer.h"

#include <stdarg.h>

enum { LONGEST_NUMBER = 24 };

static void put(PtxWriter *w, const char *text, size_t length) {
    LIST_RESERVE(w->cx, &w->code, length + 1);
    for (char *next = w->code.items + w->code.count, *end = next + length; next < end;)
        *next++ = *text++;
    w->code.count += length;
}

static void put_string(PtxWriter *w, const char *text) { put(w, text, strlen(text)); }

static void put_number(PtxWriter *w, int64_t number) {
    char digits[LONGEST_NUMBER], *end = digits + sizeof digits, *first = end;
    uint64_t rest = number < 0 ? -(uint64_t)number : (uint64_t)number;
    do *--first = (char)('0' + rest % 10);
    while (rest /= 10);
    if (number < 0) *--first = '-';
    put(w, first, (size_t)(end - first));
}

static void put_float(PtxWriter *w, PtxValue value) {
    char text[LONGEST_NUMBER] = {'0', value.bank == PTX_64 ? 'd' : 'f'};
    size_t length = 2;
    for (unsigned shift = ptx_width(value.bank); shift;)
        text[length++] = "0123456789ABCDEF"[(uint64_t)value.bits >> (shift -= 4) & 15];
    put(w, text, length);
}

static void put_symbol(PtxWriter *w, PtxSymbol *symbol) {
    if (symbol->latest_user != w->current) LIST_PUSH(w->cx, &w->uses, &symbol->item);
    symbol->latest_user = w->current;
    put_string(w, symbol->item.name);
}

static void put_value(PtxWriter *w, PtxValue value) {
    static const char registers[PTX_BANK_COUNT][3] = {"%p", "%h", "%r", "%d"};
    switch ((PtxValueKind)value.kind) {
    case PTX_CONSTANT:
        if (value.is_float && value.bank != PTX_16)
            put_float(w, value);
        else
            put_number(w, value.bank == PTX_32 ? (int32_t)value.bits : value.bits);
        return;
    case PTX_REGISTER: put(w, registers[value.bank], 2); break;
    case PTX_VARIABLE: put(w, "$v", 2); break;
    case PTX_PARAMETER: put(w, "$p", 2); break;
    case PTX_HANDLE:
        // ptxas 13.0 crashes if another kernel has a parameter of the same name.
        put(w, "$", 1);
        put_string(w, w->current->item.name);
        put(w, "_", 1);
        break;
    case PTX_SYMBOL: put_symbol(w, w->symbols.items[value.number]); break;
    }
    if (value.kind != PTX_SYMBOL) put_number(w, value.number);
    if (!value.bits) return;
    put(w, "+", 1);
    put_number(w, value.bits);
}

static void put_list(PtxWriter *w, const PtxValue *values, unsigned count) {
    put(w, "{", 1);
    for (unsigned i = 0; i < count; i++) {
        if (i) put(w, ", ", 2);
        put_value(w, values[i]);
    }
    put(w, "}", 1);
}

// `result`, if given, goes in at the first space.
static void put_format(PtxWriter *w, const PtxValue *result, const char *format, va_list rest) {
    for (;;) {
        size_t length = 0;
        while (format[length] && format[length] != '%' && !(result && format[length] == ' '))
            length++;
        put(w, format, length);
        format += length;
        if (!*format) return;
        if (*format == ' ') {
            put(w, " ", 1);
            put_value(w, *result);
            put(w, ",", 1);
            result = NULL;
            continue;
        }
        switch (format[1]) {
        case 's': put_string(w, va_arg(rest, const char *)); break;
        case 'u': put_number(w, va_arg(rest, unsigned)); break;
        case 'v': put_value(w, va_arg(rest, PtxValue)); break;
        case 'a':
            put(w, "[", 1);
            put_value(w, va_arg(rest, PtxValue));
            put(w, "]", 1);
            break;
        case 'l': {
            const PtxValue *values = va_arg(rest, const PtxValue *);
            put_list(w, values, va_arg(rest, unsigned));
            break;
        }
        default:
            assert(format[1] == '%');
            put(w, "%", 1);
            break;
        }
        format += 2;
    }
}

void ptx_print(PtxWriter *w, const char *format, ...) {
    va_list rest;
    va_start(rest, format);
    put_format(w, NULL, format, rest);
    va_end(rest);
}

void ptx_emit(PtxWriter *w, const char *format, ...) {
    va_list rest;
    va_start(rest, format);
    put(w, "\t", 1);
    put_format(w, NULL, format, rest);
    put(w, ";\n", 2);
    va_end(rest);
}

PtxValue ptx_compute(PtxWriter *w, PtxBank bank, const char *format, ...) {
    PtxValue result = ptx_register(w, bank);
    va_list rest;
    va_start(rest, format);
    put(w, "\t", 1);
    put_format(w, &result, format, rest);
    put(w, ";\n", 2);
    va_end(rest);
    return result;
}

void ptx_place_label(PtxWriter *w, unsigned label) { ptx_print(w, "$L%u:\n", label); }

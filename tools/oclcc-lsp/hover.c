// Hover: a declaration, and then paragraphs about it.
#include "answers.h"

#include <inttypes.h>

enum { MAX_SIGNATURES = 16, MAX_MEMBERS = 64 };

static void add_code(Text *page, const char *code) {
    TEXT_FORMAT(page, client.has_markdown ? "%s```c\n%s\n```" : "%s%s", page->size ? "\n\n" : "",
                code);
}

// `words` may be NULL.
static void add_paragraph(Text *page, const char *words) {
    if (!words) return;
    if (page->size) text_add(page, "\n\n");
    for (; *words; words++) {
        if (client.has_markdown && strchr("*<\\", *words)) text_add(page, "\\");
        // Markdown would make __NAME__ bold.
        int length = 0;
        while (client.has_markdown && starts_with(words, "__") && is_word_byte(words[length]))
            length++;
        if (length && words[length - 1] == '_') text_add(page, "\\");
        text_append(page, words, 1);
    }
}

static const char *bytes_text(uint64_t count) {
    return TEMPORARY_FORMAT("%" PRIu64 " byte%s", count, count == 1 ? "" : "s");
}

// ---- Layouts ----

typedef struct {
    oclcc_index *index;
    Text rows;
    unsigned count;
    uint64_t end; // of what has been listed
} Layout;

static void add_row(Layout *layout, uint64_t offset, uint64_t size, const char *what) {
    if (layout->count++ < MAX_MEMBERS)
        TEXT_FORMAT(&layout->rows, "\n%6" PRIu64 " %5" PRIu64 "  %s", offset, size, what);
    if (offset + size > layout->end) layout->end = offset + size;
}

static void add_padding(Layout *layout, uint64_t up_to) {
    if (up_to > layout->end) add_row(layout, layout->end, up_to - layout->end, "// padding");
}

static void add_members(Layout *layout, const oclcc_description *record, uint64_t base) {
    for (size_t i = 0; i < record->member_count; i++) {
        const oclcc_description *member = oclcc_index_describe(layout->index, record->members[i]);
        if (!member) return;
        add_padding(layout, base + member->offset);
        if (*record->members[i]->name)
            add_row(layout, base + member->offset, member->size, member->declaration);
        else
            add_members(layout, member, base + member->offset);
    }
}

static void add_layout(Text *page, oclcc_index *index, const oclcc_description *record) {
    Layout layout = {.index = index};
    text_add(&layout.rows, "offset  size");
    add_members(&layout, record, 0);
    add_padding(&layout, record->size);
    if (layout.count > MAX_MEMBERS)
        TEXT_FORMAT(&layout.rows, "\n// and %u more", layout.count - MAX_MEMBERS);
    add_code(page, text_finish(&layout.rows));
}

static void add_size(Text *page, oclcc_index *index, const oclcc_symbol *symbol,
                     const oclcc_description *about) {
    const char *size = TEMPORARY_FORMAT("Size: %s, aligned to %" PRIu64, bytes_text(about->size),
                                        about->alignment);
    bool is_variable =
        symbol->kind == OCLCC_SYMBOL_VARIABLE || symbol->kind == OCLCC_SYMBOL_PARAMETER;
    if (symbol->kind == OCLCC_SYMBOL_MEMBER)
        add_paragraph(page, TEMPORARY_FORMAT("Offset: %s. %s.", bytes_text(about->offset), size));
    else if (about->size > (is_variable ? 8 : 0))
        add_paragraph(page, TEMPORARY_FORMAT("%s.", size));
    if (about->member_count) add_layout(page, index, about);
}

// ---- Values ----

static void add_uniformity(Text *page, const Cursor *cursor, const oclcc_mention *mention) {
    const oclcc_uniformity *found = oclcc_index_uniformity(cursor->unit->index, mention);
    if (!found) return;
    Text words = {0};
    text_add(&words, found->spread == OCLCC_SPREAD_UNIFORM
                         ? "Uniform: the same across the work-group"
                     : found->spread == OCLCC_SPREAD_PER_SUB_GROUP
                         ? "The same within a sub-group, but differs across the work-group"
                         : "Differs between the work-items of a work-group");
    if (found->cause) TEXT_FORMAT(&words, ", through %s", found->cause);
    const oclcc_range *cause = found->cause_place;
    if (cause) TEXT_FORMAT(&words, " on line %u", cause->line);
    if (cause && strcmp(cause->file, cursor->file) != 0)
        TEXT_FORMAT(&words, " of %s", file_name(cause->file));
    if (found->assumes_arguments && found->spread == OCLCC_SPREAD_UNIFORM)
        text_add(&words, ", if the function's arguments are");
    text_add(&words, ".");
    add_paragraph(page, text_finish(&words));
}

static void add_expansion(Text *page, oclcc_index *index, const oclcc_mention *mention,
                          const oclcc_description *about) {
    const char *expansion = oclcc_index_expansion(index, mention);
    if (!expansion || ends_with(about->declaration, TEMPORARY_FORMAT(" %s", expansion))) return;
    add_paragraph(page, "Expands to:");
    add_code(page, expansion);
}

// ---- Built-in functions ----

static bool are_same(const char *a, const char *b) { return a && b ? !strcmp(a, b) : a == b; }

// Signatures that follow each other share their remarks.
static void add_overloads(Text *page, const oclcc_symbol *symbol, const oclcc_description *about) {
    Text code = {0};
    size_t shown = 0, hidden = 0;
    const oclcc_signature *previous = NULL;
    for (size_t i = 0; i < about->signature_count; i++) {
        const oclcc_signature *signature = about->signatures[i];
        if (shown++ >= MAX_SIGNATURES) {
            hidden++;
            continue;
        }
        if (!previous || !are_same(previous->legend, signature->legend) ||
            !are_same(previous->requirement, signature->requirement)) {
            if (signature->legend) TEXT_FORMAT(&code, "\n// %s", signature->legend);
            if (!are_same(signature->requirement,
                          previous ? previous->requirement : about->requirement))
                TEXT_FORMAT(&code, "\n// needs %s",
                            signature->requirement ? signature->requirement : "nothing more");
        }
        text_add(&code, "\n");
        signature_write(&code, symbol, signature, NULL);
        previous = signature;
    }
    if (hidden) TEXT_FORMAT(&code, "\n// and %zu more", hidden);
    add_code(page, text_finish(&code) + 1);
}

static void add_builtin_function(Text *page, oclcc_index *index, const oclcc_mention *mention,
                                 const oclcc_description *about) {
    const oclcc_signature *chosen = oclcc_index_overload(index, mention);
    bool has_others = about->signature_count > 1 || about->signatures[0]->legend;
    if (chosen && has_others) {
        Text code = {0};
        signature_write(&code, mention->symbol, chosen, NULL);
        add_code(page, text_finish(&code));
        add_paragraph(page, note_for(mention->symbol));
    }
    add_overloads(page, mention->symbol, about);
    if (!chosen || !has_others) add_paragraph(page, note_for(mention->symbol));
}

static void add_declared(Text *page, const Cursor *cursor, const oclcc_mention *mention,
                         const oclcc_description *about) {
    const oclcc_symbol *symbol = mention->symbol;
    oclcc_index *index = cursor->unit->index;
    Text code = {0};
    text_add(&code, about->declaration);
    if (about->value) TEXT_FORMAT(&code, " = %s", about->value);
    if (about->plain_type && !about->signature_count)
        TEXT_FORMAT(&code, " // aka %s", about->plain_type);
    add_code(page, text_finish(&code));
    add_paragraph(page, symbol->is_builtin ? note_for(symbol) : about->comment);
    if (about->is_undefined) add_paragraph(page, "Not defined here.");
    if (symbol->kind == OCLCC_SYMBOL_MACRO && !symbol->is_builtin && !about->is_undefined &&
        !about->place)
        add_paragraph(page, "Defined by an option.");
    if (about->alignment) add_size(page, index, symbol, about);
    add_expansion(page, index, mention, about);
    add_uniformity(page, cursor, mention);
}

void answer_hover(Request *request) {
    const Cursor *cursor = &request->cursor;
    const oclcc_mention *mention = cursor_mention(cursor);
    const oclcc_description *about =
        mention ? oclcc_index_describe(cursor->unit->index, mention->symbol) : NULL;
    if (!about || (mention->symbol->kind == OCLCC_SYMBOL_KEYWORD && !note_for(mention->symbol)))
        return;
    Text page = {0};
    if (mention->symbol->is_builtin && mention->symbol->kind == OCLCC_SYMBOL_FUNCTION)
        add_builtin_function(&page, cursor->unit->index, mention, about);
    else
        add_declared(&page, cursor, mention, about);
    if (about->obstacle)
        add_paragraph(&page, TEMPORARY_FORMAT("Not available here. It needs %s.", about->obstacle));
    else if (about->requirement)
        add_paragraph(&page, TEMPORARY_FORMAT("Needs %s.", about->requirement));
    json_write(&request->result, "{'contents':{'kind':%s,'value':%s},'range':%j}",
               client.has_markdown ? "markdown" : "plaintext", text_finish(&page),
               unit_range_json(cursor->unit, mention->range));
}

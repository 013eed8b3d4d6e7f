// Links the writer's own modules as text. items.h describes the form that this relies on.
#include "ptx/items.h"
#include "ptx/ptx.h"
#include "source/diagnostic.h"

typedef struct {
    const char *start, *end;
} Text;

typedef struct {
    PtxItem item;
    size_t unit;
    unsigned first_file; // what to add to the numbers of its unit's .file lines
} Entry;

typedef struct {
    Context *cx;
    const PtxUnit *units;
    size_t unit;
    PtxHeader header;
    Table names;
    PtxItems items;
    Buffer files;
    unsigned file_count, first_file;
} Linker;

bool ptx_is_module(const void *data, size_t size) {
    size_t length = strlen("// oclcc PTX ");
    return size >= length && memcmp(data, PTX_FIRST_LINE, length) == 0;
}

static bool skip(Text *text, const char *word) {
    size_t length = strlen(word);
    if ((size_t)(text->end - text->start) < length || memcmp(text->start, word, length) != 0)
        return false;
    text->start += length;
    return true;
}

static bool is_digit(char c) { return c >= '0' && c <= '9'; }

static unsigned read_number(Text *text) {
    unsigned number = 0;
    while (text->start < text->end && is_digit(*text->start))
        number = number * 10 + (unsigned)(*text->start++ - '0');
    return number;
}

static bool is_in_word(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || is_digit(c) || c == '_' ||
           c == '$' || c == '.' || c == '%';
}

static Text next_word(Text *text) {
    while (text->start < text->end && !is_in_word(*text->start)) text->start++;
    Text word = {text->start, text->start};
    while (word.end < text->end && is_in_word(*word.end)) word.end++;
    text->start = word.end;
    return word;
}

static size_t length_of(Text text) { return (size_t)(text.end - text.start); }

static bool is_word(Text text, const char *word) { return skip(&text, word) && !length_of(text); }

// Names of labels, parameters and private variables start with their '$'.
static bool names_item(Text word) {
    return (length_of(word) && *word.start != '$' && memchr(word.start, '$', length_of(word))) ||
           is_word(word, "vprintf");
}

// An internal name gets its unit's number, which keeps it apart from the same name elsewhere.
static const char *linked_name(Linker *l, Text word, size_t unit) {
    char *name = arena_string(&l->cx->arena, word.start, length_of(word));
    bool is_internal = strchr(name, '$') && word.end[-1] != '$';
    return is_internal ? arena_format(&l->cx->arena, "%s$%zu", name, unit) : name;
}

static Entry **slot_of(Linker *l, const char *name) {
    return (Entry **)table_slot_for(l->cx, &l->names, (uintptr_t)ident_from(l->cx, name));
}

// As the source spells it.
static const char *shown_name(Linker *l, const PtxItem *item) {
    size_t length = strlen(item->name);
    return arena_string(&l->cx->arena, item->name, length - (item->name[length - 1] == '$'));
}

static bool have_same_type(const PtxItem *a, const PtxItem *b) {
    // Variables differ in how their bytes are grouped, so only the first word, the space, counts.
    size_t size = a->kind == PTX_DATA ? strcspn(a->text, " ") : ptx_declaration_size(a);
    return a->kind == b->kind && (a->kind == PTX_DATA || size == ptx_declaration_size(b)) &&
           strncmp(a->text, b->text, size) == 0;
}

static int strength(const PtxItem *item) {
    return item->linkage == LINKAGE_IMPORT ? 0 : item->is_weak ? 1 : 2;
}

static void add_entry(Linker *l, Entry entry) {
    Entry **slot = slot_of(l, entry.item.name), *old = *slot;
    if (!old) {
        *slot = arena_copy(&l->cx->arena, &entry, sizeof entry);
        LIST_PUSH(l->cx, &l->items, &(*slot)->item);
        return;
    }
    const char *first = l->units[old->unit].name, *second = l->units[entry.unit].name;
    bool is_repeated = strength(&old->item) + strength(&entry.item) == 4;
    // A kernel is reported through the function that it also is.
    if (entry.item.kind == PTX_KERNEL) return;
    if (is_repeated)
        error_at(l->cx, NO_LOC, "'%s' is defined in both %s and %s", shown_name(l, &entry.item),
                 first, second);
    else if (!have_same_type(&old->item, &entry.item))
        error_at(l->cx, NO_LOC, "'%s' has different types in %s and %s", shown_name(l, &entry.item),
                 first, second);
    if (strength(&entry.item) > strength(&old->item)) *old = entry;
}

static bool read_item(Linker *l, Text text) {
    if (skip(&text, ".file ")) {
        read_number(&text);
        buffer_format(l->cx, &l->files, "\n.file %u", ++l->file_count);
        buffer_append(l->cx, &l->files, text.start, length_of(text));
        return true;
    }
    PtxItem item = {.is_weak = skip(&text, ".weak ")};
    bool is_import = skip(&text, ".extern ");
    skip(&text, ".visible ");
    item.text = text.start;
    item.size = length_of(text);
    item.kind = skip(&text, ".entry ")  ? PTX_KERNEL
                : skip(&text, ".func ") ? PTX_FUNCTION
                                        : PTX_DATA;
    Text name = next_word(&text);
    while (item.kind != PTX_KERNEL && length_of(name) && !names_item(name)) name = next_word(&text);
    if (!length_of(name)) return false;
    bool is_shared = item.kind == PTX_KERNEL || name.end[-1] == '$';
    item.linkage = is_import ? LINKAGE_IMPORT : is_shared ? LINKAGE_EXPORT : LINKAGE_INTERNAL;
    item.name = linked_name(l, name, l->unit);
    add_entry(l, (Entry){item, l->unit, l->first_file});
    return true;
}

// Takes the lines up to the next empty one.
static Text next_paragraph(const char **next) {
    const char *start = *next, *gap = strstr(start, "\n\n"),
               *end = gap ? gap + 1 : strchr(start, 0);
    *next = end + (gap != NULL);
    return (Text){start, end};
}

// A copy that ends with a NUL, and has no carriage returns even if an editor added some.
static const char *plain_copy(Context *cx, const PtxUnit *unit) {
    char *text = arena_allocate(&cx->arena, unit->size + 1), *end = text;
    for (size_t i = 0; i < unit->size; i++)
        if (unit->text[i] != '\r') *end++ = unit->text[i];
    *end = 0;
    return text;
}

static bool read_unit(Linker *l) {
    const char *next = plain_copy(l->cx, &l->units[l->unit]), *target = strstr(next, ".target sm_");
    Text header = next_paragraph(&next);
    if (!skip(&header, PTX_FIRST_LINE) || !target || target >= header.end) return false;
    header.start = target + strlen(".target sm_");
    unsigned capability = read_number(&header);
    l->header.compute_capability = MAX(l->header.compute_capability, capability);
    l->first_file = l->file_count;
    while (*next) {
        Text text = next_paragraph(&next);
        size_t length = length_of(text);
        if (length < 2 || text.end[-1] != '\n' || !strchr(";}\"", text.end[-2])) return false;
        // A function that was cut short ends with an instruction.
        if (text.end[-2] == ';' && memchr(text.start, '}', length) &&
            !memchr(text.start, '=', length))
            return false;
        if (!read_item(l, text)) return false;
    }
    return true;
}

// Renames and renumbers within the item's text, and finds what it uses.
static void relocate(Linker *l, Entry *entry) {
    Context *cx = l->cx;
    PtxItem *item = &entry->item;
    Text rest = {item->text, item->text + item->size};
    Buffer text = {0};
    PtxItems uses = {0};
    const char *copied = rest.start;
    bool has_seen_name = item->kind == PTX_KERNEL;
    for (Text word; length_of(word = next_word(&rest));) {
        if (is_word(word, ".loc") && skip(&rest, " ")) {
            buffer_append(cx, &text, copied, (size_t)(rest.start - copied));
            buffer_format(cx, &text, "%u", read_number(&rest) + entry->first_file);
            copied = rest.start;
        } else if (names_item(word)) {
            Entry *used = *slot_of(l, linked_name(l, word, entry->unit));
            if (!used) continue; // a name within inline PTX
            if (has_seen_name) LIST_PUSH(cx, &uses, &used->item);
            has_seen_name = true;
            buffer_append(cx, &text, copied, (size_t)(word.start - copied));
            buffer_append_string(cx, &text, used->item.name);
            copied = word.end;
        }
    }
    buffer_append(cx, &text, copied, (size_t)(rest.end - copied));
    item->text = text.items;
    item->size = text.count;
    item->uses = uses.items;
    item->use_count = uses.count;
}

static void check_reached(Linker *l, const Entry *entry) {
    const PtxItem *item = &entry->item;
    if (item->linkage == LINKAGE_IMPORT && !l->header.is_library &&
        strcmp(item->name, "vprintf") != 0)
        error_at(l->cx, NO_LOC, "undefined symbol '%s', used in %s", shown_name(l, item),
                 l->units[entry->unit].name);
    if (item->is_declared_early && item->kind != PTX_DATA)
        error_at(l->cx, NO_LOC, "'%s' calls itself through another unit", shown_name(l, item));
}

bool ptx_link(Context *cx, const PtxUnit *units, size_t count, bool is_library, Buffer *output) {
    Linker l = {cx, units, .header = {cx->config->compute_capability, is_library, true}};
    unsigned earlier_errors = cx->error_count;
    for (; l.unit < count; l.unit++)
        if (!read_unit(&l))
            error_at(cx, NO_LOC, "%s is damaged, or is not PTX from this version of oclcc",
                     units[l.unit].name);
    if (cx->error_count > earlier_errors) return false;

    for (size_t i = 0; i < l.items.count; i++) relocate(&l, (Entry *)l.items.items[i]);
    PtxItems ordered = ptx_order_items(cx, &l.items, is_library);
    for (size_t i = 0; i < ordered.count; i++) check_reached(&l, (Entry *)ordered.items[i]);
    if (cx->error_count > earlier_errors) return false;
    ptx_print_items(cx, l.header, &ordered, output);
    buffer_append(cx, output, l.files.items, l.files.count);
    return true;
}

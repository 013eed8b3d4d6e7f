// Completion: of names from the index, and of directives, headers and attributes from the text.
#include "answers.h"
#include "path.h"

enum { MAX_ITEMS = 300 };

// The protocol's numbers.
enum { ITEM_KEYWORD = 14, ITEM_FILE = 17, ITEM_FOLDER = 19 };
static const unsigned char item_kinds[] = {
    [OCLCC_SYMBOL_VARIABLE] = 6,     [OCLCC_SYMBOL_PARAMETER] = 6,
    [OCLCC_SYMBOL_FUNCTION] = 3,     [OCLCC_SYMBOL_KERNEL] = 3,
    [OCLCC_SYMBOL_TYPEDEF] = 7,      [OCLCC_SYMBOL_STRUCT] = 22,
    [OCLCC_SYMBOL_UNION] = 22,       [OCLCC_SYMBOL_ENUM] = 13,
    [OCLCC_SYMBOL_ENUMERATOR] = 20,  [OCLCC_SYMBOL_MEMBER] = 5,
    [OCLCC_SYMBOL_COMPONENT] = 5,    [OCLCC_SYMBOL_LABEL] = 18,
    [OCLCC_SYMBOL_MACRO] = 21,       [OCLCC_SYMBOL_KEYWORD] = ITEM_KEYWORD,
    [OCLCC_SYMBOL_FILE] = ITEM_FILE,
};

typedef struct {
    const Cursor *cursor;
    Text *out;
    const char *typed; // what an item replaces
    const char *range; // of that, as JSON
    unsigned count;
    bool is_incomplete; // the editor must ask again after the next key
} Completion;

static void set_typed(Completion *completion, size_t start) {
    const Cursor *cursor = completion->cursor;
    size_t length = cursor->offset - start;
    completion->typed = temporary(copy_bytes(cursor->document->text.data + start, length));
    oclcc_range range = {cursor->file, cursor->line,   cursor->column - (unsigned)length,
                         cursor->line, cursor->column, NULL};
    completion->range = unit_range_json(cursor->unit, &range);
}

// `detail` and `documentation` may be NULL.
static void add_item(Completion *completion, const char *name, unsigned kind, const char *detail,
                     const char *documentation) {
    json_write(completion->out,
               "{'label':%s,'kind':%u,'sortText':%s,'textEdit':{'range':%j,'newText':%s}", name,
               kind, TEMPORARY_FORMAT("%04u", completion->count++), completion->range, name);
    if (detail) json_write(completion->out, "'detail':%s", detail);
    if (documentation) json_write(completion->out, "'documentation':%s", documentation);
    json_write(completion->out, "}");
}

static void add_words(Completion *completion, const char *const *words, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (match_name(words[i], completion->typed) != NO_MATCH)
            add_item(completion, words[i], ITEM_KEYWORD, NULL, NULL);
}

static void add_symbol(Completion *completion, const oclcc_symbol *symbol) {
    const oclcc_description *about = oclcc_index_describe(completion->cursor->unit->index, symbol);
    if (!about) return;
    const char *detail = about->declaration;
    if (symbol->is_builtin && about->signature_count) {
        Text label = {0};
        signature_write(&label, symbol, about->signatures[0], NULL);
        detail = text_finish(&label);
    }
    if (symbol->kind == OCLCC_SYMBOL_MACRO)
        detail = TEMPORARY_FORMAT("%.*s", (int)strcspn(detail, "\\\n"), detail);
    add_item(completion, symbol->name, item_kinds[symbol->kind],
             strcmp(detail, symbol->name) ? detail : NULL,
             symbol->is_builtin ? note_for(symbol) : about->comment);
    completion->is_incomplete |= symbol->kind == OCLCC_SYMBOL_COMPONENT;
}

static void add_names(Completion *completion) {
    const Cursor *cursor = completion->cursor;
    const oclcc_symbol *const *symbols =
        oclcc_index_complete(cursor->unit->index, cursor->file, cursor->line, cursor->column);
    for (unsigned fit = 0; symbols && fit < NO_MATCH; fit++) {
        for (const oclcc_symbol *const *at = symbols; *at; at++) {
            const oclcc_symbol *symbol = *at;
            if (match_name(symbol->name, completion->typed) != fit) continue;
            // The language's many reserved names wait until one is begun.
            if (symbol->is_builtin && *symbol->name == '_' && *completion->typed != '_') {
                completion->is_incomplete |= !*completion->typed;
            } else if (completion->count < MAX_ITEMS) {
                add_symbol(completion, symbol);
            } else {
                completion->is_incomplete = true;
                return;
            }
        }
    }
}

static void add_files(Completion *completion, const char *folder, Words *seen) {
    Words names = path_list(folder);
    for (size_t i = 0; i < names.count && completion->count < MAX_ITEMS; i++) {
        const char *name = names.items[i];
        if (match_name(name, completion->typed) == NO_MATCH || words_have(seen, name)) continue;
        words_add(seen, name);
        if (!path_is_file(path_join(folder, name)))
            add_item(completion, TEMPORARY_FORMAT("%s/", name), ITEM_FOLDER, NULL, NULL);
        else if (path_is_source(name))
            add_item(completion, name, ITEM_FILE, NULL, NULL);
    }
    completion->is_incomplete |= completion->count == MAX_ITEMS;
}

// `name` starts at the quote or bracket, and ends at the cursor.
static void add_headers(Completion *completion, const char *name) {
    static const char *const options[] = {"-I", "-iquote", "-isystem", "-idirafter"};
    const Cursor *cursor = completion->cursor;
    const char *last = file_name(name + 1);
    if (strpbrk(name + 1, "\">")) return;
    const char *inner = temporary(copy_bytes(name + 1, (size_t)(last - name - 1)));
    set_typed(completion, cursor->offset - strlen(last));
    Words seen = {0};
    if (*name == '"')
        add_files(completion, path_join(path_folder(cursor->document->name), inner), &seen);
    const Words *given = &cursor->unit->options.given;
    for (size_t i = 0; i < given->count; i += 2)
        for (size_t j = 0; j < COUNT_OF(options); j++)
            if (!strcmp(given->items[i], options[j]))
                add_files(completion, path_join(given->items[i + 1], inner), &seen);
    free(seen.items);
}

// `line` ends at the cursor. Returns false if it is at an ordinary name.
static bool add_directive_words(Completion *completion, const char *line) {
    static const char *const directives[] = {"include", "define", "undef", "if",
                                             "ifdef",   "ifndef", "elif",  "else",
                                             "endif",   "pragma", "error", "warning"};
    static const char *const pragmas[] = {"unroll", "nounroll", "once", "OPENCL EXTENSION",
                                          "OPENCL FP_CONTRACT"};
    line += strspn(line, " \t");
    if (*line != '#') return false;
    line += 1 + strspn(line + 1, " \t");
    const char *rest = line + strspn(line, "abcdefghijklmnopqrstuvwxyz_");
    const char *argument = rest + strspn(rest, " \t");
    if (!*rest)
        add_words(completion, directives, COUNT_OF(directives));
    else if (starts_with(line, "include") && (*argument == '"' || *argument == '<'))
        add_headers(completion, argument);
    else if (starts_with(line, "pragma") && !strcmp(argument, completion->typed))
        add_words(completion, pragmas, COUNT_OF(pragmas));
    else
        return starts_with(line, "include");
    return true;
}

static bool is_at_attribute(const Cursor *cursor, const Surroundings *around) {
    if (around->brackets.count < 2) return false;
    const char *text = cursor->document->text.data;
    size_t end = around->brackets.items[around->brackets.count - 2].offset;
    while (end && text[end - 1] == ' ') end--;
    return starts_with(text + scan_word_start(text, end), "__attribute__");
}

static void add_items(Completion *completion, const char *trigger) {
    static const char *const attributes[] = {"reqd_work_group_size",
                                             "work_group_size_hint",
                                             "vec_type_hint",
                                             "intel_reqd_sub_group_size",
                                             "opencl_unroll_hint",
                                             "aligned",
                                             "packed",
                                             "always_inline",
                                             "noinline",
                                             "overloadable",
                                             "unused"};
    const Cursor *cursor = completion->cursor;
    const char *text = cursor->document->text.data;
    const char *line =
        temporary(copy_bytes(text + cursor->offset - (cursor->column - 1), cursor->column - 1));
    Surroundings around = scan_up_to(cursor);
    set_typed(completion, cursor->offset - (strlen(line) - scan_word_start(line, strlen(line))));
    if (around.is_in_comment || add_directive_words(completion, line) || around.is_in_literal)
        return;
    // The other characters that trigger it are mostly operators.
    if (trigger && *trigger != '.' && !ends_with(line, "->")) return;
    if (*completion->typed >= '0' && *completion->typed <= '9') return;
    if (is_at_attribute(cursor, &around))
        add_words(completion, attributes, COUNT_OF(attributes));
    else
        add_names(completion);
}

void answer_completion(Request *request) {
    Completion completion = {&request->cursor, &request->result, .count = 0};
    json_write(completion.out, "{'items':[");
    add_items(&completion, json_string(request->parameters, "context.triggerCharacter"));
    json_write(completion.out, "],'isIncomplete':%b}", completion.is_incomplete);
}

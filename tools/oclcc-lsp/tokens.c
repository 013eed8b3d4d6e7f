// Semantic tokens, and the regions that #if skips. The protocol has no message for those. An editor
// that knows clangd's gets that, and any other gets them as tokens of comments.
#include "answers.h"
#include "project.h"
#include "transport.h"

const char token_legend[] =
    "{\"tokenTypes\":[\"variable\",\"parameter\",\"function\",\"type\",\"struct\",\"enum\","
    "\"enumMember\",\"property\",\"label\",\"macro\",\"comment\"],"
    "\"tokenModifiers\":[\"declaration\",\"defaultLibrary\",\"modification\"]}";

// Indexes into the legend.
enum { TYPE_COMMENT = 10, IS_DECLARATION = 1 << 0, IS_BUILTIN = 1 << 1, IS_WRITTEN = 1 << 2 };
static const unsigned char token_types[] = {
    [OCLCC_SYMBOL_VARIABLE] = 0, [OCLCC_SYMBOL_PARAMETER] = 1, [OCLCC_SYMBOL_FUNCTION] = 2,
    [OCLCC_SYMBOL_KERNEL] = 2,   [OCLCC_SYMBOL_TYPEDEF] = 3,   [OCLCC_SYMBOL_STRUCT] = 4,
    [OCLCC_SYMBOL_UNION] = 4,    [OCLCC_SYMBOL_ENUM] = 5,      [OCLCC_SYMBOL_ENUMERATOR] = 6,
    [OCLCC_SYMBOL_MEMBER] = 7,   [OCLCC_SYMBOL_COMPONENT] = 7, [OCLCC_SYMBOL_LABEL] = 8,
    [OCLCC_SYMBOL_MACRO] = 9,
};

typedef struct {
    unsigned line, column, end_column, type, modifiers;
} Token;

typedef ARRAY(Token) Tokens;

static void add_names(Tokens *tokens, const Cursor *cursor) {
    const oclcc_mention *const *list =
        oclcc_index_mentions(cursor->unit->index, NULL, cursor->file);
    for (; list && *list; list++) {
        const oclcc_mention *mention = *list;
        if (mention->is_pasted || mention->symbol->kind >= COUNT_OF(token_types)) continue;
        unsigned modifiers = (mention->role >= OCLCC_ROLE_DECLARATION ? IS_DECLARATION : 0) |
                             (mention->role == OCLCC_ROLE_WRITE ? IS_WRITTEN : 0) |
                             (mention->symbol->is_builtin ? IS_BUILTIN : 0);
        ARRAY_ADD(tokens,
                  (Token){mention->range->line, mention->range->column, mention->range->end_column,
                          token_types[mention->symbol->kind], modifiers});
    }
}

static void add_inactive_lines(Tokens *tokens, const Cursor *cursor) {
    oclcc_index *index = cursor->unit->index;
    const oclcc_range *const *list = oclcc_index_inactive_ranges(index, cursor->file);
    for (; list && *list; list++) {
        for (unsigned line = (*list)->line; line <= (*list)->end_line; line++) {
            unsigned length = (unsigned)strcspn(oclcc_index_line(index, cursor->file, line), "\n");
            if (length) ARRAY_ADD(tokens, (Token){line, 1, 1 + length, TYPE_COMMENT, 0});
        }
    }
}

static int compare_tokens(const void *first, const void *second) {
    const Token *a = first, *b = second;
    if (a->line != b->line) return a->line < b->line ? -1 : 1;
    if (a->column != b->column) return a->column < b->column ? -1 : 1;
    return (int)b->type - (int)a->type;
}

void answer_semantic_tokens(Request *request) {
    const Cursor *cursor = &request->cursor;
    Tokens tokens = {0};
    add_names(&tokens, cursor);
    if (!client.has_inactive_regions) add_inactive_lines(&tokens, cursor);
    if (tokens.count) qsort(temporary(tokens.items), tokens.count, sizeof(Token), compare_tokens);
    json_write(&request->result, "{'data':[");
    Position last = {0}, last_end = {0};
    for (size_t i = 0; i < tokens.count; i++) {
        const Token *token = &tokens.items[i];
        Position start = unit_position(cursor->unit, cursor->file, token->line, token->column);
        // A header that is included twice may have a name in a line that was skipped the first
        // time.
        if (start.line == last.line && start.character < last_end.character) continue;
        last_end = unit_position(cursor->unit, cursor->file, token->line, token->end_column);
        json_write(&request->result, "%u,%u,%u,%u,%u", start.line - last.line,
                   start.character - (start.line == last.line ? last.character : 0),
                   last_end.character - start.character, token->type, token->modifiers);
        last = start;
    }
    json_write(&request->result, "]}");
}

void publish_inactive_regions(Document *document) {
    Unit *unit = document->unit;
    Text out = {0};
    json_write(&out, "{'textDocument':{'uri':%s},'regions':[", document->uri);
    const oclcc_range *const *list =
        oclcc_index_inactive_ranges(unit->index, unit_name_of(unit, document->real_path));
    if (project_is_for_host(document)) list = NULL;
    for (; list && *list; list++) json_write(&out, "%j", unit_range_json(unit, *list));
    json_write(&out, "]}");
    transport_notify("textDocument/inactiveRegions", text_finish(&out));
}

// The symbols of a document, and of the units that are open.
#include "answers.h"
#include "project.h"

enum { MAX_WORKSPACE_SYMBOLS = 500 };

// The protocol's numbers; 0 for what no outline shows.
static const unsigned char symbol_kinds[OCLCC_SYMBOL_FILE + 1] = {
    [OCLCC_SYMBOL_VARIABLE] = 13, [OCLCC_SYMBOL_FUNCTION] = 12,   [OCLCC_SYMBOL_KERNEL] = 12,
    [OCLCC_SYMBOL_TYPEDEF] = 5,   [OCLCC_SYMBOL_STRUCT] = 23,     [OCLCC_SYMBOL_UNION] = 23,
    [OCLCC_SYMBOL_ENUM] = 10,     [OCLCC_SYMBOL_ENUMERATOR] = 22, [OCLCC_SYMBOL_MEMBER] = 8,
    [OCLCC_SYMBOL_MACRO] = 14,
};

static bool is_listed(const oclcc_mention *mention) {
    return mention->role >= OCLCC_ROLE_DECLARATION && !mention->symbol->is_local &&
           symbol_kinds[mention->symbol->kind];
}

static bool is_at(const oclcc_range *a, const oclcc_range *b) {
    return a && a->line == b->line && a->column == b->column && !strcmp(a->file, b->file);
}

static void write_flat(Text *out, Unit *unit, const oclcc_mention *mention) {
    const char *location = unit_location_json(unit, mention->range);
    if (location)
        json_write(out, "{'name':%s,'kind':%u,'location':%j}", mention->symbol->name,
                   symbol_kinds[mention->symbol->kind], location);
}

static void write_tree(Text *out, Unit *unit, const oclcc_symbol *symbol, const oclcc_range *name);

// Those that are declared within `extent`.
static void write_members(Text *out, Unit *unit, const oclcc_description *record,
                          const oclcc_range *extent) {
    for (size_t i = 0; i < record->member_count; i++) {
        const oclcc_description *member = oclcc_index_describe(unit->index, record->members[i]);
        const oclcc_range *place = member ? member->place : NULL;
        if (member && !*record->members[i]->name)
            write_members(out, unit, member, extent);
        else if (place && !strcmp(place->file, extent->file) && place->line >= extent->line &&
                 place->line <= extent->end_line)
            write_tree(out, unit, record->members[i], place);
    }
}

static void write_tree(Text *out, Unit *unit, const oclcc_symbol *symbol, const oclcc_range *name) {
    const oclcc_description *about = oclcc_index_describe(unit->index, symbol);
    if (!about) return;
    const oclcc_range *extent = is_at(about->place, name) ? about->extent : name;
    bool is_record = symbol->kind == OCLCC_SYMBOL_TYPEDEF && about->member_count;
    json_write(out, "{'name':%s,'kind':%u,'range':%j,'selectionRange':%j", symbol->name,
               symbol_kinds[is_record ? OCLCC_SYMBOL_STRUCT : symbol->kind],
               unit_range_json(unit, extent), unit_range_json(unit, name));
    const char *detail = symbol->kind == OCLCC_SYMBOL_KERNEL ? "kernel"
                         : is_record                         ? NULL
                                                             : about->type;
    if (detail) json_write(out, "'detail':%s", detail);
    if (about->member_count) {
        json_write(out, "'children':[");
        write_members(out, unit, about, extent);
        json_write(out, "]");
    }
    json_write(out, "}");
}

void answer_document_symbols(Request *request) {
    Unit *unit = request->cursor.unit;
    json_write(&request->result, "[");
    const oclcc_mention *const *list =
        oclcc_index_mentions(unit->index, NULL, request->cursor.file);
    for (; list && *list; list++) {
        if (!is_listed(*list)) continue;
        if (!client.has_symbol_trees)
            write_flat(&request->result, unit, *list);
        else if ((*list)->symbol->kind != OCLCC_SYMBOL_MEMBER)
            write_tree(&request->result, unit, (*list)->symbol, (*list)->range);
    }
    json_write(&request->result, "]");
}

void answer_workspace_symbols(Request *request) {
    const char *query = json_string(request->parameters, "query");
    Words done = {0}; // files, by their real paths
    unsigned count = 0;
    json_write(&request->result, "[");
    for (Document *document = documents; document; document = document->next) {
        project_update(document);
        if (project_is_for_host(document)) continue;
        Unit *unit = document->unit;
        for (const UnitFile *file = unit->files.items; file < unit->files.items + unit->files.count;
             file++) {
            if (words_have(&done, file->real_path)) continue;
            words_add(&done, copy_string(file->real_path));
            const oclcc_mention *const *list = oclcc_index_mentions(unit->index, NULL, file->name);
            for (; list && *list && count < MAX_WORKSPACE_SYMBOLS; list++) {
                if (!is_listed(*list) ||
                    match_name((*list)->symbol->name, query ? query : "") == NO_MATCH)
                    continue;
                write_flat(&request->result, unit, *list);
                count++;
            }
        }
    }
    json_write(&request->result, "]");
    words_free(&done);
}

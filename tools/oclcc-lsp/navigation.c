// Definitions, declarations and references.
#include "answers.h"
#include "locations.h"
#include "project.h"

typedef struct {
    unsigned roles; // a bit for each oclcc_role that is wanted
    Locations found;
} Gathering;

enum {
    DEFINITIONS = 1 << OCLCC_ROLE_DEFINITION,
    DECLARATIONS = 1 << OCLCC_ROLE_DECLARATION,
    USES = 1 << OCLCC_ROLE_USE | 1 << OCLCC_ROLE_WRITE,
};

static void gather(void *user, Unit *unit, const oclcc_symbol *symbol) {
    Gathering *gathering = user;
    locations_add(&gathering->found, unit, oclcc_index_mentions(unit->index, symbol, NULL),
                  gathering->roles);
}

static void write_locations(Request *request, Gathering *gathering) {
    json_write(&request->result, "[");
    for (size_t i = 0; i < gathering->found.count; i++) {
        const FileLocations *file = &gathering->found.items[i];
        for (size_t j = 0; j < file->locations.count; j++)
            json_write(&request->result, "{'uri':%s,'range':%j}", file->uri,
                       file->locations.items[j].range);
    }
    json_write(&request->result, "]");
    locations_free(&gathering->found);
}

// Gives JSON: a list of the symbol's own place, which may be empty.
static const char *place_of(Unit *unit, const oclcc_symbol *symbol) {
    const oclcc_description *about = oclcc_index_describe(unit->index, symbol);
    const char *location = about ? unit_location_json(unit, about->place) : NULL;
    return TEMPORARY_FORMAT("[%s]", location ? location : "");
}

static void write_place(Request *request, const oclcc_symbol *symbol) {
    text_add(&request->result, place_of(request->cursor.unit, symbol));
}

// Looks in the other units only for a definition that this one lacks.
static void write_role(Request *request, const oclcc_symbol *symbol, unsigned roles) {
    Gathering gathering = {.roles = roles};
    const char *otherwise = place_of(request->cursor.unit, symbol);
    gather(&gathering, request->cursor.unit, symbol);
    if (!gathering.found.count && roles == DEFINITIONS)
        project_visit_users(&request->cursor, symbol, gather, &gathering);
    if (gathering.found.count)
        write_locations(request, &gathering);
    else
        text_add(&request->result, otherwise);
}

static void write_linked(Request *request, unsigned roles) {
    const oclcc_mention *mention = cursor_mention(&request->cursor);
    if (!mention || !oclcc_index_describe(request->cursor.unit->index, mention->symbol)) return;
    const oclcc_symbol *symbol = mention->symbol;
    // Of a macro's definitions, only one is in force.
    if (symbol->kind == OCLCC_SYMBOL_MACRO || symbol->kind == OCLCC_SYMBOL_FILE ||
        symbol->is_builtin)
        write_place(request, symbol);
    else
        write_role(request, symbol, roles);
}

void answer_definition(Request *request) { write_linked(request, DEFINITIONS); }

void answer_declaration(Request *request) { write_linked(request, DECLARATIONS); }

void answer_type_definition(Request *request) {
    const oclcc_mention *mention = cursor_mention(&request->cursor);
    const oclcc_description *about =
        mention ? oclcc_index_describe(request->cursor.unit->index, mention->symbol) : NULL;
    if (about) write_place(request, about->type_symbol);
}

void answer_references(Request *request) {
    const oclcc_mention *mention = cursor_mention(&request->cursor);
    bool has_declarations = json_is_true(request->parameters, "context.includeDeclaration");
    Gathering gathering = {.roles = has_declarations ? USES | DECLARATIONS | DEFINITIONS : USES};
    if (mention) project_visit_users(&request->cursor, mention->symbol, gather, &gathering);
    write_locations(request, &gathering);
}

void answer_highlight(Request *request) {
    enum { HIGHLIGHT_READ = 2, HIGHLIGHT_WRITE = 3 };
    const Cursor *cursor = &request->cursor;
    const oclcc_mention *mention = cursor_mention(cursor);
    if (!mention || mention->symbol->kind == OCLCC_SYMBOL_KEYWORD) return;
    json_write(&request->result, "[");
    const oclcc_mention *const *list =
        oclcc_index_mentions(cursor->unit->index, mention->symbol, cursor->file);
    for (; list && *list; list++)
        json_write(&request->result, "{'range':%j,'kind':%u}",
                   unit_range_json(cursor->unit, (*list)->range),
                   (*list)->role == OCLCC_ROLE_USE ? HIGHLIGHT_READ : HIGHLIGHT_WRITE);
    json_write(&request->result, "]");
}

// A unit's messages as one of its documents shows them, and their quick fixes.
#include "answers.h"
#include "project.h"
#include "transport.h"

enum { MAX_SHOWN = 200 };

// An error or a warning, with its notes.
typedef struct {
    const oclcc_result *result;
    size_t first, end;
    oclcc_range range; // in the document
    bool is_elsewhere; // the range is only what leads to it
} Finding;

static const oclcc_diagnostic *part(const Finding *finding, size_t index) {
    return oclcc_result_diagnostic_at(finding->result, index);
}

static bool is_before(unsigned line, unsigned column, unsigned other_line, unsigned other_column) {
    return line < other_line || (line == other_line && column < other_column);
}

// A range that holds the message's place, or else the word there.
static oclcc_range range_of(const Unit *unit, const oclcc_diagnostic *message) {
    unsigned line = message->line, column = message->column;
    for (size_t i = 0; i < message->range_count; i++) {
        const oclcc_range *range = message->ranges[i];
        if (!strcmp(range->file, message->file) &&
            !is_before(line, column, range->line, range->column) &&
            is_before(line, column, range->end_line, range->end_column))
            return *range;
    }
    const char *text = oclcc_index_line(unit->index, message->file, line);
    size_t length = 0;
    if (text) {
        text += column - 1;
        while (is_word_byte(text[length])) length++;
        if (*text == '"') length = 1 + strcspn(text + 1, "\"\n");
        if (text[length] == '"' || (!length && *text && *text != '\n')) length++;
    }
    return (oclcc_range){message->file, line, column, line, column + (unsigned)length, NULL};
}

static bool is_in_document(const Cursor *cursor, const char *file) {
    const char *real_path = unit_real_path_of(cursor->unit, file);
    return real_path && !strcmp(real_path, cursor->document->real_path);
}

// A message about another file shows at its first note in this one. Failing that, an error shows at
// the #include that leads to it. Returns false if it does not concern the document.
static bool place(const Cursor *cursor, Finding *finding) {
    const oclcc_diagnostic *message = part(finding, finding->first);
    for (size_t i = finding->first; i < finding->end; i++) {
        if (!is_in_document(cursor, part(finding, i)->file)) continue;
        finding->range = range_of(cursor->unit, part(finding, i));
        finding->is_elsewhere = i > finding->first;
        return true;
    }
    if (message->severity != OCLCC_SEVERITY_ERROR) return false;
    finding->is_elsewhere = message->file != NULL;
    const oclcc_range *include = NULL;
    for (const char *file = message->file;
         (include = oclcc_index_included_at(cursor->unit->index, file)); file = include->file) {
        if (!is_in_document(cursor, include->file)) continue;
        finding->range = *include;
        return true;
    }
    // A header shows these too if they leave it unchecked: what has no place, and what is missing.
    finding->range = (oclcc_range){cursor->file, 1, 1, 1, 1, NULL};
    return is_in_document(cursor, cursor->unit->name) || !message->file ||
           strstr(message->message, "file not found");
}

// Moves to the next finding that concerns the document. It starts as zero.
static bool next_finding(const Cursor *cursor, Finding *finding) {
    finding->result = oclcc_index_result(cursor->unit->index);
    while (part(finding, finding->first = finding->end)) {
        do finding->end++;
        while (part(finding, finding->end) &&
               part(finding, finding->end)->severity == OCLCC_SEVERITY_NOTE);
        if (place(cursor, finding)) return true;
    }
    return false;
}

static const char *with_place(const oclcc_diagnostic *message) {
    if (!message->file) return message->message;
    return TEMPORARY_FORMAT("%s:%u: %s", file_name(message->file), message->line, message->message);
}

static void write_finding(Text *out, Unit *unit, const Finding *finding) {
    const oclcc_diagnostic *message = part(finding, finding->first);
    Text text = {0}, related = {0};
    text_add(&text, finding->is_elsewhere ? TEMPORARY_FORMAT("in %s", with_place(message))
                                          : message->message);
    for (size_t i = finding->first + !finding->is_elsewhere; i < finding->end; i++) {
        const oclcc_diagnostic *note = part(finding, i);
        oclcc_range range = note->file ? range_of(unit, note) : (oclcc_range){0};
        const char *location = unit_location_json(unit, &range);
        if (location) json_write(&related, "{'location':%j,'message':%s}", location, note->message);
        if (i > finding->first && (!location || !client.has_related_information))
            TEXT_FORMAT(&text, "\nnote: %s", with_place(note));
    }
    json_write(out, "{'range':%j,'severity':%u,'source':'oclcc','message':%s",
               unit_range_json(unit, &finding->range),
               message->severity == OCLCC_SEVERITY_ERROR ? 1 : 2, text_finish(&text));
    if (related.size) json_write(out, "'relatedInformation':[%j]", text_finish(&related));
    if (message->warning) {
        enum { TAG_UNNECESSARY = 1, TAG_DEPRECATED = 2 };
        json_write(out, "'code':%s", TEMPORARY_FORMAT("-W%s", message->warning));
        if (starts_with(message->warning, "unused-"))
            json_write(out, "'tags':[%u]", TAG_UNNECESSARY);
        if (!strcmp(message->warning, "deprecated-declarations"))
            json_write(out, "'tags':[%u]", TAG_DEPRECATED);
    }
    json_write(out, "}");
}

void publish_diagnostics(Document *document) {
    Cursor cursor = {document, document->unit,
                     .file = unit_name_of(document->unit, document->real_path)};
    Text out = {0};
    json_write(&out, "{'uri':%s,'version':%j,'diagnostics':[", document->uri,
               TEMPORARY_FORMAT("%lld", (long long)document->version));
    Finding finding = {0};
    Position last_include = {UINT32_MAX, 0};
    unsigned limit = project_is_for_host(document) ? 0 : MAX_SHOWN;
    for (unsigned shown = 0; shown < limit && next_finding(&cursor, &finding); shown++) {
        // One error is enough to send the user to a header.
        Position start = {finding.range.line, finding.range.column};
        if (finding.is_elsewhere && !memcmp(&start, &last_include, sizeof start)) continue;
        if (finding.is_elsewhere) last_include = start;
        write_finding(&out, cursor.unit, &finding);
    }
    json_write(&out, "]}");
    transport_notify("textDocument/publishDiagnostics", text_finish(&out));
}

// ---- Quick fixes ----

static const char *title_of(const Unit *unit, const oclcc_diagnostic *message) {
    const oclcc_range *fix = message->fixits[0];
    if (message->severity == OCLCC_SEVERITY_NOTE) return message->message;
    if (message->fixit_count > 1 || fix->line != fix->end_line)
        return TEMPORARY_FORMAT("Fix: %s", message->message);
    if (fix->column == fix->end_column) return TEMPORARY_FORMAT("Insert '%s'", fix->replacement);
    const char *old = oclcc_index_line(unit->index, fix->file, fix->line) + fix->column - 1;
    int length = (int)(fix->end_column - fix->column);
    return *fix->replacement
               ? TEMPORARY_FORMAT("Change '%.*s' to '%s'", length, old, fix->replacement)
               : TEMPORARY_FORMAT("Remove '%.*s'", length, old);
}

static void write_fix(Request *request, const Finding *finding, const oclcc_diagnostic *message) {
    Unit *unit = request->cursor.unit;
    const char *uri = message->fixit_count ? unit_uri_of(unit, message->fixits[0]->file) : NULL;
    if (!uri) return;
    Text *out = &request->result;
    json_write(out, "{'title':%s,'kind':'quickfix','isPreferred':%b,'diagnostics':[",
               title_of(unit, message), message->severity != OCLCC_SEVERITY_NOTE);
    write_finding(out, unit, finding);
    json_write(out, "],'edit':{'changes':{%s:[", uri);
    for (size_t i = 0; i < message->fixit_count; i++)
        json_write(out, "{'range':%j,'newText':%s}", unit_range_json(unit, message->fixits[i]),
                   message->fixits[i]->replacement);
    json_write(out, "]}}}");
}

static bool wants_quick_fixes(const Json *only) {
    FOR_EACH_ITEM(kind, only) {
        if (kind->kind == JSON_STRING && starts_with("quickfix", kind->text)) return true;
    }
    return !only || only->kind != JSON_ARRAY;
}

// Any place on a message's lines will do.
void answer_code_action(Request *request) {
    int64_t first = json_integer(request->parameters, "range.start.line", 0);
    int64_t last = json_integer(request->parameters, "range.end.line", first);
    json_write(&request->result, "[");
    Finding finding = {0};
    while (wants_quick_fixes(json_get(request->parameters, "context.only")) &&
           next_finding(&request->cursor, &finding)) {
        if (finding.range.line - 1 > last || finding.range.end_line - 1 < first) continue;
        for (size_t i = finding.first; i < finding.end; i++)
            write_fix(request, &finding, part(&finding, i));
    }
    json_write(&request->result, "]");
}

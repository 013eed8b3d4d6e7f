// The SARIF 2.1.0 format.
#include "source/diagnostic_state.h"
#include "source/source_unicode.h"
#include "system/path.h"

// In a message, a single brace would start a placeholder (SARIF 3.11.5).
static void put_string(Context *cx, Buffer *output, const char *text, bool is_message) {
    LIST_PUSH(cx, output, '"');
    while (*text) {
        uint32_t code;
        size_t size = utf8_decode(text, &code);
        if (!size || code < ' ' || (code >= 0x7f && code <= 0x9f) || code == '"' || code == '\\')
            buffer_format(cx, output, "\\u%04x", size ? code : REPLACEMENT_CHARACTER);
        else
            buffer_append(cx, output, text, size);
        if (is_message && (*text == '{' || *text == '}')) LIST_PUSH(cx, output, *text);
        text += MAX(size, 1);
    }
    LIST_PUSH(cx, output, '"');
}

static void put_text(Context *cx, Buffer *output, const char *key, const char *text) {
    buffer_format(cx, output, "\"%s\":{\"text\":", key);
    put_string(cx, output, text, strcmp(key, "message") == 0);
    LIST_PUSH(cx, output, '}');
}

static void put_artifact(Context *cx, Buffer *output, const char *path) {
    buffer_append_string(cx, output, "\"artifactLocation\":{\"uri\":\"");
    if (system_path_is_absolute(path)) buffer_append_string(cx, output, "file://");
    if (system_path_has_drive(path)) {
        buffer_format(cx, output, "/%.2s", path);
        path += 2;
    }
    for (; *path; path++) {
        uint8_t byte = system_is_separator(*path) ? '/' : (uint8_t)*path;
        bool is_plain =
            ((byte | 32) >= 'a' && (byte | 32) <= 'z') || strchr("0123456789/-._~", byte);
        buffer_format(cx, output, is_plain ? "%c" : "%%%02X", byte);
    }
    buffer_append_string(cx, output, "\"}");
}

static unsigned count_characters(const char *text, size_t size) {
    unsigned count = 0;
    for (size_t i = 0; i < size; i++) count += (text[i] & 0xc0) != 0x80;
    return count;
}

// SARIF counts characters, where a Place counts bytes. A long line remembers the count at the end
// of each stretch, since it may have thousands of messages.
static unsigned character_column(Context *cx, Loc loc, Place place) {
    enum { STRETCH = 256 };
    size_t offset = place.column - 1, stretches = offset / STRETCH;
    const char *line = source_text(cx, loc) - offset;
    unsigned column = 1 + count_characters(line + stretches * STRETCH, offset % STRETCH);
    if (!stretches) return column;

    void **slot = table_slot_for(cx, &cx->diagnostics->long_lines, (uintptr_t)line);
    LIST(unsigned) *counts = *slot;
    if (!counts) *slot = counts = arena_allocate_zeroed(&cx->arena, sizeof *counts);
    while (counts->count < stretches)
        LIST_PUSH(cx, counts,
                  (counts->count ? LIST_LAST(counts) : 0) +
                      count_characters(line + counts->count * STRETCH, STRETCH));
    return column + counts->items[stretches - 1];
}

static void put_region(Context *cx, Buffer *output, Loc begin_loc, Loc end_loc) {
    Place begin = source_place(cx, begin_loc), end = source_place(cx, end_loc);
    buffer_format(cx, output,
                  "{\"startLine\":%u,\"startColumn\":%u,\"endLine\":%u,\"endColumn\":%u}",
                  MAX(begin.line, 1), character_column(cx, begin_loc, begin), MAX(end.line, 1),
                  character_column(cx, end_loc, end));
}

// The members of a location object.
static void put_location(Context *cx, Buffer *output, const Diagnostic *diagnostic) {
    Loc loc = source_file_loc(cx, diagnostic->loc);
    buffer_append_string(cx, output, "\"physicalLocation\":{");
    put_artifact(cx, output, diagnostic->place.file);
    buffer_append_string(cx, output, ",\"region\":");
    put_region(cx, output, loc, loc_after_token(cx, loc));
    buffer_append_string(cx, output, "}");
    for (const Span *range = diagnostic->ranges; range; range = range->next) {
        buffer_append_string(cx, output, range == diagnostic->ranges ? ",\"annotations\":[" : ",");
        put_region(cx, output, range->begin_loc, range->end_loc);
    }
    if (diagnostic->ranges) buffer_append_string(cx, output, "]");
}

static void put_notes(Context *cx, Buffer *output, const Diagnostic *note) {
    buffer_append_string(cx, output, ",\"relatedLocations\":[");
    for (unsigned id = 0; note; note = note->next, id++) {
        buffer_format(cx, output, "{\"id\":%u,", id);
        put_text(cx, output, "message", note->message);
        if (note->place.file) {
            buffer_append_string(cx, output, ",");
            put_location(cx, output, note);
        }
        buffer_append_string(cx, output, note->next ? "}," : "}]");
    }
}

static void put_fix(Context *cx, Buffer *output, const Span *fixit) {
    buffer_append_string(cx, output, ",\"fixes\":[{\"artifactChanges\":[{");
    put_artifact(cx, output, fixit->begin.file);
    buffer_append_string(cx, output, ",\"replacements\":[");
    for (; fixit; fixit = fixit->next) {
        buffer_append_string(cx, output, "{\"deletedRegion\":");
        put_region(cx, output, fixit->begin_loc, fixit->end_loc);
        buffer_append_string(cx, output, ",");
        put_text(cx, output, "insertedContent", fixit->text);
        buffer_append_string(cx, output, fixit->next ? "}," : "}]}]}]");
    }
}

static void put_results(Context *cx, Buffer *output) {
    for (const Diagnostic *record = diagnostics_first(cx); record; record = record->next) {
        buffer_format(cx, output, "\n{\"level\":\"%s\",",
                      record->severity == SEVERITY_WARNING ? "warning" : "error");
        if (record->name) buffer_format(cx, output, "\"ruleId\":\"%s\",", record->name);
        put_text(cx, output, "message", record->message);
        if (record->place.file) {
            buffer_append_string(cx, output, ",\"locations\":[{");
            put_location(cx, output, record);
            buffer_append_string(cx, output, "}]");
        }
        if (record->notes) put_notes(cx, output, record->notes);
        if (record->fixits) put_fix(cx, output, record->fixits);
        buffer_append_string(cx, output, record->next ? "}," : "}");
    }
}

void diagnostics_wrap_sarif(Context *cx, const char *version, const char *results, Buffer *output) {
    buffer_append_string(cx, output,
                         "{\"$schema\":\"https://docs.oasis-open.org/sarif/sarif/v2.1.0/cos02/"
                         "schemas/sarif-schema-2.1.0.json\",\n\"version\":\"2.1.0\","
                         "\"runs\":[{\"tool\":{\"driver\":{\"name\":\"oclcc\"");
    if (version) {
        buffer_append_string(cx, output, ",\"version\":");
        put_string(cx, output, version, false);
    }
    buffer_format(cx, output, "}},\"columnKind\":\"unicodeCodePoints\",\"results\":[%s\n]}]}\n",
                  results);
}

void diagnostics_render_sarif(Context *cx, RenderOptions options, Buffer *output) {
    if (options.format == DIAGNOSTICS_SARIF_RESULTS) {
        put_results(cx, output);
        return;
    }
    Buffer results = {0};
    put_results(cx, &results);
    diagnostics_wrap_sarif(cx, options.version, buffer_finish(cx, &results), output);
}

// The index counts bytes from 1 and knows no byte order mark. The protocol counts UTF-16 units from
// 0, and a mark that an editor leaves in its buffer is one of them.
#include "path.h"
#include "unit.h"

static const Document *document_named(const Unit *unit, const char *file) {
    const char *real_path = unit_real_path_of(unit, file);
    return real_path ? document_at(real_path) : NULL;
}

Position unit_position(Unit *unit, const char *file, unsigned line, unsigned column) {
    const char *text = oclcc_index_line(unit->index, file, line);
    size_t bytes = column ? column - 1 : 0;
    if (!text) return (Position){line ? line - 1 : 0, (unsigned)bytes};
    if (unit->converted.line != text || unit->converted.bytes > bytes) {
        unit->converted.line = text;
        unit->converted.bytes = unit->converted.units = 0;
    }
    const char *rest = text + unit->converted.bytes;
    size_t units = utf16_from_bytes(rest, bytes - unit->converted.bytes);
    unit->converted.bytes += utf16_to_bytes(rest, units);
    unit->converted.units += units;
    const Document *document = line == 1 ? document_named(unit, file) : NULL;
    bool has_mark = document && starts_with(document->text.data, BYTE_ORDER_MARK);
    return (Position){line - 1, (unsigned)unit->converted.units + has_mark};
}

const char *unit_range_json(Unit *unit, const oclcc_range *range) {
    Position start = unit_position(unit, range->file, range->line, range->column);
    Position end = unit_position(unit, range->file, range->end_line, range->end_column);
    Text out = {0};
    json_write(&out, "{'start':{'line':%u,'character':%u},'end':{'line':%u,'character':%u}}",
               start.line, start.character, end.line, end.character);
    return text_finish(&out);
}

const char *unit_uri_of(const Unit *unit, const char *file) {
    const Document *document = document_named(unit, file);
    if (document) return document->uri;
    return unit_real_path_of(unit, file) ? path_to_uri(file) : NULL;
}

const char *unit_location_json(Unit *unit, const oclcc_range *range) {
    const char *uri = range ? unit_uri_of(unit, range->file) : NULL;
    if (!uri) return NULL;
    Text out = {0};
    json_write(&out, "{'uri':%s,'range':%j}", uri, unit_range_json(unit, range));
    return text_finish(&out);
}

void cursor_move_to_offset(Cursor *cursor, size_t offset) {
    const char *text = cursor->document->text.data;
    size_t start = starts_with(text, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0;
    cursor->offset = offset < start ? start : offset;
    cursor->line = 1;
    for (size_t i = start; i < offset; i++) {
        if (text[i] != '\n' && (text[i] != '\r' || text[i + 1] == '\n')) continue;
        cursor->line++;
        start = i + 1;
    }
    cursor->column = (unsigned)(cursor->offset - start) + 1;
}

void cursor_move(Cursor *cursor, const Json *position) {
    cursor_move_to_offset(cursor, document_offset(cursor->document, position));
}

const oclcc_mention *cursor_mention(const Cursor *cursor) {
    return oclcc_index_mention_at(cursor->unit->index, cursor->file, cursor->line, cursor->column);
}

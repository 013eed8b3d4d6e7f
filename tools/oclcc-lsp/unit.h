// A unit is a source with the headers that it includes, and its index.
#ifndef OCLCC_LSP_UNIT_H
#define OCLCC_LSP_UNIT_H

#include "document.h"
#include "options.h"

#include <oclcc/index.h>

typedef struct {
    const char *name; // the index's own
    char *real_path;
    uint64_t stamp;
} UnitFile;

typedef struct Unit {
    struct Unit *next;
    char *name, *real_path;
    Options options;
    oclcc_index *index;  // NULL if memory ran out
    uint64_t serial;     // no two indexes have had the same
    unsigned generation; // of the project, when the index was made
    bool has_errors;
    ARRAY(UnitFile) files;
    // The last column that was converted. The next is often further along the same line.
    struct {
        const char *line;
        size_t bytes, units;
    } converted;
} Unit;

// The unit of this source, up to date. It lasts until units_release_unused.
Unit *unit_for_source(const char *name);
void unit_refresh(Unit *unit);
void units_release_unused(void); // those that no document has

// The name that the index has for a file; NULL if the unit does not include it.
const char *unit_name_of(const Unit *unit, const char *real_path);
const char *unit_real_path_of(const Unit *unit, const char *name); // or NULL

// Other text for some of a unit's files, to see what an edit would do.
typedef struct {
    const char *real_path, *text;
} Draft;

oclcc_index *unit_try(const Unit *unit, const Draft *drafts, size_t count);

// position.c: between the index's lines and byte columns, and the protocol's positions.

typedef struct {
    unsigned line, character; // from 0, in UTF-16 units
} Position;

Position unit_position(Unit *unit, const char *file, unsigned line, unsigned column);
// These give temporary JSON. The location is NULL if the range is in no file.
const char *unit_range_json(Unit *unit, const oclcc_range *range);
const char *unit_location_json(Unit *unit, const oclcc_range *range);
const char *unit_uri_of(const Unit *unit, const char *file); // not JSON; or NULL

// What a request is about.
typedef struct {
    Document *document;
    Unit *unit;
    const char *file; // the index's name for the document
    unsigned line, column;
    size_t offset; // in the document's text
} Cursor;

// Sets the last three from a position of the protocol's.
void cursor_move(Cursor *cursor, const Json *position);
void cursor_move_to_offset(Cursor *cursor, size_t offset);
const oclcc_mention *cursor_mention(const Cursor *cursor); // or NULL

#endif

// Source files, and the places in them.
//
// A Loc below MACRO_LOC counts the bytes that have been read, in the order of reading, so a header
// that is included twice has two ranges. Each macro expansion takes a range above MACRO_LOC that
// mirrors the macro's definition. The tokens of an argument keep the Locs that they had.
#ifndef OCLCC_SOURCE_SOURCE_H
#define OCLCC_SOURCE_SOURCE_H

#include "language/config.h"
#include "support/list.h"
#include "support/table.h"

#define MACRO_LOC 0x80000000U

enum {
    MAX_SOURCE_SIZE = 256 << 20, // of one file
    MAX_TOTAL_SOURCE_SIZE = 1 << 30,
    SOURCE_PADDING = 32, // NULs after a file's text, so that scanners may read whole vectors
};

// A place as users see it: after #line and -ffile-prefix-map, and outside every macro expansion.
typedef struct {
    const char *file; // one pointer per name, so addresses may be compared
    uint32_t line, column;
} Place;

typedef struct {
    const char *text; // as stored, in any supported encoding; need not end with a NUL
    size_t size;
    // The text lasts as long as the context and has SOURCE_PADDING NULs after it: no copy is made.
    bool is_padded;
} FileContents;

typedef struct SourceFile {
    struct SourceFile *next;
    const char *path;    // as it was opened
    FileContents stored; // kept as long as the context
    const char *text;    // UTF-8 with "\n" for every line end, and padding
    uint32_t size;
    bool is_system;  // first found in a system directory
    bool is_virtual; // made by the compiler; no file
    bool is_binary;
    struct Ident *guard; // while this macro is defined, including the file has no effect
    uint32_t line_count, *line_starts; // made on demand
} SourceFile;

// A stretch of one file that is read with no #include or #line in between.
typedef struct {
    Loc start;
    uint32_t offset; // of `start` in the file
    SourceFile *file;
    const char *name;    // as users see it
    uint32_t line_shift; // what #line adds, modulo 2^32
    Loc included_at;
    bool is_system;
} Segment;

typedef struct {
    Loc start;
    Loc definition;     // what `start` mirrors: the name in the #define; NO_LOC if predefined
    Loc call, call_end; // the name and the last token of the use
} Expansion;

typedef struct Sources {
    SourceFile *first_file, *last_file;
    LIST(Segment) segments;
    LIST(Expansion) expansions;
    Loc next_macro_loc;
    Table names;
    // Which built-in headers were included, by extension; FEATURE_NONE stands for <opencl3.h>.
    bool has_header[FEATURE_COUNT];
} Sources;

void sources_start(Context *cx);

Place source_place(Context *cx, Loc loc);    // all zeros for NO_LOC
bool source_is_system(Context *cx, Loc loc); // in a system header or on the command line
static inline bool source_is_from_macro(Loc loc) { return loc >= MACRO_LOC; }

// The files that were read, each once and the main one first; linked by `next`.
const SourceFile *source_files(const Context *cx);

// Under -fcl-names=reserved, the header that the plain spelling of a late name still needs, such as
// "opencl3.h" or "opencl/cl_khr_fp16.h"; else NULL. `extension` is FEATURE_NONE for a core name.
const char *source_missing_header(Context *cx, Feature extension);

// For the preprocessor

// Decodes the contents. `loc` is where the file was asked for.
SourceFile *source_add_file(Context *cx, const char *path, FileContents contents, Loc loc);
// A path as users see it: after -ffile-prefix-map, and unique.
const char *source_name(Context *cx, const char *path);
// `segment.start` must be past every Loc that has been given out.
void source_add_segment(Context *cx, Segment segment);
uint32_t source_line(Context *cx, SourceFile *file, uint32_t offset); // from 1, ignoring #line

// For diagnostics

const Segment *source_segment(const Context *cx, Loc file_loc);
const Expansion *source_expansion(const Context *cx, Loc macro_loc);
// The first or last token of the outermost macro use that holds `loc`; or `loc` itself.
Loc source_file_loc(const Context *cx, Loc loc);
Loc source_file_end_loc(const Context *cx, Loc loc);
const char *source_text(const Context *cx, Loc file_loc);
uint32_t source_token_length(const Context *cx, Loc file_loc);
bool source_is_before(const Context *cx, Loc first, Loc second);

#endif

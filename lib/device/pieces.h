// The library's text, cut into pieces at the lines that start with "//@".
#ifndef OCLCC_DEVICE_PIECES_H
#define OCLCC_DEVICE_PIECES_H

#include "ast/type.h"

extern const char device_text[]; // every file, each after a line "//@ file NAME"

// What the program's options allow. A body that needs one of these beats a body that needs none,
// and a later one beats an earlier one.
typedef enum {
    LIBERTY_INEXACT = 1,  // square roots need not be rounded correctly
    LIBERTY_FLUSHING = 2, // -cl-denorms-are-zero
    LIBERTY_RELAXED = 4,  // -cl-unsafe-math-optimizations
} DeviceLiberty;

typedef struct {
    const char *start, *end;
} DeviceSpan;

typedef struct {
    DeviceSpan text;
    const char *file_start; // the line that names its file
    uint32_t kinds;         // a set of the TypeKinds that it is for; 0 if it does not depend on one
    uint32_t written_kinds; // of a helper: those that it has been compiled for
    uint8_t liberty;        // a DeviceLiberty, or 0
    bool is_builtin, takes_vectors;
} DevicePiece;

typedef struct {
    Context *cx;
    Table names;                       // each to a list of DeviceEntry
    struct DeviceEntry *name_patterns; // those that end with '*'
} DevicePieces;

void device_index_pieces(Context *cx, DevicePieces *pieces);

// These give NULL if there is no such piece for the kind.
DevicePiece *device_find_helper(DevicePieces *pieces, DeviceSpan name, TypeKind kind);
DevicePiece *device_find_body(DevicePieces *pieces, const char *name, TypeKind kind,
                              unsigned liberties);

// A #line directive that gives the piece's place in its file.
const char *device_line_directive(Context *cx, const DevicePiece *piece);

static inline size_t device_span_length(DeviceSpan span) { return (size_t)(span.end - span.start); }

static inline DeviceSpan device_span(const char *text) {
    return (DeviceSpan){text, text + strlen(text)};
}

#endif

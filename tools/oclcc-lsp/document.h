// The files that the editor has open. Their text counts, and not what is on disk.
#ifndef OCLCC_LSP_DOCUMENT_H
#define OCLCC_LSP_DOCUMENT_H

#include "json.h"

typedef struct Document {
    struct Document *next; // the one that was edited last comes first
    char *uri, *name, *real_path;
    Text text;
    int64_t version;
    bool is_c;         // to the editor it is C or C++, as a header that the host may share
    uint64_t revision; // no two texts have had the same

    struct Unit *unit;   // what it is checked as a part of; NULL at first
    bool is_listed;      // a compilation database has it
    unsigned generation; // of the project, when those two were chosen
    uint64_t published;  // the serial number of the index whose diagnostics the editor has
} Document;

extern Document *documents;

// Each takes the parameters of its notification, and ignores those that make no sense.
void document_open(const Json *parameters);
void document_change(const Json *parameters);
void document_close(const Json *parameters);

Document *document_of(const Json *parameters); // by textDocument.uri; or NULL
Document *document_at(const char *real_path);  // or NULL

// A place past the end of a line, or of the text, stands for that end.
size_t document_offset(const Document *document, const Json *position);
bool document_is_position(const Json *position);

#endif

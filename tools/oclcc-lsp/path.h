// Paths and URIs. All that these give is temporary, and has forward slashes.
//
// A file has a name, which is absolute and as the editor or the compiler reached it, and one real
// path, which tells whether two names lead to one file.
#ifndef OCLCC_LSP_PATH_H
#define OCLCC_LSP_PATH_H

#include "text.h"

const char *path_of_uri(const char *uri); // NULL unless it is a file's
const char *path_to_uri(const char *name);
const char *path_real(const char *name);                     // the file need not exist
const char *path_join(const char *folder, const char *name); // `name` if that is absolute
const char *path_folder(const char *name);                   // NULL at the root
bool path_is_inside(const char *name, const char *folder);
bool path_is_file(const char *name);

bool path_is_kernel(const char *name); // by its extension
bool path_is_source(const char *name); // a kernel or a header

// Changes when the file on disk does.
uint64_t path_stamp(const char *name);
// The names in a folder that do not start with a dot, sorted.
Words path_list(const char *folder);
// A text file in UTF-8, with no byte order mark; or NULL.
char *path_read(const char *name);

#endif

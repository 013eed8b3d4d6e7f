// Where headers come from: the job, then its callback, then the file system.
#include "api/run.h"
#include "system/path.h"

#include <errno.h>

// `path` without ".", repeated slashes, and directories that ".." cancels.
static const char *normalize_path(Context *cx, const char *path) {
    char *start = arena_allocate(&cx->arena, strlen(path) + 2), *end = start;
    if (system_is_separator(*path)) *end++ = '/';
    for (size_t depth = 0; *(path += strspn(path, SYSTEM_SEPARATORS));) {
        size_t length = strcspn(path, SYSTEM_SEPARATORS);
        bool is_parent = length == 2 && memcmp(path, "..", 2) == 0;
        if (is_parent && depth) {
            for (end--; end > start && end[-1] != '/';) end--;
            depth--;
        } else if (length > 1 || *path != '.') {
            memcpy(end, path, length);
            end += length;
            *end++ = '/';
            depth += !is_parent;
        }
        path += length;
    }
    *end = '\0';
    return start;
}

typedef struct {
    const char *path;
    const Input *header;
} PathEntry;

static bool has_path(const void *entry, const void *path) {
    return strcmp(((const PathEntry *)entry)->path, path) == 0;
}

static PathEntry **path_slot(Run *run, Table *table, const char *path) {
    return (PathEntry **)table_slot(&run->shared, table, hash_string(path), has_path, path);
}

// Returns false if the table has this path already.
static bool add_path(Run *run, Table *table, PathEntry entry) {
    PathEntry *copy = arena_copy(&run->shared.arena, &entry, sizeof entry);
    PathEntry **slot = path_slot(run, table, entry.path);
    if (!*slot) *slot = copy;
    return *slot == copy;
}

void api_index_headers(Run *run) {
    for (size_t i = 0; i < run->job->headers.count; i++) {
        const Input *header = &run->job->headers.items[i];
        add_path(run, &run->headers,
                 (PathEntry){normalize_path(&run->shared, header->name), header});
    }
}

static bool read_from_job(Run *run, const char *path, FileContents *contents) {
    if (!run->job->headers.count) return false;
    const PathEntry *entry = *path_slot(run, &run->headers, normalize_path(run->cx, path));
    if (entry) *contents = (FileContents){.text = entry->header->data, .size = entry->header->size};
    return entry != NULL;
}

static bool read_from_callback(Run *run, const char *path, FileContents *contents) {
    const oclcc_job *job = run->job;
    if (!job->include_callback) return false;
    const char *text = NULL;
    size_t size = 0;
    system_floating_leave(&run->caller_floating);
    bool found = job->include_callback(job->include_user, path, &text, &size);
    system_floating_enter(&run->caller_floating);
    if (!found) return false;
    if (!text) text = "", size = 0;
    *contents =
        (FileContents){.text = text, .size = size == OCLCC_NUL_TERMINATED ? strlen(text) : size};
    return true;
}

// strerror would depend on the locale.
static _Noreturn void fail_to_read(Run *run, const char *path, int error) {
    system_file_close(&run->open_file);
    Context *cx = run->cx;
    fatal_at(cx, NO_LOC, "cannot read '%s': %s", path,
             error == EACCES ? "permission denied"
                             : arena_format(&cx->arena, "system error %d", error));
}

// Stops just past the limit, so that the preprocessor reports it.
static FileContents read_open_file(Run *run, const char *path) {
    char *text = NULL;
    size_t size = 0, capacity = 0, expected = run->open_file.size;
    for (size_t count = 1; count && size <= MAX_SOURCE_SIZE && (!expected || size < expected);) {
        if (size == capacity) {
            capacity = MIN(MAX(expected, 2 * size + 1), (size_t)MAX_SOURCE_SIZE + 1);
            text = heap_resize(run->cx, text, capacity + SOURCE_PADDING);
        }
        int error = system_file_read(&run->open_file, text + size, capacity - size, &count);
        if (error) fail_to_read(run, path, error);
        size += count;
    }
    memset(text + size, 0, SOURCE_PADDING);
    return (FileContents){text, size, .is_padded = true};
}

static bool read_from_disk(Run *run, const char *path, FileContents *contents) {
    if (run->job->compiler->profile.flags & OCLCC_NO_FILE_SYSTEM) return false;
    int error = system_file_open(&run->open_file, path);
    if (error == ENOENT) return false;
    if (error) fail_to_read(run, path, error);
    *contents = read_open_file(run, path);
    system_file_close(&run->open_file);
    return true;
}

static bool read_header(void *user, Context *cx, const char *path, FileContents *contents) {
    (void)cx;
    Run *run = user;
    if (api_is_builtin_header(run, path)) {
        *contents = api_read_builtin_header(run);
        return true;
    }
    bool found = read_from_job(run, path, contents) || read_from_callback(run, path, contents) ||
                 read_from_disk(run, path, contents);
    if (found) api_cache_key_add_file(run, path, contents->text, contents->size);
    return found;
}

FileProvider api_file_provider(Run *run) { return (FileProvider){read_header, run}; }

void api_record_files(Run *run) {
    const SourceFile *main_file = source_files(run->cx);
    for (const SourceFile *source = main_file; source; source = source->next) {
        if (source->is_virtual || api_is_builtin_header(run, source->path)) continue;
        const char *path = context_keep_string(run->store, source->path);
        if (!add_path(run, &run->files, (PathEntry){.path = path})) continue;
        oclcc_file file = {path, source->is_system, source == main_file};
        LIST_PUSH(run->store, &run->result->files,
                  arena_copy(&run->store->arena, &file, sizeof file));
    }
}

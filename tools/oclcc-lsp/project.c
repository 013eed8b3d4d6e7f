#include "project.h"

#include "database.h"
#include "path.h"
#include "system/folder.h"

// A workspace may be a whole disk, and these searches hold up the editor.
enum {
    MAX_NAMES_LISTED = 20000,
    MAX_SOURCE_SIZE = 8 << 20,
    MAX_INCLUDERS_TRIED = 8,
    MAX_INCLUDE_STEPS = 32,
};

typedef struct {
    const char *name, *real_path;
    const char *text; // read on first use
    bool is_listed, is_kernel;
    bool is_done;
} Source;

// All of it is temporary. Listed sources come first, then those that are open, then the nearest.
typedef ARRAY(Source) Sources;

static Source *find_source(const Sources *sources, size_t count, const char *real_path) {
    for (size_t i = 0; i < count; i++)
        if (!strcmp(sources->items[i].real_path, real_path)) return &sources->items[i];
    return NULL;
}

// Only the first `known` may be the same file.
static void add_source(Sources *sources, size_t known, const char *name, bool is_listed) {
    const char *real_path = path_real(name);
    if (find_source(sources, known, real_path)) return;
    ARRAY_ADD(sources, (Source){temporary(copy_string(name)), real_path, NULL, is_listed,
                                is_listed || path_is_kernel(name), false});
}

static void add_tree(Sources *sources, const char *root, const char *skipped, size_t *budget) {
    size_t known = sources->count;
    Words folders = {0};
    words_add(&folders, root);
    for (size_t i = 0; i < folders.count && *budget; i++) {
        Words names = path_list(folders.items[i]);
        for (size_t j = 0; j < names.count && *budget; j++, --*budget) {
            const char *name = path_join(folders.items[i], names.items[j]);
            SystemStatus status;
            if (system_status(name, &status)) continue;
            if (status.is_regular && status.size <= MAX_SOURCE_SIZE && path_is_source(name))
                add_source(sources, known, name, false);
            // A link could lead in a circle, or to all the rest of the disk.
            else if (status.is_folder && strcmp(name, skipped) != 0 &&
                     !strcmp(path_real(name), name))
                words_add(&folders, name);
        }
    }
    free(folders.items);
}

static Sources find_sources(const char *near) {
    Sources sources = {0};
    Entries entries = database_entries_near(near);
    for (size_t i = 0; i < entries.count; i++)
        add_source(&sources, sources.count, entries.items[i]->name, true);
    for (const Document *document = documents; document; document = document->next)
        add_source(&sources, sources.count, document->name, false);
    // Outside the workspace, only the file's own folder is likely to be a part of its project.
    const char *root = path_real(client_settings.root), *searched = "";
    const char *folder = path_folder(path_real(near));
    for (size_t budget = MAX_NAMES_LISTED; folder; folder = path_folder(searched = folder)) {
        add_tree(&sources, folder, searched, &budget);
        if (!strcmp(folder, root) || !path_is_inside(folder, root)) break;
    }
    temporary(sources.items);
    return sources;
}

static bool mentions(Source *source, const char *word) {
    const Document *document = source->text ? NULL : document_at(source->real_path);
    if (!source->text) source->text = document ? document->text.data : path_read(source->name);
    if (!source->text) source->text = "";
    return has_word(source->text, word);
}

// ---- The kernel of a header ----

// An #include may be made by a macro, so the header's name anywhere in a file is enough to try it.
// One with no errors is best: the others may be headers themselves, or need other options.
static const char *find_includer(Sources *sources, const char *real_path) {
    const char *found = NULL;
    Words headers = {0};
    words_add(&headers, real_path);
    unsigned tries = 0;
    for (size_t step = 0; step < headers.count && step < MAX_INCLUDE_STEPS; step++) {
        const char *word = file_name(headers.items[step]);
        for (size_t i = 0; i < sources->count && tries < MAX_INCLUDERS_TRIED; i++) {
            Source *source = &sources->items[i];
            if (!mentions(source, word) || words_have(&headers, source->real_path)) continue;
            words_add(&headers, source->real_path);
            if (!source->is_kernel) continue;
            tries++;
            units_release_unused();
            const Unit *unit = unit_for_source(source->name);
            if (!unit_name_of(unit, real_path)) continue;
            bool is_best = source->is_listed || !unit->has_errors;
            if (is_best || !found) found = source->name;
            if (is_best) tries = MAX_INCLUDERS_TRIED;
        }
    }
    free(headers.items);
    return found;
}

static bool is_own(const Document *document, const Unit *unit) {
    return !strcmp(unit->real_path, document->real_path);
}

static bool includes(Unit *unit, const Document *document) {
    if (!unit_name_of(unit, document->real_path)) return false;
    unit_refresh(unit);
    return unit_name_of(unit, document->real_path) != NULL;
}

// The kernel that the user has open is the one that they mean.
static Unit *open_includer(const Document *document) {
    Unit *current = document->unit;
    if (current && !is_own(document, current) && document_at(current->real_path) &&
        includes(current, document))
        return current;
    for (const Document *other = documents; other; other = other->next)
        if (other != document && other->unit && is_own(other, other->unit) &&
            (other->is_listed || path_is_kernel(other->name)) && includes(other->unit, document))
            return other->unit;
    return NULL;
}

static Unit *choose_unit(Document *document, bool may_search) {
    if (document->is_listed) return unit_for_source(document->name);
    Unit *unit = open_includer(document);
    if (unit) return unit;
    if (document->unit && !is_own(document, document->unit)) {
        if (includes(document->unit, document)) return document->unit;
        may_search = true;
    }
    // Some projects name their headers as kernels, but few of those compile on their own.
    if (path_is_kernel(document->name) || !may_search) {
        document->unit = unit_for_source(document->name);
        if (!may_search || !document->unit->has_errors) return document->unit;
    }
    Sources sources = find_sources(document->name);
    const char *includer = find_includer(&sources, document->real_path);
    return unit_for_source(includer ? includer : document->name);
}

void project_update(Document *document) {
    bool is_new = document->generation != project_generation;
    if (is_new) document->is_listed = database_entry_for(document->name) != NULL;
    document->generation = project_generation;
    // A host has too many headers to search for again and again.
    document->unit = choose_unit(document, is_new && !(document->is_c && document->unit));
}

bool project_is_for_host(const Document *document) {
    return document->is_c && !document->is_listed && is_own(document, document->unit);
}

// ---- The users of a symbol ----

// Another unit knows the symbol by a place that both include.
typedef struct {
    const char *real_path;
    unsigned line, column;
} Anchor;

typedef struct {
    const char *name;
    ARRAY(Anchor) anchors; // one for each header
    Sources sources;
    UnitVisitor *visit;
    void *user;
} Search;

static void add_anchors(Search *search, const Unit *unit, const oclcc_symbol *symbol) {
    const oclcc_mention *const *list = oclcc_index_mentions(unit->index, symbol, NULL);
    for (; list && *list; list++) {
        const oclcc_range *range = (*list)->range;
        const char *real_path = unit_real_path_of(unit, range->file);
        bool is_known = (*list)->is_guess || (*list)->is_pasted || !real_path ||
                        !strcmp(real_path, unit->real_path);
        for (size_t i = 0; !is_known && i < search->anchors.count; i++)
            is_known = !strcmp(search->anchors.items[i].real_path, real_path);
        if (!is_known)
            ARRAY_ADD(&search->anchors,
                      (Anchor){temporary(copy_string(real_path)), range->line, range->column});
    }
}

static void visit_unit(Search *search, Unit *unit, const oclcc_symbol *symbol) {
    search->visit(search->user, unit, symbol);
    for (size_t i = 0; i < unit->files.count; i++) {
        Source *source =
            find_source(&search->sources, search->sources.count, unit->files.items[i].real_path);
        if (source) source->is_done = true;
    }
}

static void try_source(Search *search, const char *name) {
    units_release_unused();
    Unit *unit = unit_for_source(name);
    for (size_t i = 0; i < search->anchors.count; i++) {
        Anchor anchor = search->anchors.items[i];
        const oclcc_mention *mention = oclcc_index_mention_at(
            unit->index, unit_name_of(unit, anchor.real_path), anchor.line, anchor.column);
        if (!mention || strcmp(mention->symbol->name, search->name) != 0) continue;
        const oclcc_symbol *symbol = mention->symbol;
        add_anchors(search, unit, symbol);
        visit_unit(search, unit, symbol);
        return;
    }
}

void project_visit_users(const Cursor *cursor, const oclcc_symbol *symbol, UnitVisitor *visit,
                         void *user) {
    Search search = {temporary(copy_string(symbol->name)), .visit = visit, .user = user};
    if (!symbol->is_local && !symbol->is_builtin && symbol->kind != OCLCC_SYMBOL_FILE)
        add_anchors(&search, cursor->unit, symbol);
    if (search.anchors.count) search.sources = find_sources(cursor->unit->name);
    visit_unit(&search, cursor->unit, symbol);
    // Kernels come first, since they deal with most of the headers too.
    for (int is_header = 0; is_header < 2; is_header++) {
        for (size_t i = 0; i < search.sources.count; i++) {
            Source *source = &search.sources.items[i];
            if (source->is_done || (is_header ? source->is_listed : !source->is_kernel) ||
                !mentions(source, search.name))
                continue;
            const char *kernel =
                is_header ? find_includer(&search.sources, source->real_path) : source->name;
            if (kernel) try_source(&search, kernel);
        }
    }
    free(search.anchors.items);
}

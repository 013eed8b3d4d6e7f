#include "locations.h"

static int compare_locations(const void *first, const void *second) {
    const Location *a = first, *b = second;
    if (a->line != b->line) return a->line < b->line ? -1 : 1;
    return (a->column > b->column) - (a->column < b->column);
}

static FileLocations *file_for(Locations *all, const Unit *unit, const char *name) {
    const char *real_path = unit_real_path_of(unit, name);
    for (size_t i = 0; i < all->count; i++)
        if (!strcmp(all->items[i].real_path, real_path)) return &all->items[i];
    ARRAY_ADD(all,
              (FileLocations){temporary(copy_string(real_path)), .uri = unit_uri_of(unit, name)});
    return &all->items[all->count - 1];
}

// Takes the mentions up to the first of another file, and gives that.
static const oclcc_mention *const *add_run(Locations *all, Unit *unit,
                                           const oclcc_mention *const *at, unsigned roles) {
    const char *name = (*at)->range->file;
    FileLocations *file = file_for(all, unit, name);
    size_t known = file->locations.count;
    for (; *at && !strcmp((*at)->range->file, name); at++) {
        Location location = {(*at)->range->line, (*at)->range->column, NULL};
        if (!(roles >> (*at)->role & 1) ||
            (known &&
             bsearch(&location, file->locations.items, known, sizeof location, compare_locations)))
            continue;
        location.range = unit_range_json(unit, (*at)->range);
        ARRAY_ADD(&file->locations, location);
    }
    if (file->locations.count > known)
        qsort(file->locations.items, file->locations.count, sizeof(Location), compare_locations);
    return at;
}

void locations_add(Locations *all, Unit *unit, const oclcc_mention *const *mentions,
                   unsigned roles) {
    while (mentions && *mentions)
        mentions =
            roles >> (*mentions)->role & 1 ? add_run(all, unit, mentions, roles) : mentions + 1;
}

void locations_free(Locations *all) {
    for (size_t i = 0; i < all->count; i++) free(all->items[i].locations.items);
    free(all->items);
}

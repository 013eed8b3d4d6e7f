// Places that are gathered from several units. A header's come from each unit, and count once.
#ifndef OCLCC_LSP_LOCATIONS_H
#define OCLCC_LSP_LOCATIONS_H

#include "unit.h"

typedef struct {
    unsigned line, column;
    const char *range; // temporary JSON
} Location;

typedef struct {
    const char *real_path, *uri; // temporary
    ARRAY(Location) locations;   // in the order of the text
} FileLocations;

typedef ARRAY(FileLocations) Locations; // a zeroed one is empty

// Adds those mentions whose role has its bit in `roles`.
void locations_add(Locations *all, Unit *unit, const oclcc_mention *const *mentions,
                   unsigned roles);
void locations_free(Locations *all);

#endif

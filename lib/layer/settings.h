// What the user asks of the layer, through the environment or oclcc-run.
#ifndef OCLCC_LAYER_SETTINGS_H
#define OCLCC_LAYER_SETTINGS_H

#include "layer/layer.h"
#include "layer/session.h"

typedef struct {
    Session *session;      // NULL unless the program runs under oclcc-run
    unsigned sanitizers;   // the OCLCC_SANITIZE_ flags that OCLCC_OPTIONS asks for
    bool watches_launches; // for one of those two; otherwise they never pass through the layer
    bool extends_devices;
    char cache_folder[SYSTEM_PATH_CAPACITY]; // absolute, or empty for no cache
    uint64_t cache_size;
} Settings;

// Read when the loader starts the layer.
extern Settings layer_settings;
void layer_read_settings(void);

// OCLCC_OPTIONS as it is now; never NULL.
const char *layer_user_options(void);
// Whether OCLCC_LOG asks for a report of each build.
bool layer_logging_is_on(void);

static inline bool shows_messages(void) { return layer_settings.session || layer_logging_is_on(); }

static inline bool only_checks_sources(void) {
    return layer_settings.session && layer_settings.session->only_checks;
}

// Adds to a count of oclcc-run's.
#define TALLY(member, amount)                                                                      \
    (layer_settings.session ? (void)(layer_settings.session->member += (amount)) : (void)0)

#endif

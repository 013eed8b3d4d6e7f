// What a module's options mean for the driver that builds it. The module itself cannot say it.
#ifndef OCLCC_RESULT_BACKEND_H
#define OCLCC_RESULT_BACKEND_H

#include "language/config.h"

#include <oclcc/oclcc.h>

typedef struct {
    unsigned switches;           // a bit for each row of backend.c's table
    unsigned language_version;   // the highest
    unsigned compute_capability; // the highest, for PTX; otherwise 0
    unsigned sanitizers;         // OCLCC_SANITIZE_ flags
    StringList vendor_options;   // each with its value, quoted as in an option string
} Backend;

// Starts result->backend from a run's own options.
void result_start_backend(oclcc_result *result, const Config *config,
                          const StringList *vendor_options);
// Adds what one input of a link asks for, except that the switches which relax a rule are only
// returned: they hold if all the inputs have them.
unsigned result_merge_backend(oclcc_result *result, const Backend *input);
// Makes the texts that the result hands out.
void result_spell_backend(oclcc_result *result);

#endif

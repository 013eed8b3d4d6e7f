// The table of options.
#ifndef OCLCC_OPTIONS_ROWS_H
#define OCLCC_OPTIONS_ROWS_H

#include "options/options.h"

typedef enum {
    FORM_ALONE,
    FORM_JOINED,         // the rest of the word is the value
    FORM_NEXT,           // the next word is
    FORM_JOINED_OR_NEXT, // the next word is, if this one has no rest
} OptionForm;

typedef struct OptionRow OptionRow;

// One option that was given.
typedef struct {
    Context *cx;
    Settings *settings;
    const OptionRow *row;
    const char *word, *value;
} OptionUse;

struct OptionRow {
    oclcc_option description;
    OptionForm form;
    unsigned member; // an offset in Settings
    void (*apply)(const OptionUse *use);
};

// Sets *value to what is joined to the option, or to NULL if its value is the next word.
const OptionRow *options_find_row(const char *word, const char **value);
// Whether the option changes the profile, the kind of output or the tools.
bool options_row_is_for_driver(const OptionRow *row);

#endif

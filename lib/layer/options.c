#include "layer/options.h"

// A row's place is its bit, so new rows go at the end.
static const struct {
    const char *name;
    enum { LIBERTY, DEMAND, VERSION } kind;
} rows[] = {
    {"-cl-denorms-are-zero", LIBERTY},
    {"-cl-fast-relaxed-math", LIBERTY},
    {"-cl-finite-math-only", LIBERTY},
    {"-cl-mad-enable", LIBERTY},
    {"-cl-no-signed-zeros", LIBERTY},
    {"-cl-no-subgroup-ifp", LIBERTY},
    {"-cl-uniform-work-group-size", LIBERTY},
    {"-cl-unsafe-math-optimizations", LIBERTY},
    {"-cl-fp32-correctly-rounded-divide-sqrt", DEMAND},
    {"-cl-opt-disable", DEMAND},
    // The specification has drivers ignore these for SPIR-V, but some allow non-uniform work-groups
    // and device-side enqueue only if they see one.
    {"-cl-std=CL2.0", VERSION},
    {"-cl-std=CL3.0", VERSION},
    {"-cl-std=CL3.1", VERSION},
};

static const char spaces[] = " \t\n\v\f\r";

static DriverOptions all_of_kind(unsigned kind) {
    DriverOptions options = 0;
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        if (rows[i].kind == kind) options |= 1U << i;
    return options;
}

// Quoted text is part of its word, so a macro's value is never taken for an option. As in the
// library, an apostrophe with no partner is no quote.
static size_t word_length(const char *word) {
    const char *next = word;
    for (char quote = 0; *next && (quote || !strchr(spaces, *next)); next++) {
        if (*next == '\\' && next[1])
            next++;
        else if (*next == quote)
            quote = 0;
        else if (!quote && (*next == '"' || (*next == '\'' && strchr(next + 1, '\''))))
            quote = *next;
    }
    return (size_t)(next - word);
}

DriverOptions layer_options_parse(const char *text) {
    DriverOptions options = 0;
    for (size_t length; text && *(text += strspn(text, spaces)); text += length) {
        length = word_length(text);
        if (strncmp(text, "-cl-std=", strlen("-cl-std=")) == 0) options &= ~all_of_kind(VERSION);
        for (size_t i = 0; i < COUNT_OF(rows); i++)
            if (strlen(rows[i].name) == length && strncmp(text, rows[i].name, length) == 0)
                options |= 1U << i;
    }
    return options;
}

DriverOptions layer_options_combine(DriverOptions first, DriverOptions second) {
    return (first & second) | ((first | second) & ~all_of_kind(LIBERTY));
}

// Left to itself with SPIR-V, one driver accepts a non-uniform launch and then runs it as uniform.
DriverOptions layer_options_for_work_groups(DriverOptions options, bool must_be_uniform,
                                            unsigned device_version) {
    if (device_version < 200) return options;
    if (must_be_uniform) return options | layer_options_parse("-cl-uniform-work-group-size");
    if (options & all_of_kind(VERSION)) return options;
    return options | layer_options_parse(device_version < 300 ? "-cl-std=CL2.0" : "-cl-std=CL3.0");
}

void layer_options_spell(DriverOptions options, char text[DRIVER_OPTIONS_CAPACITY]) {
    *text = '\0';
    for (size_t i = COUNT_OF(rows); i--;) {
        if (!(options >> i & 1)) continue;
        if (rows[i].kind == VERSION) options &= ~all_of_kind(VERSION); // the highest is enough
        text = stpcpy(stpcpy(text, rows[i].name), " ");
    }
}

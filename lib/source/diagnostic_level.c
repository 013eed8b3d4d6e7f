// Decides, from the options and the pragmas before a place, what a warning is there.
#include "source/diagnostic_state.h"

typedef enum { ON, OFF, ALL, EXTRA, REMARK, ERROR, OWN_ON, OWN_ALL, OWN_ERROR } WarningDefault;

static const struct {
    char name[63]; // not a pointer, which would need a relocation at start-up
    uint8_t preset;
} rows[WARNING_COUNT + 1] = {
#define WARNING(id, name, preset) [WARNING_##id] = {name, preset},
#include "source/warnings/analysis.def"
#include "source/warnings/driver.def"
#include "source/warnings/lex.def"
#include "source/warnings/lint.def"
#include "source/warnings/sema.def"
#undef WARNING
    [WARNING_COUNT] = {"", OFF},
};

static const struct {
    char group[32], part[48];
} groups[] = {
#define GROUP(group, part) {group, part},
#include "source/warnings/groups.def"
#undef GROUP
};

const char *warning_name(Warning warning) { return rows[warning].name; }

static bool skip_prefix(const char **text, const char *prefix) {
    if (strncmp(*text, prefix, strlen(prefix)) != 0) return false;
    *text += strlen(prefix);
    return true;
}

static bool is_in_group(Warning warning, const char *group) {
    const char *name = rows[warning].name;
    WarningDefault preset = rows[warning].preset;
    if (strcmp(group, "everything") == 0) return true;
    if (strcmp(group, "all") == 0 || strcmp(group, "most") == 0)
        return preset == ALL || preset == OWN_ALL;
    if (strcmp(group, "extra") == 0) return preset == EXTRA;
    if (strcmp(group, "unused") == 0) return preset != EXTRA && skip_prefix(&name, "unused-");
    return strcmp(group, name) == 0;
}

static bool choose(WarningChoices *choices, const char *group, Choice enabled, Choice is_error) {
    bool found = false;
    for (Warning warning = 0; warning != WARNING_COUNT; warning++) {
        if (!is_in_group(warning, group)) continue;
        if (enabled) choices->of[warning].enabled = enabled;
        if (is_error) choices->of[warning].is_error = is_error;
        found = true;
    }
    for (size_t i = 0; i < COUNT_OF(groups); i++)
        if (strcmp(groups[i].group, group) == 0)
            found |= choose(choices, groups[i].part, enabled, is_error);
    return found;
}

bool warning_exists(const char *name) {
    return choose(&(WarningChoices){0}, name, CHOICE_UNSET, CHOICE_UNSET);
}

// The options that yield to those that name a warning, whatever their order.
static bool *general_flag(Diagnostics *state, const char *name) {
    if (strcmp(name, "all") == 0 || strcmp(name, "most") == 0) return &state->all;
    if (strcmp(name, "extra") == 0 || !*name) return &state->extra;
    if (strcmp(name, "everything") == 0) return &state->everything;
    if (strcmp(name, "error") == 0) return &state->errors;
    if (strcmp(name, "fatal-errors") == 0) return &state->fatal_errors;
    if (strcmp(name, "system-headers") == 0) return &state->system_headers;
    return NULL;
}

bool warning_option(Context *cx, const char *text) {
    Diagnostics *state = cx->diagnostics;
    bool negated = skip_prefix(&text, "no-");
    if (skip_prefix(&text, "error="))
        return negated ? choose(&state->options, text, CHOICE_UNSET, CHOICE_NO)
                       : choose(&state->options, text, CHOICE_YES, CHOICE_YES);
    bool *flag = general_flag(state, text);
    if (!flag) return choose(&state->options, text, negated ? CHOICE_NO : CHOICE_YES, CHOICE_UNSET);
    *flag = !negated;
    if (negated && flag == &state->everything)
        choose(&state->options, text, CHOICE_NO, CHOICE_UNSET);
    return true;
}

void warnings_silence(Context *cx) { cx->diagnostics->silent = true; }

bool warning_pragma(Context *cx, Loc loc, DiagnosticPragma action, const char *name) {
    Diagnostics *state = cx->diagnostics;
    const WarningChoices *choices =
        state->changes.count ? LIST_LAST(&state->changes).choices : &state->options;
    if (action == DIAGNOSTIC_PUSH) {
        LIST_PUSH(cx, &state->pushed, choices);
        return true;
    }
    if (action == DIAGNOSTIC_POP) {
        if (!state->pushed.count) return false;
        choices = LIST_POP(&state->pushed);
    } else {
        WarningChoices *changed = arena_copy(&cx->arena, choices, sizeof *choices);
        choose(changed, name, action == DIAGNOSTIC_IGNORED ? CHOICE_NO : CHOICE_YES,
               action == DIAGNOSTIC_ERROR ? CHOICE_YES : CHOICE_NO);
        choices = changed;
    }
    LIST_PUSH(cx, &state->changes, (WarningChange){loc, choices});
    return true;
}

static const WarningChoices *choices_at(const Context *cx, Loc loc) {
    const Diagnostics *state = cx->diagnostics;
    size_t low = 0, high = state->changes.count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (source_is_before(cx, loc, state->changes.items[middle].loc))
            high = middle;
        else
            low = middle + 1;
    }
    return low ? state->changes.items[low - 1].choices : &state->options;
}

static bool is_on_by_default(const Diagnostics *state, WarningDefault preset) {
    switch (preset) {
    case OFF: return state->everything;
    case ALL:
    case OWN_ALL: return state->everything || state->all;
    case EXTRA: return state->everything || state->extra;
    default: return true;
    }
}

WarningLevel warning_level(Context *cx, Warning warning, Loc loc, bool softly) {
    const Diagnostics *state = cx->diagnostics;
    const WarningChoices *choices = choices_at(cx, loc);
    Choice enabled = choices->of[warning].enabled, is_error = choices->of[warning].is_error;
    WarningDefault preset = rows[warning].preset;
    if (enabled == CHOICE_NO || (!enabled && !is_on_by_default(state, preset)))
        return LEVEL_IGNORED;

    bool only_warns =
        preset == REMARK ||
        (cx->config->conformant && (preset == OWN_ON || preset == OWN_ALL || preset == OWN_ERROR));
    if ((preset == ERROR || preset == OWN_ERROR) && !softly && !only_warns && is_error != CHOICE_NO)
        return LEVEL_ERROR;
    if (state->silent || (!state->system_headers && source_is_system(cx, loc)))
        return LEVEL_IGNORED;
    bool promoted = is_error ? is_error == CHOICE_YES : state->errors && !only_warns;
    return promoted ? LEVEL_PROMOTED : LEVEL_WARNING;
}

bool warning_enabled(Context *cx, Warning warning, Loc loc) {
    return warning_level(cx, warning, loc, false) != LEVEL_IGNORED;
}

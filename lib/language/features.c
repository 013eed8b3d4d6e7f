#include "language/features.h"

#include "language/config.h"

typedef struct {
    const char *name;
    uint16_t first_version, core_version;
    uint8_t length;
    uint8_t needs[3]; // the first is the implied one
} FeatureRow;

static const FeatureRow rows[FEATURE_COUNT] = {
    {.name = ""},
#define FEATURE(id, name, first, core, implied, needed, also_needed)                               \
    {name,                                                                                         \
     first,                                                                                        \
     core,                                                                                         \
     sizeof(name) - 1,                                                                             \
     {FEATURE_##implied, FEATURE_##needed, FEATURE_##also_needed}},
#include "language/features.def"
};

_Static_assert(FEATURE_COUNT <= UINT8_MAX, "a Requirement holds features in bytes");

enum { REQUIREMENT_SLOTS = 6 };

const char *feature_name(Feature feature) { return rows[feature].name; }

Feature feature_named(const char *name, size_t length) {
    for (Feature feature = 1; feature < FEATURE_COUNT; feature++)
        if (rows[feature].length == length && memcmp(rows[feature].name, name, length) == 0)
            return feature;
    return FEATURE_NONE;
}

static bool is_extension(Feature feature) { return rows[feature].name[0] == 'c'; }

Feature feature_extension(Feature feature) {
    if (feature == FEATURE_SUBGROUPS) return FEATURE_KHR_SUBGROUPS;
    return is_extension(feature) ? feature : rows[feature].needs[0];
}

void features_offer(Context *cx, Feature feature, bool on) {
    bool *offered = cx->config->offered;
    offered[feature] = on;
    if (on) {
        // Implications form short chains, which may end in a pair that imply each other.
        for (Feature previous = feature; rows[feature].needs[0];) {
            Feature implied = rows[feature].needs[0];
            if (implied == previous) break;
            offered[implied] = true;
            previous = feature;
            feature = implied;
        }
    } else if (feature == FEATURE_KHR_SUBGROUPS) {
        // The extension also promises forward progress, so the feature does not imply it.
        offered[FEATURE_SUBGROUPS] = false;
    }
}

static void offer_vendor_extension(Context *cx, const char *name, size_t length, bool on) {
    StringList *list = &cx->config->vendor_extensions;
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++)
        if (strncmp(list->items[i], name, length) != 0 || list->items[i][length])
            list->items[kept++] = list->items[i];
    list->count = kept;
    if (on) LIST_PUSH(cx, list, arena_string(&cx->arena, name, length));
}

static bool is_identifier(const char *text, size_t length) {
    static const char characters[] =
        "abcdefghijklmnopqrstuvwxyz_0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    return length && strspn(text, characters) == length && (text[0] < '0' || text[0] > '9');
}

static bool apply_item(Context *cx, const char *item, size_t length) {
    bool on = item[0] != '-';
    if (item[0] == '+' || item[0] == '-') item++, length--;
    if (!is_identifier(item, length)) return false;
    Feature feature = feature_named(item, length);
    if (feature) {
        features_offer(cx, feature, on);
    } else if (length == 3 && memcmp(item, "all", 3) == 0) {
        memset(cx->config->offered, on, sizeof cx->config->offered);
        if (!on) cx->config->vendor_extensions.count = 0;
    } else {
        offer_vendor_extension(cx, item, length, on);
    }
    return true;
}

bool features_apply(Context *cx, const char *list) {
    while (*list) {
        size_t length = strcspn(list, ",");
        if (length && !apply_item(cx, list, length)) return false;
        list += length + (list[length] == ',');
    }
    return true;
}

static bool is_core(const Config *config, Feature feature) {
    if (feature == FEATURE_NONE) return true;
    if (feature == FEATURE_INT64) return !config->embedded_profile || config->address_bits == 64;
    if (config->targets_ptx && (feature == FEATURE_PIPES || feature == FEATURE_DEVICE_ENQUEUE))
        return false;
    unsigned core = rows[feature].core_version;
    if (core == CL_2_0) return config->language_version == CL_2_0;
    return core && config->language_version >= core;
}

void features_resolve(Context *cx) {
    Config *config = cx->config;
    bool *enabled = config->enabled;
    for (Feature feature = 0; feature < FEATURE_COUNT; feature++)
        enabled[feature] =
            is_core(config, feature) ||
            (config->offered[feature] && config->language_version >= rows[feature].first_version);
    if (!config->embedded_profile) enabled[FEATURE_CLES_KHR_INT64] = false;
    for (bool changed = true; changed;) {
        changed = false;
        for (Feature feature = 1; feature < FEATURE_COUNT; feature++) {
            const uint8_t *needs = rows[feature].needs;
            if (enabled[feature] && !(enabled[needs[0]] && enabled[needs[1]] && enabled[needs[2]]))
                enabled[feature] = false, changed = true;
        }
    }
}

bool feature_macro_defined(const Context *cx, Feature feature) {
    return feature != FEATURE_NONE && has_feature(cx, feature);
}

static uint8_t *requirement_slot(Requirement *requirement, unsigned index) {
    if (index >= 2) return &requirement->more_features[index - 2];
    return index ? &requirement->second_feature : &requirement->feature;
}

void requirement_add(Requirement *requirement, Feature feature) {
    if (feature == FEATURE_NONE) return;
    for (unsigned i = 0; i < REQUIREMENT_SLOTS; i++) {
        uint8_t *slot = requirement_slot(requirement, i);
        if (*slot && *slot != feature) continue;
        *slot = (uint8_t)feature;
        return;
    }
    assert(!"a requirement has too many features");
}

bool requirement_met(const Context *cx, Requirement requirement) {
    bool met = cx->config->language_version >= requirement.version;
    for (unsigned i = 0; i < REQUIREMENT_SLOTS; i++)
        met &= has_feature(cx, *requirement_slot(&requirement, i));
    return met;
}

// What stands between the configuration and a requirement.
typedef struct {
    unsigned version;
    const char *names;    // for the reader, or NULL
    const char *switches; // for -cl-ext, or NULL
    bool seen[FEATURE_COUNT];
} Shortfall;

static const char *join(Context *cx, const char *list, const char *separator, const char *item) {
    return list ? arena_format(&cx->arena, "%s%s%s", list, separator, item) : item;
}

static void find_switches(Context *cx, Shortfall *shortfall, Feature feature, bool implied) {
    if (has_feature(cx, feature) || shortfall->seen[feature]) return;
    shortfall->seen[feature] = true;
    const FeatureRow *row = &rows[feature];
    shortfall->version = MAX(shortfall->version, row->first_version);
    const bool *offered = cx->config->offered;
    bool switched = !is_core(cx->config, feature) &&
                    (!offered[feature] || (row->needs[0] && !offered[row->needs[0]]));
    if (switched && !implied) shortfall->switches = join(cx, shortfall->switches, ",+", row->name);
    for (size_t i = 0; i < COUNT_OF(row->needs); i++)
        find_switches(cx, shortfall, row->needs[i], i == 0 && switched);
}

static const char *describe(Context *cx, Feature feature) {
    const char *name = rows[feature].name;
    if (is_extension(feature)) return arena_format(&cx->arena, "the extension %s", name);
    Feature extension = feature_extension(feature);
    if (!extension) return arena_format(&cx->arena, "the feature %s", name);
    return arena_format(&cx->arena, "the feature %s (%s)", name, rows[extension].name);
}

const char *requirement_explain(Context *cx, Requirement requirement) {
    Shortfall shortfall = {.version = requirement.version};
    for (unsigned i = 0; i < REQUIREMENT_SLOTS; i++) {
        Feature feature = *requirement_slot(&requirement, i);
        if (has_feature(cx, feature)) continue;
        if (cx->config->is_beyond_target[feature])
            return ARENA_JOIN(&cx->arena, describe(cx, feature), ", which this target lacks");
        shortfall.names = join(cx, shortfall.names, " and ", describe(cx, feature));
        find_switches(cx, &shortfall, feature, false);
    }
    const char *needs = shortfall.names, *options = NULL;
    if (cx->config->language_version < shortfall.version) {
        unsigned major = shortfall.version / 100, minor = shortfall.version / 10 % 10;
        needs = arena_format(&cx->arena, "OpenCL C %u.%u or later%s%s", major, minor,
                             needs ? " with " : "", needs ? needs : "");
        options = arena_format(&cx->arena, "-cl-std=CL%u.%u", major, minor);
    }
    // An application cannot give -cl-ext.
    if (shortfall.switches && cx->config->requires_definitions)
        return ARENA_JOIN(&cx->arena, needs, ", which the device lacks");
    if (shortfall.switches)
        options =
            join(cx, options, " ", arena_format(&cx->arena, "-cl-ext=+%s", shortfall.switches));
    return ARENA_JOIN(&cx->arena, needs, "; use ", options ? options : "another device");
}

// The optional parts of OpenCL C: features and extensions, which are handled alike.
#ifndef OCLCC_SUPPORT_FEATURES_H
#define OCLCC_SUPPORT_FEATURES_H

#include "support/base.h"

typedef enum {
    FEATURE_NONE, // always on
#define FEATURE(id, ...) FEATURE_##id,
#include "support/features.def"
    FEATURE_COUNT
} Feature;

// What a construct needs: a language version (0 for any) and up to two features.
typedef struct {
    uint16_t version;
    uint8_t feature, second_feature;
} Requirement;

const char *feature_name(Feature feature);
Feature feature_named(const char *name, size_t length); // FEATURE_NONE if unknown

// Computes config.enabled from config.offered, the language version and the dependencies.
void features_resolve(Context *cx);

#define has_feature(cx, feature) ((cx)->config.enabled[feature])

bool requirement_met(const Context *cx, Requirement requirement);
// Unless it is met, reports that `what` needs it, with the option that turns it on.
bool require(Context *cx, Loc loc, Requirement requirement, const char *what);

#endif

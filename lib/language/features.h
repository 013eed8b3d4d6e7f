// The optional parts of OpenCL C: features and extensions, which are handled alike.
#ifndef OCLCC_LANGUAGE_FEATURES_H
#define OCLCC_LANGUAGE_FEATURES_H

#include "support/base.h"

typedef enum {
    FEATURE_NONE, // always on
#define FEATURE(id, ...) FEATURE_##id,
#include "language/features.def"
    FEATURE_COUNT
} Feature;

// What a construct needs: a language version (0 for any) and up to six features.
typedef struct {
    uint16_t version;
    uint8_t feature, second_feature;
    uint8_t more_features[4];
} Requirement;

const char *feature_name(Feature feature);
Feature feature_named(const char *name, size_t length); // FEATURE_NONE if unknown
// The extension that brings `feature`, which may be itself; FEATURE_NONE if there is none.
Feature feature_extension(Feature feature);

// Changes config.offered, keeping the two names of one thing, such as cl_khr_fp64 and
// __opencl_c_fp64, in step.
void features_offer(Context *cx, Feature feature, bool on);

// Applies the text of -cl-ext, such as "-all,+cl_khr_fp64"; a missing sign means "+". Unknown names
// enter or leave config.vendor_extensions. Returns false at an item that is not a name.
bool features_apply(Context *cx, const char *list);

// Computes config.enabled from config.offered, the language version and the dependencies.
void features_resolve(Context *cx);

#define has_feature(cx, feature) ((cx)->config->enabled[feature])

// Whether feature_name(feature) is a predefined macro. Its value is then 1.
bool feature_macro_defined(const Context *cx, Feature feature);

void requirement_add(Requirement *requirement, Feature feature);
bool requirement_met(const Context *cx, Requirement requirement);
// What an unmet requirement lacks, with the option that turns it on.
const char *requirement_explain(Context *cx, Requirement requirement);

#endif

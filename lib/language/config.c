#include "language/config.h"

void config_start(Context *cx) {
    Config *config = cx->config = arena_allocate(&cx->arena, sizeof *config);
    *config = (Config){
        .language_version = CL_1_2,
        .address_bits = 64,
        .compute_capability = 70,
        .build_time = -1,
        .spirv_max_version = 0x00010400,
    };
    memset(config->offered, true, sizeof config->offered);
}

// '+', '-', or 0 if nothing matches.
static char spirv_extension_sign(const Config *config, const char *name) {
    for (size_t i = config->spirv_extensions.count; i-- > 0;) {
        const char *choice = config->spirv_extensions.items[i];
        if (!strcmp(choice + 1, name) || !strcmp(choice + 1, "all")) return choice[0];
    }
    return 0;
}

bool config_allows_spirv_extension(const Config *config, const char *name) {
    return spirv_extension_sign(config, name) != '-';
}

bool config_names_spirv_extension(const Config *config, const char *name) {
    return spirv_extension_sign(config, name) == '+';
}

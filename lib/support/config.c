#include "support/config.h"

void config_init(Config *config) {
    *config = (Config){
        .language_version = CL_1_2,
        .address_bits = 64,
        .build_time = -1,
        .spirv_max_version = 0x00010400,
    };
    memset(config->offered, true, sizeof config->offered);
}

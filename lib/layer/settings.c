#include "layer/settings.h"

#include "system/path.h"
#include "system/program.h"
#include "system/shared.h"

#include <stdio.h>

enum { DEFAULT_CACHE_MEBIBYTES = 1024 };

Settings layer_settings;

const char *layer_user_options(void) { return system_variable("OCLCC_OPTIONS"); }

bool layer_logging_is_on(void) {
    const char *setting = system_variable("OCLCC_LOG");
    return *setting && strcmp(setting, "0") != 0;
}

// The path is made absolute now, because some applications change their directory to build.
static void find_cache_folder(char folder[SYSTEM_PATH_CAPACITY]) {
    const char *setting = system_variable("OCLCC_CACHE");
    char caches[SYSTEM_PATH_CAPACITY];
    bool is_found;
    if (!*setting || strcmp(setting, "1") == 0)
        is_found =
            system_cache_folder(caches) == 0 &&
            snprintf(folder, sizeof caches, "%s/oclcc/binaries", caches) < SYSTEM_PATH_CAPACITY;
    else
        is_found = strcmp(setting, "0") != 0 && system_absolute_path(setting, folder) == 0;
    if (!is_found) *folder = '\0';
}

static uint64_t find_cache_size(void) {
    const char *setting = system_variable("OCLCC_CACHE_SIZE");
    char *end;
    unsigned long long mebibytes = strtoull(setting, &end, 10);
    if (*setting && !*end && mebibytes <= UINT32_MAX) return mebibytes << 20;
    if (*setting)
        fprintf(stderr, "oclcc: warning: OCLCC_CACHE_SIZE is '%s', not a number of MiB\n", setting);
    return (uint64_t)DEFAULT_CACHE_MEBIBYTES << 20;
}

static unsigned find_sanitizers(void) {
    if (!*layer_user_options()) return 0;
    oclcc_compiler *compiler = oclcc_compiler_create(NULL);
    oclcc_job *job = oclcc_job_create(compiler);
    oclcc_job_add_options(job, layer_user_options());
    oclcc_result *result;
    oclcc_check_options(job, &result);
    unsigned sanitizers = oclcc_result_sanitizers(result);
    oclcc_result_destroy(result);
    oclcc_job_destroy(job);
    oclcc_compiler_destroy(compiler);
    return sanitizers;
}

void layer_read_settings(void) {
    Settings *settings = &layer_settings;
    settings->session = system_shared_open(system_variable(SESSION_VARIABLE), sizeof(Session));
    settings->sanitizers = find_sanitizers();
    settings->watches_launches = settings->session || settings->sanitizers;
    settings->extends_devices =
        strcmp(system_variable("OCLCC_EXTENSIONS"), "0") != 0 && !only_checks_sources();
    find_cache_folder(settings->cache_folder);
    settings->cache_size = find_cache_size();
    TALLY(loads, 1);
}

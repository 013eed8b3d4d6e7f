#include "layer/settings.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

enum { DEFAULT_CACHE_MEBIBYTES = 1024 };

Settings layer_settings;

// Empty if it is not set.
static const char *variable(const char *name) {
    const char *value = secure_getenv(name);
    return value ? value : "";
}

const char *layer_user_options(void) { return variable("OCLCC_OPTIONS"); }

bool layer_logging_is_on(void) {
    const char *setting = variable("OCLCC_LOG");
    return *setting && strcmp(setting, "0") != 0;
}

// It is never unmapped, because the driver may still be copying into it.
static Session *map_session(void) {
    int file = open(variable(SESSION_VARIABLE), O_RDWR | O_CLOEXEC);
    if (file < 0) return NULL;
    struct stat status;
    void *memory = MAP_FAILED;
    if (fstat(file, &status) == 0 && status.st_size == sizeof(Session))
        memory = mmap(NULL, sizeof(Session), PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    close(file);
    return memory == MAP_FAILED ? NULL : memory;
}

// The path is made absolute now, because some applications change their directory to build.
static void find_cache_folder(char folder[PATH_MAX]) {
    const char *setting = variable("OCLCC_CACHE"), *caches = variable("XDG_CACHE_HOME"),
               *home = variable("HOME");
    char current[PATH_MAX];
    int length = 0;
    if (!*setting || strcmp(setting, "1") == 0) {
        if (*caches == '/')
            length = snprintf(folder, PATH_MAX, "%s/oclcc/binaries", caches);
        else if (*home == '/')
            length = snprintf(folder, PATH_MAX, "%s/.cache/oclcc/binaries", home);
    } else if (*setting == '/') {
        length = snprintf(folder, PATH_MAX, "%s", setting);
    } else if (strcmp(setting, "0") != 0 && getcwd(current, sizeof current)) {
        length = snprintf(folder, PATH_MAX, "%s/%s", current, setting);
    }
    if (length <= 0 || length >= PATH_MAX) *folder = '\0';
}

static uint64_t find_cache_size(void) {
    const char *setting = variable("OCLCC_CACHE_SIZE");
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
    settings->session = map_session();
    settings->sanitizers = find_sanitizers();
    settings->watches_launches = settings->session || settings->sanitizers;
    settings->extends_devices =
        strcmp(variable("OCLCC_EXTENSIONS"), "0") != 0 && !only_checks_sources();
    find_cache_folder(settings->cache_folder);
    settings->cache_size = find_cache_size();
    TALLY(loads, 1);
}

#include <oclcc/oclcc.h>

unsigned oclcc_version(void) { return OCLCC_VERSION; }

#define SPELL(major, minor, patch) #major "." #minor "." #patch
#define SPELL_VERSION(...) SPELL(__VA_ARGS__)

const char *oclcc_version_string(void) {
    return SPELL_VERSION(OCLCC_VERSION_MAJOR, OCLCC_VERSION_MINOR, OCLCC_VERSION_PATCH);
}

const char *oclcc_status_string(oclcc_status status) {
    switch (status) {
    case OCLCC_SUCCESS: return "success";
    case OCLCC_COMPILE_FAILED: return "compilation failed";
    case OCLCC_LINK_FAILED: return "linking failed";
    case OCLCC_INVALID_OPTIONS: return "invalid options";
    case OCLCC_INVALID_BINARY: return "invalid binary";
    case OCLCC_INVALID_ARGUMENT: return "invalid argument";
    case OCLCC_OUT_OF_MEMORY: return "out of memory";
    case OCLCC_TOOL_FAILED: return "a plug-in or a program failed";
    }
    return "unknown status";
}

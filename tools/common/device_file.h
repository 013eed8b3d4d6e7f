// A device's profile as lines of KEY=VALUE, which oclcc-device and the OpenCL conformance tests
// write. docs/devices.md describes them. Nothing here exits on a bad file.
#ifndef OCLCC_TOOLS_DEVICE_FILE_H
#define OCLCC_TOOLS_DEVICE_FILE_H

#include <oclcc/oclcc.h>

typedef enum {
    DEVICE_NAME,
    DEVICE_VERSION,
    DEVICE_PROFILE,
    DEVICE_ADDRESS_BITS,
    DEVICE_IMAGE_SUPPORT,
    DEVICE_IL_VERSION,
    DEVICE_COMPUTE_CAPABILITY,
    DEVICE_LANGUAGE_VERSIONS,
    DEVICE_EXTENSIONS,
    DEVICE_FEATURES,
    DEVICE_SPIRV_EXTENSION_NAMES,
    DEVICE_KEY_COUNT,
} DeviceKey;

const char *device_key_name(DeviceKey key);

typedef struct {
    const char *values[DEVICE_KEY_COUNT]; // NULL where there is no line
    unsigned lines[DEVICE_KEY_COUNT];
} DeviceFile;

// Adds the keys that `file` lacks so far, and cuts `text` into their values. Returns the number of
// the first line that is no KEY=VALUE, or 0.
unsigned device_file_parse(DeviceFile *file, char *text);
unsigned device_file_spirv_version(const DeviceFile *file); // 140 for 1.4; 0 if it names none
// Sets `flags` and what the file states, and leaves the rest as it is. Returns the key of a bad
// value, or else DEVICE_KEY_COUNT.
DeviceKey device_file_apply(const DeviceFile *file, oclcc_compiler *compiler, unsigned flags);

typedef char DeviceProblem[1024];

// These give the compiler all of a profile, so that it offers nothing that the device is not known
// to have. On failure they return false and explain it.

// For --device-file. It cuts `text` up.
bool device_from_text(oclcc_compiler *compiler, unsigned flags, const char *path, char *text,
                      DeviceProblem problem);
// For --device. It runs the oclcc-device beside this program.
bool device_from_driver(oclcc_compiler *compiler, unsigned flags, const char *name,
                        DeviceProblem problem);

// If set, it names the program to run instead.
#define DEVICE_PROGRAM_VARIABLE "OCLCC_DEVICE_PROGRAM"
#define DEVICE_PROGRAM "oclcc-device"

#endif

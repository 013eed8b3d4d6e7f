// --embed-host: what a host program needs to call the kernels. docs/host.md describes it.
#ifndef OCLCC_TOOLS_HOST_H
#define OCLCC_TOOLS_HOST_H

#include "names.h"

#include <stdio.h>

typedef struct {
    FILE *out;
    const char *prefix;
    const oclcc_result *result;
    Scope names;               // all that the header declares
    Scope structs;             // the oclcc_struct behind each struct's name
    const char **struct_names; // by index; NULL until it is written
} Host;

void print_host_interface(FILE *out, const char *prefix, const oclcc_result *result);

// A type as the host declares it: `name` comes before the identifier and `dimensions` after it.
typedef struct {
    const char *name; // NULL if the host has no such type
    const char *dimensions;
    uint64_t alignment; // the most that a host's compiler may give it
} HostType;

// The host's form of a plain_type other than a struct. `pointer_size` is the device's.
HostType host_basic_type(const char *plain_type, uint64_t pointer_size);
bool host_is_struct(const char *plain_type);

// Writes the struct and those inside it unless that is done, and returns its name; or NULL if it is
// empty. `fallback` names one that the source leaves unnamed.
const char *host_define_struct(Host *host, const oclcc_struct *structure, const char *fallback);
// Its tag or typedef in the source, or NULL.
const char *host_source_name(const oclcc_struct *structure);

#endif

// What the files of the loader share. The library is one unit that grows in rounds: a round gathers
// the text of what is newly needed, and parses it after the text of the earlier rounds.
#ifndef OCLCC_DEVICE_LIBRARY_H
#define OCLCC_DEVICE_LIBRARY_H

#include "codegen/codegen.h"
#include "device/device.h"
#include "device/pieces.h"

// The parts of a Context that the program and the library do not share.
typedef struct {
    IdentTable idents;
    struct Config *config;
    struct Sources *sources;
    struct Diagnostics *diagnostics;
    unsigned error_count;
} DeviceWorld;

typedef struct DeviceLibrary {
    Context *cx;
    IrModule *module;
    DevicePieces pieces;
    Buffer text;     // of the coming round
    Table instances; // the names of the built-ins' bodies that have been written, as Idents

    // These are made in the first round.
    DeviceWorld world;
    Unit unit;
    Builtins *builtins;
    Codegen *codegen;
} DeviceLibrary;

// library.c
DeviceLibrary *device_library(IrModule *module);
// Compiles the text so far, if there is any, and gives the function with this name.
IrFunction *device_compile(DeviceLibrary *library, const char *name);

// text.c. These add to the text only what it has never had.
void device_write_helper(DeviceLibrary *library, const char *name);
// Gives the name of the function that stands for the overload, or NULL if it has no body.
const char *device_write_body(DeviceLibrary *library, const BuiltinOverload *overload,
                              unsigned liberties);

#endif

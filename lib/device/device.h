// The device library: functions that are written in OpenCL C, in this folder's .cl files, and
// compiled into a module when it first needs them. docs/device-library.md says how to write one.
//
// They are compiled as OpenCL C 3.0 with every feature, whatever the program's options and names.
// They have internal linkage and no locations. Ask for them before the optimiser runs.
#ifndef OCLCC_DEVICE_DEVICE_H
#define OCLCC_DEVICE_DEVICE_H

#include "ir/ir.h"

// The function that the piece "//@ helper NAME" defines. The first call adds it, and all that it
// uses, to the end of the module's functions and globals.
IrFunction *device_function(IrModule *module, const char *name);

// Makes each call of a built-in that has a body a call of that body, in the bodies too.
void device_replace_builtins(IrModule *module);

// Whether the function came from the library.
bool device_owns(const IrFunction *function);

#endif

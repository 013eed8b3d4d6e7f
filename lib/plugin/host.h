// The library's side of a call into a plug-in.
#ifndef OCLCC_PLUGIN_HOST_H
#define OCLCC_PLUGIN_HOST_H

#include "plugin/interface.h"

typedef struct {
    PluginHost table;
    Context *cx;
    Buffer *output;
    size_t output_start;
    ArenaMark scratch;
    struct Builtins *builtins; // the caller's to set, if a unit is emitted
    jmp_buf caller;
    UnwindReason postponed; // or 0
} PluginCall;

// Between these two, call the library only through host->table, which catches every unwind.
void plugin_call_begin(PluginCall *host, Context *cx, Buffer *output);
// Resumes a postponed unwind. After an error, returns false with the output as it was.
bool plugin_call_end(PluginCall *host);

#endif

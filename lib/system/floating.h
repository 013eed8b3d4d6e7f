// The thread's floating-point environment: its rounding mode, traps, flags and flushing to zero.
#ifndef OCLCC_SYSTEM_FLOATING_H
#define OCLCC_SYSTEM_FLOATING_H

#include <fenv.h>

typedef fenv_t SystemFloating;

// Saves the caller's environment, and sets the default one.
static inline void system_floating_enter(SystemFloating *caller) {
    fegetenv(caller);
    fesetenv(FE_DFL_ENV);
}

static inline void system_floating_leave(const SystemFloating *caller) { fesetenv(caller); }

#endif

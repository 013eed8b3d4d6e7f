#include "system/lock.h"

#include "system/windows/wide.h"

_Static_assert(sizeof(SystemLock) == sizeof(SRWLOCK) && sizeof(SystemOnce) == sizeof(INIT_ONCE),
               "they stand for these");

void system_lock(SystemLock *lock) { AcquireSRWLockExclusive((SRWLOCK *)lock); }

void system_unlock(SystemLock *lock) { ReleaseSRWLockExclusive((SRWLOCK *)lock); }

void system_lock_stream(FILE *stream) { _lock_file(stream); }

void system_unlock_stream(FILE *stream) { _unlock_file(stream); }

void system_once(SystemOnce *once, void (*action)(void)) {
    BOOL is_first;
    if (!InitOnceBeginInitialize((INIT_ONCE *)once, 0, &is_first, NULL) || !is_first) return;
    action();
    InitOnceComplete((INIT_ONCE *)once, 0, NULL);
}

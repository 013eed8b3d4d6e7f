// In glibc and in musl, the initializers of both types are all zeros.
#include "system/lock.h"

void system_lock(SystemLock *lock) { pthread_mutex_lock(lock); }

void system_unlock(SystemLock *lock) { pthread_mutex_unlock(lock); }

void system_lock_stream(FILE *stream) { flockfile(stream); }

void system_unlock_stream(FILE *stream) { funlockfile(stream); }

void system_once(SystemOnce *once, void (*action)(void)) { pthread_once(once, action); }

// Locks between threads. A zeroed one is ready, and none needs to be destroyed.
#ifndef OCLCC_SYSTEM_LOCK_H
#define OCLCC_SYSTEM_LOCK_H

#include <stdio.h>

#ifdef _WIN32
typedef struct {
    void *state;
} SystemLock, SystemOnce;
#else
#include <pthread.h>
typedef pthread_mutex_t SystemLock;
typedef pthread_once_t SystemOnce;
#endif

void system_lock(SystemLock *lock); // not one that this thread holds
void system_unlock(SystemLock *lock);

// Keeps other threads from writing to the stream meanwhile.
void system_lock_stream(FILE *stream);
void system_unlock_stream(FILE *stream);

// Only the first call runs `action`; the others wait for it.
void system_once(SystemOnce *once, void (*action)(void));

#endif

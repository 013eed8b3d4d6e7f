#include "system/folder.h"

#include "system/path.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_LINKS = 40 };

static int describe(const struct stat *file, SystemStatus *status) {
    *status = (SystemStatus){
        .is_regular = S_ISREG(file->st_mode),
        .is_folder = S_ISDIR(file->st_mode),
        .size = (uint64_t)file->st_size,
        .modified = (uint64_t)file->st_mtim.tv_sec * 1000000000 + (uint64_t)file->st_mtim.tv_nsec,
        .volume = file->st_dev,
        .number = file->st_ino,
    };
    return 0;
}

int system_status(const char *path, SystemStatus *status) {
    struct stat file;
    return stat(path, &file) ? errno : describe(&file, status);
}

int system_open_status(int descriptor, SystemStatus *status) {
    struct stat file;
    return fstat(descriptor, &file) ? errno : describe(&file, status);
}

int system_list(const char *folder, SystemVisit *visit, void *user) {
    DIR *entries = opendir(folder);
    if (!entries) return errno;
    for (const struct dirent *entry; (entry = readdir(entries));)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            visit(user, entry->d_name);
    closedir(entries);
    return 0;
}

int system_make_folder(const char *path, bool is_private) {
    if (mkdir(path, is_private ? 0700 : 0777) == 0) return 0;
    if (errno != EEXIST) return errno;
    struct stat file;
    return stat(path, &file) ? errno : S_ISDIR(file.st_mode) ? 0 : ENOTDIR;
}

int system_check_writable(const char *path) { return access(path, W_OK) ? errno : 0; }

// A link in /proc, to which /dev/stdout leads, stands for an open file whatever its text says.
static bool is_in_proc(const struct stat *file) {
    struct stat proc;
    return lstat("/proc/self", &proc) == 0 && proc.st_dev == file->st_dev;
}

bool system_file_to_replace(const char *path, char target[SYSTEM_PATH_CAPACITY]) {
    if (snprintf(target, SYSTEM_PATH_CAPACITY, "%s", path) >= SYSTEM_PATH_CAPACITY) return false;
    for (int links = 0; links < MOST_LINKS; links++) {
        struct stat file;
        if (lstat(target, &file) || S_ISREG(file.st_mode)) return true;
        char text[SYSTEM_PATH_CAPACITY];
        ssize_t length = is_in_proc(&file) ? -1 : readlink(target, text, sizeof text);
        if (length <= 0) return false;
        size_t kept = text[0] == '/' ? 0 : (size_t)(system_path_name(target) - target);
        if (kept + (size_t)length >= SYSTEM_PATH_CAPACITY) return false;
        memcpy(target + kept, text, (size_t)length);
        target[kept + (size_t)length] = '\0';
    }
    return false;
}

int system_replace(const char *path, const char *target) {
    return rename(path, target) ? errno : 0;
}

int system_remove(const char *path) { return unlink(path) ? errno : 0; }

#include "support/files.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "support/diag.h"
#include "support/text.h"

/* Far above any real input. It stops a device that never ends from taking all memory. */
enum { MAX_FILE_MIB = 256 };

ks_status ks_fail_io(ks_diag *diag, const char *path, const char *action)
{
    return ks_fail(diag, KS_ERR_IO, (ks_loc){.file = path}, "cannot %s: %s", action,
                   strerror(errno));
}

ks_status ks_blame(const char *path, ks_status status, ks_diag *diag)
{
    if (status != KS_OK && !diag->file[0])
        snprintf(diag->file, sizeof diag->file, "%s", path);
    return status;
}

static ks_status read_stream(FILE *stream, const char *path, ks_text *text, ks_diag *diag)
{
    char chunk[16384];
    for (size_t got = sizeof chunk; got == sizeof chunk && text->status == KS_OK;) {
        got = fread(chunk, 1, sizeof chunk, stream);
        if (ferror(stream))
            return ks_fail_io(diag, path, "read it");
        ks_text_add(text, chunk, got);
        if (text->length > (size_t)MAX_FILE_MIB << 20)
            return ks_fail(diag, KS_ERR_IO, (ks_loc){.file = path},
                           "it is larger than the %d MiB that an input can have", MAX_FILE_MIB);
    }
    return text->status;
}

ks_status ks_file_read(const char *path, ks_arena *arena, ks_file *file, ks_diag *diag)
{
    FILE *stream = fopen(path, "rb");
    if (!stream)
        return ks_fail_io(diag, path, "read it");
    ks_text text = {.arena = arena};
    const ks_status status = read_stream(stream, path, &text, diag);
    fclose(stream);
    *file = (ks_file){path, ks_text_string(&text), text.length};
    return status;
}

static ks_status read_names(DIR *stream, ks_arena *arena, ks_names *names)
{
    for (const struct dirent *entry; (entry = readdir(stream));) {
        if (entry->d_name[0] == '.')
            continue;
        const char *name = ks_arena_strndup(arena, entry->d_name, strlen(entry->d_name));
        if (!name)
            return KS_ERR_MEMORY;
        KS_PUSH(arena, *names, name);
    }
    return KS_OK;
}

static int by_bytes(const void *left, const void *right)
{
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

ks_status ks_folder_list(const char *folder, ks_arena *arena, ks_names *names, ks_diag *diag)
{
    *names = (ks_names){0};
    DIR *stream = opendir(folder);
    if (!stream)
        return ks_fail_io(diag, folder, "read this folder");
    const ks_status status = read_names(stream, arena, names);
    closedir(stream);
    if (names->count)
        qsort(names->items, names->count, sizeof names->items[0], by_bytes);
    return status;
}

ks_status ks_path_join(const char *folder, const char *stem, const char *suffix, ks_arena *arena,
                       const char **path)
{
    const bool needs_slash = *folder && folder[strlen(folder) - 1] != '/';
    ks_text text = {.arena = arena};
    ks_text_printf(&text, "%s%s%s%s", folder, needs_slash ? "/" : "", stem, suffix);
    *path = ks_text_string(&text);
    return text.status;
}

ks_status ks_path_beside(const char *file, const char *path, ks_arena *arena, const char **result)
{
    const char *slash = strrchr(file, '/');
    ks_text text = {.arena = arena};
    if (slash && path[0] != '/')
        ks_text_add(&text, file, (size_t)(slash + 1 - file));
    ks_text_puts(&text, path);
    *result = ks_text_string(&text);
    return text.status;
}

bool ks_same_file(const char *path, const char *other)
{
    struct stat a;
    struct stat b;
    return stat(path, &a) == 0 && stat(other, &b) == 0 && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
}

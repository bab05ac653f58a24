#include "support/staging.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/diag.h"

static ks_status create_folders(ks_staging *staging, ks_diag *diag)
{
    const char *folder = staging->folder;
    for (size_t length = 0; folder[length];) {
        length += strspn(folder + length, "/");
        length += strcspn(folder + length, "/");
        const char *prefix = ks_arena_strndup(staging->arena, folder, length);
        if (!prefix)
            return KS_ERR_MEMORY;
        if (mkdir(prefix, 0777) == 0)
            KS_PUSH(staging->arena, staging->created, prefix);
        else if (errno != EEXIST)
            return ks_fail_io(diag, prefix, "create this folder");
    }
    return KS_OK;
}

ks_status ks_staging_open(const char *folder, ks_arena *arena, ks_staging *staging, ks_diag *diag)
{
    *staging = (ks_staging){.arena = arena, .folder = folder};
    KS_TRY(create_folders(staging, diag));
    const char *pattern;
    KS_TRY(ks_path_join(folder, ".ksynth-", "XXXXXX", arena, &pattern));
    char *hidden = ks_arena_strndup(arena, pattern, strlen(pattern));
    if (!hidden)
        return KS_ERR_MEMORY;
    staging->hidden = mkdtemp(hidden);
    return staging->hidden ? KS_OK : ks_fail_io(diag, folder, "write in this folder");
}

ks_status ks_staging_write(const ks_staging *staging, const char *stem, const char *suffix,
                           const void *bytes, size_t size, ks_diag *diag)
{
    const char *draft;
    const char *final;
    KS_TRY(ks_path_join(staging->hidden, stem, suffix, staging->arena, &draft));
    KS_TRY(ks_path_join(staging->folder, stem, suffix, staging->arena, &final));

    /* The one reason for a rename to fail that can be foreseen, while nothing has moved yet. */
    struct stat existing;
    if (lstat(final, &existing) == 0 && S_ISDIR(existing.st_mode))
        return ks_fail(diag, KS_ERR_IO, (ks_loc){.file = final}, "cannot write it: it is a folder");

    FILE *stream = fopen(draft, "wb");
    if (!stream)
        return ks_fail_io(diag, final, "write it");
    const bool is_written = fwrite(bytes, 1, size, stream) == size;
    return fclose(stream) == 0 && is_written ? KS_OK : ks_fail_io(diag, final, "write it");
}

static ks_status move_into_place(const ks_staging *staging, const char *name, ks_diag *diag)
{
    const char *draft;
    const char *final;
    KS_TRY(ks_path_join(staging->hidden, name, "", staging->arena, &draft));
    KS_TRY(ks_path_join(staging->folder, name, "", staging->arena, &final));
    return rename(draft, final) == 0 ? KS_OK : ks_fail_io(diag, final, "write it");
}

ks_status ks_staging_commit(ks_staging *staging, const char *index, ks_diag *diag)
{
    ks_names names;
    KS_TRY(ks_folder_list(staging->hidden, staging->arena, &names, diag));
    staging->created.count = 0;
    for (size_t i = 0; i < names.count; i++) {
        if (!index || strcmp(names.items[i], index) != 0)
            KS_TRY(move_into_place(staging, names.items[i], diag));
    }
    return index ? move_into_place(staging, index, diag) : KS_OK;
}

static ks_status remove_drafts(const ks_staging *staging)
{
    ks_diag ignored;
    ks_names names;
    KS_TRY(ks_folder_list(staging->hidden, staging->arena, &names, &ignored));
    for (size_t i = 0; i < names.count; i++) {
        const char *draft;
        KS_TRY(ks_path_join(staging->hidden, names.items[i], "", staging->arena, &draft));
        unlink(draft);
    }
    return KS_OK;
}

void ks_staging_close(ks_staging *staging)
{
    if (staging->hidden && remove_drafts(staging) == KS_OK)
        rmdir(staging->hidden);
    while (staging->created.count > 0)
        rmdir(staging->created.items[--staging->created.count]);
    staging->hidden = NULL;
}

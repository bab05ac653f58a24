/* Output files that appear whole, and only if the command succeeds. They are written to a hidden
 * folder beside their final place, by any process, and then renamed. */
#ifndef KS_SUPPORT_STAGING_H
#define KS_SUPPORT_STAGING_H

#include "support/files.h"

typedef struct ks_staging {
    ks_arena *arena;
    const char *folder, *hidden;
    ks_names created; /* folders that did not exist before, the outermost first */
} ks_staging;

/* Creates `folder` and its parents. Call ks_staging_close afterwards, even if this fails. */
ks_status ks_staging_open(const char *folder, ks_arena *arena, ks_staging *staging, ks_diag *diag);

ks_status ks_staging_write(const ks_staging *staging, const char *stem, const char *suffix,
                           const void *bytes, size_t size, ks_diag *diag);

/* Moves every file into place. `index` names the one that refers to the others, and goes last; it
 * may be NULL. */
ks_status ks_staging_commit(ks_staging *staging, const char *index, ks_diag *diag);

/* Removes whatever was not committed, and the folders that were created for it. */
void ks_staging_close(ks_staging *staging);

#endif

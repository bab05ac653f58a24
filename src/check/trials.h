/* The trials that `check` runs. Their strides are 0 where they are packed. */
#ifndef KS_CHECK_TRIALS_H
#define KS_CHECK_TRIALS_H

#include "ksynth/trial.h"
#include "support/arena.h"

typedef KS_VEC(ks_trial) ks_trials;

/* What decides which sizes take which path through a kernel. */
typedef struct ks_trial_shape {
    uint64_t m, n, k; /* the tile */
    uint64_t slice;   /* the K of one matrix instruction */
    uint64_t lead;    /* iterations that it takes to enter the mainloop, less one */
    uint64_t period;  /* trips of the mainloop after which its LDS buffers repeat */
} ks_trial_shape;

/* Appends trials that reach every phase, path and edge of such a kernel. */
ks_status ks_add_default_trials(const ks_trial_shape *shape, ks_arena *arena, ks_trials *trials);

/* Appends a trial for each size. Every second one has a beta, so that a list tries both epilogues.
 */
ks_status ks_add_sized_trials(const ks_size *sizes, size_t count, ks_arena *arena,
                              ks_trials *trials);

/* MxNxK, or MxNxKxBATCH. */
typedef struct ks_size_text {
    char text[84];
} ks_size_text;

ks_size_text ks_size_name(const ks_size *size);

#endif

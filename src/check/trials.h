/* The trials that `check` runs when it is given no sizes. */
#ifndef KS_CHECK_TRIALS_H
#define KS_CHECK_TRIALS_H

#include "ksynth/trial.h"
#include "support/arena.h"

typedef KS_VEC(ks_trial) ks_trials;

/* Appends trials that reach every phase, path and edge of a kernel with this tile and prefetch.
 * Their strides are 0 where they are packed. */
ks_status ks_add_default_trials(const uint32_t tile[3], uint32_t prefetch, ks_arena *arena,
                                ks_trials *trials);

/* Appends a trial for each size. Every second one has a beta, so that a list tries both epilogues.
 */
ks_status ks_add_sized_trials(const ks_size *sizes, size_t count, ks_arena *arena,
                              ks_trials *trials);

#endif

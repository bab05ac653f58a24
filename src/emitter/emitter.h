#ifndef KS_EMITTER_EMITTER_H
#define KS_EMITTER_EMITTER_H

#include "ops/schedule.h"

typedef struct ks_emitted {
    const char *assembly;
    uint32_t vgprs; /* accumulators included */
    uint32_t sgprs, lds_bytes, waves_per_simd;
    /* For each op, and then for the epilogue, how many instructions of the kernel come before it.
     * Those before the first op are the prologue. */
    const uint32_t *first_instruction;
} ks_emitted;

/* Lowers a schedule as it stands, right or wrong: callers verify it first. */
ks_status ks_emit(const ks_schedule *schedule, ks_arena *arena, ks_emitted *emitted, ks_diag *diag);

#endif

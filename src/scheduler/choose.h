/* The search over MFMA orders, read distances and barriers, on timetables. */
#ifndef KS_SCHEDULER_CHOOSE_H
#define KS_SCHEDULER_CHOOSE_H

#include "ops/phases.h"

typedef struct ks_choice {
    int32_t cost; /* estimated cycles lost in each trip */
    const struct ks_candidate *candidate;
} ks_choice;

/* At least one, the most promising first. */
typedef KS_VEC(ks_choice) ks_shortlist;

ks_status ks_shortlist_trips(const ks_plan *plan, ks_arena *arena, ks_shortlist *shortlist);

/* The ops of the chosen trip, and a tail to go with it. */
ks_status ks_choice_pipeline(const ks_plan *plan, ks_choice choice, ks_arena *arena,
                             ks_pipeline *pipeline);

#endif

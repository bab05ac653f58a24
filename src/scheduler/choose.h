#ifndef KS_SCHEDULER_CHOOSE_H
#define KS_SCHEDULER_CHOOSE_H

#include "ops/phases.h"

/* Picks the MFMA order, the lead of the reads and the barriers that lose the fewest cycles within
 * the plan's registers. The plan's minimum always has room for some choice. */
ks_status ks_choose_pipeline(const ks_plan *plan, ks_arena *arena, ks_pipeline *pipeline);

#endif

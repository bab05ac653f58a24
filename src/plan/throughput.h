#ifndef KS_PLAN_THROUGHPUT_H
#define KS_PLAN_THROUGHPUT_H

#include "plan/plan.h"

/* Cycles that the busiest unit needs for one iteration of the workgroup, in any order of the ops:
 * the matrix pipe or the issue slots of a SIMD, the LDS, or the path from memory. */
int32_t ks_throughput_bound(const ks_plan *plan);

#endif

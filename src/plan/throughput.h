#ifndef KS_PLAN_THROUGHPUT_H
#define KS_PLAN_THROUGHPUT_H

#include "plan/plan.h"

/* Cycles that the busiest unit needs for one iteration of the workgroup, in any order of the ops:
 * the matrix pipe or the issue slots of a SIMD, the LDS, or the path from memory. */
int32_t ks_throughput_bound(const ks_plan *plan);

/* Cycles from a memory op to a Wait that it no longer stalls, in an iteration that runs at that
 * bound. Only so many loads can be in flight. Where that slows the iteration down whatever its
 * order, they take fewer of its planned cycles to land. */
int32_t ks_planned_latency(const ks_plan *plan, ks_counter counter);

#endif

#ifndef KS_PLAN_THROUGHPUT_H
#define KS_PLAN_THROUGHPUT_H

#include "plan/plan.h"

/* Cycles that the busiest unit needs for one iteration of the workgroup, in any order of the ops:
 * the matrix pipe or the issue slots of a SIMD, the LDS, or the path from memory. */
int32_t ks_throughput_bound(const ks_plan *plan);

/* The same, or what the limit on the bytes in flight makes of it. */
int32_t ks_expected_pace(const ks_plan *plan);

/* Cycles from a memory op to a Wait that it no longer stalls, in an iteration that runs at the
 * bound. Where the bytes in flight slow the iteration down whatever its order, loads take fewer of
 * its planned cycles to land. */
int32_t ks_planned_latency(const ks_plan *plan, ks_counter counter);

/* Cycles for which one read, or one load, of every wave holds its unit. */
int32_t ks_read_service(const ks_plan *plan, uint32_t stream);
int32_t ks_load_service(const ks_plan *plan, uint32_t stream);

/* What one load of every wave has in flight. */
int32_t ks_load_volume(const ks_plan *plan, uint32_t stream);

/* The cycles of all reads of an iteration. */
int32_t ks_lds_time(const ks_plan *plan);

#endif

/* Compares what a run left in D with the reference. */
#ifndef KS_CHECK_COMPARE_H
#define KS_CHECK_COMPARE_H

#include "check/reference.h"
#include "check/tensors.h"

/* KS_ERR_CHECK unless every element of the regions, which must not overlap, was written and is
 * right, and no other was written. Sets the outcome's `elements` and `digest` either way. */
ks_status ks_compare(const ks_problem *problem, const ks_tensors *tensors, const ks_region *regions,
                     size_t region_count, ks_arena *arena, ks_outcome *outcome, ks_diag *diag);

#endif

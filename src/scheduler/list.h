#ifndef KS_SCHEDULER_LIST_H
#define KS_SCHEDULER_LIST_H

#include "ops/graph.h"

/* Writes the graph's ops to `ordered` in their final order. MFMAs keep the order that they have,
 * and the other ops stay near their places among them. `stalls` gets the cycles that the block, or
 * a trip of a loop, is expected to take beyond its MFMAs. */
ks_status ks_list_schedule(const ks_schedule *schedule, const ks_graph *graph, ks_op *ordered,
                           int32_t *stalls, ks_arena *scratch, ks_diag *diag);

#endif

#ifndef KS_SCHEDULER_LIST_H
#define KS_SCHEDULER_LIST_H

#include "ops/graph.h"

/* Writes the graph's ops to `ordered` in the order that the list scheduler issues them. The MFMAs
 * keep their order, and the place that another op had among them is its earliest. */
ks_status ks_list_schedule(const ks_schedule *schedule, const ks_graph *graph, ks_op *ordered,
                           ks_arena *scratch, ks_diag *diag);

#endif

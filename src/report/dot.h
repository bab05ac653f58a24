#ifndef KS_REPORT_DOT_H
#define KS_REPORT_DOT_H

#include "ops/graph.h"

/* Draws the graphs of the blocks in `phase`, or of all for KS_PHASE_COUNT, with a cluster for each.
 * A node is named by its op's id. */
void ks_dot_write(const ks_schedule *schedule, const ks_graph *graphs, ks_phase phase,
                  ks_text *out);

#endif

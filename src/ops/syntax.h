/* One op as one line of text, in both directions. */
#ifndef KS_OPS_SYNTAX_H
#define KS_OPS_SYNTAX_H

#include "ops/schedule.h"

/* Appends the op, with no indent or newline. */
void ks_op_write(const ks_schedule *schedule, const ks_op *op, ks_text *out);

/* Reads `line`, which holds no comment and lies at `loc`. `schedule` gives the plan, and the
 * blocks that a branch may name. */
ks_status ks_op_parse(const ks_schedule *schedule, const char *line, ks_loc loc, ks_op *op,
                      ks_diag *diag);

#endif

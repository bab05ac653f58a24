#ifndef KS_SCHEDULER_SCHEDULER_H
#define KS_SCHEDULER_SCHEDULER_H

#include "ops/schedule.h"

/* Orders the ops of all five phases, assigns their registers and derives their waits. */
ks_status ks_schedule_kernel(const ks_plan *plan, ks_arena *arena, const ks_schedule **schedule,
                             ks_diag *diag);

/* Keeps the order of every op but the Waits. Gives operands new registers where theirs are taken,
 * adds the Waits that are missing, drops those that are not needed and recounts the rest. */
ks_status ks_rewait(const ks_schedule *edited, ks_arena *arena, const ks_schedule **schedule,
                    ks_diag *diag);

#endif

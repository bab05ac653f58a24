#ifndef KS_SCHEDULER_REASSIGN_H
#define KS_SCHEDULER_REASSIGN_H

#include "ops/schedule.h"

/* Makes the slots of an edited schedule right for its order. An op finds its operands by what they
 * are, not by the slots that it names, and a value keeps its slot unless that is taken. Fails with
 * KS_ERR_LIMIT if the order needs more than the plan has. */
ks_status ks_reassign_slots(ks_schedule *schedule, ks_arena *scratch, ks_diag *diag);

#endif

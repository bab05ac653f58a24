/* How many barriers a trip has, and where. Both calls need a table whose loads are collected, and
 * return the cost of the loads under the barriers that they found. */
#ifndef KS_SCHEDULER_BARRIERS_H
#define KS_SCHEDULER_BARRIERS_H

#include "scheduler/timetable.h"

/* Tries a few plain arrangements. One of them works whenever the reads do not wrap. */
int32_t ks_barriers_guess(ks_timetable *table, ks_syncs *syncs);

/* Moves one barrier at a time for as long as that helps. */
int32_t ks_barriers_refine(ks_timetable *table, ks_syncs *syncs);

#endif

#ifndef KS_SCHEDULER_SLOTS_H
#define KS_SCHEDULER_SLOTS_H

#include "scheduler/timetable.h"

/* Gives each fragment a slot from its read to its last use, the same in every iteration, and sets
 * the table's slot count. False if it finds no way with `max_slots`. */
bool ks_assign_slots(ks_timetable *table, uint32_t max_slots);

#endif

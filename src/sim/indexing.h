/* VGPR indexing: while it is on, M0 moves some of each vector ALU instruction's registers. */
#ifndef KS_SIM_INDEXING_H
#define KS_SIM_INDEXING_H

#include "sim/machine.h"

/* The fields of M0. The mode has a bit for each of three sources, then one for the destination. */
enum { KS_SIM_INDEX_MASK = 0xff, KS_SIM_INDEX_MODE_SHIFT = 12, KS_SIM_INDEX_FIELDS = 0xf0ff };

/* Replaces the instruction with a copy that names the registers it will really use, so that no
 * check has to know of indexing. Copies are made once, and live as long as the report. */
ks_status ks_sim_apply_index(ks_sim_machine *machine, const ks_sim_instruction **instruction);

#endif

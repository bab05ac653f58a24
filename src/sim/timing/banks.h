/* LDS bank conflicts. */
#ifndef KS_SIM_TIMING_BANKS_H
#define KS_SIM_TIMING_BANKS_H

#include "sim/timing/parameters.h"
#include "sim/trace.h"

typedef struct ks_bank_time {
    uint32_t cycles;
    uint32_t least; /* that the instruction takes with the best addresses */
} ks_bank_time;

/* The time that the banks need for a ds_* instruction. */
ks_bank_time ks_bank_time_of(const ks_timing_parameters *parameters, const ks_sim_event *event);

#endif

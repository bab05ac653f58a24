/* The executed instructions of a launch, for a timing model or any other observer.
 *
 * Each wave's events come in program order. Between two barriers the waves run one after another,
 * so the order across waves says nothing about time: collect each wave's stream, then replay. */
#ifndef KS_SIM_TRACE_H
#define KS_SIM_TRACE_H

#include "sim/instruction.h"
#include "sim/sim.h"

typedef struct ks_sim_event {
    const ks_sim_instruction *instruction; /* lives while both kernel and report do */
    uint32_t wave;                         /* within the workgroup */
    uint64_t exec;                         /* before the instruction */
    bool taken;                            /* of a branch */

    /* Where the `lane_bytes` of each lane in the mask start. The arrays last only for the call.
     * A lane that the range check turns away altogether is not in `global_lanes`. A scalar memory
     * instruction counts as lane 0. */
    uint64_t lds_lanes, global_lanes;
    const uint32_t *lds_addresses;
    const uint64_t *global_addresses;
} ks_sim_event;

/* Any callback may be NULL. A status other than KS_OK ends the run with that status. */
typedef struct ks_sim_tracer {
    ks_status (*begin_workgroup)(void *context, ks_sim_workgroup_id id, uint32_t wave_count);
    ks_status (*executed)(void *context, const ks_sim_event *event);
    ks_status (*end_workgroup)(void *context);
    void *context;
} ks_sim_tracer;

/* The kernel's instructions by index; ks_sim_kernel_describe gives their number. */
const ks_sim_instruction *ks_sim_kernel_instructions(const ks_sim_kernel *kernel);

#endif

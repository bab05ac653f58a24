/* What each wave of one workgroup executed and, once it has been replayed, when.
 *
 *     ks_timeline_tracer -> ks_sim_run -> ks_timeline_replay -> ks_timeline_profile */
#ifndef KS_SIM_TIMING_TIMELINE_H
#define KS_SIM_TIMING_TIMELINE_H

#include "sim/timing/parameters.h"
#include "sim/trace.h"

typedef uint64_t ks_cycle;

/* Why a wave does not get on. */
typedef enum ks_cause {
    KS_CAUSE_ISSUE, /* an instruction takes its slots, or waits for another wave's */
    KS_CAUSE_NOP,
    KS_CAUSE_BRANCH,
    KS_CAUSE_BARRIER,
    KS_CAUSE_DEPENDENCE,
    KS_CAUSE_LDS_WAIT,
    KS_CAUSE_LDS_QUEUE,
    KS_CAUSE_MEMORY_WAIT,
    KS_CAUSE_MEMORY_QUEUE,
    KS_CAUSE_SCALAR_WAIT,
    KS_CAUSE_COUNT,
} ks_cause;

extern const char *const ks_cause_names[KS_CAUSE_COUNT];

/* One executed instruction. */
typedef struct ks_step {
    const ks_sim_instruction *instruction;
    bool taken;
    uint16_t slot_cycles;     /* that it keeps its own wave from issuing, at the least */
    uint16_t bank_cycles;     /* of the LDS; for a load to LDS, when it lands */
    uint16_t conflict_cycles; /* the part of them that better addresses would save */
    uint16_t bus_cycles;      /* between the LDS and the SIMD pair */
    uint16_t l1_cycles;
    uint16_t bytes; /* of global memory that it touches, in whole units of coalescing */
    uint32_t place; /* in the LDS, of a load to it */

    /* Set by the replay. */
    ks_cause delay; /* of the time from the end of the step before until `issued` */
    ks_cycle issued, ended;
} ks_step;

typedef KS_VEC(ks_step) ks_steps;

/* Start with `parameters`, `arena` and `diag` set, and the rest zeroed. */
typedef struct ks_timeline {
    ks_timing_parameters parameters;
    ks_arena *arena;
    ks_diag *diag;
    uint32_t wave_count;
    ks_steps waves[KS_SIM_MAX_WAVES];
    ks_cycle end; /* of the last wave */
} ks_timeline;

/* Records a run of one workgroup. The run fails with KS_ERR_LIMIT if it is too long to keep. */
ks_sim_tracer ks_timeline_tracer(ks_timeline *timeline);

/* Gives every step its time, on a CU that runs nothing else. O(steps * waves). */
ks_status ks_timeline_replay(ks_timeline *timeline);

static inline uint32_t ks_step_matrix_cycles(const ks_timing_parameters *parameters,
                                             const ks_step *step)
{
    return step->instruction->passes * parameters->matrix_pass;
}

/* From a step's issue to its start in the matrix pipe: a scaled MFMA first loads its scales. */
static inline uint32_t ks_step_lead(const ks_timing_parameters *parameters, const ks_step *step)
{
    return step->instruction->traits & KS_SIM_SCALED ? parameters->scale_load : 0;
}

static inline bool ks_step_is_store(const ks_step *step)
{
    return step->instruction->traits & KS_SIM_STORES;
}

#endif

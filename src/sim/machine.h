/* The state of one running workgroup. */
#ifndef KS_SIM_MACHINE_H
#define KS_SIM_MACHINE_H

#include "sim/kernel.h"
#include "sim/opcode.h"
#include "sim/trace.h"

#define KS_SIM_ALL_LANES UINT64_MAX

/* Runs the next statement for each set bit of `mask`, lowest first. */
#define KS_EACH(bit, mask)                                                            \
    for (uint64_t bit##s_left = (mask), bit; /* NOLINT(bugprone-macro-parentheses) */ \
         bit##s_left && ((bit) = (unsigned)__builtin_ctzll(bit##s_left), true);       \
         bit##s_left &= bit##s_left - 1)

/* A memory operation moves its data at once, but counts as pending until a wait covers it. Each
 * takes the next ticket, from 1 up, in its queue. LDS and SMEM share lgkmcnt. */
typedef enum ks_sim_queue {
    KS_SIM_QUEUE_VMEM,
    KS_SIM_QUEUE_LDS,
    KS_SIM_QUEUE_SMEM,
    KS_SIM_QUEUE_COUNT,
} ks_sim_queue;

/* An instruction that wait states count from. */
typedef struct ks_sim_mark {
    const ks_sim_instruction *by;
    uint64_t time; /* of the next instruction */
} ks_sim_mark;

typedef enum ks_sim_mark_kind {
    KS_SIM_MARK_WRITTEN,
    KS_SIM_MARK_ACCUMULATED, /* read as C */
    KS_SIM_MARK_STORED,
    KS_SIM_MARK_COUNT,
} ks_sim_mark_kind;

typedef struct ks_sim_history {
    uint32_t ticket; /* of the last load into the register */
    ks_sim_queue queue;
    const ks_sim_instruction *loader;
    ks_sim_mark marks[KS_SIM_MARK_COUNT];
    const ks_sim_instruction *sole_writer; /* of the WRITTEN mark, if nothing else here matters */
} ks_sim_history;

typedef enum ks_sim_definedness {
    KS_SIM_UNDEFINED,
    KS_SIM_PARTLY_DEFINED,
    KS_SIM_DEFINED,
} ks_sim_definedness;

typedef struct ks_sim_vector_file {
    uint32_t values[KS_SIM_S0][KS_SIM_LANES];
    uint32_t undefined[KS_SIM_S0][KS_SIM_LANES]; /* bit by bit; only of partly defined registers */
} ks_sim_vector_file;

typedef enum ks_sim_activity { KS_SIM_RUNNING, KS_SIM_AT_BARRIER, KS_SIM_ENDED } ks_sim_activity;

enum { KS_SIM_SCALAR_COUNT = KS_SIM_REGISTER_COUNT - KS_SIM_S0 };

/* Zeroed, with the scalars marked undefined, it is a new wave. */
typedef struct ks_sim_wave {
    uint32_t index;
    ks_sim_activity activity;
    uint32_t next;                  /* instruction */
    const ks_sim_instruction *last; /* that it started */
    bool indexes_vgprs;
    uint64_t executed;
    uint64_t time; /* in wait states */

    uint32_t issued[KS_SIM_QUEUE_COUNT];
    uint32_t retired[KS_SIM_QUEUE_COUNT];   /* what the wave has waited for */
    uint32_t published[KS_SIM_QUEUE_COUNT]; /* what it had waited for at the last barrier */

    uint32_t scalars[KS_SIM_SCALAR_COUNT], scalars_undefined[KS_SIM_SCALAR_COUNT];
    ks_sim_vector_file *vectors;
    uint8_t definedness[KS_SIM_S0]; /* ks_sim_definedness */
    ks_sim_history history[KS_SIM_REGISTER_COUNT];
    uint64_t quiet_from[KS_SIM_REGISTER_COUNT]; /* the time from which that needs no look */
} ks_sim_wave;

struct ks_sim_machine {
    const ks_sim_kernel *kernel;
    const ks_sim_launch *launch;
    ks_sim_memory *memory;
    uint64_t kernarg_address;

    ks_sim_workgroup_id workgroup;
    ks_sim_wave *waves;
    uint32_t wave_count;
    struct ks_sim_lds *lds;
    const struct ks_sim_indexed **indexed; /* copies of each instruction; see sim/indexing.h */

    ks_sim_wave *wave;  /* that is running */
    ks_sim_event event; /* its instruction, and what that has done so far */
    uint32_t lds_addresses[KS_SIM_LANES];
    uint64_t global_addresses[KS_SIM_LANES];

    uint32_t all_ones[KS_SIM_LANES];
    ks_arena scratch;
    ks_arena *report_arena;
    ks_sim_report *report;
};

/* Runs `machine->wave` until it reaches a barrier or its end. */
ks_status ks_sim_run_wave(ks_sim_machine *machine);

#endif

#ifndef KS_SIM_KERNEL_H
#define KS_SIM_KERNEL_H

#include "mc/disassemble.h"
#include "sim/instruction.h"
#include "sim/sim.h"

/* What the descriptor says about the state in which a wave starts. */
typedef struct ks_sim_start {
    int kernarg_sgpr;                                   /* the first of two, or -1 */
    int workgroup_sgpr[3];                              /* or -1 */
    uint32_t preload_sgpr, preload_count, preload_from; /* dwords of the arguments */
    uint32_t id_dimensions;                             /* that v0 holds */
    bool flush_f32_inputs, flush_f32_results, keeps_f16_denormals;
    bool has_signalling_nans; /* IEEE mode */
} ks_sim_start;

struct ks_sim_kernel {
    ks_sim_kernel_info info;
    ks_sim_start start;
    ks_sim_instruction *instructions;
    uint32_t first_instruction;
};

/* Fills `instructions`, for code that starts at `entry`. `info` and `start` are already set. */
ks_status ks_sim_decode(ks_sim_kernel *kernel, const ks_mc_lines *lines, uint64_t entry,
                        ks_arena *arena);

/* Fills `accesses` from the operands, and refuses registers that the kernel does not allocate. */
ks_status ks_sim_find_accesses(const ks_sim_kernel *kernel, ks_sim_instruction *instruction,
                               ks_arena *arena);

/* The index of the instruction that starts at `address`, or UINT32_MAX. */
uint32_t ks_sim_index_at(const ks_sim_kernel *kernel, uint64_t address);

#endif

/* The shape of a kernel: who computes what, where it lies in LDS and which registers are spoken
 * for. Nothing here depends on the order of the ops. */
#ifndef KS_PLAN_PLAN_H
#define KS_PLAN_PLAN_H

#include "ksynth/runtime.h"
#include "spec/spec.h"

/* A and B. An operand's index is both its ks_tensor and the ks_axis that its rows run along. */
enum { KS_OPERAND_COUNT = 2 };
enum { KS_MAX_LDS_BUFFERS = 8 };

/* One operand's share of an LDS buffer is a *block* for each wave along its axis. A block is a
 * *panel* for each stretch of K that fills an LDS row, and a panel is the wave's rows in order.
 *
 * One load of one wave fills a *group* of rows. The waves that read a block also load it, a
 * group each: that is a *band*. A *part*, which is what a GR op moves, is one band of one panel. */
typedef struct ks_operand_plan {
    uint32_t tiles;   /* of the matrix instruction, along a wave's rows */
    uint32_t blocks;  /* waves along this operand's axis */
    uint32_t sharers; /* waves that read each block */
    uint32_t groups;  /* in a panel */
    uint32_t loaders; /* groups in a whole band; further sharers repeat the band's last group */
    uint32_t bands, parts;
    uint32_t lds_offset, block_bytes, panel_bytes;
    uint32_t pointers, first_pointer; /* VGPRs that hold the addresses of LDS reads */
    /* A band's rows are addressed by one of a few VGPRs plus one of a few scalars. */
    uint32_t vector_offsets, first_offset, scalar_offsets;
} ks_operand_plan;

/* VGPRs hold addresses, then the accumulators for which there is no AGPR, then *slots*: tuples of
 * the size of one matrix operand, which the scheduler hands out. */
typedef struct ks_register_plan {
    uint32_t limit;        /* vector registers of both kinds */
    uint32_t scalar_limit; /* the hidden SGPRs included */
    uint32_t agprs;
    uint32_t first_accumulator, first_slot;
    uint32_t slot_size;
    uint32_t min_slots, max_slots;
} ks_register_plan;

typedef struct ks_plan {
    const ks_spec *spec;
    const ks_target *target;
    const ks_matrix_instruction *instruction;
    const ks_lds_swizzle *swizzle;
    uint32_t waves;
    uint32_t element_bytes;                    /* of A and B */
    uint32_t slices, panels, slices_per_panel; /* a slice is one matrix instruction's K */
    uint32_t group_rows, group_bytes;
    uint32_t buffers, buffer_bytes, lds_bytes;
    ks_operand_plan operand[KS_OPERAND_COUNT];
    ks_register_plan registers;
    ks_kernel_abi abi;
} ks_plan;

/* Refuses a kernel that cannot be built, with the numbers and what would work. The plan points at
 * `spec`, which must outlive it. */
ks_status ks_plan_kernel(const ks_spec *spec, ks_arena *arena, const ks_plan **plan, ks_diag *diag);

/* The same with a given number of LDS buffers, as a listing fixes it. 0 lets the planner choose. */
ks_status ks_plan_with_buffers(const ks_spec *spec, uint32_t buffers, ks_arena *arena,
                               const ks_plan **plan, ks_diag *diag);

/* Matrix instructions of one wave in one iteration. */
uint32_t ks_plan_products(const ks_plan *plan);

/* Whether other waves read what a wave loads, so that it takes a barrier to hand it over. */
static inline bool ks_operand_is_shared(const ks_operand_plan *operand)
{
    return operand->sharers > 1;
}

#endif

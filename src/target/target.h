/* One table per GPU. Passes read these properties and never compare target names. */
#ifndef KS_TARGET_TARGET_H
#define KS_TARGET_TARGET_H

#include "ksynth/problem.h"
#include "support/base.h"

typedef enum ks_axis { KS_M, KS_N, KS_K, KS_AXIS_COUNT } ks_axis;

/* Memory operations retire in order within each counter. */
typedef enum ks_counter {
    KS_COUNTER_NONE,
    KS_COUNTER_VM,
    KS_COUNTER_LDS,
    KS_COUNTER_COUNT,
} ks_counter;

typedef struct ks_matrix_instruction {
    const char *mnemonic;
    ks_type input;
    uint32_t shape[KS_AXIS_COUNT];
    uint32_t operand_registers, result_registers;
    uint32_t cycles;
} ks_matrix_instruction;

/* A way to lay rows out in LDS, unpadded, so that operand reads meet no bank conflict: the chunk
 * at position c of row r is stored at position c ^ (r >> shift & mask). A chunk is what one lane
 * moves. The swizzle repeats within the rows of one global read. */
typedef struct ks_lds_swizzle {
    uint32_t row_bytes, shift, mask;
} ks_lds_swizzle;

/* What the scheduler plans for, in cycles. The simulator's timing model has its own figures. */
typedef struct ks_costs {
    int32_t slot;         /* issue of an instruction */
    int32_t matrix_issue; /* the start of a matrix instruction, when nothing else issues */
    int32_t matrix_chain; /* between matrix instructions on one accumulator */
    int32_t barrier;
    /* By counter: the time that one wave's operation holds the unit that all waves share, and
     * the time until a wait for it passes. */
    int32_t service[KS_COUNTER_COUNT], latency[KS_COUNTER_COUNT];
    int32_t queue[KS_COUNTER_COUNT]; /* operations that can wait for it; one more stalls its wave */
    int32_t loads_in_flight;         /* per compute unit */
    int32_t dest_to_load;            /* from the issue of a GRDest to its GR */
    int32_t vector_to_matrix;        /* from the issue of a vector ALU write to an MFMA */
} ks_costs;

typedef struct ks_target {
    const char *name;
    uint32_t wave_size;
    uint32_t max_waves; /* of one ksynth workgroup */
    uint32_t simds, max_waves_per_simd;

    uint32_t lds_bytes, lds_granule;
    uint32_t lds_reach;             /* bytes that a read's immediate offset spans */
    uint32_t chunk_bytes;           /* that one lane loads, reads or stores at a time */
    const ks_lds_swizzle *swizzles; /* widest first */
    size_t swizzle_count;

    uint32_t vector_registers; /* per lane of a SIMD, accumulators included */
    uint32_t vector_granule;
    uint32_t vgprs, agprs;  /* the most of each kind that a wave can name */
    uint32_t scratch_vgprs; /* that prologue and epilogue need beside the accumulators */
    uint32_t scalar_registers, hidden_sgprs; /* that a wave can name, and gets on top */
    uint32_t scalar_pool;                    /* per SIMD */
    uint32_t reserved_sgprs;                 /* for all but the row offsets of global reads */

    uint32_t max_wait[KS_COUNTER_COUNT]; /* the most operations that a wait can leave pending */
    ks_costs costs;
    const ks_matrix_instruction *instructions;
    size_t instruction_count;
} ks_target;

extern const ks_target ks_targets[];
extern const size_t ks_target_count;

/* NULL if there is none of that name. */
const ks_target *ks_target_find(const char *name);

#endif

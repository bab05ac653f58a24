/* One table per GPU. Passes read these properties and never compare target names. */
#ifndef KS_TARGET_TARGET_H
#define KS_TARGET_TARGET_H

#include "ksynth/problem.h"
#include "support/base.h"

typedef enum ks_axis { KS_M, KS_N, KS_K, KS_AXIS_COUNT } ks_axis;

typedef struct ks_matrix_instruction {
    const char *mnemonic;
    ks_type input;
    uint32_t shape[KS_AXIS_COUNT];
    uint32_t operand_registers, result_registers;
    uint32_t cycles;
} ks_matrix_instruction;

typedef struct ks_target {
    const char *name;
    uint32_t wave_size;
    uint32_t max_waves; /* of one ksynth workgroup */
    uint32_t max_waves_per_simd;
    uint32_t lds_bytes;
    uint32_t vector_registers; /* per lane of a SIMD, accumulators included */
    uint32_t scalar_registers;
    const ks_matrix_instruction *instructions;
    size_t instruction_count;
} ks_target;

extern const ks_target ks_targets[];
extern const size_t ks_target_count;

/* NULL if there is none of that name. */
const ks_target *ks_target_find(const char *name);

#endif

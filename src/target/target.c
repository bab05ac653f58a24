#include "target/target.h"

#include <string.h>

static const ks_matrix_instruction gfx950_instructions[] = {
    {"v_mfma_f32_16x16x32_bf16", KS_TYPE_BF16, {16, 16, 32}, 4, 4, 16},
    {"v_mfma_f32_16x16x32_f16", KS_TYPE_F16, {16, 16, 32}, 4, 4, 16},
};

const ks_target ks_targets[] = {
    {
        .name = "gfx950",
        .wave_size = 64,
        .max_waves = 8,
        .max_waves_per_simd = 8,
        .lds_bytes = 160 * 1024,
        .vector_registers = 512,
        .scalar_registers = 102,
        .instructions = gfx950_instructions,
        .instruction_count = KS_COUNTOF(gfx950_instructions),
    },
};
const size_t ks_target_count = KS_COUNTOF(ks_targets);

const ks_target *ks_target_find(const char *name)
{
    for (size_t i = 0; i < ks_target_count; i++) {
        if (strcmp(ks_targets[i].name, name) == 0)
            return &ks_targets[i];
    }
    return NULL;
}

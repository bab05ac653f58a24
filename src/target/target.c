#include "target/target.h"

#include <string.h>

static const ks_matrix_instruction gfx950_instructions[] = {
    {"v_mfma_f32_16x16x32_bf16", KS_TYPE_BF16, {16, 16, 32}, 4, 4, 16},
    {"v_mfma_f32_16x16x32_f16", KS_TYPE_F16, {16, 16, 32}, 4, 4, 16},
};

/* ds_read_b128 serves 16 lanes a cycle from 16 chunk-wide banks: rows 0-3 and 12-15 at one chunk
 * position, with rows 4-11 at its neighbour. These swizzles send them to 16 different banks. */
static const ks_lds_swizzle gfx950_swizzles[] = {
    {.row_bytes = 128, .shift = 0, .mask = 6},
    {.row_bytes = 64, .shift = 2, .mask = 2},
};

const ks_target ks_targets[] = {
    {
        .name = "gfx950",
        .wave_size = 64,
        .max_waves = 8,
        .simds = 4,
        .max_waves_per_simd = 8,
        .lds_bytes = 160 * 1024,
        .lds_granule = 1280,
        .lds_reach = 64 * 1024,
        .chunk_bytes = 16,
        .swizzles = gfx950_swizzles,
        .swizzle_count = KS_COUNTOF(gfx950_swizzles),
        .vector_registers = 512,
        .vector_granule = 8,
        .vgprs = 256,
        .agprs = 256,
        .scratch_vgprs = 24,
        .scalar_registers = 102,
        .hidden_sgprs = 6,
        .scalar_pool = 800,
        .reserved_sgprs = 64,
        .max_wait = {[KS_COUNTER_VM] = 62, [KS_COUNTER_LDS] = 14},
        .costs =
            {
                .slot = 4,
                .matrix_issue = 8,
                .matrix_chain = 20,
                .barrier = 8,
                .service = {[KS_COUNTER_VM] = 16, [KS_COUNTER_LDS] = 4},
                /* An LDS read takes about 69 cycles alone; the rest allows for its queue. */
                .latency = {[KS_COUNTER_VM] = 1000, [KS_COUNTER_LDS] = 128},
                .loads_in_flight = 32,
                .queue = {[KS_COUNTER_VM] = 12, [KS_COUNTER_LDS] = 16},
                .dest_to_load = 8,
                .vector_to_matrix = 12,
            },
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

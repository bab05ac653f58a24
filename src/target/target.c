#include "target/target.h"

#include <string.h>

enum {
    BF16 = 1 << KS_TYPE_BF16,
    F16 = 1 << KS_TYPE_F16,
    NARROW = 1 << KS_TYPE_FP8 | 1 << KS_TYPE_BF8 | 1 << KS_TYPE_FP6 | 1 << KS_TYPE_BF6 |
             1 << KS_TYPE_FP4,
};

/* The first that takes a kernel's types is its default. */
static const ks_matrix_instruction gfx950_instructions[] = {
    {"v_mfma_f32_16x16x32_bf16", NULL, BF16, {16, 16, 32}, 4, 16, 0},
    {"v_mfma_f32_32x32x16_bf16", NULL, BF16, {32, 32, 16}, 16, 32, 0},
    {"v_mfma_f32_16x16x32_f16", NULL, F16, {16, 16, 32}, 4, 16, 0},
    {"v_mfma_f32_32x32x16_f16", NULL, F16, {32, 32, 16}, 16, 32, 0},
    {"v_mfma_f32_16x16x128_f8f6f4",
     "v_mfma_scale_f32_16x16x128_f8f6f4",
     NARROW,
     {16, 16, 128},
     4,
     16,
     32},
    {"v_mfma_f32_32x32x64_f8f6f4",
     "v_mfma_scale_f32_32x32x64_f8f6f4",
     NARROW,
     {32, 32, 64},
     16,
     32,
     64},
};

static const ks_element_format gfx950_formats[] = {
    {16, 8, KS_READ_16_BYTES, KS_READ_TRANSPOSED_16},
    {8, 16, KS_READ_16_BYTES, KS_READ_TRANSPOSED_8},
    {.bits = 6, .run = 32, .read = KS_READ_8_BYTES},
    {.bits = 4, .run = 32, .read = KS_READ_16_BYTES},
};

/* The banks repeat every 256 bytes. A read of 16 bytes serves lanes 0-3, 12-15 and 20-27 together,
 * and then the others below 32; the narrower ones serve lanes 0-31. Each swizzle folds the address
 * bits from 8 up in which those lanes differ onto low bits in which they do not. That leaves one
 * conflict: 32 rows of 6-bit elements all want the same half of a 16-byte chunk. */
static const ks_lds_swizzle gfx950_swizzles[] = {
    {KS_READ_16_BYTES, 16, 128, {{3, 0x60}}},
    {KS_READ_16_BYTES, 16, 64, {{4, 0x20}}},
    {KS_READ_16_BYTES, 32, 128, {{4, 0x70}}},
    {KS_READ_16_BYTES, 32, 64, {{4, 0x30}}},
    {KS_READ_8_BYTES, 16, 128, {{4, 0x70}}},
    {KS_READ_8_BYTES, 16, 64, {{4, 0x30}}},
    {KS_READ_8_BYTES, 32, 128, {{4, 0x70}}},
    {KS_READ_8_BYTES, 32, 64, {{4, 0x30}}},
    {KS_READ_TRANSPOSED_16, 16, 128, {{3, 0x20}, {4, 0x40}}},
    {KS_READ_TRANSPOSED_16, 16, 64, {{4, 0x20}}},
    {KS_READ_TRANSPOSED_16, 16, 32, {{1, 0x80}}},
    {KS_READ_TRANSPOSED_16, 32, 128, {{2, 0x40}}},
    {KS_READ_TRANSPOSED_16, 32, 64, {{0}}},
    {KS_READ_TRANSPOSED_8, 16, 128, {{4, 0x30}, {5, 0x40}}},
    {KS_READ_TRANSPOSED_8, 16, 64, {{4, 0x10}, {5, 0x20}}},
    {KS_READ_TRANSPOSED_8, 16, 32, {{5, 0x10}}},
    {KS_READ_TRANSPOSED_8, 16, 16, {{1, 0x80}}},
    {KS_READ_TRANSPOSED_8, 32, 128, {{3, 0x60}}},
    {KS_READ_TRANSPOSED_8, 32, 64, {{3, 0x20}}},
    {KS_READ_TRANSPOSED_8, 32, 32, {{0}}},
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
        .reads =
            {
                [KS_READ_16_BYTES] = {16, 4},
                [KS_READ_8_BYTES] = {8, 2},
                [KS_READ_TRANSPOSED_16] = {8, 2},
                [KS_READ_TRANSPOSED_8] = {8, 2},
                [KS_READ_4_BYTES] = {4, 2},
            },
        .swizzles = gfx950_swizzles,
        .swizzle_count = KS_COUNTOF(gfx950_swizzles),
        .branch_reach = INT16_MAX / 2,
        .load_reach = 4096,
        .vector_registers = 512,
        .vector_granule = 8,
        .vgprs = 256,
        .agprs = 256,
        .scratch_vgprs = 24,
        .prologue_vgprs = 12,
        .scalar_registers = 102,
        .hidden_sgprs = 6,
        .scalar_pool = 800,
        .reserved_sgprs = 66,
        .sgprs_per_scale = 12,
        .max_wait = {[KS_COUNTER_VM] = 62, [KS_COUNTER_LDS] = 14},
        .costs =
            {
                .slot = 4,
                .matrix_issue = 8,
                .scale_issue = 4,
                .matrix_chain = 4,
                .barrier = 8,
                .taken_branch = 20,
                .narrow_load = 4,
                .wide_load = 16,
                /* An LDS read takes about 69 cycles alone; the rest allows for its queue. */
                .latency = {[KS_COUNTER_VM] = 1000, [KS_COUNTER_LDS] = 128},
                .bytes_in_flight = 32 * 1024,
                .queue = {[KS_COUNTER_VM] = 192, [KS_COUNTER_LDS] = 64},
                .dest_to_load = 8,
                .vector_to_matrix = 12,
            },
        .instructions = gfx950_instructions,
        .instruction_count = KS_COUNTOF(gfx950_instructions),
        .formats = gfx950_formats,
        .format_count = KS_COUNTOF(gfx950_formats),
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

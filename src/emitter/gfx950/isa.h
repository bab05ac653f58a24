/* The gfx950 instructions that kernels use, and their hazards. */
#ifndef KS_EMITTER_GFX950_ISA_H
#define KS_EMITTER_GFX950_ISA_H

#include "emitter/hazards.h"

enum {
    KS_SALU = 1 << 0,
    KS_VALU = 1 << 1,
    KS_MATRIX = 1 << 2,
    KS_LDS = 1 << 3,
    KS_VMEM = 1 << 4,
    KS_TO_LDS = 1 << 5,
    KS_WIDE_STORE = 1 << 6,
    KS_READS_LANE = 1 << 7,
    KS_SWAPS_LANES = 1 << 8,
    KS_PACKED = 1 << 9,
    KS_ENDS_PATH = 1 << 10,
    KS_TRANSCENDENTAL = 1 << 11,
    KS_PRECEDES_ROUTINE = 1 << 12,
    KS_CALLS = 1 << 13,
    KS_RETURNS = 1 << 14,
    /* The passes of an MFMA, which take 4 cycles each. */
    KS_4_PASSES = 1 << 15,
    KS_8_PASSES = 2 * KS_4_PASSES,
    KS_16_PASSES = 4 * KS_4_PASSES,
};

enum { KS_MAX_BUFFER_OFFSET = 4095, KS_MAX_LDS_OFFSET = 65535 };

/* A row is the opcode's name, its mnemonic and then the other fields of a ks_opcode. */
#define KS_PLAIN(X, name, ...) X(name, #name, __VA_ARGS__)
#define KS_SCALAR(X, name) KS_PLAIN(X, name, .results = 1, .traits = KS_SALU)
#define KS_CONTROL(X, name) KS_PLAIN(X, name, .traits = KS_SALU)
#define KS_VECTOR(X, name) KS_PLAIN(X, name, .results = 1, .traits = KS_VALU)
#define KS_MFMA(X, name, passes) \
    X(name##_##passes, #name, .results = 1, .traits = KS_MATRIX | KS_##passes##_PASSES)
#define KS_SCALED_MFMA(X, name, passes)                                                 \
    X(name##_##passes, #name, .results = 1, .traits = KS_MATRIX | KS_##passes##_PASSES, \
      .prefix_dwords = 2)
#define KS_READ(X, name) \
    KS_PLAIN(X, name, .results = 1, .traits = KS_LDS, .max_offset = KS_MAX_LDS_OFFSET)
#define KS_LOAD_TO_LDS(X, name)                                                             \
    X(name##_lds, #name, .traits = KS_VMEM | KS_TO_LDS, .max_offset = KS_MAX_BUFFER_OFFSET, \
      .before_offset = "offen", .after_offset = "lds")
#define KS_BUFFER(X, name, ...) \
    KS_PLAIN(X, name, .max_offset = KS_MAX_BUFFER_OFFSET, .before_offset = "offen", __VA_ARGS__)

#define KS_SCALAR_OPCODES(X)                                                                      \
    KS_CONTROL(X, s_barrier)                                                                      \
    KS_CONTROL(X, s_cbranch_scc0)                                                                 \
    KS_CONTROL(X, s_cbranch_scc1)                                                                 \
    KS_CONTROL(X, s_cmp_eq_u32)                                                                   \
    KS_CONTROL(X, s_cmp_eq_u64)                                                                   \
    KS_CONTROL(X, s_cmp_gt_i32)                                                                   \
    KS_CONTROL(X, s_cmp_le_i32)                                                                   \
    KS_CONTROL(X, s_cmp_lt_u32)                                                                   \
    KS_CONTROL(X, s_waitcnt)                                                                      \
    KS_SCALAR(X, s_add_u32)                                                                       \
    KS_SCALAR(X, s_addc_u32)                                                                      \
    KS_SCALAR(X, s_and_b32)                                                                       \
    KS_SCALAR(X, s_cselect_b32)                                                                   \
    KS_SCALAR(X, s_cselect_b64)                                                                   \
    KS_SCALAR(X, s_load_dword)                                                                    \
    KS_SCALAR(X, s_load_dwordx2)                                                                  \
    KS_SCALAR(X, s_load_dwordx4)                                                                  \
    KS_SCALAR(X, s_load_dwordx8)                                                                  \
    KS_SCALAR(X, s_lshl_b32)                                                                      \
    KS_SCALAR(X, s_lshr_b32)                                                                      \
    KS_SCALAR(X, s_max_i32)                                                                       \
    KS_SCALAR(X, s_min_i32)                                                                       \
    KS_SCALAR(X, s_min_u32)                                                                       \
    KS_SCALAR(X, s_mov_b32)                                                                       \
    KS_SCALAR(X, s_mov_b64)                                                                       \
    KS_SCALAR(X, s_mul_hi_u32)                                                                    \
    KS_SCALAR(X, s_mul_i32)                                                                       \
    KS_SCALAR(X, s_sub_u32)                                                                       \
    KS_SCALAR(X, s_xor_b32)                                                                       \
    KS_PLAIN(X, s_branch, .traits = KS_SALU | KS_ENDS_PATH)                                       \
    /* A routine starts after an s_call_b64, which jumps over it and so yields its address. */    \
    KS_PLAIN(X, s_call_b64, .results = 1, .traits = KS_SALU | KS_ENDS_PATH | KS_PRECEDES_ROUTINE) \
    KS_PLAIN(X, s_endpgm, .traits = KS_SALU | KS_ENDS_PATH)                                       \
    KS_PLAIN(X, s_setpc_b64, .traits = KS_SALU | KS_ENDS_PATH | KS_RETURNS)                       \
    KS_PLAIN(X, s_swappc_b64, .results = 1, .traits = KS_SALU | KS_ENDS_PATH | KS_CALLS)

#define KS_VECTOR_OPCODES(X)                                                             \
    KS_VECTOR(X, v_accvgpr_mov_b32)                                                      \
    KS_VECTOR(X, v_accvgpr_read_b32)                                                     \
    KS_VECTOR(X, v_accvgpr_write_b32)                                                    \
    KS_VECTOR(X, v_add_u32)                                                              \
    KS_VECTOR(X, v_and_b32)                                                              \
    KS_VECTOR(X, v_bfe_u32)                                                              \
    KS_VECTOR(X, v_cmp_eq_u32)                                                           \
    KS_VECTOR(X, v_cmp_gt_u32)                                                           \
    KS_VECTOR(X, v_cmp_lt_f32)                                                           \
    KS_VECTOR(X, v_cndmask_b32)                                                          \
    KS_VECTOR(X, v_cvt_f32_f16)                                                          \
    KS_VECTOR(X, v_cvt_pk_bf16_f32)                                                      \
    KS_VECTOR(X, v_cvt_pk_f16_f32)                                                       \
    KS_VECTOR(X, v_fmac_f32)                                                             \
    KS_VECTOR(X, v_lshl_add_u32)                                                         \
    KS_VECTOR(X, v_lshlrev_b32)                                                          \
    KS_VECTOR(X, v_lshrrev_b32)                                                          \
    KS_VECTOR(X, v_mad_u32_u24)                                                          \
    KS_VECTOR(X, v_max_f32)                                                              \
    KS_VECTOR(X, v_max_i32)                                                              \
    KS_VECTOR(X, v_mbcnt_hi_u32_b32)                                                     \
    KS_VECTOR(X, v_mbcnt_lo_u32_b32)                                                     \
    KS_VECTOR(X, v_med3_i32)                                                             \
    KS_VECTOR(X, v_min_f32)                                                              \
    KS_VECTOR(X, v_mov_b32)                                                              \
    KS_VECTOR(X, v_mul_f32)                                                              \
    KS_VECTOR(X, v_mul_lo_u32)                                                           \
    KS_VECTOR(X, v_mul_u32_u24)                                                          \
    KS_VECTOR(X, v_or_b32)                                                               \
    KS_VECTOR(X, v_sub_u32)                                                              \
    KS_VECTOR(X, v_xor_b32)                                                              \
    KS_PLAIN(X, v_add_f32_dpp, .results = 1, .traits = KS_VALU | KS_SWAPS_LANES)         \
    KS_PLAIN(X, v_exp_f32, .results = 1, .traits = KS_VALU | KS_TRANSCENDENTAL)          \
    KS_PLAIN(X, v_mul_f32_dpp, .results = 1, .traits = KS_VALU | KS_SWAPS_LANES)         \
    KS_PLAIN(X, v_permlane16_swap_b32, .results = 2, .traits = KS_VALU | KS_SWAPS_LANES) \
    KS_PLAIN(X, v_permlane32_swap_b32, .results = 2, .traits = KS_VALU | KS_SWAPS_LANES) \
    KS_PLAIN(X, v_pk_add_f32, .results = 1, .traits = KS_VALU | KS_PACKED)               \
    KS_PLAIN(X, v_pk_fma_f32, .results = 1, .traits = KS_VALU | KS_PACKED)               \
    KS_PLAIN(X, v_pk_mul_f32, .results = 1, .traits = KS_VALU | KS_PACKED)               \
    KS_PLAIN(X, v_rcp_f32, .results = 1, .traits = KS_VALU | KS_TRANSCENDENTAL)          \
    KS_PLAIN(X, v_readfirstlane_b32, .results = 1, .traits = KS_VALU | KS_READS_LANE)

#define KS_MATRIX_OPCODES(X)                                \
    KS_MFMA(X, v_mfma_f32_16x16x128_f8f6f4, 4)              \
    KS_MFMA(X, v_mfma_f32_16x16x128_f8f6f4, 8)              \
    KS_MFMA(X, v_mfma_f32_16x16x32_bf16, 4)                 \
    KS_MFMA(X, v_mfma_f32_16x16x32_f16, 4)                  \
    KS_MFMA(X, v_mfma_f32_32x32x16_bf16, 8)                 \
    KS_MFMA(X, v_mfma_f32_32x32x16_f16, 8)                  \
    KS_MFMA(X, v_mfma_f32_32x32x64_f8f6f4, 8)               \
    KS_MFMA(X, v_mfma_f32_32x32x64_f8f6f4, 16)              \
    KS_SCALED_MFMA(X, v_mfma_scale_f32_16x16x128_f8f6f4, 4) \
    KS_SCALED_MFMA(X, v_mfma_scale_f32_16x16x128_f8f6f4, 8) \
    KS_SCALED_MFMA(X, v_mfma_scale_f32_32x32x64_f8f6f4, 8)  \
    KS_SCALED_MFMA(X, v_mfma_scale_f32_32x32x64_f8f6f4, 16)

#define KS_MEMORY_OPCODES(X)                                                     \
    KS_BUFFER(X, buffer_load_dword, .results = 1, .traits = KS_VMEM)             \
    KS_BUFFER(X, buffer_load_dwordx2, .results = 1, .traits = KS_VMEM)           \
    KS_BUFFER(X, buffer_load_dwordx4, .results = 1, .traits = KS_VMEM)           \
    KS_BUFFER(X, buffer_load_ubyte, .results = 1, .traits = KS_VMEM)             \
    KS_BUFFER(X, buffer_load_ushort, .results = 1, .traits = KS_VMEM)            \
    KS_BUFFER(X, buffer_store_dword, .traits = KS_VMEM)                          \
    KS_BUFFER(X, buffer_store_dwordx4, .traits = KS_VMEM | KS_WIDE_STORE)        \
    KS_BUFFER(X, buffer_store_short, .traits = KS_VMEM)                          \
    KS_LOAD_TO_LDS(X, buffer_load_dword)                                         \
    KS_LOAD_TO_LDS(X, buffer_load_dwordx4)                                       \
    KS_LOAD_TO_LDS(X, buffer_load_ubyte)                                         \
    KS_LOAD_TO_LDS(X, buffer_load_ushort)                                        \
    KS_READ(X, ds_read_b128)                                                     \
    KS_READ(X, ds_read_b32)                                                      \
    KS_READ(X, ds_read_b64)                                                      \
    KS_READ(X, ds_read_b64_tr_b16)                                               \
    KS_READ(X, ds_read_b64_tr_b8)                                                \
    KS_PLAIN(X, ds_write_b16, .traits = KS_LDS, .max_offset = KS_MAX_LDS_OFFSET) \
    KS_PLAIN(X, ds_write_b8, .traits = KS_LDS, .max_offset = KS_MAX_LDS_OFFSET)

#define KS_GFX950_OPCODES(X) \
    KS_SCALAR_OPCODES(X) KS_VECTOR_OPCODES(X) KS_MATRIX_OPCODES(X) KS_MEMORY_OPCODES(X)

#define KS_OPCODE_ID(name, ...) KS_GFX950_##name,
typedef enum ks_gfx950_opcode { KS_GFX950_OPCODES(KS_OPCODE_ID) KS_GFX950_COUNT } ks_gfx950_opcode;
#undef KS_OPCODE_ID

extern const ks_opcode ks_gfx950_opcodes[KS_GFX950_COUNT];
extern const ks_hazard_table ks_gfx950_hazards;

#endif

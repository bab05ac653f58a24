#include "runtime/args.h"

#include <string.h>

#include "support/base.h"

static const ks_arg arg_table[] = {
    [KS_ARG_A] = {"A", .size = 8, .is_pointer = true, .tensor = KS_A},
    [KS_ARG_B] = {"B", .size = 8, .is_pointer = true, .tensor = KS_B},
    [KS_ARG_BATCH_STRIDE_A] = {"batch_stride_a", .size = 8},
    [KS_ARG_BATCH_STRIDE_B] = {"batch_stride_b", .size = 8},
    [KS_ARG_WORKGROUPS] = {"workgroups", .size = 4},
    [KS_ARG_TILES] = {"tiles", .size = 4},
    [KS_ARG_TILES_MAGIC] = {"tiles_magic", .size = 4},
    [KS_ARG_TILES_SHIFT] = {"tiles_shift", .size = 4},
    [KS_ARG_BAND_TILES] = {"band_tiles", .size = 4},
    [KS_ARG_BAND_MAGIC] = {"band_tiles_magic", .size = 4},
    [KS_ARG_BAND_SHIFT] = {"band_tiles_shift", .size = 4},
    [KS_ARG_LAST_BAND] = {"last_band", .size = 4},
    [KS_ARG_LAST_HEIGHT] = {"last_height", .size = 4},
    [KS_ARG_LAST_MAGIC] = {"last_height_magic", .size = 4},
    [KS_ARG_LAST_SHIFT] = {"last_height_shift", .size = 4},
    [KS_ARG_K] = {"K", .size = 4},
    [KS_ARG_LDA] = {"lda", .size = 4},
    [KS_ARG_LDB] = {"ldb", .size = 4},
    [KS_ARG_M] = {"M", .size = 4},
    [KS_ARG_N] = {"N", .size = 4},
    [KS_ARG_ALPHA] = {"alpha", .size = 4},
    [KS_ARG_BETA] = {"beta", .size = 4},
    [KS_ARG_LDC] = {"ldc", .size = 4},
    [KS_ARG_LDD] = {"ldd", .size = 4},
    [KS_ARG_C] = {"C", .size = 8, .is_pointer = true, .tensor = KS_C},
    [KS_ARG_D] = {"D", .size = 8, .is_pointer = true, .tensor = KS_D},
    [KS_ARG_BATCH_STRIDE_C] = {"batch_stride_c", .size = 8},
    [KS_ARG_BATCH_STRIDE_D] = {"batch_stride_d", .size = 8},
};
static_assert(KS_COUNTOF(arg_table) == KS_ARG_COUNT, "one row per argument");
static_assert(KS_ARG_COUNT <= KS_MAX_ARGS, "the public table holds them all");

void ks_args_lay_out(ks_kernel_abi *abi)
{
    uint32_t offset = 0;
    for (size_t id = 0; id < KS_ARG_COUNT; id++) {
        abi->args[id] = arg_table[id];
        abi->args[id].offset = ks_round_up(offset, arg_table[id].size);
        offset = abi->args[id].offset + arg_table[id].size;
    }
    abi->arg_count = KS_ARG_COUNT;
    abi->kernarg_bytes = offset;
}

void ks_dispatch_pack(const ks_kernel_abi *abi, const ks_dispatch *dispatch,
                      const uint64_t address[KS_TENSOR_COUNT], void *kernarg)
{
    uint8_t *bytes = kernarg;
    memset(bytes, 0, abi->kernarg_bytes);
    for (size_t i = 0; i < abi->arg_count; i++) {
        const ks_arg *arg = &abi->args[i];
        uint64_t value = arg->is_pointer ? address[arg->tensor] : dispatch->values[i];
        for (uint32_t byte = 0; byte < arg->size; byte++)
            bytes[arg->offset + byte] = (uint8_t)(value >> 8 * byte);
    }
}

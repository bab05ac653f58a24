#include "ops/op.h"

const ks_op_info ks_op_table[KS_OP_KIND_COUNT] = {
    [KS_OP_GR] = {"GR {tensor} part={part} iter=i+{ahead}", KS_COUNTER_VM, .slots = 1},
    [KS_OP_GR_DEST] = {"GRDest {tensor} part={part}", .slots = 1},
    [KS_OP_GR_PTR_INC] = {"GRPtrInc {tensor} {half}", .slots = 1},
    [KS_OP_GR_LDS_SWAP] = {"GRLDSwap {tensor}", .slots = 1},
    [KS_OP_LR] = {"LR {tensor} tile={tile} k={slice} iter=i+{ahead} to={slot0}", KS_COUNTER_LDS,
                  .slots = 1},
    [KS_OP_LR_SWAP] = {"LRSwap {tensor} pointer={pointer}", .slots = 1},
    [KS_OP_RING_STEP] = {"RingStep {tensor} {side} {half}", .slots = 1},
    [KS_OP_MFMA] = {"MFMA m={m} n={n} k={slice} a={slot0} b={slot1}", .slots = 1},
    [KS_OP_ZERO] = {"Zero m={m} n={n}", .slots = 4},
    [KS_OP_WAIT] = {"Wait {pending}", .slots = 1},
    [KS_OP_SYNC] = {"Sync", .slots = 1},
    [KS_OP_SKIP] = {"Skip to {target}{condition}", .slots = 2, .is_branch = true},
    [KS_OP_LOOP_COUNT] = {"Loop count", .slots = 1},
    [KS_OP_LOOP] = {"Loop to {target} while left > {threshold}", .slots = 1, .is_branch = true},
    [KS_OP_GR_CLAMP] = {"GRClamp {tensor}", .slots = 3},
    [KS_OP_GR_LAST] = {"GRLast {tensor} to={slot0}", KS_COUNTER_VM, .slots = 20},
    [KS_OP_PATCH] = {"Patch {tensor} from={slot0}", KS_COUNTER_LDS, .slots = 4},
    [KS_OP_MASK_INIT] = {"MaskInit k={slice} to={slot0}", .slots = 24},
    [KS_OP_MASK] = {"Mask {tensor} tile={tile} k={slice} {half} in={slot0} with={slot1}",
                    .slots = 2},
};

ks_op ks_op_empty_wait(void)
{
    ks_op wait = {.kind = KS_OP_WAIT};
    for (int counter = 0; counter < KS_COUNTER_COUNT; counter++)
        wait.pending[counter] = KS_NO_WAIT;
    return wait;
}

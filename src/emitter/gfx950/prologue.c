/* From the launch state to the first op: arguments, this wave's place, and the trip count. */
#include "emitter/gfx950/kernel.h"

enum { KERNARG_POINTER_SGPR = 0, WORKGROUP_ID_SGPR = 2, THREAD_ID_VGPR = 0 };
enum { E8M0_ONE = 127 };

static void load_arguments(ks_gfx950_kernel *k, ks_operand pointer)
{
    const ks_kernel_abi *abi = &k->plan->abi;
    assert(abi->early_bytes % KS_CHUNK_BYTES == 0);
    uint32_t dwords = abi->early_bytes / 4;
    ks_operand all = ks_pool_take(&k->sgprs, dwords);
    k->code.comment = "the arguments";
    for (uint32_t done = 0; done < dwords; done += 8) {
        if (dwords - done >= 8)
            KS_EMIT(k, s_load_dwordx8, ks_subtuple(all, done, 8), pointer, ks_imm(done * 4));
        else
            KS_EMIT(k, s_load_dwordx4, ks_subtuple(all, done, 4), pointer, ks_imm(done * 4));
    }
    for (const ks_arg *arg = abi->args; arg < abi->args + abi->arg_count; arg++) {
        if (arg->offset < abi->early_bytes)
            k->arg[arg->id] = ks_subtuple(all, arg->offset / 4, arg->size / 4);
    }
}

static void find_wave(ks_gfx950_kernel *k, ks_operand thread)
{
    /* Eight bits of reciprocal divide any wave's id exactly. */
    enum { RECIPROCAL_SHIFT = 8 };
    uint32_t waves_m = k->plan->operand[KS_A].blocks;
    ks_operand m = k->wave[KS_M] = ks_take_sgpr(k);
    ks_operand n = k->wave[KS_N] = ks_take_sgpr(k);
    ks_operand before = ks_take_sgpr(k);

    k->code.comment = "this wave's place in the grid of waves";
    KS_EMIT(k, v_readfirstlane_b32, m, thread);
    KS_EMIT(k, s_lshr_b32, m, m, ks_imm(ks_log2(k->plan->target->wave_size)));
    KS_EMIT(k, s_mul_i32, n, m, ks_imm(ks_div_up(1 << RECIPROCAL_SHIFT, waves_m)));
    KS_EMIT(k, s_lshr_b32, n, n, ks_imm(RECIPROCAL_SHIFT));
    KS_EMIT(k, s_mul_i32, before, n, ks_imm(waves_m));
    KS_EMIT(k, s_sub_u32, m, m, before);
    KS_RELEASE(k, before);
}

/* K is below 2^31, so a 32-bit reciprocal of the depth divides it exactly. */
static void emit_whole_iterations(ks_gfx950_kernel *k, ks_operand to, ks_operand total)
{
    uint32_t depth = k->plan->spec->tile[KS_K];
    uint32_t shift = 31 - (uint32_t)__builtin_clz(depth);
    if (depth != 1U << shift) {
        uint64_t reciprocal = (UINT64_C(1) << (32 + shift)) / depth + 1;
        KS_EMIT(k, s_mul_hi_u32, to, total, ks_imm((uint32_t)reciprocal));
        total = to;
    }
    KS_EMIT(k, s_lshr_b32, to, total, ks_imm(shift));
}

/* A K-strided line that is not whole dwords reaches into the next. The tensor's last has no next,
 * so it must be the tail's. Returns `total`, less one if that is so. */
static ks_operand hold_back(ks_gfx950_kernel *k, ks_operand total)
{
    ks_operand odd = ks_take_sgpr(k);
    KS_EMIT(k, s_mov_b32, k->counter, ks_imm(0));
    for (uint32_t axis = 0; axis < KS_OPERAND_COUNT; axis++) {
        const ks_stream_plan *stream = &k->plan->stream[axis];
        if (stream->storage != KS_K_STRIDED)
            continue;
        KS_EMIT(k, s_and_b32, odd, k->arg[axis == KS_M ? KS_ARG_M : KS_ARG_N],
                ks_imm(32 / stream->bits - 1));
        KS_EMIT(k, s_cselect_b32, k->counter, ks_imm(1), k->counter);
    }
    KS_EMIT(k, s_min_u32, k->counter, k->counter, total);
    KS_EMIT(k, s_sub_u32, k->counter, total, k->counter);
    KS_RELEASE(k, odd);
    return k->counter;
}

static void count_iterations(ks_gfx950_kernel *k)
{
    k->counter = ks_take_sgpr(k);
    k->rest = k->arg[KS_ARG_K];
    ks_operand whole = ks_take_sgpr(k);

    k->code.comment = "with alpha = 0, A and B are not read: K becomes 0";
    KS_EMIT(k, s_lshl_b32, whole, k->arg[KS_ARG_ALPHA], ks_imm(1));
    KS_EMIT(k, s_cselect_b32, k->rest, k->rest, ks_imm(0));
    const ks_storage *storage = k->plan->spec->storage;
    bool is_strided = storage[KS_A] == KS_K_STRIDED || storage[KS_B] == KS_K_STRIDED;
    emit_whole_iterations(k, k->counter, is_strided ? hold_back(k, k->rest) : k->rest);
    KS_EMIT(k, s_mul_i32, whole, k->counter, ks_imm(k->plan->spec->tile[KS_K]));
    KS_EMIT(k, s_sub_u32, k->rest, k->rest, whole);
    KS_EMIT(k, s_sub_u32, k->counter, k->counter, ks_imm(k->counter_bias));
    KS_RELEASE(k, whole);
}

void ks_gfx950_prologue(ks_gfx950_kernel *k)
{
    ks_operand pointer = ks_pool_reserve(&k->sgprs, KERNARG_POINTER_SGPR, 2);
    ks_operand workgroup_id = ks_pool_reserve(&k->sgprs, WORKGROUP_ID_SGPR, 1);
    ks_operand thread = ks_vgprs(THREAD_ID_VGPR, 1);
    ks_pool_reserve(&k->vgprs, 0, k->plan->registers.first_slot);
    ks_operand lane = ks_take_vgpr(k);

    /* Whatever needs no argument is done while they load. */
    load_arguments(k, pointer);
    find_wave(k, thread);
    KS_EMIT(k, v_and_b32, lane, ks_imm(k->plan->target->wave_size - 1), thread);
    ks_gfx950_open_lds(k, lane);
    if (ks_needs_unit_scale(k->plan))
        KS_EMIT(k, v_mov_b32, ks_vgprs(k->plan->registers.unit_scale, 1), ks_imm(E8M0_ONE));
    KS_EMIT(k, s_waitcnt, {KS_OPERAND_LGKMCNT, 0, 0});
    if (k->plan->abi.early_bytes < k->plan->abi.kernarg_bytes)
        k->kernarg = pointer;
    else
        KS_RELEASE(k, pointer);

    ks_gfx950_find_tile(k, workgroup_id);
    count_iterations(k);
    ks_gfx950_open_memory(k, lane);
    if (k->plan->has_ring_steps)
        ks_gfx950_open_ring(k);
    KS_RELEASE(k, lane);
}

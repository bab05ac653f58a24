/* Chooses, wave by wave, the cheapest passes that write its share of D. */
#include "emitter/gfx950/floats.h"
#include "emitter/gfx950/vectors.h"

/* Only the accumulators and the arguments of C and D outlive the last op. */
static void release_loop_registers(ks_gfx950_kernel *k)
{
    static const ks_arg_id needed[] = {
        KS_ARG_M,   KS_ARG_N, KS_ARG_ALPHA, KS_ARG_BETA,           KS_ARG_LDC,
        KS_ARG_LDD, KS_ARG_C, KS_ARG_D,     KS_ARG_BATCH_STRIDE_C, KS_ARG_BATCH_STRIDE_D};
    KS_RELEASE(k, ks_vgprs(0, k->plan->registers.first_accumulator),
               {KS_OPERAND_SGPR, 0, k->sgprs.high_water});
    for (size_t i = 0; i < KS_COUNTOF(needed); i++)
        ks_pool_reserve(&k->sgprs, k->arg[needed[i]].value, k->arg[needed[i]].count);
    ks_pool_reserve(&k->sgprs, k->kernarg.value, k->kernarg.count);
    ks_pool_reserve(&k->sgprs, k->batch.value, 1);
    for (uint32_t axis = 0; axis < KS_OPERAND_COUNT; axis++)
        ks_pool_reserve(&k->sgprs, k->first[axis].value, 1);
}

/* Requests the arguments that the prologue left, if anything reads them. Returns whether it did. */
static bool load_late_arguments(ks_gfx950_kernel *k)
{
    const ks_kernel_abi *abi = &k->plan->abi;
    bool has_loaded = false;
    for (const ks_arg *arg = abi->args; arg < abi->args + abi->arg_count; arg++) {
        bool is_parameter = arg->id == KS_ARG_ACTIVATION_P || arg->id == KS_ARG_ACTIVATION_Q;
        if (arg->offset < abi->early_bytes ||
            (is_parameter && !ks_activation_has_parameters(&abi->epilogue)))
            continue;
        ks_operand to = k->arg[arg->id] = ks_pool_take(&k->sgprs, arg->size / 4);
        k->code.comment = arg->name;
        KS_EMIT_OPCODE(k, to.count == 1 ? KS_GFX950_s_load_dword : KS_GFX950_s_load_dwordx2, to,
                       k->kernarg, ks_imm(arg->offset));
        has_loaded = true;
    }
    return has_loaded;
}

/* Leaves for `done` if the wave has nothing along `axis`. */
static ks_operand measure(ks_gfx950_kernel *k, uint32_t axis, ks_operand done)
{
    ks_operand extent = k->arg[axis == KS_M ? KS_ARG_M : KS_ARG_N];
    KS_EMIT(k, s_sub_u32, extent, extent, k->first[axis]);
    KS_EMIT(k, s_cmp_le_i32, extent, ks_imm(0));
    KS_EMIT(k, s_cbranch_scc1, done);
    KS_EMIT(k, s_min_u32, extent, extent, ks_imm(ks_wave_extent(k->plan, axis)));
    return extent;
}

/* Shifting the sign out leaves a set condition code unless beta is +0 or -0. */
static void branch_if_beta(ks_gfx950_kernel *k, ks_operand to)
{
    ks_operand unused = ks_take_sgpr(k);
    KS_EMIT(k, s_lshl_b32, unused, k->arg[KS_ARG_BETA], ks_imm(1));
    KS_EMIT(k, s_cbranch_scc1, to);
    KS_RELEASE(k, unused);
}

static void store_chunks(ks_gfx950_kernel *k, ks_extents extents, const ks_activator *activator,
                         ks_operand remainder)
{
    bool has_factors = k->plan->abi.epilogue.scale_ab != KS_SCALE_AB_NONE;
    ks_operand scaled = ks_code_label(&k->code, "store_scaled");
    ks_operand with_c = ks_code_label(&k->code, "store_with_c");
    branch_if_beta(k, with_c);
    if (!has_factors)
        ks_branch_unless_equal(k, k->arg[KS_ARG_ALPHA], ks_float(1).value, scaled);
    ks_branch_unless_equal(k, extents.rows, ks_wave_extent(k->plan, KS_M), scaled);
    ks_branch_unless_equal(k, extents.columns, ks_wave_extent(k->plan, KS_N), scaled);
    ks_gfx950_store(k, (ks_pass){.is_whole = true, .scales = has_factors}, extents, activator);
    KS_EMIT(k, s_endpgm, {0});

    ks_code_place(&k->code, scaled);
    ks_gfx950_store(k, (ks_pass){.scales = true}, extents, activator);
    KS_EMIT(k, s_branch, remainder);

    ks_code_place(&k->code, with_c);
    ks_gfx950_store(k, (ks_pass){.scales = true, .reads_c = true}, extents, activator);
}

/* Registers cannot be indexed, so the quad that holds the last row is moved to the first. */
static void gather_last_quad(ks_gfx950_kernel *k, ks_operand rows)
{
    const ks_plan *plan = k->plan;
    ks_operand quad = ks_take_sgpr(k);
    KS_EMIT(k, s_lshr_b32, quad, rows, ks_imm(ks_log2(ks_quad_rows(plan))));
    for (uint32_t m = 1; m < ks_quads_per_column(plan); m++) {
        ks_operand next = ks_code_label(&k->code, "gathered.%u", m);
        ks_branch_unless_equal(k, quad, m, next);
        for (uint32_t n = 0; n < plan->operand[KS_B].tiles; n++) {
            for (uint32_t i = 0; i < KS_QUAD; i++)
                ks_emit_move(k, ks_at(ks_quad(k, 0, n), i), ks_at(ks_quad(k, m, n), i));
        }
        ks_code_place(&k->code, next);
    }
    KS_RELEASE(k, quad);
}

static void store_remainder(ks_gfx950_kernel *k, ks_extents extents, const ks_activator *activator,
                            ks_operand done)
{
    ks_operand with_c = ks_code_label(&k->code, "remainder_with_c");
    ks_operand unused = ks_take_sgpr(k);
    KS_EMIT(k, s_and_b32, unused, extents.rows, ks_imm(ks_chunk_elements(k->plan) - 1));
    KS_EMIT(k, s_cbranch_scc0, done);
    KS_RELEASE(k, unused);
    gather_last_quad(k, extents.rows);

    branch_if_beta(k, with_c);
    ks_gfx950_store(k, (ks_pass){.is_by_element = true, .scales = true}, extents, activator);
    KS_EMIT(k, s_endpgm, {0});

    ks_code_place(&k->code, with_c);
    ks_gfx950_store(k, (ks_pass){.is_by_element = true, .scales = true, .reads_c = true}, extents,
                    activator);
}

void ks_gfx950_epilogue(ks_gfx950_kernel *k)
{
    ks_operand remainder = ks_code_label(&k->code, "remainder");
    ks_operand done = ks_code_label(&k->code, "done");
    release_loop_registers(k);
    bool is_loading = load_late_arguments(k);

    k->code.comment = "how many of this wave's rows and columns lie within D";
    ks_extents extents;
    extents.rows = measure(k, KS_M, done);
    extents.columns = measure(k, KS_N, done);

    ks_activator fused;
    const ks_activator *activator = NULL;
    if (k->kernarg.count) {
        if (is_loading)
            KS_EMIT(k, s_waitcnt, {KS_OPERAND_LGKMCNT, 0, 0});
        KS_RELEASE(k, k->kernarg);
        ks_vectors_prepare(k);
        fused = ks_activator_open(k);
        activator = &fused;
    }

    store_chunks(k, extents, activator, remainder);
    ks_code_place(&k->code, remainder);
    store_remainder(k, extents, activator, done);
    ks_code_place(&k->code, done);
    KS_EMIT(k, s_endpgm, {0});
}

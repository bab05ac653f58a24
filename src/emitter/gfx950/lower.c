/* The instructions of each op kind. Those that only the tail has are in lower_tail.c. */
#include <string.h>

#include "emitter/gfx950/kernel.h"
#include "plan/lds.h"

static bool is_short_band(const ks_operand_plan *operand, uint32_t part)
{
    return ks_has_short_band(operand) && part % operand->bands == operand->bands - 1;
}

static void gr(ks_gfx950_kernel *k, const ks_op *op)
{
    const ks_operand_plan *operand = &k->plan->operand[op->tensor];
    const ks_stream *stream = &k->stream[op->tensor];
    uint32_t band = op->part % operand->bands;
    ks_operand vector = ks_vgprs(operand->first_offset, 1);
    ks_operand scalar = stream->short_band_offset;
    if (!is_short_band(operand, op->part)) {
        vector = ks_at(vector, band / operand->scalar_offsets);
        scalar = stream->band_offset[band % operand->scalar_offsets];
    }
    KS_EMIT(k, buffer_load_dwordx4_lds, vector, stream->descriptor, scalar,
            ks_offset(op->part / operand->bands * k->plan->swizzle->row_bytes));
}

static void gr_dest(ks_gfx950_kernel *k, const ks_op *op)
{
    const ks_operand_plan *operand = &k->plan->operand[op->tensor];
    const ks_stream *stream = &k->stream[op->tensor];
    KS_EMIT(k, s_add_u32, KS_M0, stream->write_pointer,
            is_short_band(operand, op->part) ? stream->short_band_dest[op->part / operand->bands]
                                             : ks_imm(ks_part_dest(k->plan, op->tensor, op->part)));
}

/* The extent stays: it counts from the base, and no whole iteration reaches past its row. */
static void gr_ptr_inc(ks_gfx950_kernel *k, const ks_op *op)
{
    ks_operand half = ks_at(k->stream[op->tensor].descriptor, op->half);
    if (op->half == KS_HALF_LO)
        KS_EMIT(k, s_add_u32, half, half,
                ks_imm(k->plan->spec->tile[KS_K] * k->plan->element_bytes));
    else
        KS_EMIT(k, s_addc_u32, half, half, ks_imm(0));
}

static void gr_lds_swap(ks_gfx950_kernel *k, const ks_op *op)
{
    const ks_stream *stream = &k->stream[op->tensor];
    ks_operand pointer = stream->write_pointer;
    if (ks_ring_needs_steps(k->plan))
        KS_EMIT(k, s_add_u32, pointer, pointer, stream->ring_step[KS_SIDE_GR]);
    else if (k->plan->buffers == 2)
        KS_EMIT(k, s_xor_b32, pointer, pointer, stream->write_toggle);
}

static ks_operand read_pointer(const ks_gfx950_kernel *k, uint32_t tensor, uint32_t pointer)
{
    return ks_vgprs(k->plan->operand[tensor].first_pointer + pointer, 1);
}

static void lr(ks_gfx950_kernel *k, const ks_op *op)
{
    ks_fragment_place place = ks_lds_fragment(k->plan, op->tensor, op->tile[op->tensor], op->slice);
    KS_EMIT(k, ds_read_b128, ks_slot(k, op->slot[0]), read_pointer(k, op->tensor, place.pointer),
            ks_offset(place.offset));
}

static void lr_swap(ks_gfx950_kernel *k, const ks_op *op)
{
    const ks_stream *stream = &k->stream[op->tensor];
    ks_operand pointer = read_pointer(k, op->tensor, op->pointer);
    uint32_t window = op->pointer / k->plan->slices_per_panel;
    if (ks_ring_needs_steps(k->plan))
        KS_EMIT(k, v_add_u32, pointer, stream->ring_step[KS_SIDE_LR], pointer);
    else if (k->plan->buffers == 2)
        KS_EMIT(k, v_xor_b32, pointer, stream->read_toggle[window], pointer);
}

/* The phase is a fraction of a turn, so it carries when the ring wraps. Rounding it up gains a few
 * units a turn, far too little to bring a carry forward within 2^31 elements of K. */
static void ring_step(ks_gfx950_kernel *k, const ks_op *op)
{
    const ks_plan *plan = k->plan;
    ks_operand phase = k->stream[op->tensor].ring_phase[op->side];
    if (!ks_ring_needs_steps(plan))
        return;
    if (op->half == KS_HALF_LO)
        KS_EMIT(k, s_add_u32, phase, phase, ks_imm(UINT32_MAX / plan->buffers + 1));
    else
        KS_EMIT(k, s_cselect_b32, k->stream[op->tensor].ring_step[op->side],
                ks_imm(plan->buffer_bytes - plan->lds_bytes), k->buffer_bytes);
}

static ks_gfx950_opcode matrix_opcode(const ks_matrix_instruction *instruction)
{
    int id = 0;
    while (!(ks_gfx950_opcodes[id].traits & KS_MATRIX) ||
           strcmp(ks_gfx950_opcodes[id].mnemonic, instruction->mnemonic) != 0) {
        id++;
        assert(id < KS_GFX950_COUNT);
    }
    return (ks_gfx950_opcode)id;
}

static void mfma(ks_gfx950_kernel *k, const ks_op *op)
{
    ks_operand sum = ks_accumulator(k, op->tile[KS_M], op->tile[KS_N]);
    KS_EMIT_OPCODE(k, matrix_opcode(k->plan->instruction), sum, ks_slot(k, op->slot[KS_A]),
                   ks_slot(k, op->slot[KS_B]), sum);
}

static void zero(ks_gfx950_kernel *k, const ks_op *op)
{
    ks_operand sum = ks_accumulator(k, op->tile[KS_M], op->tile[KS_N]);
    for (uint32_t i = 0; i < sum.count; i++)
        ks_emit_move(k, ks_at(sum, i), ks_imm(0));
}

static void wait(ks_gfx950_kernel *k, const ks_op *op)
{
    static const ks_operand_kind fields[KS_COUNTER_COUNT] = {[KS_COUNTER_VM] = KS_OPERAND_VMCNT,
                                                             [KS_COUNTER_LDS] = KS_OPERAND_LGKMCNT};
    ks_operand counts[KS_COUNTER_COUNT] = {0};
    size_t named = 0;
    for (int counter = KS_COUNTER_VM; counter < KS_COUNTER_COUNT; counter++) {
        if (op->pending[counter] != KS_NO_WAIT)
            counts[named++] = (ks_operand){fields[counter], op->pending[counter], 0};
    }
    if (named)
        KS_EMIT(k, s_waitcnt, counts[0], counts[1]);
}

static void sync(ks_gfx950_kernel *k, const ks_op *op)
{
    (void)op;
    KS_EMIT(k, s_barrier, {0});
}

static void skip(ks_gfx950_kernel *k, const ks_op *op)
{
    ks_operand target = k->block_labels[op->target];
    if (op->condition == KS_ALWAYS) {
        KS_EMIT(k, s_branch, target);
        return;
    }
    if (op->condition == KS_REST_AT_MOST)
        KS_EMIT(k, s_cmp_le_i32, k->rest, ks_imm(op->threshold));
    else if (op->condition == KS_LEFT_AT_MOST)
        KS_EMIT(k, s_cmp_le_i32, k->counter, ks_imm(op->threshold - k->counter_bias));
    else
        KS_EMIT(k, s_cmp_gt_i32, k->counter, ks_imm(op->threshold - k->counter_bias));
    KS_EMIT(k, s_cbranch_scc1, target);
}

static void loop_count(ks_gfx950_kernel *k, const ks_op *op)
{
    (void)op;
    KS_EMIT(k, s_sub_u32, k->counter, k->counter, ks_imm(1));
}

static void loop(ks_gfx950_kernel *k, const ks_op *op)
{
    KS_EMIT(k, s_cbranch_scc0, k->block_labels[op->target]);
}

static void (*const lowerings[])(ks_gfx950_kernel *, const ks_op *) = {
    [KS_OP_GR] = gr,
    [KS_OP_GR_DEST] = gr_dest,
    [KS_OP_GR_PTR_INC] = gr_ptr_inc,
    [KS_OP_GR_LDS_SWAP] = gr_lds_swap,
    [KS_OP_LR] = lr,
    [KS_OP_LR_SWAP] = lr_swap,
    [KS_OP_RING_STEP] = ring_step,
    [KS_OP_MFMA] = mfma,
    [KS_OP_ZERO] = zero,
    [KS_OP_WAIT] = wait,
    [KS_OP_SYNC] = sync,
    [KS_OP_SKIP] = skip,
    [KS_OP_LOOP_COUNT] = loop_count,
    [KS_OP_LOOP] = loop,
    [KS_OP_GR_CLAMP] = ks_gfx950_lower_clamp,
    [KS_OP_GR_LAST] = ks_gfx950_lower_last,
    [KS_OP_PATCH] = ks_gfx950_lower_patch,
    [KS_OP_MASK_INIT] = ks_gfx950_lower_mask_init,
    [KS_OP_MASK] = ks_gfx950_lower_mask,
};
static_assert(KS_COUNTOF(lowerings) == KS_OP_KIND_COUNT, "one lowering per op kind");

void ks_gfx950_lower(ks_gfx950_kernel *k, const ks_op *op)
{
    lowerings[op->kind](k, op);
}

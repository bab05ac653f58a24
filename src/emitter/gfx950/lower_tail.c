/* The instructions of the ops that deal with a partial iteration. */
#include "emitter/gfx950/kernel.h"

/* What GRLast leaves in its slot for Patch. */
enum { LAST_VALUE, LAST_ADDRESS, LAST_OFFSET };

void ks_gfx950_lower_clamp(ks_gfx950_kernel *k, const ks_op *op)
{
    const ks_stream *stream = &k->stream[op->tensor];
    ks_operand extent = ks_at(stream->descriptor, KS_DESCRIPTOR_EXTENT);
    KS_EMIT(k, s_mul_i32, extent, k->rest, ks_imm(k->plan->element_bytes));
    KS_EMIT(k, s_add_u32, extent, extent, stream->last_row_offset);
}

/* Turns a byte's position along the last row into its address in LDS. This holds in the first
 * sharer of a block, whose write pointer is on the block's first byte. */
static void locate_in_lds(ks_gfx950_kernel *k, uint32_t tensor, ks_operand byte)
{
    const ks_lds_swizzle *swizzle = k->plan->swizzle;
    const ks_stream *stream = &k->stream[tensor];
    ks_operand panel = ks_take_sgpr(k);
    ks_operand term = ks_take_sgpr(k);
    KS_EMIT(k, s_lshr_b32, panel, byte, ks_imm(ks_log2(swizzle->row_bytes)));
    KS_EMIT(k, s_mul_i32, panel, panel, ks_imm(k->plan->operand[tensor].panel_bytes));
    KS_EMIT(k, s_and_b32, byte, byte, ks_imm(swizzle->row_bytes - 1));
    KS_EMIT(k, s_lshl_b32, term, stream->last_row, ks_imm(KS_CHUNK_SHIFT - swizzle->shift));
    KS_EMIT(k, s_and_b32, term, term, ks_imm(swizzle->mask << KS_CHUNK_SHIFT));
    KS_EMIT(k, s_xor_b32, byte, byte, term);
    KS_EMIT(k, s_mul_i32, term, stream->last_row, ks_imm(swizzle->row_bytes));
    KS_EMIT(k, s_add_u32, byte, byte, term);
    KS_EMIT(k, s_add_u32, byte, byte, panel);
    KS_EMIT(k, s_add_u32, byte, byte, stream->write_pointer);
    KS_RELEASE(k, panel, term);
}

void ks_gfx950_lower_last(ks_gfx950_kernel *k, const ks_op *op)
{
    const ks_stream *stream = &k->stream[op->tensor];
    ks_operand slot = ks_slot(k, op->slot[0]);
    ks_operand byte = ks_take_sgpr(k);
    KS_EMIT(k, s_sub_u32, byte, k->rest, ks_imm(1));
    KS_EMIT(k, s_mul_i32, byte, byte, ks_imm(k->plan->element_bytes));
    KS_EMIT(k, v_mov_b32, ks_at(slot, LAST_OFFSET), byte);
    KS_EMIT(k, buffer_load_ushort, ks_at(slot, LAST_VALUE), ks_at(slot, LAST_OFFSET),
            stream->descriptor, stream->last_row_offset);
    locate_in_lds(k, op->tensor, byte);
    KS_EMIT(k, v_mov_b32, ks_at(slot, LAST_ADDRESS), byte);
    KS_RELEASE(k, byte);
}

/* One lane of a block's first sharer writes. */
void ks_gfx950_lower_patch(ks_gfx950_kernel *k, const ks_op *op)
{
    ks_operand slot = ks_slot(k, op->slot[0]);
    KS_EMIT(k, s_cmp_eq_u32, k->wave[1 - op->tensor], ks_imm(0));
    KS_EMIT(k, s_cselect_b64, KS_EXEC, ks_imm(1), ks_imm(0));
    KS_EMIT(k, ds_write_b16, ks_at(slot, LAST_ADDRESS), ks_at(slot, LAST_VALUE));
    KS_EMIT(k, s_mov_b64, KS_EXEC, ks_imm(UINT32_MAX));
}

/* With n elements left from a register's first, (n << 16) - 1 clamped to 17 bits is 0, 0xffff or
 * 0x1ffff. Extending its sign gives the mask for none, one or both of the register's elements. */
void ks_gfx950_lower_mask_init(ks_gfx950_kernel *k, const ks_op *op)
{
    enum { ELEMENT_BITS = 16, PER_REGISTER = 2, CLAMP_BITS = ELEMENT_BITS + 1 };
    ks_operand mask = ks_slot(k, op->slot[0]);
    ks_operand before_lane = ks_at(mask, mask.count - 1);
    ks_operand left = ks_take_sgpr(k);
    ks_operand most = ks_take_sgpr(k);
    uint32_t before_slice = op->slice * k->plan->instruction->shape[KS_K];

    ks_emit_lane_id(k, before_lane);
    KS_EMIT(k, v_lshrrev_b32, before_lane, ks_imm(KS_GROUP_SHIFT), before_lane);
    KS_EMIT(k, v_lshlrev_b32, before_lane,
            ks_imm(ELEMENT_BITS + ks_log2(mask.count * PER_REGISTER)), before_lane);
    KS_EMIT(k, s_mov_b32, most, ks_imm((1U << CLAMP_BITS) - 1));
    KS_EMIT(k, s_lshl_b32, left, k->rest, ks_imm(ELEMENT_BITS));
    for (uint32_t i = 0; i < mask.count; i++) {
        ks_operand bits = ks_at(mask, i);
        uint32_t passed =
            i == 0 ? (before_slice << ELEMENT_BITS) + 1 : PER_REGISTER << ELEMENT_BITS;
        KS_EMIT(k, s_sub_u32, left, left, ks_imm(passed));
        KS_EMIT(k, v_sub_u32, bits, left, before_lane);
        KS_EMIT(k, v_med3_i32, bits, bits, ks_imm(0), most);
        KS_EMIT(k, v_bfe_i32, bits, bits, ks_imm(0), ks_imm(CLAMP_BITS));
    }
    KS_RELEASE(k, left, most);
}

void ks_gfx950_lower_mask(ks_gfx950_kernel *k, const ks_op *op)
{
    ks_operand values = ks_slot(k, op->slot[0]);
    ks_operand mask = ks_slot(k, op->slot[1]);
    uint32_t half = values.count / 2;
    for (uint32_t i = op->half * half; i < (op->half + 1) * half; i++)
        KS_EMIT(k, v_and_b32, ks_at(values, i), ks_at(values, i), ks_at(mask, i));
}

/* Sets up the addresses with which A and B go from memory to LDS, and from LDS to registers. */
#include "emitter/gfx950/kernel.h"
#include "plan/lds.h"

/* Which group of a band of `groups` this wave loads. Its place among a block's sharers is its
 * place along the other axis. */
static ks_operand own_group(ks_gfx950_kernel *k, uint32_t tensor, uint32_t groups)
{
    ks_operand group = ks_take_sgpr(k);
    KS_EMIT(k, s_min_u32, group, k->wave[1 - tensor], ks_imm(groups - 1));
    return group;
}

/* How many groups earlier than in the other bands this wave loads in a short band, negated. */
static ks_operand short_band_lag(ks_gfx950_kernel *k, uint32_t tensor, ks_operand group)
{
    const ks_operand_plan *operand = &k->plan->operand[tensor];
    ks_operand lag = own_group(k, tensor, operand->groups % operand->loaders);
    KS_EMIT(k, s_sub_u32, lag, lag, group);
    return lag;
}

/* Turns a chunk's position in `row` into its place in LDS, or back: the swizzle is its own
 * inverse. */
static void swizzle(ks_gfx950_kernel *k, ks_operand chunk, ks_operand row)
{
    ks_operand flip = ks_take_vgpr(k);
    KS_EMIT(k, v_lshrrev_b32, flip, ks_imm(k->plan->swizzle->shift), row);
    KS_EMIT(k, v_and_b32, flip, ks_imm(k->plan->swizzle->mask), flip);
    KS_EMIT(k, v_xor_b32, chunk, chunk, flip);
    KS_RELEASE(k, flip);
}

/* The bits in which an address in the first buffer differs from its twin in the second. */
static ks_operand toggle_of(ks_gfx950_kernel *k, ks_operand address)
{
    ks_operand toggle = ks_take_sgpr(k);
    KS_EMIT(k, s_add_u32, toggle, address, ks_imm(k->plan->buffer_bytes));
    KS_EMIT(k, s_xor_b32, toggle, toggle, address);
    return toggle;
}

static void open_short_band(ks_gfx950_kernel *k, uint32_t tensor, ks_operand group)
{
    const ks_plan *plan = k->plan;
    uint32_t bands = plan->operand[tensor].bands;
    ks_operand lag = short_band_lag(k, tensor, group);
    KS_EMIT(k, s_mul_i32, lag, lag, ks_imm(plan->group_bytes));
    assert(plan->panels <= KS_MAX_PANELS);
    for (uint32_t panel = 0; panel < plan->panels; panel++) {
        ks_operand dest = k->stream[tensor].short_band_dest[panel] = ks_take_sgpr(k);
        KS_EMIT(k, s_add_u32, dest, lag,
                ks_imm(ks_part_dest(plan, tensor, panel * bands + bands - 1)));
    }
    KS_RELEASE(k, lag);
}

static void open_writes(ks_gfx950_kernel *k, uint32_t tensor, ks_operand block)
{
    const ks_operand_plan *operand = &k->plan->operand[tensor];
    ks_stream *stream = &k->stream[tensor];
    ks_operand group = own_group(k, tensor, operand->loaders);
    if (ks_has_short_band(operand))
        open_short_band(k, tensor, group);
    stream->write_pointer = group;
    KS_EMIT(k, s_mul_i32, stream->write_pointer, group, ks_imm(k->plan->group_bytes));
    KS_EMIT(k, s_add_u32, stream->write_pointer, stream->write_pointer, block);
    if (k->plan->buffers == 2)
        stream->write_toggle = toggle_of(k, stream->write_pointer);
}

/* Blocks and buffers are whole tiles long, so a toggle leaves a lane's place in its tile alone. */
static void open_reads(ks_gfx950_kernel *k, uint32_t tensor, ks_operand block, ks_operand in_tile)
{
    const ks_plan *plan = k->plan;
    const ks_operand_plan *operand = &plan->operand[tensor];
    uint32_t slice_bytes = plan->swizzle->row_bytes / plan->slices_per_panel;
    for (uint32_t window = 0; window < operand->pointers / plan->slices_per_panel; window++) {
        ks_operand pointers = ks_vgprs(operand->first_pointer + window * plan->slices_per_panel, 1);
        if (window > 0)
            KS_EMIT(k, s_add_u32, block, block, ks_imm(plan->target->lds_reach));
        KS_EMIT(k, v_add_u32, pointers, block, in_tile);
        for (uint32_t slice = 1; slice < plan->slices_per_panel; slice++)
            KS_EMIT(k, v_xor_b32, ks_at(pointers, slice), ks_imm(slice * slice_bytes), pointers);
        if (plan->buffers == 2)
            k->stream[tensor].read_toggle[window] = toggle_of(k, block);
    }
}

static void open_ring(ks_gfx950_kernel *k)
{
    k->buffer_bytes = ks_take_sgpr(k);
    KS_EMIT(k, s_mov_b32, k->buffer_bytes, ks_imm(k->plan->buffer_bytes));
    for (uint32_t tensor = 0; tensor < KS_OPERAND_COUNT; tensor++) {
        for (uint32_t side = 0; side < KS_SIDE_COUNT; side++) {
            k->stream[tensor].ring_step[side] = ks_take_sgpr(k);
            k->stream[tensor].ring_phase[side] = ks_take_sgpr(k);
            KS_EMIT(k, s_mov_b32, k->stream[tensor].ring_phase[side], ks_imm(0));
        }
    }
}

void ks_gfx950_open_lds(ks_gfx950_kernel *k, ks_operand lane)
{
    const ks_plan *plan = k->plan;
    ks_operand row = ks_take_vgpr(k);
    ks_operand in_tile = ks_take_vgpr(k);
    k->code.comment = "where this lane reads a tile's first slice";
    KS_EMIT(k, v_and_b32, row, ks_imm(KS_GROUP_LANES - 1), lane);
    KS_EMIT(k, v_lshrrev_b32, in_tile, ks_imm(KS_GROUP_SHIFT), lane);
    swizzle(k, in_tile, row);
    KS_EMIT(k, v_lshlrev_b32, in_tile, ks_imm(KS_CHUNK_SHIFT), in_tile);
    KS_EMIT(k, v_lshl_add_u32, in_tile, row, ks_imm(ks_log2(plan->swizzle->row_bytes)), in_tile);

    for (uint32_t tensor = 0; tensor < KS_OPERAND_COUNT; tensor++) {
        const ks_operand_plan *operand = &plan->operand[tensor];
        ks_operand block = ks_take_sgpr(k);
        k->code.comment = tensor == KS_A ? "LDS addresses of A" : "LDS addresses of B";
        KS_EMIT(k, s_mul_i32, block, k->wave[tensor], ks_imm(operand->block_bytes));
        if (operand->lds_offset)
            KS_EMIT(k, s_add_u32, block, block, ks_imm(operand->lds_offset));
        open_writes(k, tensor, block);
        open_reads(k, tensor, block, in_tile);
        KS_RELEASE(k, block);
    }
    KS_RELEASE(k, row, in_tile);
}

/* The buffer ends with one iteration of the block's last row, so rows past the tensor read as 0.
 * A block that lies wholly past it takes the tensor's last row: its results are never stored. */
static void open_descriptor(ks_gfx950_kernel *k, uint32_t tensor)
{
    const ks_tensor_args *args = &ks_args_of[tensor];
    ks_stream *stream = &k->stream[tensor];
    ks_operand ld = k->arg[args->ld];
    ks_operand first = ks_take_sgpr(k);
    ks_operand last = stream->last_row = ks_take_sgpr(k);
    KS_EMIT(k, s_sub_u32, last, k->arg[tensor == KS_A ? KS_ARG_M : KS_ARG_N], ks_imm(1));
    KS_EMIT(k, s_min_u32, first, k->first[tensor], last);
    KS_EMIT(k, s_sub_u32, last, last, first);
    KS_EMIT(k, s_min_u32, last, last, ks_imm(ks_wave_extent(k->plan, tensor) - 1));
    stream->descriptor = ks_emit_descriptor(k, (ks_tensor)tensor, first);
    KS_RELEASE(k, first, k->arg[args->address], k->arg[args->batch_stride]);

    stream->last_row_offset = ks_take_sgpr(k);
    KS_EMIT(k, s_mul_i32, stream->last_row_offset, last, ld);
    KS_EMIT(k, s_add_u32, ks_at(stream->descriptor, KS_DESCRIPTOR_EXTENT), stream->last_row_offset,
            ks_imm(k->plan->spec->tile[KS_K] * k->plan->element_bytes));
}

static void open_offsets(ks_gfx950_kernel *k, uint32_t tensor, ks_operand row, ks_operand chunk)
{
    const ks_plan *plan = k->plan;
    const ks_operand_plan *operand = &plan->operand[tensor];
    ks_stream *stream = &k->stream[tensor];
    ks_operand ld = k->arg[ks_args_of[tensor].ld];
    ks_operand offsets = ks_vgprs(operand->first_offset, 1);
    uint32_t band_rows = operand->loaders * plan->group_rows;

    ks_operand group = own_group(k, tensor, operand->loaders);
    KS_EMIT(k, v_lshl_add_u32, offsets, group, ks_imm(ks_log2(plan->group_rows)), row);
    KS_EMIT(k, v_mul_lo_u32, offsets, offsets, ld);
    KS_EMIT(k, v_lshl_add_u32, offsets, chunk, ks_imm(KS_CHUNK_SHIFT), offsets);
    if (ks_has_short_band(operand)) {
        ks_operand offset = stream->short_band_offset = short_band_lag(k, tensor, group);
        KS_EMIT(k, s_mul_i32, offset, offset, ks_imm(plan->group_rows));
        KS_EMIT(k, s_add_u32, offset, offset, ks_imm((operand->bands - 1) * band_rows));
        KS_EMIT(k, s_mul_i32, offset, offset, ld);
    }
    ks_operand step = group;
    for (uint32_t i = 1; i < operand->vector_offsets; i++) {
        KS_EMIT(k, s_mul_i32, step, ld, ks_imm(i * operand->scalar_offsets * band_rows));
        KS_EMIT(k, v_add_u32, ks_at(offsets, i), step, offsets);
    }
    KS_RELEASE(k, step);

    assert(operand->scalar_offsets <= KS_MAX_SCALAR_OFFSETS);
    stream->band_offset[0] = ks_imm(0);
    for (uint32_t i = 1; i < operand->scalar_offsets; i++) {
        stream->band_offset[i] = ks_take_sgpr(k);
        KS_EMIT(k, s_mul_i32, stream->band_offset[i], ld, ks_imm(i * band_rows));
    }
    KS_RELEASE(k, ld);
}

/* A load fills LDS in the order of its lanes, so the swizzle is applied to what each one fetches.
 */
void ks_gfx950_open_memory(ks_gfx950_kernel *k, ks_operand lane)
{
    uint32_t chunks = k->plan->swizzle->row_bytes / KS_CHUNK_BYTES;
    ks_operand row = ks_take_vgpr(k);
    ks_operand chunk = ks_take_vgpr(k);
    k->code.comment = "which chunk of which row this lane loads";
    KS_EMIT(k, v_lshrrev_b32, row, ks_imm(ks_log2(chunks)), lane);
    KS_EMIT(k, v_and_b32, chunk, ks_imm(chunks - 1), lane);
    swizzle(k, chunk, row);

    for (uint32_t tensor = 0; tensor < KS_OPERAND_COUNT; tensor++) {
        k->code.comment = tensor == KS_A ? "global addresses of A" : "global addresses of B";
        open_descriptor(k, tensor);
    }
    for (uint32_t tensor = 0; tensor < KS_OPERAND_COUNT; tensor++)
        open_offsets(k, tensor, row, chunk);
    if (ks_ring_needs_steps(k->plan))
        open_ring(k);
    KS_RELEASE(k, row, chunk);
}

/* The ops that move fragments: from memory to LDS, and from either to registers. */
#include "verify/machine.h"

static uint32_t panel_of(const ks_machine *m, const ks_op *gr)
{
    return gr->part / m->plan->stream[gr->stream].bands;
}

/* Two loads to one part write each byte from the same wave, unless the band has fewer groups than
 * there are sharers, or they are of different panels: a panel's place along K shifts its target. */
static bool has_several_loaders(const ks_machine *m, const ks_op *dest, const ks_op *gr,
                                ks_access earlier)
{
    const ks_stream_plan *stream = &m->plan->stream[dest->stream];
    uint32_t sharers = m->plan->operand[ks_axis_of(dest->stream)].sharers;
    uint32_t groups_left = stream->groups - dest->part % stream->bands * stream->loaders;
    bool is_shifted = earlier.op && panel_of(m, ks_op_of(m, earlier.op)) != panel_of(m, gr);
    bool is_repeated = KS_MIN(groups_left, stream->loaders) < sharers;
    return sharers > 1 && (is_shifted || is_repeated);
}

/* Any load may hold the tensor's last row. Where K is strided and the rows are few, even the dwords
 * of an early k reach to the tensor's end. */
static bool ends_within_tensor(const ks_machine *m, const ks_op *gr)
{
    if (ks_storage_of(m->plan, gr->stream) == KS_K_STRIDED && !ks_is_scales(gr->stream))
        return false;
    uint32_t end = gr->kind == KS_OP_GR ? ks_part_reach(m->plan, gr->stream, gr->part)
                                        : ks_piece_reach(m->plan, ks_op_piece(gr));
    return end <= m->end[gr->stream].stored;
}

/* A clamp leaves all but the last run of lines whole. In a swizzle a run is a block of rows. */
static bool has_one_run_of_lines(const ks_machine *m, uint32_t stream)
{
    return m->plan->spec->tile[ks_axis_of(stream)] <=
           1U << m->plan->stream[stream].order->run_shift;
}

static ks_status check_within_k(ks_machine *m, const ks_op *gr)
{
    const ks_stream_state *stream = &m->state.scalars->stream[gr->stream];
    if (ks_k_exceeds(m, stream->iteration))
        return KS_OK;
    bool k_is_zero = !ks_k_exceeds(m, 0) && m->rest == 0;
    if (k_is_zero && stream->clamp && has_one_run_of_lines(m, gr->stream)) {
        ks_note_breach(m, (ks_blame){.rule = KS_RULE_PAST_K}, "loads from an empty tensor");
        return KS_OK;
    }
    if (k_is_zero || !ks_k_exceeds(m, stream->iteration - 1) || (m->rest == 0 && !stream->clamp))
        return ks_refute(m, (ks_blame){.rule = KS_RULE_PAST_K},
                         "loads iteration %d, which does not exist", stream->iteration);
    if (stream->clamp || ends_within_tensor(m, gr))
        return KS_OK;
    if (m->rest == m->plan->spec->tile[KS_K])
        return ks_refute(m, (ks_blame){.rule = KS_RULE_PAST_K},
                         "loads the last iteration with no GRClamp before it, and reads past the "
                         "tensor if %c = 1",
                         "MN"[ks_axis_of(gr->stream)]);
    return ks_refute(m, (ks_blame){.rule = KS_RULE_PAST_K},
                     "loads all of iteration %d, which ends early, with no GRClamp before it",
                     stream->iteration);
}

static bool is_misstated(const ks_machine *m, const ks_op *load, int32_t iteration)
{
    return iteration != m->state.scalars->iteration + (int32_t)load->ahead;
}

static ks_status check_source(ks_machine *m, const ks_op *gr)
{
    const ks_scalars *scalars = m->state.scalars;
    int32_t iteration = scalars->stream[gr->stream].iteration;
    KS_TRY(ks_check_global_pointer(m, gr->stream));
    KS_TRY(check_within_k(m, gr));
    if (is_misstated(m, gr, iteration))
        ks_note_breach(m, (ks_blame){.rule = KS_RULE_STATED},
                       "loads iteration %d, but states i+%u while i is %d", iteration, gr->ahead,
                       scalars->iteration);
    return KS_OK;
}

/* Where parts lie as far apart in LDS as in memory, the load's own offset leads from one to the
 * other, and their GRDest ops are the same. */
static bool is_aimed_by(const ks_machine *m, const ks_op *gr, const ks_op *dest)
{
    return dest->stream == gr->stream &&
           (dest->part == gr->part || ks_part_dest(m->plan, gr->stream, dest->part) ==
                                          ks_part_dest(m->plan, gr->stream, gr->part));
}

ks_status ks_run_gr(ks_machine *m, const ks_op *op)
{
    const ks_scalars *scalars = m->state.scalars;
    const ks_stream_state *stream = &scalars->stream[op->stream];
    if (!scalars->dest)
        return ks_refute(m, (ks_blame){.rule = KS_RULE_POINTER}, "has no GRDest before it");
    KS_TRY(ks_check_ring_pointer(m, &scalars->dest_buffer, "a write pointer"));
    KS_TRY(check_source(m, op));

    bool is_aimed = is_aimed_by(m, op, ks_op_of(m, scalars->dest));
    const ks_op *dest = is_aimed ? op : ks_op_of(m, scalars->dest);
    ks_part *part =
        &ks_parts_of(m, dest->stream, (uint32_t)scalars->dest_buffer.buffers)[dest->part];
    bool is_shared = ks_is_shared(m, dest->stream);
    KS_TRY(ks_check_over(m, part->read, is_shared, KS_RULE_EARLY_WRITE));
    KS_TRY(ks_check_over(m, part->patch, is_shared, KS_RULE_EARLY_WRITE));
    KS_TRY(ks_check_over(m, part->load, has_several_loaders(m, dest, op, part->load),
                         KS_RULE_EARLY_WRITE));
    *part = (ks_part){.iteration = stream->iteration, .clamp = stream->clamp, .load = ks_issue(m)};

    if (!is_aimed) {
        part->flaw = (ks_flaw){KS_FLAW_MISAIMED, m->at};
        ks_note_breach(m, (ks_blame){KS_RULE_STATED, .first = scalars->dest},
                       "loads another part than its GRDest aimed at");
    }
    return KS_OK;
}

/* Whether a clamp keeps some of the piece that `load` names from a whole iteration. */
static bool is_cut_short(ks_machine *m, const ks_op *load, int32_t iteration)
{
    return ks_k_exceeds(m, iteration) &&
           m->end[load->stream].clamped < ks_piece_reach(m->plan, ks_op_piece(load));
}

/* A bit for each register that `load` fills with last bytes, by its place in the tuple. */
static uint32_t last_registers(const ks_machine *m, const ks_op *load, ks_slots slots)
{
    uint32_t filled = ((1U << slots.count) - 1) << (slots.first - load->slot[0]);
    return m->end[load->stream].slices[load->slice].last_registers & filled;
}

/* Where K is strided, what lies beyond a clamp is out of range and reads as zeros. */
static void clear_beyond_clamp(ks_machine *m, const ks_op *load, ks_slots slots, ks_op_ref clamp)
{
    if (ks_storage_of(m->plan, load->stream) != KS_K_STRIDED)
        return;
    const ks_slice_end *end = &m->end[load->stream].slices[load->slice];
    for (uint32_t slot = slots.first; slot < slots.first + slots.count; slot++) {
        m->state.slots[slot].cleared = end->beyond[slot - load->slot[0]];
        m->state.slots[slot].cleared_by = clamp;
    }
}

ks_status ks_run_gr_direct(ks_machine *m, const ks_op *op)
{
    const ks_stream_state *stream = &m->state.scalars->stream[op->stream];
    ks_slots slots = ks_op_registers(m->plan, op, 0);
    KS_TRY(check_source(m, op));
    KS_TRY(ks_check_arrived(m, slots, KS_COUNTER_VM));
    ks_slot value = {KS_HOLDS_FRAGMENT, ks_issue(m), .iteration = stream->iteration};
    if (stream->clamp && is_cut_short(m, op, stream->iteration))
        value.flaw = (ks_flaw){KS_FLAW_CUT_SHORT, stream->clamp};
    ks_fill_slots(m, slots, value);
    if (!stream->clamp || value.flaw.kind || !m->end[op->stream].loses_bytes)
        return KS_OK;

    for (uint32_t lost = last_registers(m, op, slots), i = 0; lost >> i; i++) {
        if (lost >> i & 1)
            m->state.slots[op->slot[0] + i].flaw = (ks_flaw){KS_FLAW_UNMENDED, m->at};
    }
    return KS_OK;
}

/* What is wrong with what `lr` takes from `part`, given the iteration of its other parts. */
static ks_flaw flaw_of(ks_machine *m, const ks_op *lr, const ks_part *part, int32_t iteration,
                       bool reads_last)
{
    if (!part->load.op)
        return (ks_flaw){KS_FLAW_UNWRITTEN, m->at};
    if (part->flaw.kind)
        return part->flaw;
    if (part->iteration != iteration)
        return (ks_flaw){KS_FLAW_MIXED, part->load.op};
    if (reads_last && part->patch.op && part->patch_iteration != part->iteration)
        return (ks_flaw){KS_FLAW_MISPATCHED, part->patch.op};
    if (!part->clamp)
        return (ks_flaw){0};
    if (is_cut_short(m, lr, part->iteration))
        return (ks_flaw){KS_FLAW_CUT_SHORT, part->clamp};
    if (reads_last && m->end[lr->stream].loses_bytes && !part->patch.op)
        return (ks_flaw){KS_FLAW_UNPATCHED, part->load.op};
    return (ks_flaw){0};
}

/* Adds one part to the `value` that `lr` reads. */
static ks_status read_part(ks_machine *m, const ks_op *lr, ks_part *part, ks_part_end end,
                           ks_slot *value)
{
    bool is_shared = ks_is_shared(m, lr->stream);
    KS_TRY(ks_check_over(m, part->load, is_shared, KS_RULE_EARLY_READ));
    if (end.is_last) {
        KS_TRY(ks_check_over(m, part->patch, is_shared, KS_RULE_EARLY_READ));
        part->read_of_last = value->write;
    }
    part->read = value->write;
    ks_flaw flaw = flaw_of(m, lr, part, value->iteration, end.is_last);
    if (flaw.kind && (!value->flaw.kind || value->is_sound_below_rest)) {
        value->flaw = flaw;
        value->is_sound_below_rest = end.is_beyond_rest;
    }
    return KS_OK;
}

ks_status ks_run_lr(ks_machine *m, const ks_op *op)
{
    const ks_piece_place *place = &m->places[m->at - 1];
    const ks_ring_value *pointer = ks_read_pointer(m, op->stream, place->pointer);
    ks_slots slots = ks_op_registers(m->plan, op, 0);
    KS_TRY(ks_check_ring_pointer(m, pointer, "a read pointer"));
    KS_TRY(ks_check_arrived(m, slots, KS_COUNTER_LDS));

    uint32_t bands = m->plan->stream[op->stream].bands;
    ks_part *parts = ks_parts_of(m, op->stream, (uint32_t)pointer->buffers);
    uint32_t first = place->panels.first * bands + place->bands.first;
    ks_slot value = {KS_HOLDS_FRAGMENT, ks_issue(m), .iteration = parts[first].iteration,
                     .is_misstated = is_misstated(m, op, parts[first].iteration)};
    bool holds_last = last_registers(m, op, slots) != 0;
    ks_op_ref clamp = parts[first].clamp;
    for (uint32_t panel = 0; panel < place->panels.count; panel++) {
        for (uint32_t band = 0; band < place->bands.count; band++) {
            uint32_t part = first + panel * bands + band;
            ks_part_end end = m->end[op->stream].parts[part];
            end.is_last &= holds_last;
            KS_TRY(read_part(m, op, &parts[part], end, &value));
            clamp = parts[part].clamp ? clamp : 0;
        }
    }
    ks_fill_slots(m, slots, value);
    if (clamp && !value.flaw.kind)
        clear_beyond_clamp(m, op, slots, clamp);
    return KS_OK;
}

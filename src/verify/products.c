/* What each MFMA multiplies, and the account of what each accumulator has received. */
#include "verify/machine.h"

/* The width of a tally's `beyond`. */
enum { TALLY_REACH = 32 };

static size_t accumulator_of(const ks_machine *m, const ks_op *op)
{
    return op->tile[KS_M] * m->plan->operand[KS_B].tiles + op->tile[KS_N];
}

ks_status ks_run_zero(ks_machine *m, const ks_op *op)
{
    ks_accumulator *accumulator = &m->state.accumulators[accumulator_of(m, op)];
    if (accumulator->product)
        return ks_refute(m, (ks_blame){KS_RULE_SUM, .first = accumulator->product},
                         "throws away what %s added", ks_mention_op(m, accumulator->product).text);
    accumulator->zero = m->at;
    return KS_OK;
}

static ks_slots tuple_of(const ks_machine *m, const ks_op *mfma, uint32_t stream)
{
    return (ks_slots){mfma->slot[stream], m->plan->stream[stream].registers};
}

static bool multiplies_only_zeros(const ks_machine *m, const ks_op *mfma)
{
    KS_EACH_STREAM (stream, m->plan) {
        ks_slots tuple = tuple_of(m, mfma, stream);
        for (uint32_t i = 0; i < tuple.count; i++) {
            const ks_slot *slot = &m->state.slots[tuple.first + i];
            if (slot->content != KS_HOLDS_FRAGMENT || slot->cleared == 0 ||
                slot->cleared != ks_row_bits(m->plan))
                return false;
        }
    }
    return true;
}

/* The piece that starts at `slot` must be of the MFMA's tile, and of one fragment with `first`. */
static ks_status check_piece(ks_machine *m, const ks_op *mfma, uint32_t stream, const ks_slot *slot,
                             const ks_slot *first)
{
    const char *name = ks_operand_names[stream];
    ks_blame blame = {KS_RULE_OPERAND, .first = slot->write.op};
    if (slot->content != KS_HOLDS_FRAGMENT)
        return ks_refute(m, blame, "takes %s from registers that hold no fragment", name);
    const ks_op *load = ks_op_of(m, slot->write.op);
    uint32_t tile = load->tile[ks_axis_of(load->stream)];
    uint32_t wanted = mfma->tile[ks_axis_of(stream)];
    uint32_t span = m->plan->stream[stream].tile_span;
    if (load->stream != stream || (tile != wanted && tile / span != wanted / span))
        return ks_refute(m, blame, "finds tile %u of %s in %s, from %s", tile,
                         ks_stream_name(load->stream), name, ks_mention_op(m, slot->write.op).text);
    if (load->slot[0] != mfma->slot[stream])
        return ks_refute(m, blame, "takes %s from a tuple that only overlaps that of %s", name,
                         ks_mention_op(m, slot->write.op).text);
    if (slot->flaw.kind)
        return ks_refute_flaw(m, slot->flaw, slot->write.op, name);
    if (slot->iteration != first->iteration || load->slice != ks_op_of(m, first->write.op)->slice)
        return ks_refute(m, (ks_blame){KS_RULE_OPERAND, first->write.op, slot->write.op},
                         "finds pieces of different slices or iterations in %s", name);
    if (slot->is_misstated)
        ks_note_breach(m, (ks_blame){KS_RULE_STATED, .first = slot->write.op},
                       "gets iteration %d from an LR whose iter= names another", slot->iteration);
    return KS_OK;
}

static ks_status take_operand(ks_machine *m, const ks_op *mfma, uint32_t stream, ks_operand *found)
{
    ks_slots tuple = tuple_of(m, mfma, stream);
    const ks_slot *first = &m->state.slots[tuple.first];
    for (const ks_slot *slot = first; slot < first + tuple.count; slot++) {
        if (slot == first || slot->write.op != slot[-1].write.op || slot->flaw.kind)
            KS_TRY(check_piece(m, mfma, stream, slot, first));
    }
    /* Of a register with several slices, the MFMA selects one by its own. */
    uint32_t slice = ks_op_of(m, first->write.op)->slice;
    uint32_t span = m->plan->stream[stream].slice_span;
    *found = (ks_operand){first, span == 1 ? slice : slice - slice % span + mfma->slice % span};
    return KS_OK;
}

static ks_status add_to_tally(ks_machine *m, ks_tally *tally, const ks_operand *operands)
{
    const ks_slot *a = operands[KS_A].slot;
    ks_blame blame = {KS_RULE_SUM, a->write.op, operands[KS_B].slot->write.op};
    uint32_t slice = operands[KS_A].slice;
    int32_t lead = a->iteration - tally->next;
    if (lead >= TALLY_REACH)
        return ks_refute(m, blame, "adds slice %u of iteration %d, but never added iteration %d",
                         slice, a->iteration, tally->next);
    if (lead < 0 || (tally->beyond >> lead & 1))
        return ks_refute(m, blame, "adds slice %u of iteration %d a second time", slice,
                         a->iteration);
    for (tally->beyond |= 1U << lead; tally->beyond & 1; tally->beyond >>= 1)
        tally->next++;
    return KS_OK;
}

static ks_status take_operands(ks_machine *m, const ks_op *mfma, ks_operand *operands)
{
    const ks_operand *a = &operands[KS_A];
    for (uint32_t stream = 0; stream < KS_STREAM_COUNT; stream++) {
        const ks_operand *other = &operands[stream];
        if (ks_is_scales(stream) && m->plan->stream[stream].route == KS_ROUTE_NONE)
            continue;
        KS_TRY(take_operand(m, mfma, stream, &operands[stream]));
        if (other->slot->iteration != a->slot->iteration || other->slice != a->slice)
            return ks_refute(
                m, (ks_blame){KS_RULE_OPERAND, a->slot->write.op, other->slot->write.op},
                "multiplies slice %u of A's iteration %d by slice %u of %s's iteration %d",
                a->slice, a->slot->iteration, other->slice, ks_stream_name(stream),
                other->slot->iteration);
    }
    if (a->slice != mfma->slice)
        ks_note_breach(m, (ks_blame){KS_RULE_STATED, .first = a->slot->write.op},
                       "gets slice %u, but states slice %u", a->slice, mfma->slice);
    return KS_OK;
}

ks_status ks_run_mfma(ks_machine *m, const ks_op *op)
{
    KS_EACH_STREAM (stream, m->plan)
        KS_TRY(ks_check_arrived(m, tuple_of(m, op, stream), KS_COUNTER_NONE));
    if (multiplies_only_zeros(m, op))
        return KS_OK;
    ks_operand operands[KS_STREAM_COUNT];
    KS_TRY(take_operands(m, op, operands));
    KS_TRY(ks_check_masks(m, operands));
    const ks_operand *a = &operands[KS_A];
    if (!ks_below_k(m, a->slot->iteration, a->slice * ks_slice_depth(m), 1))
        return KS_OK;

    size_t index = accumulator_of(m, op);
    if (!m->state.accumulators[index].zero)
        return ks_refute(m, (ks_blame){.rule = KS_RULE_SUM},
                         "adds to an accumulator that no Zero has cleared");
    m->state.accumulators[index].product = m->at;
    return add_to_tally(m, &m->state.tallies[index * m->plan->slices + a->slice], operands);
}

/* Nothing past K gets into a tally, so it remains to see that nothing below K is missing. */
ks_status ks_check_sums(ks_machine *m)
{
    uint32_t slices = m->plan->slices;
    uint32_t columns = m->plan->operand[KS_B].tiles;
    for (uint32_t index = 0; index < m->state.tally_count / slices; index++) {
        const ks_accumulator *accumulator = &m->state.accumulators[index];
        ks_blame blame = {KS_RULE_SUM, .first = accumulator->product};
        if (!accumulator->zero)
            return ks_refute(m, blame, "accumulator m=%u n=%u has not been cleared by a Zero",
                             index / columns, index % columns);
        for (uint32_t slice = 0; slice < slices; slice++) {
            int32_t next = m->state.tallies[index * slices + slice].next;
            if (ks_below_k(m, next, slice * ks_slice_depth(m), 1))
                return ks_refute(m, blame, "accumulator m=%u n=%u lacks slice %u of iteration %d",
                                 index / columns, index % columns, slice, next);
        }
    }
    return KS_OK;
}

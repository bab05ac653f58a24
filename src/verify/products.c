/* The ops that compute, and the account of what each accumulator has received. */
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

/* How many of a slice's first `count` elements lie in one half of a tuple. */
static uint32_t in_half(const ks_machine *m, uint32_t half, uint32_t count)
{
    if (count == ks_slice_depth(m))
        return count / 2;
    uint32_t run = ks_half_run(m);
    uint32_t in_last_lane = count % (2 * run);
    uint32_t in_lo = (count - in_last_lane) / 2 + KS_MIN(in_last_lane, run);
    return half == KS_HALF_LO ? in_lo : count - in_lo;
}

ks_status ks_run_mask_init(ks_machine *m, const ks_op *op)
{
    ks_slot *slot = &m->state.slots[op->slot[0]];
    KS_TRY(ks_check_arrived(m, slot));
    uint32_t kept = ks_below_rest(m, op->slice * ks_slice_depth(m), ks_slice_depth(m));
    *slot = (ks_slot){.content = KS_HOLDS_MASK,
                      .write = {.op = m->at},
                      .kept = {in_half(m, KS_HALF_LO, kept), in_half(m, KS_HALF_HI, kept)}};
    return KS_OK;
}

ks_status ks_run_mask(ks_machine *m, const ks_op *op)
{
    ks_slot *slot = &m->state.slots[op->slot[0]];
    const ks_slot *mask = &m->state.slots[op->slot[1]];
    KS_TRY(ks_check_arrived(m, slot));
    KS_TRY(ks_check_arrived(m, mask));
    if (slot->content != KS_HOLDS_FRAGMENT) {
        *slot = (ks_slot){.content = KS_HOLDS_NOTHING, .write = {.op = m->at}};
    } else if (mask->content != KS_HOLDS_MASK) {
        slot->flaw = (ks_flaw){KS_FLAW_BAD_MASK, m->at};
    } else if (mask->kept[op->half] < slot->kept[op->half]) {
        slot->kept[op->half] = mask->kept[op->half];
        slot->mask[op->half] = m->at;
    }
    return KS_OK;
}

static bool is_all_zero(const ks_slot *slot)
{
    return slot->content == KS_HOLDS_FRAGMENT && !slot->kept[KS_HALF_LO] && !slot->kept[KS_HALF_HI];
}

/* The slot must hold a slice of the MFMA's tile of `tensor`, with zeros from K on and no others. */
static ks_status check_operand(ks_machine *m, const ks_op *mfma, uint32_t tensor)
{
    const ks_slot *slot = &m->state.slots[mfma->slot[tensor]];
    const char *name = tensor == KS_A ? "its A operand" : "its B operand";
    ks_blame blame = {KS_RULE_OPERAND, .first = slot->write.op};
    if (slot->content != KS_HOLDS_FRAGMENT)
        return ks_refute(m, blame, "takes %s from registers that hold no LR's result", name);
    const ks_op *lr = ks_op_of(m, slot->write.op);
    if (lr->tensor != tensor || lr->tile[tensor] != mfma->tile[tensor])
        return ks_refute(m, blame, "finds tile %u of %s in %s, from %s", lr->tile[lr->tensor],
                         ks_tensor_name((ks_tensor)lr->tensor), name,
                         ks_mention_op(m, slot->write.op).text);
    if (slot->flaw.kind)
        return ks_refute_flaw(m, slot->flaw, slot->write.op, name);

    uint32_t depth = ks_slice_depth(m);
    uint32_t valid = ks_below_k(m, slot->iteration, lr->slice * depth, depth);
    for (uint32_t half = KS_HALF_LO; half <= KS_HALF_HI; half++) {
        if (slot->kept[half] != in_half(m, half, valid))
            return ks_refute(m, (ks_blame){KS_RULE_MASK, slot->write.op, slot->mask[half]},
                             "uses slice %u of iteration %d, where K ends after %u of %u elements, "
                             "but the %s half of %s is %s",
                             lr->slice, slot->iteration, valid, depth,
                             half == KS_HALF_LO ? "lo" : "hi", name,
                             slot->mask[half] ? "masked to another length" : "not masked");
    }
    return KS_OK;
}

static void check_statements(ks_machine *m, const ks_op *mfma, const ks_slot *slot)
{
    const ks_op *lr = ks_op_of(m, slot->write.op);
    ks_blame blame = {KS_RULE_STATED, .first = slot->write.op};
    if (slot->is_misstated)
        ks_note_breach(m, blame, "gets iteration %d from an LR whose iter= names another",
                       slot->iteration);
    if (lr->slice != mfma->slice)
        ks_note_breach(m, blame, "gets slice %u, but states slice %u", lr->slice, mfma->slice);
}

static ks_status add_to_tally(ks_machine *m, ks_tally *tally, const ks_slot *a, const ks_slot *b)
{
    ks_blame blame = {KS_RULE_SUM, a->write.op, b->write.op};
    uint32_t slice = ks_op_of(m, a->write.op)->slice;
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

ks_status ks_run_mfma(ks_machine *m, const ks_op *op)
{
    const ks_slot *a = &m->state.slots[op->slot[KS_A]];
    const ks_slot *b = &m->state.slots[op->slot[KS_B]];
    KS_TRY(ks_check_arrived(m, a));
    KS_TRY(ks_check_arrived(m, b));
    if (is_all_zero(a) && is_all_zero(b))
        return KS_OK;
    KS_TRY(check_operand(m, op, KS_A));
    KS_TRY(check_operand(m, op, KS_B));

    uint32_t slice = ks_op_of(m, a->write.op)->slice;
    uint32_t b_slice = ks_op_of(m, b->write.op)->slice;
    if (a->iteration != b->iteration || slice != b_slice)
        return ks_refute(m, (ks_blame){KS_RULE_OPERAND, a->write.op, b->write.op},
                         "multiplies slice %u of A's iteration %d by slice %u of B's iteration %d",
                         slice, a->iteration, b_slice, b->iteration);
    check_statements(m, op, a);
    check_statements(m, op, b);

    size_t index = accumulator_of(m, op);
    if (!m->state.accumulators[index].zero)
        return ks_refute(m, (ks_blame){.rule = KS_RULE_SUM},
                         "adds to an accumulator that no Zero has cleared");
    m->state.accumulators[index].product = m->at;
    return add_to_tally(m, &m->state.tallies[index * m->plan->slices + slice], a, b);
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

/* The ops that clear what lies beyond K, and whether they have done enough for an MFMA. */
#include "verify/machine.h"

ks_status ks_run_mask_init(ks_machine *m, const ks_op *op)
{
    ks_slots slots = ks_op_tuple(m->plan, op, 0);
    const ks_slice_end *end = &m->end[op->stream].slices[op->slice];
    KS_TRY(ks_check_arrived(m, slots, KS_COUNTER_NONE));
    for (uint32_t i = 0; i < slots.count; i++)
        m->state.slots[slots.first + i] =
            (ks_slot){KS_HOLDS_MASK, .write = {.op = m->at}, .cleared = end->beyond[i]};
    return KS_OK;
}

/* Whether two registers hold the same bits along K in each lane. */
static bool are_alike(const ks_machine *m, uint32_t a, uint32_t b)
{
    const ks_op *of_a = ks_op_of(m, m->state.slots[a].write.op);
    const ks_op *of_b = ks_op_of(m, m->state.slots[b].write.op);
    return ks_mask_width(m->plan, of_a->stream) == ks_mask_width(m->plan, of_b->stream) &&
           a - of_a->slot[0] == b - of_b->slot[0];
}

static void mask_register(ks_machine *m, uint32_t in, uint32_t with)
{
    ks_slot *slot = &m->state.slots[in];
    const ks_slot *mask = &m->state.slots[with];
    bool is_uniform = mask->cleared == 0 || mask->cleared == ks_row_bits(m->plan);
    if (slot->content != KS_HOLDS_FRAGMENT) {
        *slot = (ks_slot){KS_HOLDS_NOTHING, .write = {.op = m->at}};
    } else if (mask->content != KS_HOLDS_MASK || (!is_uniform && !are_alike(m, in, with))) {
        slot->flaw = (ks_flaw){KS_FLAW_BAD_MASK, m->at};
    } else if (mask->cleared > slot->cleared) {
        slot->cleared = mask->cleared;
        slot->cleared_by = m->at;
    }
}

ks_status ks_run_mask(ks_machine *m, const ks_op *op)
{
    ks_slots in = ks_op_registers(m->plan, op, 0);
    ks_slots with = ks_op_registers(m->plan, op, 1);
    KS_TRY(ks_check_arrived(m, in, KS_COUNTER_NONE));
    KS_TRY(ks_check_arrived(m, with, KS_COUNTER_NONE));
    for (uint32_t i = 0; i < in.count; i++)
        mask_register(m, in.first + i, with.first + i);
    return KS_OK;
}

static uint32_t elements_below_k(ks_machine *m, ks_operand operand)
{
    uint32_t depth = ks_slice_depth(m);
    return ks_below_k(m, operand.slot->iteration, operand.slice * depth, depth);
}

static ks_status refute_register(ks_machine *m, uint32_t stream, ks_operand operand, uint32_t index)
{
    const ks_slot *slot = &operand.slot[index];
    return ks_refute(m, (ks_blame){KS_RULE_MASK, slot->write.op, slot->cleared_by},
                     "uses slice %u of iteration %d, where K ends after %u of %u elements, but "
                     "register %u of %s is %s",
                     operand.slice, slot->iteration, elements_below_k(m, operand),
                     ks_slice_depth(m), index, ks_operand_names[stream],
                     slot->cleared_by ? "masked to another length" : "not masked");
}

/* The elements of a slice that may hold anything: no mask has cleared them, and they lie beyond K
 * and beyond the zeros that pad a swizzle. */
typedef struct strays {
    bool is_stray[KS_MAX_SLICE_DEPTH];
    uint32_t first_register; /* that has any */
    bool has_any;
} strays;

static void add_strays(const ks_machine *m, uint32_t stream, ks_operand operand, uint32_t index,
                       strays *found)
{
    bool is_kept[KS_MAX_SLICE_DEPTH] = {0};
    ks_mark_elements(m->plan, stream, index, operand.slot[index].cleared, is_kept);
    for (uint32_t k = 0; k < ks_slice_depth(m); k++) {
        if (!is_kept[k] || operand.slice * ks_slice_depth(m) + k < m->end[stream].stored)
            continue;
        found->first_register = found->has_any ? found->first_register : index;
        found->is_stray[k] = found->has_any = true;
    }
}

/* Nothing below K may be cleared. Beyond it, nothing may be left that could be a NaN. */
static ks_status check_operand(ks_machine *m, uint32_t stream, ks_operand operand, strays *found)
{
    bool is_whole = elements_below_k(m, operand) == ks_slice_depth(m);
    const uint32_t *beyond = m->end[stream].slices[operand.slice].beyond;
    for (uint32_t i = 0; i < m->plan->stream[stream].registers; i++) {
        uint32_t wanted = is_whole ? 0 : beyond[i];
        if (operand.slot[i].cleared == wanted)
            continue;
        if (operand.slot[i].cleared > wanted || ks_is_scales(stream))
            return refute_register(m, stream, operand, i);
        add_strays(m, stream, operand, i, found);
        if (found->has_any && !ks_is_always_finite(m->plan, stream))
            return refute_register(m, stream, operand, i);
    }
    return KS_OK;
}

/* A finite stray is harmless if it meets a zero. A cleared scale is not 0 but 2^-127, which makes
 * the product of two strays so small that it may well be lost. */
static ks_status check_products(ks_machine *m, const ks_operand *operands, const strays *of)
{
    for (uint32_t k = 0; k < ks_slice_depth(m); k++) {
        if (!of[KS_A].is_stray[k] || !of[KS_B].is_stray[k])
            continue;
        if (!m->plan->is_scaled)
            return refute_register(m, KS_A, operands[KS_A], of[KS_A].first_register);
        ks_note_breach(
            m,
            (ks_blame){KS_RULE_MASK, operands[KS_A].slot->write.op, operands[KS_B].slot->write.op},
            "multiplies elements beyond K that are masked in neither A nor B");
    }
    return KS_OK;
}

ks_status ks_check_masks(ks_machine *m, const ks_operand *operands)
{
    strays of[KS_OPERAND_COUNT] = {0};
    KS_EACH_STREAM (stream, m->plan)
        KS_TRY(check_operand(m, stream, operands[stream], &of[ks_axis_of(stream)]));
    return of[KS_A].has_any && of[KS_B].has_any ? check_products(m, operands, of) : KS_OK;
}

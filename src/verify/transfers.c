/* The ops that move data, and those that order them.
 *
 * An access happens at any time between its issue and the Wait that covers it, and between two
 * Syncs any wave may be ahead of any other. So a later op is safe from an access once it is
 * retired, if only one wave touches the data, and otherwise once it is published. */
#include "verify/machine.h"
#include "verify/place.h"

static ks_access issue(ks_machine *m, ks_counter counter)
{
    return (ks_access){m->at, counter, ++m->state.scalars->counter[counter].issued};
}

ks_status ks_run_wait(ks_machine *m, const ks_op *op)
{
    for (int c = KS_COUNTER_NONE + 1; c < KS_COUNTER_COUNT; c++) {
        ks_counter_state *counter = &m->state.scalars->counter[c];
        uint32_t pending = op->pending[c];
        if (pending <= m->plan->target->max_wait[c] && pending < counter->issued - counter->retired)
            counter->retired = counter->issued - pending;
    }
    return KS_OK;
}

ks_status ks_run_sync(ks_machine *m, const ks_op *op)
{
    (void)op;
    for (int c = KS_COUNTER_NONE + 1; c < KS_COUNTER_COUNT; c++)
        m->state.scalars->counter[c].published = m->state.scalars->counter[c].retired;
    return KS_OK;
}

static bool is_retired(const ks_machine *m, ks_access access)
{
    return access.ticket <= m->state.scalars->counter[access.counter].retired;
}

/* Who made an earlier access to the bytes that an op touches. */
typedef enum maker { THIS_WAVE, ANY_WAVE } maker;

static maker users_of(const ks_machine *m, uint32_t tensor)
{
    return ks_operand_is_shared(&m->plan->operand[tensor]) ? ANY_WAVE : THIS_WAVE;
}

static uint32_t panel_of(const ks_machine *m, const ks_op *gr)
{
    return gr->part / m->plan->operand[gr->tensor].bands;
}

/* Two loads to one part write each byte from the same wave, unless the band has fewer groups than
 * there are sharers, or they are of different panels: a panel's place along K shifts its target. */
static maker loaders_of(const ks_machine *m, const ks_op *dest, const ks_op *gr, ks_access earlier)
{
    const ks_operand_plan *operand = &m->plan->operand[dest->tensor];
    uint32_t groups_left = operand->groups - dest->part % operand->bands * operand->loaders;
    bool is_shifted = earlier.op && panel_of(m, ks_op_of(m, earlier.op)) != panel_of(m, gr);
    bool is_repeated = KS_MIN(groups_left, operand->loaders) < operand->sharers;
    return is_shifted || is_repeated ? users_of(m, dest->tensor) : THIS_WAVE;
}

static ks_status refute_order(ks_machine *m, ks_access earlier, ks_rule rule)
{
    const ks_counter_state *counter = &m->state.scalars->counter[earlier.counter];
    ks_blame blame = {rule, .first = earlier.op};
    const char *verb = rule == KS_RULE_EARLY_READ    ? "reads LDS"
                       : rule == KS_RULE_EARLY_WRITE ? "overwrites LDS"
                                                     : "uses registers";
    const char *doing = rule == KS_RULE_EARLY_WRITE && ks_op_of(m, earlier.op)->kind == KS_OP_LR
                            ? "reading"
                            : "writing";
    if (is_retired(m, earlier))
        return ks_refute(m, blame,
                         "%s that %s may still be %s in another wave: it needs a Sync after the "
                         "Wait for that",
                         verb, ks_mention_op(m, earlier.op).text, doing);
    uint32_t later = counter->issued - earlier.ticket;
    return ks_refute(m, blame, "%s that %s may still be %s: Wait %s=%u here would cover it", verb,
                     ks_mention_op(m, earlier.op).text, doing,
                     earlier.counter == KS_COUNTER_VM ? "vm" : "lds",
                     KS_MIN(later, m->plan->target->max_wait[earlier.counter]));
}

/* Fails unless `earlier` is over before the op being run takes effect. */
static ks_status check_over(ks_machine *m, ks_access earlier, maker who, ks_rule rule)
{
    const ks_counter_state *counter = &m->state.scalars->counter[earlier.counter];
    if (earlier.ticket <= (who == ANY_WAVE ? counter->published : counter->retired))
        return KS_OK;
    /* One wave's ops on one counter take effect in their order. */
    if (who == THIS_WAVE && earlier.counter == ks_op_table[ks_op_of(m, m->at)->kind].counter &&
        rule != KS_RULE_PENDING_REGISTER)
        return KS_OK;
    return refute_order(m, earlier, rule);
}

ks_status ks_check_arrived(ks_machine *m, const ks_slot *slot)
{
    return check_over(m, slot->write, THIS_WAVE, KS_RULE_PENDING_REGISTER);
}

static ks_part *parts_of(ks_machine *m, uint32_t tensor, uint32_t buffer)
{
    uint32_t of_a = m->plan->operand[KS_A].parts;
    uint32_t of_both = of_a + m->plan->operand[KS_B].parts;
    return &m->state.parts[buffer * of_both + (tensor == KS_A ? 0 : of_a)];
}

static ks_status check_global_pointer(ks_machine *m, uint32_t tensor)
{
    ks_flaw flaw = m->state.scalars->tensor[tensor].flaw;
    return flaw.kind ? ks_refute_flaw(m, flaw, 0, "its global pointer") : KS_OK;
}

/* Any part may hold the tensor's last row, so none may reach past K unless it is clamped. */
static ks_status check_within_k(ks_machine *m, const ks_op *gr)
{
    const ks_tensor_state *tensor = &m->state.scalars->tensor[gr->tensor];
    if (ks_k_exceeds(m, tensor->iteration))
        return KS_OK;
    uint32_t depth = m->plan->slices_per_panel * ks_slice_depth(m);
    bool k_is_zero = !ks_k_exceeds(m, 0) && m->rest == 0;
    if (k_is_zero || !ks_k_exceeds(m, tensor->iteration - 1) || (m->rest == 0 && !tensor->clamp))
        return ks_refute(m, (ks_blame){.rule = KS_RULE_PAST_K},
                         "loads iteration %d, which does not exist", tensor->iteration);
    if (!tensor->clamp && ks_below_rest(m, panel_of(m, gr) * depth, depth) < depth)
        return ks_refute(m, (ks_blame){.rule = KS_RULE_PAST_K},
                         "loads all of iteration %d, which ends early, with no GRClamp before it",
                         tensor->iteration);
    return KS_OK;
}

ks_status ks_run_gr(ks_machine *m, const ks_op *op)
{
    const ks_scalars *scalars = m->state.scalars;
    const ks_tensor_state *tensor = &scalars->tensor[op->tensor];
    if (!scalars->dest)
        return ks_refute(m, (ks_blame){.rule = KS_RULE_POINTER}, "has no GRDest before it");
    KS_TRY(ks_check_ring_pointer(m, &scalars->dest_buffer, "a write pointer"));
    KS_TRY(check_global_pointer(m, op->tensor));
    KS_TRY(check_within_k(m, op));

    const ks_op *dest = ks_op_of(m, scalars->dest);
    ks_part *part = &parts_of(m, dest->tensor, (uint32_t)scalars->dest_buffer.buffers)[dest->part];
    maker users = users_of(m, dest->tensor);
    KS_TRY(check_over(m, part->read, users, KS_RULE_EARLY_WRITE));
    KS_TRY(check_over(m, part->patch, users, KS_RULE_EARLY_WRITE));
    KS_TRY(check_over(m, part->load, loaders_of(m, dest, op, part->load), KS_RULE_EARLY_WRITE));
    *part = (ks_part){
        .iteration = tensor->iteration, .clamp = tensor->clamp, .load = issue(m, KS_COUNTER_VM)};

    if (dest->tensor != op->tensor || dest->part != op->part) {
        part->flaw = (ks_flaw){KS_FLAW_MISAIMED, m->at};
        ks_note_breach(m, (ks_blame){KS_RULE_STATED, .first = scalars->dest},
                       "loads another part than its GRDest aimed at");
    }
    if (tensor->iteration != scalars->iteration + (int32_t)op->ahead)
        ks_note_breach(m, (ks_blame){.rule = KS_RULE_STATED},
                       "loads iteration %d, but states i+%u while i is %d", tensor->iteration,
                       op->ahead, scalars->iteration);
    return KS_OK;
}

static bool holds_last_element(const ks_machine *m, uint32_t slice)
{
    return m->rest > 0 && slice == (m->rest - 1) / ks_slice_depth(m);
}

/* What is wrong with one slice of `part`, for an LR that takes other rows from `first`. */
static ks_flaw flaw_of(ks_machine *m, const ks_part *part, const ks_part *first, uint32_t slice)
{
    if (!part->load.op)
        return (ks_flaw){KS_FLAW_UNWRITTEN, m->at};
    if (part->flaw.kind)
        return part->flaw;
    if (part->iteration != first->iteration)
        return (ks_flaw){KS_FLAW_MIXED, part->load.op};

    bool is_last = holds_last_element(m, slice);
    if (is_last && part->patch.op && part->patch_iteration != part->iteration)
        return (ks_flaw){KS_FLAW_MISPATCHED, part->patch.op};
    if (!part->clamp)
        return (ks_flaw){0};
    uint32_t depth = ks_slice_depth(m);
    if (ks_below_rest(m, slice * depth, depth) < depth && ks_k_exceeds(m, part->iteration))
        return (ks_flaw){KS_FLAW_CUT_SHORT, part->clamp};
    if (is_last && m->rest % 2 != 0 && !part->patch.op)
        return (ks_flaw){KS_FLAW_UNPATCHED, part->load.op};
    return (ks_flaw){0};
}

ks_status ks_run_lr(ks_machine *m, const ks_op *op)
{
    ks_place place = ks_place_of(m->plan, op->tensor, op->tile[op->tensor], op->slice);
    const ks_ring_value *pointer = ks_read_pointer(m, op->tensor, place.pointer);
    ks_slot *slot = &m->state.slots[op->slot[0]];
    KS_TRY(ks_check_ring_pointer(m, pointer, "a read pointer"));
    /* An earlier LR to the same registers is done first. */
    if (slot->write.counter != KS_COUNTER_LDS)
        KS_TRY(ks_check_arrived(m, slot));

    ks_part *parts = parts_of(m, op->tensor, (uint32_t)pointer->buffers);
    const ks_part *first = &parts[place.first_part];
    *slot = (ks_slot){
        .content = KS_HOLDS_FRAGMENT,
        .write = issue(m, KS_COUNTER_LDS),
        .iteration = first->iteration,
        .is_misstated = first->iteration != m->state.scalars->iteration + (int32_t)op->ahead,
        .kept = {ks_slice_depth(m) / 2, ks_slice_depth(m) / 2},
    };
    maker users = users_of(m, op->tensor);
    for (ks_part *part = &parts[place.first_part]; part <= &parts[place.last_part]; part++) {
        KS_TRY(check_over(m, part->load, users, KS_RULE_EARLY_READ));
        if (holds_last_element(m, op->slice)) {
            KS_TRY(check_over(m, part->patch, users, KS_RULE_EARLY_READ));
            part->read_of_last = slot->write;
        }
        part->read = slot->write;
        if (!slot->flaw.kind)
            slot->flaw = flaw_of(m, part, first, op->slice);
    }
    return KS_OK;
}

ks_status ks_run_gr_last(ks_machine *m, const ks_op *op)
{
    const ks_tensor_state *tensor = &m->state.scalars->tensor[op->tensor];
    ks_slot *slot = &m->state.slots[op->slot[0]];
    KS_TRY(ks_check_arrived(m, slot));
    KS_TRY(check_global_pointer(m, op->tensor));
    KS_TRY(ks_check_ring_pointer(m, &tensor->write_pointer, "a write pointer"));
    if (m->rest == 0 || !ks_k_exceeds(m, tensor->iteration - 1))
        return ks_refute(m, (ks_blame){.rule = KS_RULE_PAST_K},
                         "loads the last element of a partial iteration %d, which does not exist",
                         tensor->iteration);
    *slot = (ks_slot){
        .content = KS_HOLDS_LAST_ELEMENT,
        .write = issue(m, KS_COUNTER_VM),
        .iteration = tensor->iteration,
        .buffer = (uint32_t)tensor->write_pointer.buffers,
    };
    return KS_OK;
}

/* The element lies in a known slice, but in whichever band holds the tensor's last row. Any of
 * the waves that read that row may be the one to write it. */
ks_status ks_run_patch(ks_machine *m, const ks_op *op)
{
    const ks_slot *slot = &m->state.slots[op->slot[0]];
    KS_TRY(ks_check_arrived(m, slot));
    if (slot->content != KS_HOLDS_LAST_ELEMENT || ks_op_of(m, slot->write.op)->tensor != op->tensor)
        return ks_refute(m, (ks_blame){KS_RULE_LAST_ELEMENT, .first = slot->write.op},
                         "writes from registers that do not hold the result of a GRLast of %s",
                         ks_tensor_name((ks_tensor)op->tensor));

    uint32_t bands = m->plan->operand[op->tensor].bands;
    uint32_t panel = (m->rest - 1) / ks_slice_depth(m) / m->plan->slices_per_panel;
    ks_part *parts = &parts_of(m, op->tensor, slot->buffer)[panel * bands];
    ks_access patch = issue(m, KS_COUNTER_LDS);
    maker users = users_of(m, op->tensor);
    for (ks_part *part = parts; part < parts + bands; part++) {
        KS_TRY(check_over(m, part->load, users, KS_RULE_EARLY_WRITE));
        KS_TRY(check_over(m, part->read_of_last, users, KS_RULE_EARLY_WRITE));
        part->patch = patch;
        part->patch_iteration = slot->iteration;
    }
    return KS_OK;
}

/* The epilogue reuses the registers. It leaves LDS alone, but a listing may not count on that. */
ks_status ks_check_nothing_pending(ks_machine *m)
{
    for (size_t i = 0; i < m->state.slot_count; i++) {
        ks_access load = m->state.slots[i].write;
        if (!is_retired(m, load))
            return ks_refute(m, (ks_blame){KS_RULE_PENDING_AT_END, .first = load.op},
                             "%s may still be pending, and the epilogue reuses its registers",
                             ks_mention_op(m, load.op).text);
    }
    for (size_t i = 0; i < m->state.part_count && !m->breach.is_set; i++) {
        ks_access load = m->state.parts[i].load;
        if (!is_retired(m, load))
            ks_note_breach(m, (ks_blame){KS_RULE_PENDING_AT_END, .first = load.op},
                           "%s may still be pending", ks_mention_op(m, load.op).text);
    }
    return KS_OK;
}

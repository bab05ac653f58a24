/* Register allocation for any order of ops. A *web* is the definitions and uses that must agree on
 * a slot because some path connects them. Webs that are live together get different slots. */
#include "scheduler/reassign.h"

#include "ops/trace.h"
#include "plan/budget.h"

#define NONE UINT32_MAX

/* One of an op's two slot fields. Its *site* is 2 * op + field. */
typedef struct operand {
    uint32_t value; /* what it holds, or NONE if the field is not used */
    bool defines;
} operand;

typedef struct web {
    uint32_t parent; /* sites are merged into webs by union-find */
    uint32_t slot;
    bool is_used;
    KS_VEC(uint32_t) rivals;
} web;

typedef struct allocator {
    ks_schedule *schedule;
    ks_arena *scratch;
    web *webs; /* by site */
} allocator;

/* Values are numbered: the fragments of a few iterations, then masks, then last elements. */
static uint32_t fragment_values(const ks_plan *plan)
{
    return (plan->operand[KS_A].tiles + plan->operand[KS_B].tiles) * plan->slices *
           (plan->buffers + 1);
}

static uint32_t fragment_value(const ks_plan *plan, const ks_op *op, uint32_t tensor,
                               uint32_t iteration)
{
    uint32_t row = (tensor == KS_B ? plan->operand[KS_A].tiles : 0) + op->tile[tensor];
    uint32_t versions = plan->buffers + 1;
    return (row * plan->slices + op->slice) * versions + (iteration + op->ahead) % versions;
}

static operand operand_of(const ks_plan *plan, const ks_op *op, uint32_t field, uint32_t iteration)
{
    uint32_t mask = fragment_values(plan) + op->slice;
    uint32_t last = fragment_values(plan) + plan->slices + op->tensor;
    if (op->kind == KS_OP_MFMA)
        return (operand){fragment_value(plan, op, field, iteration), false};
    if (op->kind == KS_OP_MASK && field == 1)
        return (operand){mask, false};
    if (field == 0 && (op->kind == KS_OP_LR || op->kind == KS_OP_MASK))
        return (operand){fragment_value(plan, op, op->tensor, iteration), op->kind == KS_OP_LR};
    if (field == 0 && op->kind == KS_OP_MASK_INIT)
        return (operand){mask, true};
    if (field == 0 && (op->kind == KS_OP_GR_LAST || op->kind == KS_OP_PATCH))
        return (operand){last, op->kind == KS_OP_GR_LAST};
    return (operand){NONE, false};
}

static uint32_t web_of(allocator *a, uint32_t site)
{
    while (a->webs[site].parent != site)
        site = a->webs[site].parent = a->webs[a->webs[site].parent].parent;
    return site;
}

/* Joins each use to its definition, and notes for each defining step the last step that uses it.
 * A use that nothing defines is left for the verifier to report. */
static ks_status connect(allocator *a, const ks_trace *trace, uint32_t *last_use)
{
    const ks_plan *plan = a->schedule->plan;
    uint32_t *defined_after; /* by value: one more than the step */
    KS_NEW(a->scratch, defined_after, fragment_values(plan) + plan->slices + KS_OPERAND_COUNT);
    for (uint32_t step = 0; step < trace->steps.count; step++) {
        const ks_step *at = &trace->steps.items[step];
        for (uint32_t field = 0; field < 2; field++) {
            operand o = operand_of(plan, &a->schedule->ops.items[at->op], field, at->iteration);
            if (o.value != NONE && o.defines)
                defined_after[o.value] = step + 1;
            if (o.value == NONE || !defined_after[o.value])
                continue;
            uint32_t definition = defined_after[o.value] - 1;
            uint32_t root = web_of(a, 2 * trace->steps.items[definition].op);
            last_use[definition] = step;
            a->webs[web_of(a, 2 * at->op + field)].parent = root;
            a->webs[2 * at->op + field].is_used = true;
        }
    }
    return KS_OK;
}

static ks_status add_rival(allocator *a, uint32_t of, uint32_t rival)
{
    web *w = &a->webs[of];
    for (size_t i = 0; i < w->rivals.count; i++) {
        if (w->rivals.items[i] == rival)
            return KS_OK;
    }
    KS_PUSH(a->scratch, w->rivals, rival);
    return KS_OK;
}

static ks_status find_rivals(allocator *a, const ks_trace *trace, const uint32_t *last_use)
{
    const ks_plan *plan = a->schedule->plan;
    for (uint32_t step = 0; step < trace->steps.count; step++) {
        uint32_t own = web_of(a, 2 * trace->steps.items[step].op);
        for (uint32_t later = step + 1; later < last_use[step]; later++) {
            if (!operand_of(plan, ks_step_op(a->schedule, trace, later), 0, 0).defines)
                continue;
            uint32_t other = web_of(a, 2 * trace->steps.items[later].op);
            KS_TRY(add_rival(a, own, other));
            KS_TRY(add_rival(a, other, own));
        }
    }
    return KS_OK;
}

static bool is_free(const allocator *a, uint32_t root, uint32_t slot)
{
    const web *w = &a->webs[root];
    for (size_t i = 0; i < w->rivals.count; i++) {
        if (w->rivals.items[i] != root && a->webs[w->rivals.items[i]].slot == slot)
            return false;
    }
    return true;
}

static ks_status refuse(const allocator *a, uint32_t root, ks_diag *diag)
{
    const ks_plan *plan = a->schedule->plan;
    ks_diag_set(diag, (ks_loc){a->schedule->file, a->schedule->ops.items[root / 2].line, 1},
                "no registers are free for this op: all %u operand tuples within the limit of %u "
                "are held at some time before its last use",
                plan->registers.max_slots, ks_budget_vgprs(plan, plan->registers.max_slots));
    ks_hint(diag, "move it closer to its first use");
    return KS_ERR_LIMIT;
}

/* The first round lets each web keep its slot if it can; the second finds one for the rest. */
static ks_status colour(allocator *a, ks_diag *diag)
{
    uint32_t slots = a->schedule->plan->registers.max_slots;
    for (int round = 0; round < 2; round++) {
        for (uint32_t site = 0; site < 2 * a->schedule->ops.count; site++) {
            web *w = &a->webs[site];
            if (!w->is_used || w->parent != site || w->slot != NONE)
                continue;
            uint32_t slot = round == 0 ? a->schedule->ops.items[site / 2].slot[site % 2] : 0;
            while (round == 1 && slot < slots && !is_free(a, site, slot))
                slot++;
            if (slot == slots)
                return refuse(a, site, diag);
            if (is_free(a, site, slot))
                w->slot = slot;
        }
    }
    return KS_OK;
}

ks_status ks_reassign_slots(ks_schedule *schedule, ks_arena *scratch, ks_diag *diag)
{
    allocator a = {.schedule = schedule, .scratch = scratch};
    uint32_t sites = 2 * (uint32_t)schedule->ops.count;
    KS_NEW(scratch, a.webs, sites);
    for (uint32_t site = 0; site < sites; site++)
        a.webs[site] = (web){.parent = site, .slot = NONE};

    ks_traces traces;
    uint32_t **last_use;
    KS_TRY(ks_traces_walk(schedule, scratch, &traces));
    KS_NEW(scratch, last_use, traces.count);
    for (size_t i = 0; i < traces.count; i++) {
        KS_NEW(scratch, last_use[i], traces.items[i].steps.count);
        KS_TRY(connect(&a, &traces.items[i], last_use[i]));
    }
    for (size_t i = 0; i < traces.count; i++)
        KS_TRY(find_rivals(&a, &traces.items[i], last_use[i]));
    KS_TRY(colour(&a, diag));

    for (uint32_t site = 0; site < sites; site++) {
        if (a.webs[site].is_used)
            schedule->ops.items[site / 2].slot[site % 2] = a.webs[web_of(&a, site)].slot;
    }
    return KS_OK;
}

/* From a timetable to ops: adds the address updates that its reads and loads imply. */
#include <stdlib.h>

#include "plan/lds.h"
#include "scheduler/timetable.h"

/* A GRDest may issue this many MFMAs before its load. */
enum { DEST_LEAD = 2 };

typedef struct timed_op {
    ks_op op;
    int32_t time;    /* within the trip */
    uint32_t serial; /* breaks ties, so the order in which ops are added matters */
} timed_op;

typedef struct lister {
    const ks_timetable *table;
    ks_arena *arena;
    KS_VEC(timed_op) ops;
} lister;

static ks_status add(lister *l, ks_op op, int32_t time)
{
    KS_PUSH(l->arena, l->ops, (timed_op){op, time, (uint32_t)l->ops.count});
    return KS_OK;
}

/* For an op timed from its own iteration: before that starts, it is one stage ahead. */
static ks_status add_staged(lister *l, ks_op op, int32_t time)
{
    op.ahead = time < 0;
    return add(l, op, ks_in_trip(l->table, time));
}

static ks_op fragment_op(ks_op_kind kind, const ks_fragment *f)
{
    ks_op op = {kind, .tensor = f->tensor, .slice = f->slice, .slot = {f->slot}};
    op.tile[f->tensor] = f->tile;
    return op;
}

static ks_status add_products(lister *l)
{
    const ks_timetable *table = l->table;
    for (uint32_t i = 0; i < table->product_count; i++) {
        const ks_fragment *a = &table->fragments[table->products[i].fragment[KS_A]];
        const ks_fragment *b = &table->fragments[table->products[i].fragment[KS_B]];
        ks_op mfma = {KS_OP_MFMA, .tile = {a->tile, b->tile}, .slice = a->slice,
                      .slot = {a->slot, b->slot}};
        KS_TRY(add(l, mfma, ks_product_time(table, i)));
    }
    return KS_OK;
}

static ks_status add_reads(lister *l)
{
    for (uint32_t i = 0; i < l->table->fragment_count; i++) {
        const ks_fragment *f = &l->table->fragments[i];
        KS_TRY(add_staged(l, fragment_op(KS_OP_LR, f), f->read));
    }
    return KS_OK;
}

static int32_t last_read_through(const ks_timetable *table, uint32_t tensor, uint32_t pointer)
{
    int32_t last = INT32_MIN;
    for (uint32_t i = 0; i < table->fragment_count; i++) {
        const ks_fragment *f = &table->fragments[i];
        if (f->tensor == tensor &&
            ks_lds_fragment(table->plan, tensor, f->tile, f->slice).pointer == pointer)
            last = KS_MAX(last, f->read);
    }
    return last;
}

/* Each read pointer moves on after its last read. */
static ks_status add_read_swaps(lister *l, uint32_t tensor)
{
    const ks_plan *plan = l->table->plan;
    uint32_t pointers = plan->operand[tensor].pointers;
    int32_t first = INT32_MAX;
    for (uint32_t pointer = 0; pointer < pointers; pointer++)
        first = KS_MIN(first, last_read_through(l->table, tensor, pointer));
    for (uint32_t half = 0; half < 2 && ks_ring_needs_steps(plan); half++)
        KS_TRY(add_staged(l, (ks_op){KS_OP_RING_STEP, tensor, .side = KS_SIDE_LR, .half = half},
                          first));
    for (uint32_t pointer = 0; pointer < pointers; pointer++)
        KS_TRY(add_staged(l, (ks_op){KS_OP_LR_SWAP, tensor, .pointer = pointer},
                          last_read_through(l->table, tensor, pointer)));
    return KS_OK;
}

static ks_status advance_loads(lister *l, uint32_t tensor, int32_t time)
{
    const ks_plan *plan = l->table->plan;
    uint32_t ahead = plan->spec->prefetch;
    for (uint32_t half = 0; half < 2 && ks_ring_needs_steps(plan); half++)
        KS_TRY(add(l, (ks_op){KS_OP_RING_STEP, tensor, .ahead = ahead, .half = half}, time));
    if (plan->buffers > 1)
        KS_TRY(add(l, (ks_op){KS_OP_GR_LDS_SWAP, tensor, .ahead = ahead}, time));
    for (uint32_t half = 0; half < 2; half++)
        KS_TRY(add(l, (ks_op){KS_OP_GR_PTR_INC, tensor, .ahead = ahead, .half = half}, time));
    return KS_OK;
}

static ks_status add_loads(lister *l)
{
    const ks_timetable *table = l->table;
    uint32_t issued[KS_OPERAND_COUNT] = {0};
    int32_t previous = 0;
    for (const ks_load *load = table->loads; load < table->loads + table->load_count; load++) {
        ks_op op = {KS_OP_GR_DEST, load->tensor, .part = load->part,
                    .ahead = table->plan->spec->prefetch};
        KS_TRY(add(l, op, KS_MAX(previous, load->issue - DEST_LEAD * table->period)));
        op.kind = KS_OP_GR;
        KS_TRY(add(l, op, load->issue));
        if (++issued[load->tensor] == table->plan->operand[load->tensor].parts)
            KS_TRY(advance_loads(l, load->tensor, load->issue));
        previous = load->issue;
    }
    return KS_OK;
}

/* The count leaves its verdict in the condition code, so it follows every other scalar op. */
static ks_status add_loop_count(lister *l)
{
    int32_t time = 0;
    for (size_t i = 0; i < l->ops.count; i++) {
        ks_op_kind kind = l->ops.items[i].op.kind;
        if (kind == KS_OP_GR_PTR_INC || kind == KS_OP_RING_STEP)
            time = KS_MAX(time, l->ops.items[i].time);
    }
    return add(l, (ks_op){.kind = KS_OP_LOOP_COUNT}, time);
}

static int compare_times(const void *left, const void *right)
{
    const timed_op *x = left;
    const timed_op *y = right;
    if (x->time != y->time)
        return x->time < y->time ? -1 : 1;
    return x->serial < y->serial ? -1 : x->serial > y->serial;
}

static ks_status finish(lister *l, ks_op_list *ops)
{
    assert(l->ops.count > 0);
    qsort(l->ops.items, l->ops.count, sizeof *l->ops.items, compare_times);
    for (size_t i = 0; i < l->ops.count; i++)
        KS_PUSH(l->arena, *ops, l->ops.items[i].op);
    return KS_OK;
}

ks_status ks_timetable_trip(const ks_timetable *table, ks_arena *arena, ks_op_list *ops)
{
    lister l = {.table = table, .arena = arena};
    KS_TRY(add_products(&l));
    for (uint32_t i = 0; i < table->syncs.count; i++)
        KS_TRY(add(&l, (ks_op){.kind = KS_OP_SYNC}, table->syncs.time[i]));
    KS_TRY(add_reads(&l));
    for (uint32_t tensor = 0; tensor < KS_OPERAND_COUNT && table->plan->buffers > 1; tensor++)
        KS_TRY(add_read_swaps(&l, tensor));
    KS_TRY(add_loads(&l));
    KS_TRY(add_loop_count(&l));
    return finish(&l, ops);
}

ks_status ks_timetable_tail_slice(const ks_timetable *table, ks_arena *arena, ks_op_list *ops)
{
    lister l = {.table = table, .arena = arena};
    KS_TRY(add_products(&l));
    KS_TRY(add_reads(&l));
    int32_t latency = table->plan->target->costs.latency[KS_COUNTER_LDS];
    for (uint32_t i = 0; i < table->fragment_count; i++) {
        const ks_fragment *f = &table->fragments[i];
        ks_op mask = fragment_op(KS_OP_MASK, f);
        for (mask.half = 0; mask.half < 2; mask.half++)
            KS_TRY(add(&l, mask, KS_MIN(f->read + latency, f->first_use - 1)));
    }
    return finish(&l, ops);
}

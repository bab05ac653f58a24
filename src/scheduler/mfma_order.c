/* The frame of a timetable: its MFMAs, and when each fragment is in use. */
#include "plan/throughput.h"
#include "scheduler/timetable.h"

int32_t ks_mfma_period(const ks_plan *plan)
{
    uint32_t period = ks_div_up((uint32_t)ks_throughput_bound(plan), ks_plan_products(plan));
    return (int32_t)ks_round_up(period, (uint32_t)plan->target->costs.slot);
}

ks_status ks_timetable_init(const ks_plan *plan, uint32_t slices, ks_arena *arena,
                            ks_timetable *table)
{
    const ks_operand_plan *a = &plan->operand[KS_A];
    const ks_operand_plan *b = &plan->operand[KS_B];
    *table = (ks_timetable){
        .plan = plan,
        .slices = slices,
        .period = ks_mfma_period(plan),
        .product_count = a->tiles * b->tiles * slices,
        .fragment_count = (a->tiles + b->tiles) * slices,
        .load_count = a->parts + b->parts,
    };
    table->length = (int32_t)table->product_count * table->period;
    KS_NEW(arena, table->products, table->product_count);
    KS_NEW(arena, table->fragments, table->fragment_count);
    KS_NEW(arena, table->loads, table->load_count);
    /* Enough for a few words per fragment, or for the loads of several trips. */
    KS_NEW(arena, table->scratch,
           4 * table->fragment_count + (KS_MAX_LDS_BUFFERS + 8) * (size_t)table->load_count + 64);
    return KS_OK;
}

typedef struct sequencer {
    ks_timetable *table;
    uint32_t outer;
    uint32_t products, fragments; /* so far */
    int32_t *fragment_of;         /* by tensor, tile and slice; -1 before its first use */
} sequencer;

static uint32_t use_fragment(sequencer *s, uint32_t tensor, uint32_t tile, uint32_t slice)
{
    ks_timetable *table = s->table;
    uint32_t row = tensor == KS_B ? table->plan->operand[KS_A].tiles + tile : tile;
    int32_t *index = &s->fragment_of[row * table->slices + slice];
    int32_t now = ks_product_time(table, s->products);
    if (*index < 0) {
        *index = (int32_t)s->fragments++;
        table->fragments[*index] = (ks_fragment){tensor, tile, slice, .first_use = now};
    }
    table->fragments[*index].last_use = now;
    return (uint32_t)*index;
}

/* One inner tile against the outer tiles from `first` up to `end`. */
static void add_column(sequencer *s, uint32_t first, uint32_t end, uint32_t inner, uint32_t slice)
{
    for (uint32_t tile = first; tile < end; tile++) {
        ks_product *product = &s->table->products[s->products];
        product->fragment[1 - s->outer] = use_fragment(s, 1 - s->outer, inner, slice);
        product->fragment[s->outer] = use_fragment(s, s->outer, tile, slice);
        s->products++;
    }
}

/* All strips, for the slices from `slice` that the order takes together. */
static void add_strips(sequencer *s, ks_mfma_order order, uint32_t slice, uint32_t slices)
{
    uint32_t outer_tiles = s->table->plan->operand[order.outer].tiles;
    uint32_t inner_tiles = s->table->plan->operand[1 - order.outer].tiles;
    for (uint32_t strip = 0; strip < order.strips; strip++) {
        uint32_t first = strip * outer_tiles / order.strips;
        uint32_t end = (strip + 1) * outer_tiles / order.strips;
        for (uint32_t i = 0; i < inner_tiles * slices; i++) {
            if (order.level == KS_SLICES_PER_TILE)
                add_column(s, first, end, i / slices, slice + i % slices);
            else
                add_column(s, first, end, i % inner_tiles, slice + i / inner_tiles);
        }
    }
}

static bool share_accumulator(const ks_timetable *table, const ks_product *x, const ks_product *y)
{
    const ks_fragment *f = table->fragments;
    return f[x->fragment[KS_A]].tile == f[y->fragment[KS_A]].tile &&
           f[x->fragment[KS_B]].tile == f[y->fragment[KS_B]].tile;
}

/* Every order gives an accumulator its slices in ascending order, so all round alike. */
int32_t ks_timetable_order_mfmas(ks_timetable *table, ks_mfma_order order)
{
    sequencer s = {.table = table, .outer = order.outer, .fragment_of = table->scratch};
    for (uint32_t i = 0; i < table->fragment_count; i++)
        s.fragment_of[i] = -1;
    uint32_t together = order.level == KS_SLICES_OUTERMOST ? 1 : table->plan->slices_per_panel;
    for (uint32_t slice = 0; slice < table->slices; slice += together)
        add_strips(&s, order, slice, together);

    int32_t chain_stall = KS_MAX(table->plan->target->costs.matrix_chain - table->period, 0);
    int32_t cost = 0;
    for (uint32_t i = 1; i < table->product_count; i++)
        cost += share_accumulator(table, &table->products[i - 1], &table->products[i]) ? chain_stall
                                                                                       : 0;
    return cost;
}

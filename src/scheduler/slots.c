/* Lifetimes in a loop are arcs of a circle. Cutting the circle leaves intervals, which a linear
 * scan colours well, and arcs across the cut, whose slots are lent out in between. */
#include "scheduler/slots.h"

enum { CUTS = 4, LARGEST_TUPLE = 8 };

typedef struct scan {
    ks_timetable *table;
    uint32_t size, count; /* the tuples of one size are coloured together */
    int32_t *by_start;    /* fragments, in the order of their reads within the trip */
    int32_t *free_from;   /* by slot, counted from the cut */
    int32_t *wanted_back; /* by slot: when the arc across the cut needs it again */
    uint32_t slots;
} scan;

static int32_t lifetime(const ks_fragment *f)
{
    return f->last_use - f->read;
}

static uint32_t size_of(const ks_timetable *table, const ks_fragment *f)
{
    return table->plan->stream[f->stream].registers;
}

/* Reads are nearly in order already, so insertion is quick. */
static void sort_by_start(scan *s)
{
    const ks_timetable *table = s->table;
    int32_t *start = s->free_from;
    for (uint32_t i = 0; i < table->fragment_count; i++) {
        if (size_of(table, &table->fragments[i]) != s->size)
            continue;
        int32_t time = ks_in_trip(table, table->fragments[i].read);
        uint32_t at = s->count++;
        for (; at > 0 && start[at - 1] > time; at--) {
            start[at] = start[at - 1];
            s->by_start[at] = s->by_start[at - 1];
        }
        start[at] = time;
        s->by_start[at] = (int32_t)i;
    }
}

/* The free slot that is wanted back soonest, which keeps the roomier ones for longer lives. */
static uint32_t take_slot(scan *s, int32_t start, int32_t end)
{
    uint32_t best = s->slots;
    for (uint32_t slot = 0; slot < s->slots; slot++) {
        if (s->free_from[slot] <= start && s->wanted_back[slot] >= end &&
            (best == s->slots || s->wanted_back[slot] < s->wanted_back[best]))
            best = slot;
    }
    if (best == s->slots)
        s->wanted_back[s->slots++] = INT32_MAX;
    s->free_from[best] = end;
    return best;
}

/* Cuts the circle at the start of the `first` read of the trip. Returns the slots used. */
static uint32_t colour(scan *s, uint32_t first)
{
    ks_timetable *table = s->table;
    int32_t cut = table->fragments[s->by_start[first]].read;
    while (first > 0 && ks_in_trip(table, table->fragments[s->by_start[first - 1]].read - cut) == 0)
        first--;

    s->slots = 0;
    for (int round = 0; round < 2; round++) {
        for (uint32_t i = 0; i < s->count; i++) {
            ks_fragment *f = &table->fragments[s->by_start[(first + i) % s->count]];
            int32_t start = ks_in_trip(table, f->read - cut);
            int32_t end = start + lifetime(f);
            if (round == 0 && end > table->length) {
                f->slot = s->slots++;
                s->free_from[f->slot] = end - table->length;
                s->wanted_back[f->slot] = start;
            } else if (round == 1 && end <= table->length) {
                f->slot = take_slot(s, start, end);
            }
        }
    }
    return s->slots;
}

/* Gives the tuples of one size the slots from `first` up, and returns how many those are. It tries
 * further cuts for as long as that is more than `enough`. */
static uint32_t assign_size(ks_timetable *table, uint32_t size, uint32_t first, uint32_t enough)
{
    uint32_t all = table->fragment_count;
    scan s = {table, size, 0, table->scratch, table->scratch + all, table->scratch + 2 * all, 0};
    sort_by_start(&s);
    uint32_t fewest = UINT32_MAX;
    uint32_t best = 0;
    uint32_t cut = 0;
    for (; cut < CUTS && fewest > enough; cut++) {
        uint32_t slots = colour(&s, cut * s.count / CUTS) * size;
        best = slots < fewest ? cut : best;
        fewest = KS_MIN(fewest, slots);
    }
    if (best != cut - 1)
        colour(&s, best * s.count / CUTS);
    for (uint32_t i = 0; i < s.count; i++) {
        ks_fragment *f = &table->fragments[s.by_start[i]];
        f->slot = first + f->slot * size;
    }
    return fewest;
}

bool ks_assign_slots(ks_timetable *table, uint32_t max_slots)
{
    int64_t held = 0;
    uint32_t sizes = 0;
    for (const ks_fragment *f = table->fragments; f < table->fragments + table->fragment_count;
         f++) {
        held += (int64_t)lifetime(f) * size_of(table, f);
        sizes |= 1U << size_of(table, f);
    }
    if (held > (int64_t)max_slots * table->length)
        return false;

    /* Larger tuples come first, which keeps them aligned. Only the last size knows its room. */
    table->slot_count = 0;
    for (uint32_t size = LARGEST_TUPLE; size > 0 && table->slot_count <= max_slots; size--) {
        uint32_t enough = sizes % (1U << size) == 0 ? max_slots - table->slot_count : 0;
        if (sizes >> size & 1)
            table->slot_count += assign_size(table, size, table->slot_count, enough);
    }
    return table->slot_count <= max_slots;
}

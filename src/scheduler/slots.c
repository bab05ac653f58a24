/* Lifetimes in a loop are arcs of a circle. Cutting the circle leaves intervals, which a linear
 * scan colours well, and arcs across the cut, whose slots are lent out in between. */
#include "scheduler/slots.h"

enum { CUTS = 4 };

typedef struct scan {
    ks_timetable *table;
    int32_t *by_start;    /* fragments, in the order of their reads within the trip */
    int32_t *free_from;   /* by slot, counted from the cut */
    int32_t *wanted_back; /* by slot: when the arc across the cut needs it again */
    uint32_t slots;
} scan;

static int32_t lifetime(const ks_fragment *f)
{
    return f->last_use - f->read;
}

/* Reads are nearly in order already, so insertion is quick. */
static void sort_by_start(scan *s)
{
    const ks_timetable *table = s->table;
    int32_t *start = s->free_from;
    for (uint32_t i = 0; i < table->fragment_count; i++) {
        int32_t time = ks_in_trip(table, table->fragments[i].read);
        uint32_t at = i;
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
        for (uint32_t i = 0; i < table->fragment_count; i++) {
            ks_fragment *f = &table->fragments[s->by_start[(first + i) % table->fragment_count]];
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

bool ks_assign_slots(ks_timetable *table, uint32_t max_slots)
{
    uint32_t count = table->fragment_count;
    int64_t held = 0;
    for (uint32_t i = 0; i < count; i++)
        held += lifetime(&table->fragments[i]);
    if (held > (int64_t)max_slots * table->length)
        return false;

    scan s = {table, table->scratch, table->scratch + count, table->scratch + 2 * count, 0};
    sort_by_start(&s);
    for (uint32_t cut = 0; cut < CUTS; cut++) {
        table->slot_count = colour(&s, cut * count / CUTS);
        if (table->slot_count <= max_slots)
            return true;
    }
    return false;
}

/* Races are found by happens-before, so the order in which the waves run does not matter.
 *
 * An access comes before another wave's if its own wave waited for it and both then passed a
 * barrier. It comes before a later one of the same wave if the wave waited for it, or if both are
 * in one queue, which keeps its order. Any other pair that includes a write is a race. */
#include "sim/lds.h"

#include <string.h>

enum { CHUNK_SHIFT = 4, CHUNK_BYTES = 1 << CHUNK_SHIFT };

typedef struct visit {
    uint32_t ticket, instruction;
} visit;

/* The history of some bytes that have always been accessed together. */
typedef struct cell {
    uint64_t origin;           /* of the last write, if that was a load to LDS */
    uint16_t readers, writers; /* the waves whose accesses may still be in flight */
    struct {
        visit read, write;
    } waves[]; /* the last of each */
} cell;

/* Sixteen bytes share one cell until something accesses only a part of them. */
typedef struct chunk {
    uint8_t splits; /* it has 2^splits cells */
    char *cells;    /* kept from one workgroup to the next */
    uint8_t room;   /* for this many of them */
} chunk;

typedef struct ks_sim_lds {
    uint8_t *bytes, *undefined;
    chunk *chunks;
    uint32_t size, chunk_count;
    size_t cell_bytes;
} ks_sim_lds;

static cell *cell_of(const ks_sim_lds *lds, const chunk *owner, size_t index)
{
    return (cell *)(void *)(owner->cells + index * lds->cell_bytes);
}

ks_status ks_sim_lds_new(ks_sim_machine *machine)
{
    ks_sim_lds *lds;
    KS_NEW(&machine->scratch, lds, 1);
    lds->size = machine->kernel->info.lds_bytes;
    lds->chunk_count = ks_div_up(lds->size, CHUNK_BYTES);
    lds->cell_bytes = sizeof(cell) + 2 * sizeof(visit) * machine->wave_count;

    char *cells;
    KS_NEW(&machine->scratch, cells, lds->chunk_count * lds->cell_bytes);
    KS_NEW(&machine->scratch, lds->chunks, lds->chunk_count);
    KS_NEW(&machine->scratch, lds->bytes, lds->size);
    KS_NEW(&machine->scratch, lds->undefined, lds->size);
    for (size_t i = 0; i < lds->chunk_count; i++)
        lds->chunks[i] = (chunk){.cells = cells + i * lds->cell_bytes, .room = 1};
    machine->lds = lds;
    return KS_OK;
}

void ks_sim_lds_reset(ks_sim_machine *machine)
{
    ks_sim_lds *lds = machine->lds;
    memset(lds->undefined, UINT8_MAX, lds->size);
    for (size_t i = 0; i < lds->chunk_count; i++) {
        lds->chunks[i].splits = 0;
        *cell_of(lds, &lds->chunks[i], 0) = (cell){0};
    }
}

static ks_status split(ks_sim_machine *machine, chunk *owner, unsigned splits)
{
    const ks_sim_lds *lds = machine->lds;
    const chunk old = *owner;
    const unsigned count = 1U << splits;
    if (owner->room < count) {
        KS_NEW(&machine->scratch, owner->cells, count * lds->cell_bytes);
        owner->room = (uint8_t)count;
    }
    for (unsigned i = count; i-- > 0;)
        memmove(cell_of(lds, owner, i), cell_of(lds, &old, i >> (splits - old.splits)),
                lds->cell_bytes);
    owner->splits = (uint8_t)splits;
    return KS_OK;
}

/* ---- Races ---- */

/* One lane's access, and the part of it that is being checked. */
typedef struct access {
    bool is_write;
    ks_sim_queue queue;
    visit visit;
    uint64_t origin;
    uint32_t lane, address;
} access;

static ks_sim_queue queue_of(const ks_sim_machine *machine, visit earlier)
{
    const bool is_ds = machine->kernel->instructions[earlier.instruction].unit == KS_SIM_UNIT_LDS;
    return is_ds ? KS_SIM_QUEUE_LDS : KS_SIM_QUEUE_VMEM;
}

static ks_status report_race(ks_sim_machine *machine, const access *now, const ks_sim_wave *other,
                             visit earlier)
{
    const ks_sim_instruction *culprit = &machine->kernel->instructions[earlier.instruction];
    const ks_sim_queue queue = queue_of(machine, earlier);
    const bool was_write = culprit->traits & (KS_SIM_STORES | KS_SIM_TO_LDS);
    return ks_sim_breach(machine, KS_SIM_RULE_LDS_RACE, (ks_sim_culprit){culprit, other->index},
                         "lane %u %s LDS byte %u while a %s of it may be in flight; that needs a "
                         "wait on %s%s",
                         now->lane, now->is_write ? "writes" : "reads", now->address,
                         was_write ? "write" : "read",
                         queue == KS_SIM_QUEUE_VMEM ? "vmcnt" : "lgkmcnt",
                         other == machine->wave ? "" : " in its wave, and then a barrier");
}

/* Checks `now` against the last reads, or the last writes, of the waves in `*waves`. Drops those
 * from the set that every wave knows to be complete. */
static ks_status check_against(ks_sim_machine *machine, const access *now, const cell *history,
                               bool writes, uint16_t *waves)
{
    KS_EACH (index, *waves) {
        const ks_sim_wave *other = &machine->waves[index];
        const visit earlier = writes ? history->waves[index].write : history->waves[index].read;
        const ks_sim_queue queue = writes ? queue_of(machine, earlier) : KS_SIM_QUEUE_LDS;
        if (earlier.ticket <= other->published[queue])
            *waves &= (uint16_t)~(1U << index);
        else if (other != machine->wave ||
                 (queue != now->queue && earlier.ticket > other->retired[queue]))
            KS_TRY(report_race(machine, now, other, earlier));
    }
    return KS_OK;
}

static inline ks_status visit_cell(ks_sim_machine *machine, const access *now, cell *history)
{
    const uint32_t self = machine->wave->index;
    /* Loads that bring the same bytes to the same place may land in any order. */
    const bool repeats = now->origin && now->origin == history->origin;
    if (history->writers && !repeats)
        KS_TRY(check_against(machine, now, history, true, &history->writers));
    if (!now->is_write) {
        history->readers |= (uint16_t)(1U << self);
        history->waves[self].read = now->visit;
        return KS_OK;
    }
    if (history->readers)
        KS_TRY(check_against(machine, now, history, false, &history->readers));
    history->writers |= (uint16_t)(1U << self);
    history->waves[self].write = now->visit;
    history->origin = now->origin;
    return KS_OK;
}

static ks_status visit_parts(ks_sim_machine *machine, access now, uint32_t size)
{
    const ks_sim_lds *lds = machine->lds;
    const unsigned splits = CHUNK_SHIFT - (unsigned)__builtin_ctz(now.address | size | CHUNK_BYTES);
    for (const uint32_t end = now.address + size; now.address < end;) {
        chunk *owner = &lds->chunks[now.address / CHUNK_BYTES];
        if (owner->splits < splits)
            KS_TRY(split(machine, owner, splits));
        const unsigned shift = CHUNK_SHIFT - owner->splits;
        KS_TRY(visit_cell(machine, &now, cell_of(lds, owner, now.address % CHUNK_BYTES >> shift)));
        now.address += 1U << shift;
    }
    return KS_OK;
}

/* ---- Accesses ---- */

static access start_access(ks_sim_machine *machine, bool is_write, ks_sim_queue queue)
{
    machine->event.lds_lanes = machine->event.exec;
    const visit now = {machine->wave->issued[queue], machine->event.instruction->index};
    return (access){.is_write = is_write, .queue = queue, .visit = now};
}

static inline ks_status visit_lane(ks_sim_machine *machine, access *now, uint64_t lane,
                                   uint32_t size)
{
    const ks_sim_lds *lds = machine->lds;
    now->lane = (uint32_t)lane;
    now->address = machine->lds_addresses[lane];
    if ((uint64_t)now->address + size > lds->size)
        return ks_sim_breach(machine, KS_SIM_RULE_LDS_BOUNDS, KS_SIM_NOBODY,
                             "lane %u %s %u bytes at LDS byte %u, but the kernel has only %u",
                             now->lane, now->is_write ? "writes" : "reads", size, now->address,
                             lds->size);
    const chunk *owner = &lds->chunks[now->address / CHUNK_BYTES];
    if (size == CHUNK_BYTES && now->address % CHUNK_BYTES == 0 && !owner->splits)
        return visit_cell(machine, now, cell_of(lds, owner, 0));
    return visit_parts(machine, *now, size);
}

/* The branch lets the compiler inline the usual case. */
static inline void copy(void *to, const void *from, unsigned size)
{
    if (size == CHUNK_BYTES)
        memcpy(to, from, CHUNK_BYTES);
    else
        memmove(to, from, size);
}

ks_status ks_sim_lds_read(ks_sim_machine *machine, unsigned size, ks_sim_payload *payload)
{
    const ks_sim_lds *lds = machine->lds;
    access now = start_access(machine, false, KS_SIM_QUEUE_LDS);
    KS_EACH (lane, machine->event.exec) {
        KS_TRY(visit_lane(machine, &now, lane, size));
        copy(payload->value[lane], lds->bytes + now.address, size);
        copy(payload->undefined[lane], lds->undefined + now.address, size);
    }
    return KS_OK;
}

ks_status ks_sim_lds_write(ks_sim_machine *machine, unsigned size, const ks_sim_payload *payload,
                           const uint64_t *origins)
{
    const ks_sim_lds *lds = machine->lds;
    access now = start_access(machine, true, origins ? KS_SIM_QUEUE_VMEM : KS_SIM_QUEUE_LDS);
    KS_EACH (lane, machine->event.exec) {
        now.origin = origins ? origins[lane] : 0;
        KS_TRY(visit_lane(machine, &now, lane, size));
        copy(lds->bytes + now.address, payload->value[lane], size);
        copy(lds->undefined + now.address, payload->undefined[lane], size);
    }
    return KS_OK;
}

/* The values of one pass: alpha times the sums, plus beta times C, rounded once. */
#include "emitter/gfx950/cursor.h"
#include "plan/budget.h"

enum { TUPLE = 4, HALF_BITS = 16 };
/* Loads of C and the stores between them must together fit in one counter. */
enum { MAX_LOADS_AHEAD = 16 };

typedef struct output_type {
    ks_gfx950_opcode load, store; /* of one element */
    ks_gfx950_opcode pack;        /* two values into a dword */
    /* Turns one half of a dword into a value. NULL for a type that fills the dword. */
    void (*unpack)(ks_gfx950_kernel *k, ks_operand to, ks_operand dword, uint32_t half);
} output_type;

static void unpack_bf16(ks_gfx950_kernel *k, ks_operand to, ks_operand dword, uint32_t half)
{
    if (half == KS_HALF_LO)
        KS_EMIT(k, v_lshlrev_b32, to, ks_imm(HALF_BITS), dword);
    else
        KS_EMIT(k, v_and_b32, to, ks_imm(UINT32_MAX << HALF_BITS), dword);
}

static void unpack_f16(ks_gfx950_kernel *k, ks_operand to, ks_operand dword, uint32_t half)
{
    if (half == KS_HALF_HI)
        KS_EMIT(k, v_lshrrev_b32, to, ks_imm(HALF_BITS), dword);
    KS_EMIT(k, v_cvt_f32_f16, to, half == KS_HALF_HI ? to : dword);
}

static const output_type output_types[KS_TYPE_COUNT] = {
    [KS_TYPE_BF16] = {KS_GFX950_buffer_load_ushort, KS_GFX950_buffer_store_short,
                      KS_GFX950_v_cvt_pk_bf16_f32, unpack_bf16},
    [KS_TYPE_F16] = {KS_GFX950_buffer_load_ushort, KS_GFX950_buffer_store_short,
                     KS_GFX950_v_cvt_pk_f16_f32, unpack_f16},
    [KS_TYPE_F32] = {.load = KS_GFX950_buffer_load_dword, .store = KS_GFX950_buffer_store_dword},
};

typedef struct writer {
    ks_gfx950_kernel *k;
    const output_type *type;
    ks_pieces pieces;
    ks_cursor c, d;
    bool is_paired; /* a piece is two quads, whose lanes trade halves to get 16 adjacent bytes */
    ks_operand values[2], packed;

    /* A ring of the pieces of C that are on their way, and when each was asked for. */
    ks_operand loaded[MAX_LOADS_AHEAD];
    uint32_t issued_at[MAX_LOADS_AHEAD];
    uint32_t ring_size, issued;
} writer;

static void swap_halves(ks_gfx950_kernel *k, ks_operand chunk)
{
    bool has_two_groups = 2 * ks_quad_columns(k->plan) == k->plan->target->wave_size;
    ks_gfx950_opcode swap =
        has_two_groups ? KS_GFX950_v_permlane32_swap_b32 : KS_GFX950_v_permlane16_swap_b32;
    for (uint32_t i = 0; i < TUPLE / 2; i++)
        KS_EMIT_OPCODE(k, swap, ks_at(chunk, i), ks_at(chunk, TUPLE / 2 + i));
}

static void load_c(writer *w, uint32_t piece)
{
    if (piece >= w->pieces.count)
        return;
    ks_gfx950_opcode opcode =
        w->pieces.pass.is_by_element ? w->type->load : KS_GFX950_buffer_load_dwordx4;
    ks_cursor_aim(w->k, &w->c, piece);
    ks_cursor_access(w->k, &w->c, piece, opcode, w->loaded[piece % w->ring_size]);
    w->issued_at[piece % w->ring_size] = ++w->issued;
}

static ks_operand await_c(writer *w, uint32_t piece)
{
    ks_operand c = w->loaded[piece % w->ring_size];
    KS_EMIT(w->k, s_waitcnt, {KS_OPERAND_VMCNT, w->issued - w->issued_at[piece % w->ring_size], 0});
    if (w->is_paired)
        swap_halves(w->k, c);
    return c;
}

/* The sums of a piece, or of one quad of a pair. */
static ks_operand sums_of(const writer *w, uint32_t piece, uint32_t half)
{
    uint32_t n = piece / w->pieces.per_column;
    uint32_t in_column = piece % w->pieces.per_column;
    if (w->pieces.pass.is_by_element)
        return ks_at(ks_quad(w->k, 0, n), in_column);
    return ks_quad(w->k, w->is_paired ? 2 * in_column + half : in_column, n);
}

/* Returns alpha times `sums`: in `spare`, unless they can be used where they are. */
static ks_operand scale(writer *w, ks_operand sums, ks_operand spare)
{
    ks_gfx950_kernel *k = w->k;
    spare.count = sums.count;
    bool is_computed_on = w->pieces.pass.scales || w->type->unpack;
    if (sums.kind == KS_OPERAND_AGPR && is_computed_on) {
        for (uint32_t i = 0; i < sums.count; i++)
            ks_emit_move(k, ks_at(spare, i), ks_at(sums, i));
        sums = spare;
    }
    if (!w->pieces.pass.scales)
        return sums;
    ks_operand alpha = k->arg[KS_ARG_ALPHA];
    if (sums.count == 1)
        KS_EMIT(k, v_mul_f32, spare, alpha, sums);
    for (uint32_t i = 0; i + 1 < sums.count; i += 2)
        KS_EMIT(k, v_pk_mul_f32, ks_subtuple(spare, i, 2), ks_subtuple(alpha, 0, 2),
                ks_subtuple(sums, i, 2));
    return spare;
}

static void add_c(writer *w, ks_operand values, ks_operand c)
{
    ks_operand unpacked = ks_take_vgpr(w->k);
    for (uint32_t i = 0; i < values.count; i++) {
        if (w->type->unpack)
            w->type->unpack(w->k, unpacked, ks_at(c, i / 2), i % 2);
        KS_EMIT(w->k, v_fmac_f32, ks_at(values, i), w->k->arg[KS_ARG_BETA],
                w->type->unpack ? unpacked : ks_at(c, i));
    }
    KS_RELEASE(w->k, unpacked);
}

static void pack(writer *w, ks_operand to, ks_operand values)
{
    for (uint32_t i = 0; i < values.count; i += 2)
        KS_EMIT_OPCODE(w->k, w->type->pack, ks_at(to, i / 2), ks_at(values, i),
                       ks_at(values, KS_MIN(i + 1, values.count - 1)));
}

static void store(writer *w, uint32_t piece, ks_operand data)
{
    if (w->is_paired)
        swap_halves(w->k, data);
    ks_gfx950_opcode opcode =
        w->pieces.pass.is_by_element ? w->type->store : KS_GFX950_buffer_store_dwordx4;
    ks_cursor_access(w->k, &w->d, piece, opcode, data);
    w->issued++;
}

static void write_singles(writer *w)
{
    for (uint32_t piece = 0; piece < w->pieces.count; piece++) {
        ks_cursor_aim(w->k, &w->d, piece);
        ks_operand values = scale(w, sums_of(w, piece, 0), w->values[piece % 2]);
        if (w->ring_size)
            add_c(w, values, await_c(w, piece));
        if (w->type->unpack)
            pack(w, values, values);
        store(w, piece, values);
        if (w->ring_size)
            load_c(w, piece + w->ring_size);
    }
}

/* A pair is stored between the two quads of the next, which fills the wait states on both sides
 * of its swap and store. An odd last quad stands in for its partner, whose lanes are off. */
static void write_pairs(writer *w)
{
    uint32_t quads = ks_quads_per_column(w->k->plan);
    for (uint32_t piece = 0; piece < w->pieces.count; piece++) {
        bool has_partner = 2 * (piece % w->pieces.per_column) + 1 < quads;
        ks_operand first = scale(w, sums_of(w, piece, 0), w->values[0]);
        if (piece > 0)
            store(w, piece - 1, w->packed);
        ks_operand second = has_partner ? scale(w, sums_of(w, piece, 1), w->values[1]) : first;
        if (w->ring_size) {
            ks_operand c = await_c(w, piece);
            add_c(w, first, c);
            if (has_partner)
                add_c(w, second, ks_subtuple(c, TUPLE / 2, TUPLE / 2));
            load_c(w, piece + w->ring_size);
        }
        ks_cursor_aim(w->k, &w->d, piece);
        pack(w, w->packed, first);
        pack(w, ks_subtuple(w->packed, TUPLE / 2, TUPLE / 2), second);
    }
    store(w, w->pieces.count - 1, w->packed);
}

/* C runs as far ahead as the registers that the loop has left allow. */
static void start_loads(writer *w)
{
    ks_gfx950_kernel *k = w->k;
    const ks_plan *plan = k->plan;
    uint32_t limit = ks_budget_vgprs(plan, ks_schedule_slots(k->schedule)) - plan->registers.agprs;
    uint32_t size = w->pieces.pass.is_by_element ? 1 : TUPLE;
    ks_operand temporary = ks_take_vgpr(k);
    do
        w->loaded[w->ring_size++] = ks_pool_take(&k->vgprs, size);
    while (w->ring_size < KS_MIN(w->pieces.count, MAX_LOADS_AHEAD) &&
           ks_pool_has_room(&k->vgprs, size, limit));
    KS_RELEASE(k, temporary);
    for (uint32_t piece = 0; piece < w->ring_size; piece++)
        load_c(w, piece);
}

/* Gives back what was taken since `before`, but remembers how much that was. */
static void restore(ks_pool *pool, ks_pool before)
{
    before.high_water = pool->high_water;
    *pool = before;
}

void ks_gfx950_store(ks_gfx950_kernel *k, ks_pass pass, ks_extents extents)
{
    ks_pool sgprs = k->sgprs;
    ks_pool vgprs = k->vgprs;
    writer w = {.k = k, .type = &output_types[k->plan->spec->d]};
    w.is_paired = w.type->unpack && !pass.is_by_element;
    w.values[0] = ks_pool_take(&k->vgprs, TUPLE);
    w.values[1] = ks_pool_take(&k->vgprs, TUPLE);
    if (w.is_paired)
        w.packed = ks_pool_take(&k->vgprs, TUPLE);
    w.pieces = ks_pieces_open(k, pass, extents);
    w.d = ks_cursor_open(k, &w.pieces, KS_D);
    if (pass.reads_c) {
        w.c = ks_cursor_open(k, &w.pieces, KS_C);
        start_loads(&w);
    }
    (w.is_paired ? write_pairs : write_singles)(&w);
    restore(&k->sgprs, sgprs);
    restore(&k->vgprs, vgprs);
}

/* Both directions follow the syntax strings of ks_op_table, so they cannot drift apart. */
#include "ops/syntax.h"

#include <string.h>

static const char *const stream_words[KS_STREAM_COUNT] = {"a", "b", "sa", "sb"};
static const char *const half_words[] = {"lo", "hi"};
static const char *const side_words[] = {"gr", "lr"};
static const char *const counter_words[KS_COUNTER_COUNT] = {[KS_COUNTER_VM] = "vm=",
                                                            [KS_COUNTER_LDS] = "lds="};
static const char *const condition_words[KS_CONDITION_COUNT] = {
    [KS_LEFT_AT_MOST] = "if left <= ",
    [KS_LEFT_ABOVE] = "if left > ",
    [KS_REST_AT_MOST] = "if rest <= ",
};

/* Thresholds are compared as signed numbers, after a small bias. */
enum { MAX_THRESHOLD = 1 << 20 };

typedef struct reader {
    const ks_schedule *schedule;
    const char *line, *at;
    ks_loc loc;
    ks_op *op;
    ks_diag *diag;
} reader;

typedef struct field field;
struct field {
    const char *name;
    size_t offset; /* of its uint32_t in ks_op; for a tuple, which of the slot fields */
    void (*write)(const ks_schedule *, const ks_op *, const field *, ks_text *);
    ks_status (*read)(reader *, const field *);
    uint32_t (*limit)(const ks_plan *, const ks_op *); /* of a number: one more than its most */
    const char *const *words;                          /* of a choice between two */
};

static uint32_t get(const ks_op *op, const field *f)
{
    uint32_t value;
    memcpy(&value, (const char *)op + f->offset, sizeof value);
    return value;
}

static void set(ks_op *op, const field *f, uint32_t value)
{
    memcpy((char *)op + f->offset, &value, sizeof value);
}

static ks_loc here(const reader *r)
{
    ks_loc loc = r->loc;
    loc.column += (uint32_t)(r->at - r->line);
    return loc;
}

static void skip_blanks(reader *r)
{
    r->at += strspn(r->at, " \t");
}

/* Takes `text` if it comes next. A blank in it stands for any number of blanks. */
static bool accept(reader *r, const char *text, size_t length)
{
    const char *start = r->at;
    for (size_t i = 0; i < length; i++) {
        if (text[i] == ' ') {
            skip_blanks(r);
        } else if (*r->at == text[i]) {
            r->at++;
        } else {
            r->at = start;
            return false;
        }
    }
    return true;
}

static bool accept_string(reader *r, const char *text)
{
    return accept(r, text, strlen(text));
}

static ks_status expect(reader *r, const char *text, size_t length)
{
    if (accept(r, text, length))
        return KS_OK;
    skip_blanks(r);
    size_t blanks = strspn(text, " ");
    return ks_fail(r->diag, KS_ERR_INPUT, here(r), "expected '%.*s'", (int)(length - blanks),
                   text + blanks);
}

static ks_status read_below(reader *r, const char *what, uint32_t limit, uint32_t *value)
{
    size_t digits = strspn(r->at, "0123456789");
    uint64_t number = 0;
    for (size_t i = 0; i < digits && number < limit; i++)
        number = number * 10 + (uint64_t)(r->at[i] - '0');
    if (!digits || number >= limit)
        return ks_fail(r->diag, KS_ERR_INPUT, here(r), "%s must be a number from 0 to %u here",
                       what, limit - 1);
    r->at += digits;
    *value = (uint32_t)number;
    return KS_OK;
}

static void write_number(const ks_schedule *schedule, const ks_op *op, const field *f, ks_text *out)
{
    (void)schedule;
    ks_text_printf(out, "%u", get(op, f));
}

static ks_status read_number(reader *r, const field *f)
{
    uint32_t value;
    KS_TRY(read_below(r, f->name, f->limit(r->schedule->plan, r->op), &value));
    set(r->op, f, value);
    return KS_OK;
}

static void write_word(const ks_schedule *schedule, const ks_op *op, const field *f, ks_text *out)
{
    (void)schedule;
    ks_text_puts(out, f->words[get(op, f)]);
}

static ks_status read_word(reader *r, const field *f)
{
    for (uint32_t i = 0; i < 2; i++) {
        if (accept_string(r, f->words[i])) {
            set(r->op, f, i);
            return KS_OK;
        }
    }
    return ks_fail(r->diag, KS_ERR_INPUT, here(r), "expected '%s' or '%s'", f->words[0],
                   f->words[1]);
}

static void write_tile(const ks_schedule *schedule, const ks_op *op, const field *f, ks_text *out)
{
    (void)schedule, (void)f;
    ks_text_printf(out, "%u", op->tile[ks_axis_of(op->stream)]);
}

static ks_status read_tile(reader *r, const field *f)
{
    uint32_t axis = ks_axis_of(r->op->stream);
    return read_below(r, f->name, r->schedule->plan->operand[axis].tiles, &r->op->tile[axis]);
}

/* Why an op of its kind cannot name a stream, or NULL. */
static const char *objection_to(const ks_stream_plan *stream, ks_op_kind kind)
{
    if (stream->route == KS_ROUTE_NONE)
        return "is not one of this kernel's tensors";
    if ((kind == KS_OP_MASK_INIT || kind == KS_OP_MASK) && !stream->needs_mask)
        return "needs no mask, as its K is strided";
    if ((kind == KS_OP_GR_LAST || kind == KS_OP_PATCH || kind == KS_OP_MEND) &&
        !stream->loses_last_bytes)
        return "never loses its last bytes";
    if (ks_op_table[kind].needs == KS_NEEDS_LDS && !ks_stream_uses_lds(stream))
        return "is read straight to registers";
    if (ks_op_table[kind].needs == KS_NEEDS_DIRECT && ks_stream_uses_lds(stream))
        return "goes through LDS";
    return NULL;
}

static ks_status read_stream(reader *r, const field *f)
{
    ks_loc start = here(r);
    uint32_t stream = 0;
    while (stream < KS_STREAM_COUNT && !accept_string(r, f->words[stream]))
        stream++;
    if (stream == KS_STREAM_COUNT)
        return ks_fail(r->diag, KS_ERR_INPUT, start, "expected 'a', 'b', 'sa' or 'sb'");
    r->op->stream = stream;
    const char *objection = objection_to(&r->schedule->plan->stream[stream], r->op->kind);
    if (objection)
        return ks_fail(r->diag, KS_ERR_INPUT, start, "'%s' %s", f->words[stream], objection);
    return KS_OK;
}

/* A fragment of one piece does not name it. */
static void write_piece(const ks_schedule *schedule, const ks_op *op, const field *f, ks_text *out)
{
    if (schedule->plan->stream[op->stream].pieces > 1)
        ks_text_printf(out, " %s=%u", f->name, op->piece);
}

static ks_status read_piece(reader *r, const field *f)
{
    uint32_t pieces = r->schedule->plan->stream[r->op->stream].pieces;
    if (pieces == 1)
        return KS_OK;
    KS_TRY(expect(r, " piece=", strlen(" piece=")));
    return read_below(r, f->name, pieces, &r->op->piece);
}

static void write_tuple(const ks_plan *plan, const ks_op *op, uint32_t index, ks_text *out)
{
    ks_slots tuple = ks_op_tuple(plan, op, index);
    uint32_t first = plan->registers.first_slot + tuple.first;
    if (tuple.count == 1)
        ks_text_printf(out, "v%u", first);
    else
        ks_text_printf(out, "v[%u:%u]", first, first + tuple.count - 1);
}

static ks_status read_registers(reader *r, uint32_t *first, uint32_t *last)
{
    KS_TRY(expect(r, "v", 1));
    bool is_range = accept_string(r, "[");
    KS_TRY(read_below(r, "a register", UINT16_MAX, first));
    *last = *first;
    if (!is_range)
        return KS_OK;
    KS_TRY(expect(r, ":", 1));
    KS_TRY(read_below(r, "a register", UINT16_MAX, last));
    return expect(r, "]", 1);
}

static ks_status read_tuple(reader *r, uint32_t index)
{
    const ks_plan *plan = r->schedule->plan;
    uint32_t size = ks_op_tuple(plan, r->op, index).count;
    uint32_t alignment = ks_tuple_alignment(plan, size);
    uint32_t base = plan->registers.first_slot;
    uint32_t end = base + plan->registers.max_slots;
    ks_loc start = here(r);
    uint32_t first;
    uint32_t last;
    KS_TRY(read_registers(r, &first, &last));
    if (first < base || last >= end || first % alignment != 0 || last != first + size - 1)
        return ks_fail(r->diag, KS_ERR_INPUT, start,
                       "v[%u:%u] is not one of this kernel's operand tuples: here that is %u of "
                       "v%u to v%u, from a multiple of %u",
                       first, last, size, base, end - 1, alignment);
    r->op->slot[index] = first - base;
    return KS_OK;
}

static void write_slot(const ks_schedule *schedule, const ks_op *op, const field *f, ks_text *out)
{
    write_tuple(schedule->plan, op, (uint32_t)f->offset, out);
}

static ks_status read_slot(reader *r, const field *f)
{
    return read_tuple(r, (uint32_t)f->offset);
}

static void write_scales(const ks_schedule *schedule, const ks_op *op, const field *f, ks_text *out)
{
    (void)f;
    KS_EACH_STREAM (index, schedule->plan) {
        if (schedule->plan->stream[index].is_scale) {
            ks_text_printf(out, " %s=", stream_words[index]);
            write_tuple(schedule->plan, op, index, out);
        }
    }
}

static ks_status read_scales(reader *r, const field *f)
{
    (void)f;
    KS_EACH_STREAM (index, r->schedule->plan) {
        if (r->schedule->plan->stream[index].is_scale) {
            skip_blanks(r);
            KS_TRY(expect(r, stream_words[index], strlen(stream_words[index])));
            KS_TRY(expect(r, "=", 1));
            KS_TRY(read_tuple(r, index));
        }
    }
    return KS_OK;
}

static void write_pending(const ks_schedule *schedule, const ks_op *op, const field *f,
                          ks_text *out)
{
    (void)schedule, (void)f;
    const char *separator = "";
    for (int counter = KS_COUNTER_NONE + 1; counter < KS_COUNTER_COUNT; counter++) {
        if (op->pending[counter] != KS_NO_WAIT) {
            ks_text_printf(out, "%s%s%u", separator, counter_words[counter], op->pending[counter]);
            separator = " ";
        }
    }
}

static ks_status read_pending(reader *r, const field *f)
{
    (void)f;
    const ks_target *target = r->schedule->plan->target;
    *r->op = ks_op_empty_wait();
    for (int counter = KS_COUNTER_NONE + 1; counter < KS_COUNTER_COUNT; counter++) {
        uint32_t *pending = &r->op->pending[counter];
        if (*pending != KS_NO_WAIT || !accept_string(r, counter_words[counter]))
            continue;
        /* The counter's own maximum may be written, and waits for nothing. */
        KS_TRY(read_below(r, "this count", target->max_wait[counter] + 2, pending));
        if (*pending > target->max_wait[counter])
            *pending = KS_NO_WAIT;
        skip_blanks(r);
        counter = KS_COUNTER_NONE; /* they may come in any order */
    }
    return KS_OK;
}

static void write_target(const ks_schedule *schedule, const ks_op *op, const field *f, ks_text *out)
{
    (void)f;
    ks_text_puts(out, ks_schedule_block_name(schedule, op->target).text);
}

static ks_status read_target(reader *r, const field *f)
{
    (void)f;
    size_t length = strcspn(r->at, " \t");
    for (uint32_t block = 0; block <= r->schedule->blocks.count; block++) {
        ks_block_name name = ks_schedule_block_name(r->schedule, block);
        if (strlen(name.text) == length && accept_string(r, name.text)) {
            r->op->target = block;
            return KS_OK;
        }
    }
    return ks_fail(r->diag, KS_ERR_INPUT, here(r), "this listing has no block named '%.*s'",
                   (int)length, r->at);
}

static void write_condition(const ks_schedule *schedule, const ks_op *op, const field *f,
                            ks_text *out)
{
    (void)schedule, (void)f;
    if (op->condition != KS_ALWAYS)
        ks_text_printf(out, " %s%u", condition_words[op->condition], op->threshold);
}

static ks_status read_condition(reader *r, const field *f)
{
    (void)f;
    skip_blanks(r);
    if (!*r->at)
        return KS_OK;
    for (uint32_t condition = KS_ALWAYS + 1; condition < KS_CONDITION_COUNT; condition++) {
        if (accept_string(r, condition_words[condition])) {
            r->op->condition = condition;
            return read_below(r, "a threshold", MAX_THRESHOLD, &r->op->threshold);
        }
    }
    return ks_fail(r->diag, KS_ERR_INPUT, here(r),
                   "expected 'if left <= N', 'if left > N', 'if rest <= N' or nothing");
}

static uint32_t tiles_m(const ks_plan *plan, const ks_op *op)
{
    (void)op;
    return plan->operand[KS_A].tiles;
}

static uint32_t tiles_n(const ks_plan *plan, const ks_op *op)
{
    (void)op;
    return plan->operand[KS_B].tiles;
}

static uint32_t slices(const ks_plan *plan, const ks_op *op)
{
    (void)op;
    return plan->slices;
}

static uint32_t parts(const ks_plan *plan, const ks_op *op)
{
    return plan->stream[op->stream].parts;
}

static uint32_t pointers(const ks_plan *plan, const ks_op *op)
{
    return plan->stream[op->stream].pointers;
}

static uint32_t pairs(const ks_plan *plan, const ks_op *op)
{
    return ks_div_up(plan->stream[op->stream].registers, 2);
}

static uint32_t stages(const ks_plan *plan, const ks_op *op)
{
    (void)op;
    return plan->buffers + 1;
}

static uint32_t thresholds(const ks_plan *plan, const ks_op *op)
{
    (void)plan, (void)op;
    return MAX_THRESHOLD;
}

static const field fields[] = {
    {"stream", offsetof(ks_op, stream), write_word, read_stream, .words = stream_words},
    {"half", offsetof(ks_op, half), write_word, read_word, .words = half_words},
    {"side", offsetof(ks_op, side), write_word, read_word, .words = side_words},
    {"m", offsetof(ks_op, tile[KS_M]), write_number, read_number, .limit = tiles_m},
    {"n", offsetof(ks_op, tile[KS_N]), write_number, read_number, .limit = tiles_n},
    {"slice", offsetof(ks_op, slice), write_number, read_number, .limit = slices},
    {"part", offsetof(ks_op, part), write_number, read_number, .limit = parts},
    {"pointer", offsetof(ks_op, pointer), write_number, read_number, .limit = pointers},
    {"pair", offsetof(ks_op, piece), write_number, read_number, .limit = pairs},
    {"ahead", offsetof(ks_op, ahead), write_number, read_number, .limit = stages},
    {"threshold", offsetof(ks_op, threshold), write_number, read_number, .limit = thresholds},
    {"slot0", 0, .write = write_slot, .read = read_slot},
    {"slot1", 1, .write = write_slot, .read = read_slot},
    {"scales", .write = write_scales, .read = read_scales},
    {"piece", .write = write_piece, .read = read_piece},
    {"tile", .write = write_tile, .read = read_tile},
    {"pending", .write = write_pending, .read = read_pending},
    {"target", .write = write_target, .read = read_target},
    {"condition", .write = write_condition, .read = read_condition},
};

/* Takes the {name} at `*syntax`. */
static const field *take_field(const char **syntax)
{
    const char *name = *syntax + 1;
    size_t length = strcspn(name, "}");
    *syntax = name + length + 1;
    const field *f = fields;
    while (strncmp(f->name, name, length) != 0 || f->name[length] != '\0') {
        f++;
        assert(f < fields + KS_COUNTOF(fields));
    }
    return f;
}

void ks_op_write(const ks_schedule *schedule, const ks_op *op, ks_text *out)
{
    for (const char *syntax = ks_op_table[op->kind].syntax; *syntax;) {
        size_t literal = strcspn(syntax, "{");
        ks_text_add(out, syntax, literal);
        syntax += literal;
        if (*syntax) {
            const field *f = take_field(&syntax);
            f->write(schedule, op, f, out);
        }
    }
}

static ks_status read_op(reader *r, ks_op_kind kind)
{
    r->at = r->line;
    *r->op = (ks_op){.kind = kind};
    for (const char *syntax = ks_op_table[kind].syntax; *syntax;) {
        size_t literal = strcspn(syntax, "{");
        KS_TRY(expect(r, syntax, literal));
        syntax += literal;
        if (*syntax) {
            const field *f = take_field(&syntax);
            KS_TRY(f->read(r, f));
        }
    }
    skip_blanks(r);
    if (*r->at)
        return ks_fail(r->diag, KS_ERR_INPUT, here(r), "unexpected '%s' after the op", r->at);
    return KS_OK;
}

static size_t word_length(const char *text)
{
    return strcspn(text, " \t");
}

static ks_status refuse_kind(const char *line, ks_loc loc, ks_diag *diag)
{
    ks_diag_set(diag, loc, "unknown op '%.*s'", (int)word_length(line), line);
    ks_hint(diag, "the ops are");
    for (int kind = 0; kind < KS_OP_KIND_COUNT; kind++) {
        const char *syntax = ks_op_table[kind].syntax;
        if (kind != KS_OP_LOOP_COUNT && kind != KS_OP_GR_DIRECT)
            ks_hint(diag, "%s %.*s", kind ? "," : "", (int)word_length(syntax), syntax);
    }
    return KS_ERR_INPUT;
}

ks_status ks_op_parse(const ks_schedule *schedule, const char *line, ks_loc loc, ks_op *op,
                      ks_diag *diag)
{
    ks_diag attempt;
    reader r = {.schedule = schedule, .line = line, .loc = loc, .op = op, .diag = &attempt};
    size_t length = word_length(line);
    const char *tried = NULL;
    /* Two kinds may share their first word. The error is that of the one that got further. */
    for (int kind = 0; kind < KS_OP_KIND_COUNT; kind++) {
        const char *syntax = ks_op_table[kind].syntax;
        if (word_length(syntax) != length || strncmp(syntax, line, length) != 0)
            continue;
        if (read_op(&r, (ks_op_kind)kind) == KS_OK) {
            op->line = loc.line;
            return KS_OK;
        }
        if (!tried || attempt.column >= diag->column) {
            tried = syntax;
            *diag = attempt;
        }
    }
    if (!tried)
        return refuse_kind(line, loc, diag);
    ks_hint(diag, "the form is: %s", tried);
    return KS_ERR_INPUT;
}

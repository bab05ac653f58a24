#include "check/compare.h"

#include <inttypes.h>
#include <math.h>

#include "check/vectorize.h"

typedef struct element {
    uint64_t index[KS_RANK];
    bool is_written;
    uint32_t bits;
    float wanted; /* before it is rounded to D's type */
} element;

typedef struct comparison {
    const ks_problem *problem;
    const ks_tensors *tensors;
    ks_format format;
    ks_data_kind kind;
    bool is_foreign;
    uint64_t depth; /* K, or 0 if A and B do not count */
    double sum_error, typical_sum;
    ks_reference *reference;
    ks_outcome *outcome;
    uint64_t wrong;
    element first_wrong;
} comparison;

/* Neighbouring elements of D along one axis. */
typedef struct line {
    uint8_t bytes[KS_BLOCK * sizeof(float)];
    bool written[KS_BLOCK * sizeof(float)];
    uint32_t bits[KS_BLOCK], wanted_bits[KS_BLOCK];
    float c[KS_BLOCK], wanted[KS_BLOCK];
} line;

static bool is_contiguous(const ks_stride *stride)
{
    return stride->digit_count == 1 && stride->digits[0].stride == 1;
}

static ks_status read_line(const comparison *c, const ks_run *run, line *out, ks_diag *diag)
{
    const ks_placed_tensor *d = &c->tensors->tensor[KS_D];
    const ks_stride *strides = d->buffer->layout.stride;
    const size_t width = c->format.bytes,
                 piece = is_contiguous(&strides[run->axis]) ? run->count : 1;
    for (size_t i = 0; i < run->count; i += piece) {
        uint64_t offset = 0;
        for (uint32_t axis = 0; axis < KS_RANK; axis++)
            offset +=
                ks_stride_offset(&strides[axis], run->index[axis] + (axis == run->axis ? i : 0));
        KS_TRY(ks_sim_read(c->tensors->memory, d->address + offset * width, piece * width,
                           out->bytes + i * width, out->written + i * width, diag));
    }
    if (width == sizeof out->bits[0]) {
        memcpy(out->bits, out->bytes, run->count * width);
        return KS_OK;
    }
    for (size_t i = 0; i < run->count; i++)
        out->bits[i] = out->bytes[2 * i] | (uint32_t)out->bytes[2 * i + 1] << 8;
    return KS_OK;
}

/* The errors of K roundings add up like a random walk, each in proportion to the sum so far. */
static bool is_within_tolerance(const comparison *c, const element *e, double sum)
{
    const double tolerance =
        fabs((double)c->problem->alpha) * c->sum_error * (c->typical_sum + fabs(sum)) +
        0x1p-23 * fabs((double)e->wanted);
    const uint32_t low = ks_format_encode(c->format, (float)(e->wanted - tolerance));
    const uint32_t high = ks_format_encode(c->format, (float)(e->wanted + tolerance));
    const float got = ks_format_decode(c->format, e->bits);
    return got >= ks_format_decode(c->format, low) && got <= ks_format_decode(c->format, high);
}

/* Whether an element that differs from the reference's bits passes all the same. */
static bool is_excused(const comparison *c, const element *e, double sum)
{
    /* BLAS leaves the sign of a zero open; our own kernels follow a formula. */
    if (c->is_foreign && e->wanted == 0 && (e->bits & ~ks_format_sign(c->format)) == 0)
        return true;
    return c->kind == KS_DATA_RANDOM && c->depth > 0 && is_within_tolerance(c, e, sum);
}

/* Summed over the elements, so that the order of visiting them does not matter. */
static uint64_t digest_of(const ks_run *run, const line *in)
{
    static const uint64_t steps[KS_RANK] = {0xd1b54a32d192ed03, 0xabc98388fb8fac03,
                                            0x8cb92ba72f3d8dd7};
    uint64_t place = 1;
    for (uint32_t axis = 0; axis < KS_RANK; axis++)
        place += run->index[axis] * steps[axis];
    uint64_t digest = 0;
    for (size_t i = 0; i < run->count; i++, place += steps[run->axis]) {
        uint64_t x = place + in->bits[i];
        x = (x ^ x >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
        x = (x ^ x >> 27) * UINT64_C(0x94d049bb133111eb);
        digest += x ^ x >> 31;
    }
    return digest;
}

/* The line's sums lie `step` apart. */
KS_VECTORIZE static void predict_line(const comparison *c, const ks_run *run, const double *sums,
                                      size_t step, line *out)
{
    const float alpha = c->problem->alpha, beta = c->problem->beta;
    for (size_t i = 0; i < run->count; i++)
        out->wanted[i] = alpha * (float)sums[i * step];
    if (beta != 0) {
        ks_data_values(&c->tensors->tensor[KS_C].data, run, out->c);
        for (size_t i = 0; i < run->count; i++)
            out->wanted[i] = fmaf(beta, out->c[i], out->wanted[i]);
    }
    ks_format_encode_all(c->format, out->wanted, run->count, out->wanted_bits);
}

static void compare_line(comparison *c, const ks_region *block, const ks_run *run, line *in)
{
    const size_t width = c->format.bytes;
    const size_t step = run->axis == KS_ROW ? 1 : KS_BLOCK_ROOM;
    const double *sums =
        &c->reference->sums[(run->index[KS_COLUMN] - block->first[KS_COLUMN]) * KS_BLOCK_ROOM +
                            run->index[KS_ROW] - block->first[KS_ROW]];
    predict_line(c, run, sums, step, in);
    c->outcome->digest += digest_of(run, in);
    c->outcome->elements += run->count;
    if (!memchr(in->written, false, run->count * width) &&
        memcmp(in->bits, in->wanted_bits, run->count * sizeof in->bits[0]) == 0)
        return;

    element e = {.index = {run->index[KS_ROW], run->index[KS_COLUMN], run->index[KS_BATCH]}};
    for (size_t i = 0; i < run->count; i++, e.index[run->axis]++) {
        e.is_written = !memchr(in->written + i * width, false, width);
        e.bits = in->bits[i];
        e.wanted = in->wanted[i];
        if (!(e.is_written &&
              (e.bits == in->wanted_bits[i] || is_excused(c, &e, sums[i * step]))) &&
            c->wrong++ == 0)
            c->first_wrong = e;
    }
}

static ks_status compare_block(comparison *c, const ks_region *block, ks_diag *diag)
{
    const ks_placed_tensor *tensor = c->tensors->tensor;
    ks_reference_block(c->reference, &tensor[KS_A].data, &tensor[KS_B].data, block, c->depth);

    const bool by_column = is_contiguous(&tensor[KS_D].buffer->layout.stride[KS_ROW]);
    ks_run run = {.index = {block->first[KS_ROW], block->first[KS_COLUMN], block->first[KS_BATCH]},
                  .axis = by_column ? KS_ROW : KS_COLUMN,
                  .index_step = 1,
                  .count = by_column ? block->rows : block->columns};
    line in = {0};
    for (uint64_t left = by_column ? block->columns : block->rows; left > 0; left--) {
        KS_TRY(read_line(c, &run, &in, diag));
        compare_line(c, block, &run, &in);
        run.index[by_column ? KS_COLUMN : KS_ROW]++;
    }
    return KS_OK;
}

/* Stops after the first block that is wrong: a problem may be far larger than what a faulty launch
 * has touched. */
static ks_status compare_region(comparison *c, const ks_region *region, ks_diag *diag)
{
    const uint64_t down = ks_div_up64(region->rows, KS_BLOCK);
    const uint64_t across = ks_div_up64(region->columns, KS_BLOCK);
    for (uint64_t i = 0; i < down * across * region->batches && c->wrong == 0; i++) {
        const uint64_t row = i % down * KS_BLOCK;
        const uint64_t column = i / down % across * KS_BLOCK;
        const ks_region block = {
            .first = {region->first[KS_ROW] + row, region->first[KS_COLUMN] + column,
                      region->first[KS_BATCH] + i / down / across},
            .rows = KS_MIN(region->rows - row, KS_BLOCK),
            .columns = KS_MIN(region->columns - column, KS_BLOCK),
            .batches = 1,
        };
        KS_TRY(compare_block(c, &block, diag));
    }
    return KS_OK;
}

static ks_status fail_on_first_wrong(const comparison *c, ks_diag *diag)
{
    const element *e = &c->first_wrong;
    const uint32_t wanted = ks_format_encode(c->format, e->wanted);
    ks_diag_set(diag, KS_NOWHERE,
                "D is wrong in %" PRIu64 " of the %" PRIu64
                " elements compared, first at m %" PRIu64 ", n %" PRIu64 ", batch %" PRIu64,
                c->wrong, c->outcome->elements, e->index[KS_ROW], e->index[KS_COLUMN],
                e->index[KS_BATCH]);
    if (!e->is_written)
        return ks_fail(diag, KS_ERR_CHECK, KS_NOWHERE, "%s: it was never written", diag->message);
    return ks_fail(diag, KS_ERR_CHECK, KS_NOWHERE, "%s: it is %.9g (0x%x), not %.9g (0x%x)",
                   diag->message, ks_format_decode(c->format, e->bits), e->bits,
                   ks_format_decode(c->format, wanted), wanted);
}

static ks_status count_bytes(void *total, uint64_t offset, const uint8_t *bytes, size_t size)
{
    (void)offset;
    (void)bytes;
    *(uint64_t *)total += size;
    return KS_OK;
}

ks_status ks_compare(const ks_problem *problem, const ks_tensors *tensors, const ks_sample *sample,
                     bool is_foreign, ks_arena *arena, ks_outcome *outcome, ks_diag *diag)
{
    const ks_placed_tensor *d = &tensors->tensor[KS_D];
    const uint64_t depth = ks_problem_reads(problem, KS_A) ? problem->size.k : 0;
    comparison c = {.problem = problem,
                    .tensors = tensors,
                    .format = d->data.format,
                    .kind = d->data.kind,
                    .is_foreign = is_foreign,
                    .depth = depth,
                    .sum_error = 0x1p-23 * (2 + sqrt((double)depth)),
                    .typical_sum = 1 + 4 * KS_RANDOM_MEAN_SQUARE * sqrt((double)depth),
                    .outcome = outcome};
    KS_NEW(arena, c.reference, 1);
    outcome->elements = outcome->digest = 0;
    for (size_t i = 0; i < sample->count; i++)
        KS_TRY(compare_region(&c, &sample->regions[i], diag));
    if (c.wrong > 0)
        return fail_on_first_wrong(&c, diag);

    uint64_t written = 0;
    KS_TRY(ks_sim_each_written(tensors->memory, d->address, count_bytes, &written));
    const uint64_t stray = written - outcome->elements * c.format.bytes;
    if (stray > 0)
        return ks_fail(diag, KS_ERR_CHECK, KS_NOWHERE,
                       "the sampled workgroups wrote %" PRIu64 " bytes of D outside their tiles",
                       stray);
    return KS_OK;
}

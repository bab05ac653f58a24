#include "check/data.h"

#include "support/vectorize.h"

enum { CHUNK = 2048, SCALE_BIAS = 127 };

/* Only the high bits are well mixed. */
static inline uint32_t hash(uint32_t x)
{
    x = (x ^ x >> 16) * UINT32_C(0x7feb352d);
    return (x ^ x >> 15) * UINT32_C(0x846ca68b);
}

static inline int32_t one_of(uint32_t count, uint32_t key)
{
    return (int32_t)((hash(key) >> 16) * count >> 16);
}

static inline float power_of_two(int32_t exponent)
{
    return ks_float_of_bits((uint32_t)(127 + exponent) << 23);
}

static inline int32_t pattern_at(ks_pattern pattern, uint32_t row, uint32_t column)
{
    const uint32_t key = pattern.seed + row * pattern.row_step +
                         (column >> pattern.group_shift) * UINT32_C(0xc2b2ae35);
    return pattern.first + pattern.sign * one_of(pattern.count, key);
}

/* An element of a run, or the step from one to the next. */
typedef struct place {
    uint32_t key, row, column;
} place;

static place first_of(const ks_data *data, const ks_run *run)
{
    place at = {data->seed, (uint32_t)run->index[KS_ROW], (uint32_t)run->index[KS_COLUMN]};
    for (uint32_t axis = 0; axis < KS_RANK; axis++)
        at.key += (uint32_t)run->index[axis] * data->step[axis];
    return at;
}

static place step_of(const ks_data *data, const ks_run *run)
{
    const uint32_t step = (uint32_t)run->index_step;
    return (place){step * data->step[run->axis], run->axis == KS_ROW ? step : 0,
                   run->axis == KS_COLUMN ? step : 0};
}

static inline place next(place at, place step)
{
    return (place){at.key + step.key, at.row + step.row, at.column + step.column};
}

/* Never zero, so that a product that is dropped or repeated always changes its sum. */
KS_VECTORIZE static void draw_integers(const ks_data *data, const ks_run *run, float *values)
{
    const uint32_t shift = 31 - data->range_bits, step = step_of(data, run).key;
    const float unit = power_of_two(data->exponent);
    uint32_t key = first_of(data, run).key;
    for (size_t i = 0, count = run->count; i < count; i++, key += step) {
        const int32_t draw = (int32_t)hash(key) >> shift;
        values[i] = (float)(draw + (draw >= 0)) * unit;
    }
}

KS_VECTORIZE static void draw_reals(const ks_data *data, const ks_run *run, float *values)
{
    const uint32_t kept = (UINT32_C(1) << (23 + data->range_bits)) -
                          (UINT32_C(1) << (23 - data->format.mantissa_bits));
    const uint32_t least = ks_bits_of_float(power_of_two(data->exponent));
    const uint32_t step = step_of(data, run).key;
    uint32_t key = first_of(data, run).key;
    for (size_t i = 0, count = run->count; i < count; i++, key += step) {
        const uint32_t draw = hash(key);
        values[i] = ks_float_of_bits((draw & UINT32_C(1) << 31) | (least + (draw >> 5 & kept)));
    }
}

KS_VECTORIZE static void draw_codes(const ks_data *data, const ks_run *run, uint8_t *codes)
{
    uint32_t draws[CHUNK];
    const size_t count = run->count;
    const place step = step_of(data, run);
    const ks_pattern tier = data->tier;
    place at = first_of(data, run);
    for (size_t i = 0; i < count; i++, at = next(at, step))
        draws[i] =
            (uint32_t)pattern_at(tier, at.row, at.column) * KS_WINDOW_DRAWS + (hash(at.key) >> 24);
    const uint8_t *windows = (const uint8_t *)data->windows;
    for (size_t i = 0; i < count; i++)
        codes[i] = windows[draws[i]];
}

static void draw_scales(const ks_data *data, const ks_run *run, uint8_t *codes)
{
    const place step = step_of(data, run);
    place at = first_of(data, run);
    for (size_t i = 0; i < run->count; i++, at = next(at, step)) {
        const uint32_t row_key = ~(at.key - at.column * data->step[KS_COLUMN]);
        codes[i] =
            (uint8_t)(SCALE_BIAS + data->exponent + one_of(data->row_exponents, row_key) +
                      one_of(data->jitters, at.key) + pattern_at(data->shift, at.row, at.column) -
                      pattern_at(data->tier, at.row, at.column));
    }
}

/* All bits clear are zero in every format that is thinned. */
static void thin_out(const ks_data *data, const ks_run *run, void *elements, size_t width)
{
    uint64_t index[KS_RANK] = {run->index[KS_ROW], run->index[KS_COLUMN], run->index[KS_BATCH]};
    for (size_t i = 0; data->thinning > 1 && i < run->count; i++) {
        const uint64_t row = data->step[KS_ROW] ? index[KS_ROW] : 0;
        if ((row + index[KS_COLUMN]) % data->thinning != 0)
            memset((uint8_t *)elements + i * width, 0, width);
        index[run->axis] += run->index_step;
    }
}

static void narrow_codes(const ks_data *data, const ks_run *chunk, uint8_t *codes)
{
    if (data->draw == KS_DRAW_SCALES)
        draw_scales(data, chunk, codes);
    else
        draw_codes(data, chunk, codes);
    thin_out(data, chunk, codes, sizeof *codes);
}

/* The elements of `run` from number `done` on, but no more than CHUNK. */
static ks_run chunk_of(const ks_run *run, size_t done)
{
    ks_run chunk = *run;
    chunk.index[run->axis] += done * run->index_step;
    chunk.count = KS_MIN(run->count - done, CHUNK);
    return chunk;
}

static void narrow_values(const ks_data *data, const ks_run *run, float *values)
{
    uint8_t codes[CHUNK];
    for (size_t done = 0; done < run->count; done += CHUNK) {
        const ks_run chunk = chunk_of(run, done);
        narrow_codes(data, &chunk, codes);
        for (size_t i = 0; i < chunk.count; i++)
            values[done + i] = data->draw == KS_DRAW_SCALES ? power_of_two(codes[i] - SCALE_BIAS)
                                                            : data->value_of_code[codes[i]];
    }
}

void ks_data_values(const ks_data *data, const ks_run *run, float *values)
{
    if (data->format.bits <= 8) {
        narrow_values(data, run, values);
        return;
    }
    if (data->draw == KS_DRAW_INTEGERS)
        draw_integers(data, run, values);
    else
        draw_reals(data, run, values);
    thin_out(data, run, values, sizeof *values);
}

/* Such data is zero or normal in its format, so narrowing only moves bits. */
KS_VECTORIZE static void narrow_to_16_bits(ks_float_format format, const float *values,
                                           size_t count, uint16_t *narrow)
{
    const uint32_t rebias = (127 - ks_format_bias(format)) << 23;
    const uint32_t dropped = 23 - format.mantissa_bits;
    for (size_t i = 0; i < count; i++) {
        const uint32_t bits = ks_bits_of_float(values[i]), magnitude = bits & INT32_MAX;
        narrow[i] =
            (uint16_t)((bits >> 16 & 0x8000) | (KS_MAX(magnitude, rebias) - rebias) >> dropped);
    }
}

static void spread(const void *elements, size_t width, const ks_run *chunk, uint8_t *bytes)
{
    const size_t piece = chunk->stride == 1 ? chunk->count : 1;
    for (size_t i = 0; i < chunk->count; i += piece)
        memcpy(bytes + i * chunk->stride * width, (const uint8_t *)elements + i * width,
               piece * width);
}

static void store_wide(const ks_data *data, const ks_run *chunk, uint8_t *bytes)
{
    float values[CHUNK];
    uint16_t halves[CHUNK];
    ks_data_values(data, chunk, values);
    if (data->format.bits == 32) {
        spread(values, sizeof values[0], chunk, bytes);
        return;
    }
    narrow_to_16_bits(data->format, values, chunk->count, halves);
    spread(halves, sizeof halves[0], chunk, bytes);
}

static void store_narrow(const ks_data *data, const ks_run *chunk, uint8_t *bytes, size_t bit)
{
    const uint32_t bits = data->format.bits;
    uint8_t codes[CHUNK];
    narrow_codes(data, chunk, codes);
    if (bits == 8) {
        spread(codes, 1, chunk, bytes + bit / 8);
        return;
    }
    for (size_t i = 0; i < chunk->count; i++, bit += chunk->stride * bits) {
        const uint32_t mask = ((1U << bits) - 1) << bit % 8, code = (uint32_t)codes[i] << bit % 8;
        uint8_t *at = &bytes[bit / 8];
        at[0] = (uint8_t)((at[0] & ~mask) | code);
        if (mask > UINT8_MAX)
            at[1] = (uint8_t)((at[1] & ~(mask >> 8)) | code >> 8);
    }
}

void ks_data_store(const ks_data *data, const ks_run *run, uint8_t *bytes, size_t bit)
{
    for (size_t done = 0; done < run->count; done += CHUNK) {
        const ks_run chunk = chunk_of(run, done);
        const size_t first = bit + done * run->stride * data->format.bits;
        if (data->format.bits <= 8)
            store_narrow(data, &chunk, bytes, first);
        else
            store_wide(data, &chunk, bytes + first / 8);
    }
}

#include "check/data.h"

#include <math.h>

#include "check/vectorize.h"

/* f32 holds every integer up to this. */
#define EXACT_LIMIT (UINT64_C(1) << 24)

/* With this many bits in A and B, D needs rounding even at small K, and ties are common. */
enum { OPERAND_BITS = 5, C_BITS = 7 };

const char *ks_data_kind_name(ks_data_kind kind)
{
    static const char *const names[KS_DATA_KIND_COUNT] = {"exact", "random"};
    return names[kind];
}

/* Scales A and B so that K products of the largest magnitude still sum exactly. Past 2^24 even ones
 * are too large, and A gets zeros in a pattern that leaves every k in use by some row. */
static void fit_to_depth(ks_data *data, ks_tensor tensor, uint64_t k)
{
    data->magnitude_bits = OPERAND_BITS;
    while (data->magnitude_bits > 0 && k > EXACT_LIMIT >> (2 * data->magnitude_bits))
        data->magnitude_bits--;
    data->unit = ldexpf(1, -(int)data->magnitude_bits);
    if (tensor == KS_A && k > EXACT_LIMIT)
        data->thinning = ks_div_up64(k, EXACT_LIMIT);
}

ks_data ks_data_of(ks_tensor tensor, ks_type type, const ks_layout *layout, ks_data_kind kind)
{
    /* Odd, and far from any small linear relation, so that no two nearby elements hash alike. */
    static const uint32_t steps[KS_RANK] = {0xd1b54a33, 0xabc98389, 0x8cb92ba7};
    ks_data data = {.kind = kind,
                    .format = ks_format_of(type),
                    .seed = UINT32_C(0x9e3779b9) * ((uint32_t)tensor + 1),
                    .magnitude_bits = C_BITS,
                    .unit = 0x1p-4F,
                    .thinning = 1};
    for (uint32_t axis = 0; axis < KS_RANK; axis++)
        data.step[axis] = ks_stride_is_shared(&layout->stride[axis]) ? 0 : steps[axis];
    if (kind == KS_DATA_EXACT && tensor != KS_C)
        fit_to_depth(&data, tensor, layout->extent[KS_COLUMN]);
    return data;
}

/* Only the high bits are well mixed. */
static inline uint32_t hash(uint32_t x)
{
    x = (x ^ x >> 16) * UINT32_C(0x7feb352d);
    return (x ^ x >> 15) * UINT32_C(0x846ca68b);
}

/* Never zero, so that a product that is dropped or repeated always changes its sum. */
KS_VECTORIZE static void exact_values(const ks_data *data, uint32_t key, uint32_t step,
                                      size_t count, float *values)
{
    const uint32_t shift = 31 - data->magnitude_bits;
    const float unit = data->unit;
    for (size_t i = 0; i < count; i++, key += step) {
        const int32_t draw = (int32_t)hash(key) >> shift;
        values[i] = (float)(draw + (draw >= 0)) * unit;
    }
}

/* Full mantissas over eight binades below 1: products then differ in scale, and sums round. */
KS_VECTORIZE static void random_values(const ks_data *data, uint32_t key, uint32_t step,
                                       size_t count, float *values)
{
    const uint32_t mantissa =
        (UINT32_C(1) << 23) - (UINT32_C(1) << (23 - data->format.mantissa_bits));
    const uint32_t kept = UINT32_C(7) << 23 | mantissa;
    for (size_t i = 0; i < count; i++, key += step) {
        const uint32_t draw = hash(key);
        const uint32_t magnitude = (UINT32_C(119) << 23) + (draw >> 5 & kept);
        values[i] = ks_float_of_bits((draw & UINT32_C(1) << 31) | magnitude);
    }
}

static void thin_out(const ks_data *data, const ks_run *run, float *values)
{
    uint64_t index[KS_RANK] = {run->index[KS_ROW], run->index[KS_COLUMN], run->index[KS_BATCH]};
    for (size_t i = 0; i < run->count; i++, index[run->axis] += run->index_step) {
        const uint64_t row = data->step[KS_ROW] ? index[KS_ROW] : 0;
        if ((row + index[KS_COLUMN]) % data->thinning != 0)
            values[i] = 0;
    }
}

void ks_data_values(const ks_data *data, const ks_run *run, float *values)
{
    uint32_t key = data->seed;
    for (uint32_t axis = 0; axis < KS_RANK; axis++)
        key += (uint32_t)run->index[axis] * data->step[axis];
    const uint32_t step = (uint32_t)run->index_step * data->step[run->axis];
    if (data->kind == KS_DATA_EXACT)
        exact_values(data, key, step, run->count, values);
    else
        random_values(data, key, step, run->count, values);
    if (data->thinning > 1)
        thin_out(data, run, values);
}

/* Test data is zero or normal in its format, so narrowing only moves bits. */
KS_VECTORIZE static void narrow_to_16_bits(ks_format format, const float *values, size_t count,
                                           uint16_t *narrow)
{
    const uint32_t rebias = (127 - ks_format_bias(format)) << 23;
    const uint32_t dropped = 23 - format.mantissa_bits;
    for (size_t i = 0; i < count; i++) {
        const uint32_t bits = ks_bits_of_float(values[i]), magnitude = bits & INT32_MAX;
        narrow[i] =
            (uint16_t)((bits >> 16 & 0x8000) | (KS_MAX(magnitude, rebias) - rebias) >> dropped);
    }
}

void ks_data_store(const ks_data *data, const ks_run *run, uint8_t *bytes)
{
    float values[2048];
    uint16_t narrow[KS_COUNTOF(values)];
    const size_t width = data->format.bytes;
    ks_run part = *run;
    for (size_t done = 0; done < run->count; done += part.count) {
        part.index[run->axis] = run->index[run->axis] + done * run->index_step;
        part.count = KS_MIN(run->count - done, KS_COUNTOF(values));
        ks_data_values(data, &part, values);
        const uint8_t *encoded = (const uint8_t *)values;
        if (width == sizeof narrow[0]) {
            narrow_to_16_bits(data->format, values, part.count, narrow);
            encoded = (const uint8_t *)narrow;
        }
        const size_t piece = run->stride == 1 ? part.count : 1;
        for (size_t i = 0; i < part.count; i += piece)
            memcpy(bytes + (done + i) * run->stride * width, encoded + i * width, piece * width);
    }
}

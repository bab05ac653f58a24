/* The floating-point formats of tensors. Written apart from the simulator's conversions on purpose:
 * a mistake shared with it would go unseen. */
#ifndef KS_CHECK_FORMAT_H
#define KS_CHECK_FORMAT_H

#include <string.h>

#include "ksynth/problem.h"

typedef struct ks_float_format {
    uint32_t exponent_bits, mantissa_bits, bits;
    uint32_t finite_codes; /* of one sign; the codes above are infinity, if any, and then NaN */
    bool has_infinity;
} ks_float_format;

/* An MX type has that of its elements. Of e8m0, which has no sign, only `bits` is of use. */
ks_float_format ks_format_of(ks_type type);

/* Rounds to nearest, ties to even. The format must have an infinity. */
uint32_t ks_format_encode(ks_float_format format, float value);
void ks_format_encode_all(ks_float_format format, const float *values, size_t count,
                          uint32_t *encoded);
float ks_format_decode(ks_float_format format, uint32_t bits);

static inline uint32_t ks_format_bias(ks_float_format format)
{
    return (UINT32_C(1) << (format.exponent_bits - 1)) - 1;
}

/* The subnormals are the multiples of 2 to this power. */
static inline int ks_format_smallest_exponent(ks_float_format format)
{
    return 1 - (int)(ks_format_bias(format) + format.mantissa_bits);
}

static inline uint32_t ks_format_sign(ks_float_format format)
{
    return UINT32_C(1) << (format.exponent_bits + format.mantissa_bits);
}

static inline uint32_t ks_bits_of_float(float value)
{
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

static inline float ks_float_of_bits(uint32_t bits)
{
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

#endif

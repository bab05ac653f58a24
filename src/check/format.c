#include "check/format.h"

#include <math.h>

#include "support/base.h"

ks_format ks_format_of(ks_type type)
{
    static const ks_format formats[] = {
        [KS_TYPE_BF16] = {8, 7, 2},
        [KS_TYPE_F16] = {5, 10, 2},
        [KS_TYPE_F32] = {8, 23, 4},
    };
    assert((size_t)type < KS_COUNTOF(formats));
    return formats[type];
}

static uint32_t infinity_of(ks_format format)
{
    return ks_format_sign(format) - (UINT32_C(1) << format.mantissa_bits);
}

/* The subnormals are the multiples of 2 to this power. */
static int smallest_exponent(ks_format format)
{
    return 1 - (int)(ks_format_bias(format) + format.mantissa_bits);
}

static uint32_t encode_magnitude(ks_format format, float value)
{
    if (isnan(value))
        return ks_format_sign(format) - 1;
    const uint32_t rebias = (127 - ks_format_bias(format)) << 23;
    if (ks_bits_of_float(value) < rebias + (UINT32_C(1) << 23))
        return (uint32_t)nearbyint(ldexp(value, -smallest_exponent(format)));

    /* A carry out of the mantissa raises the exponent, which is what rounding up should do. */
    const uint32_t dropped = 23 - format.mantissa_bits, unit = UINT32_C(1) << dropped;
    const uint32_t bits = ks_bits_of_float(value) - rebias;
    const uint32_t kept = bits >> dropped, twice_rest = 2 * (bits & (unit - 1));
    const uint32_t rounded = kept + (twice_rest > unit || (twice_rest == unit && kept % 2));
    return KS_MIN(rounded, infinity_of(format));
}

uint32_t ks_format_encode(ks_format format, float value)
{
    return (signbit(value) ? ks_format_sign(format) : 0) | encode_magnitude(format, fabsf(value));
}

static float decode_magnitude(ks_format format, uint32_t bits)
{
    if (bits >= infinity_of(format))
        return bits == infinity_of(format) ? INFINITY : NAN;
    if (bits >> format.mantissa_bits == 0)
        return ldexpf((float)bits, smallest_exponent(format));
    return ks_float_of_bits((bits << (23 - format.mantissa_bits)) +
                            ((127 - ks_format_bias(format)) << 23));
}

float ks_format_decode(ks_format format, uint32_t bits)
{
    const float magnitude = decode_magnitude(format, bits & (ks_format_sign(format) - 1));
    return bits & ks_format_sign(format) ? -magnitude : magnitude;
}

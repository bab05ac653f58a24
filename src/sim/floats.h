/* Floating-point formats as bits. Every conversion rounds to nearest even and keeps denormals. */
#ifndef KS_SIM_FLOATS_H
#define KS_SIM_FLOATS_H

#include <stdint.h>
#include <string.h>

#define KS_SIM_SIGN 0x80000000U
#define KS_SIM_INFINITY 0x7f800000U
#define KS_SIM_NAN 0x7fc00000U

static inline float ks_sim_float(uint32_t bits)
{
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

static inline uint32_t ks_sim_bits(float value)
{
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

/* The bits of a computed value. Hosts differ in which NaN they produce, so all become one. */
static inline uint32_t ks_sim_result(float value)
{
    const uint32_t bits = ks_sim_bits(value);
    return (bits & ~KS_SIM_SIGN) > KS_SIM_INFINITY ? KS_SIM_NAN : bits;
}

static inline uint32_t ks_sim_quieten(uint32_t bits)
{
    return (bits & ~KS_SIM_SIGN) > KS_SIM_INFINITY ? bits | KS_SIM_NAN : bits;
}

static inline uint32_t ks_sim_flush(uint32_t bits)
{
    return bits & KS_SIM_INFINITY ? bits : bits & KS_SIM_SIGN;
}

static inline uint32_t ks_sim_to_bf16(uint32_t bits)
{
    if ((bits & ~KS_SIM_SIGN) > KS_SIM_INFINITY)
        return bits >> 16 | 0x40;
    return (bits + 0x7fff + (bits >> 16 & 1)) >> 16;
}

static inline uint32_t ks_sim_to_f16(uint32_t bits)
{
    const uint32_t sign = bits >> 16 & 0x8000, magnitude = bits & ~KS_SIM_SIGN;
    if (magnitude > KS_SIM_INFINITY)
        return sign | 0x7e00;
    if (magnitude >= ks_sim_bits(65520.0F))
        return sign | 0x7c00;
    /* Floats next to 0.5 lie as far apart as f16 denormals, so this addition does the rounding. */
    if (magnitude < ks_sim_bits(0x1p-14F))
        return sign | (ks_sim_bits(ks_sim_float(magnitude) + 0.5F) - ks_sim_bits(0.5F));
    return sign | (magnitude - ((127U - 15) << 23) + 0xfff + (magnitude >> 13 & 1)) >> 13;
}

/* Of the low 16 bits. */
static inline uint32_t ks_sim_from_f16(uint32_t half)
{
    const uint32_t sign = (half & 0x8000) << 16, magnitude = half & 0x7fff;
    if (magnitude >= 0x7c00)
        return sign | KS_SIM_INFINITY | magnitude << 13;
    if (magnitude < 0x400)
        return sign | ks_sim_bits((float)magnitude * 0x1p-24F);
    return sign | ((magnitude << 13) + ((127U - 15) << 23));
}

#endif

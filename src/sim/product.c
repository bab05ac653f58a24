#include "sim/product.h"

#include <math.h>

#include "sim/floats.h"
#include "sim/instruction.h"

#ifdef __x86_64__
#include <immintrin.h>
#endif

/* A or B as floats: for each k, a vector over the rows or columns. */
typedef float panel[KS_SIM_MAX_DEPTH][KS_SIM_TILE];

enum { GROUPS = KS_SIM_LANES / KS_SIM_TILE };

/* Where the 16 dwords start that hold elements k and k + 1 of A or B, for an even k. */
static inline size_t pair_at(unsigned depth, unsigned k)
{
    const unsigned per_lane = depth / GROUPS, group = k >> __builtin_ctz(per_lane);
    return (k & (per_lane - 1)) / 2 * KS_SIM_LANES + group * KS_SIM_TILE;
}

static inline size_t row_at(unsigned row)
{
    return row % 4 * KS_SIM_LANES + row / 4 * KS_SIM_TILE;
}

/* ---- Any host ---- */

static void unpack(const ks_sim_product *product, const uint32_t *registers, panel out)
{
    for (unsigned k = 0; k < product->depth; k++) {
        const uint32_t *pairs = registers + pair_at(product->depth, k & ~1U);
        for (unsigned i = 0; i < KS_SIM_TILE; i++) {
            const uint32_t half = pairs[i] >> 16 * (k & 1);
            out[k][i] =
                ks_sim_float(product->element == KS_SIM_F16 ? ks_sim_from_f16(half) : half << 16);
        }
    }
}

static void multiply_portably(const ks_sim_product *product)
{
    panel a, b;
    unpack(product, product->a, a);
    unpack(product, product->b, b);
    for (unsigned row = 0; row < KS_SIM_TILE; row++) {
        float sums[KS_SIM_TILE];
        memcpy(sums, product->c + row_at(row), sizeof sums);
        for (unsigned k = 0; k < product->depth; k++) {
            for (unsigned column = 0; column < KS_SIM_TILE; column++)
                sums[column] = fmaf(a[k][row], b[k][column], sums[column]);
        }
        for (unsigned column = 0; column < KS_SIM_TILE; column++)
            product->d[row_at(row) + column] = ks_sim_result(sums[column]);
    }
}

#ifdef __x86_64__

/* ---- AVX2 and AVX-512 ---- */

/* These index only fixed-size arrays, and would be many times slower if every load were checked. */
#define AVX2 __attribute__((target("avx2,fma,f16c"), no_sanitize("address", "undefined")))
#define AVX512 __attribute__((target("avx512f,avx2,fma,f16c"), no_sanitize("address", "undefined")))

AVX2 static inline void unpack_eight(ks_sim_element element, const uint32_t *pairs, float *even,
                                     float *odd)
{
    const __m256i words = _mm256_loadu_si256((const void *)pairs);
    const __m256i low = _mm256_set1_epi32(0xffff);
    if (element == KS_SIM_BF16) {
        _mm256_storeu_si256((void *)even, _mm256_slli_epi32(words, 16));
        _mm256_storeu_si256((void *)odd, _mm256_andnot_si256(low, words));
        return;
    }
    const __m256i packed =
        _mm256_packus_epi32(_mm256_and_si256(words, low), _mm256_srli_epi32(words, 16));
    const __m256i sorted = _mm256_permute4x64_epi64(packed, _MM_SHUFFLE(3, 1, 2, 0));
    _mm256_storeu_ps(even, _mm256_cvtph_ps(_mm256_castsi256_si128(sorted)));
    _mm256_storeu_ps(odd, _mm256_cvtph_ps(_mm256_extracti128_si256(sorted, 1)));
}

AVX2 static inline void unpack_registers(ks_sim_element element, size_t count,
                                         const uint32_t *registers, panel out)
{
    for (size_t number = 0; number < count; number++) {
#pragma GCC unroll 8
        for (size_t lane = 0; lane < KS_SIM_LANES; lane += 8) {
            const size_t k = 2 * (lane / KS_SIM_TILE * count + number), at = lane % KS_SIM_TILE;
            unpack_eight(element, registers + number * KS_SIM_LANES + lane, &out[k][at],
                         &out[k + 1][at]);
        }
    }
}

/* The usual shape gets a copy of the loop in which all is constant. */
AVX2 static void unpack_avx2(const ks_sim_product *product, const uint32_t *registers, panel out)
{
    if (product->element == KS_SIM_BF16 && product->depth == KS_SIM_MAX_DEPTH)
        unpack_registers(KS_SIM_BF16, KS_SIM_MAX_DEPTH / 8, registers, out);
    else
        unpack_registers(product->element, product->depth / 8, registers, out);
}

/* A band of rows, two vectors to a row. Sixteen vector registers leave room for six rows. */
AVX2 __attribute__((always_inline)) static inline void
multiply_band(const ks_sim_product *product, panel a, panel b, unsigned top, unsigned rows)
{
    const __m256 nan = _mm256_castsi256_ps(_mm256_set1_epi32(KS_SIM_NAN));
    const uint32_t *c = product->c;
    uint32_t *d = product->d;
    __m256 sums[12];
#pragma GCC unroll 12
    for (unsigned i = 0; i < 2 * rows; i++)
        sums[i] = _mm256_loadu_ps((const void *)(c + row_at(top + i / 2) + i % 2 * 8));
    for (size_t first = 0; first < product->depth; first += 8) {
#pragma GCC unroll 8
        for (size_t k = 0; k < 8; k++) {
#pragma GCC unroll 12
            for (size_t i = 0; i < 2 * rows; i++)
                sums[i] = _mm256_fmadd_ps(_mm256_set1_ps((a + first)[k][top + i / 2]),
                                          _mm256_load_ps(&(b + first)[k][i % 2 * 8]), sums[i]);
        }
    }
#pragma GCC unroll 12
    for (unsigned i = 0; i < 2 * rows; i++) {
        const __m256 is_nan = _mm256_cmp_ps(sums[i], sums[i], _CMP_UNORD_Q);
        _mm256_storeu_ps((void *)(d + row_at(top + i / 2) + i % 2 * 8),
                         _mm256_blendv_ps(sums[i], nan, is_nan));
    }
}

AVX2 static void multiply_avx2(const ks_sim_product *product)
{
    _Alignas(64) panel a, b;
    unpack_avx2(product, product->a, a);
    unpack_avx2(product, product->b, b);
    multiply_band(product, a, b, 0, 6);
    multiply_band(product, a, b, 6, 5);
    multiply_band(product, a, b, 11, 5);
}

AVX512 static void multiply_avx512(const ks_sim_product *product)
{
    _Alignas(64) panel a, b;
    unpack_avx2(product, product->a, a);
    unpack_avx2(product, product->b, b);
    const __m512 nan = _mm512_castsi512_ps(_mm512_set1_epi32(KS_SIM_NAN));
    __m512 sums[KS_SIM_TILE];
#pragma GCC unroll 16
    for (unsigned row = 0; row < KS_SIM_TILE; row++)
        sums[row] = _mm512_loadu_ps(product->c + row_at(row));
    for (size_t k = 0; k < product->depth; k++) {
#pragma GCC unroll 16
        for (unsigned row = 0; row < KS_SIM_TILE; row++)
            sums[row] = _mm512_fmadd_ps(_mm512_set1_ps(a[k][row]), _mm512_load_ps(b[k]), sums[row]);
    }
#pragma GCC unroll 16
    for (unsigned row = 0; row < KS_SIM_TILE; row++) {
        const __mmask16 is_nan = _mm512_cmp_ps_mask(sums[row], sums[row], _CMP_UNORD_Q);
        _mm512_storeu_ps(product->d + row_at(row), _mm512_mask_mov_ps(sums[row], is_nan, nan));
    }
}

#endif

ks_sim_host_path ks_sim_best_host_path(void)
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") &&
        __builtin_cpu_supports("f16c"))
        return __builtin_cpu_supports("avx512f") ? KS_SIM_AVX512 : KS_SIM_AVX2;
#endif
    return KS_SIM_PORTABLE;
}

void ks_sim_multiply(ks_sim_host_path path, const ks_sim_product *product)
{
    static void (*const paths[])(const ks_sim_product *) = {
        [KS_SIM_PORTABLE] = multiply_portably,
#ifdef __x86_64__
        [KS_SIM_AVX2] = multiply_avx2,
        [KS_SIM_AVX512] = multiply_avx512,
#endif
    };
    assert(path < KS_COUNTOF(paths));
    paths[path](product);
}

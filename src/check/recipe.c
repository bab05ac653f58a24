/* A sum is exact in any order if all its products are multiples of one unit, and K of the largest
 * stay within 2^24 units. That leaves an operand a few bits of range, where an 8-bit format has up
 * to 32. So such an element is drawn from a narrow window of its format, which a *tier* moves up by
 * a power of two, and something else moves the product back down: the element's own scale, else the
 * other operand's scale, else the other operand's tier. Powers of two that are the same along a
 * row, or that cancel between the scales of A and B, cost no range either. */
#include "check/recipe.h"

#include <math.h>

/* f32 holds every integer up to this. */
#define EXACT_LIMIT (UINT64_C(1) << 24)

enum {
    INTEGER_BITS = 5, /* with these in A and B, D needs rounding even at small K, often at a tie */
    ROW_EXPONENTS = 4,
    OPPOSED_SHIFTS = 64,
    SCALED_TOP = 3,       /* an operand with its scale is at most 2^this */
    UNSCALED_PRODUCT = 6, /* and a product without scales about 2^this: sums fit f16 */
    BLOCK_SHIFT = 5,
};
static_assert(1 << BLOCK_SHIFT == KS_SCALE_BLOCK, "a group of columns shares a scale");

/* A window spans 2^range_bits units. A scale's jitter is what it adds of its own. */
typedef struct variety {
    uint32_t range_bits, jitters;
} variety;

static const variety exact_varieties[] = {{7, 4}, {7, 3}, {6, 3}, {5, 3}, {4, 3}, {4, 2},
                                          {3, 2}, {2, 2}, {1, 2}, {0, 2}, {0, 1}};
static const variety random_variety = {12, 8};

typedef struct operand {
    ks_data *elements, *scales; /* no scales: NULL */
    uint32_t tiers;
    int32_t top;        /* the elements of tier 0 are at most 2^this */
    double mean_square; /* of the elements, in units of their tier's top */
} operand;

const char *ks_data_kind_name(ks_data_kind kind)
{
    static const char *const names[KS_DATA_KIND_COUNT] = {"exact", "random"};
    return names[kind];
}

static bool is_narrow(const operand *o)
{
    return o->elements->format.bits <= 8;
}

static double largest_of(ks_float_format format)
{
    return ks_format_decode(format, format.finite_codes - 1);
}

/* The largest magnitude of an operand with its scale, in its units. */
static double range_of(const operand *o, variety v)
{
    const ks_float_format format = o->elements->format;
    if (!is_narrow(o))
        return ldexp(1, (int)KS_MIN(v.range_bits, INTEGER_BITS));
    const double whole = ldexp(largest_of(format), -ks_format_smallest_exponent(format));
    return fmin(ldexp(1, (int)v.range_bits), whole) * (o->scales ? 1 << (v.jitters - 1) : 1);
}

static variety exact_variety(const operand o[2], uint64_t k)
{
    const variety *v = exact_varieties, *last = v + KS_COUNTOF(exact_varieties) - 1;
    while (v < last && (double)k * range_of(&o[0], *v) * range_of(&o[1], *v) > EXACT_LIMIT)
        v++;
    return *v;
}

/* Exact data is never zero, so that a product that is dropped or repeated changes its sum. Returns
 * the mean square in units of the top. */
static double fill_window(ks_data *data, uint32_t tier, ks_data_kind kind)
{
    const float unit = ldexpf(1, data->exponent + (int)tier);
    const float top = ldexpf(unit, (int)data->range_bits);
    uint8_t codes[KS_WINDOW_DRAWS] = {0};
    uint32_t count = 0;
    for (uint32_t code = kind == KS_DATA_EXACT; code < data->format.finite_codes; code++) {
        const float value = data->value_of_code[code], units = value / unit;
        if (value <= top && units == floorf(units)) {
            codes[count++] = (uint8_t)code;
            codes[count++] = (uint8_t)(code | ks_format_sign(data->format));
        }
    }
    double squares = 0;
    for (uint32_t draw = 0; draw < KS_WINDOW_DRAWS; draw++) {
        const uint8_t code = data->windows[tier][draw] = codes[draw * count / KS_WINDOW_DRAWS];
        squares += data->value_of_code[code] / top * (data->value_of_code[code] / top);
    }
    return squares / (double)KS_WINDOW_DRAWS;
}

static void choose_codes(operand *o, variety v, ks_data_kind kind)
{
    ks_data *data = o->elements;
    const double largest = largest_of(data->format);
    data->draw = KS_DRAW_CODES;
    data->exponent = ks_format_smallest_exponent(data->format);
    data->range_bits = KS_MIN(v.range_bits, (uint32_t)(ilogb(largest) + 1 - data->exponent));
    for (uint32_t code = 0; code < 1U << data->format.bits; code++)
        data->value_of_code[code] = ks_format_decode(data->format, code);

    /* The last tier is the first that reaches the largest value, unless it would hold none. */
    o->top = data->exponent + (int32_t)data->range_bits;
    o->tiers = (uint32_t)(ilogb(largest) - o->top + (data->range_bits ? 2 : 1));
    for (uint32_t tier = 0; tier < o->tiers; tier++)
        o->mean_square += fill_window(data, tier, kind) / o->tiers;
}

static void choose_elements(operand *o, variety v, ks_data_kind kind)
{
    ks_data *data = o->elements;
    o->tiers = 1;
    if (is_narrow(o)) {
        choose_codes(o, v, kind);
    } else if (kind == KS_DATA_EXACT) {
        data->draw = KS_DRAW_INTEGERS;
        data->range_bits = KS_MIN(v.range_bits, INTEGER_BITS);
        data->exponent = -(int32_t)data->range_bits;
        o->mean_square = 0.35;
    } else {
        /* Eight binades below 1: products then differ in scale, and sums round. */
        data->draw = KS_DRAW_REALS;
        data->range_bits = 3;
        data->exponent = -8;
        o->mean_square = 0.1;
    }
}

/* A pattern along K alone, which both operands can follow. */
static ks_pattern along_k(uint32_t group_shift, uint32_t count, int32_t first, int32_t sign)
{
    return (ks_pattern){0x5bd1e995, 0, group_shift, count, first, sign};
}

/* Returns the exponent that bounds a product. */
static int32_t oppose_tiers(const operand o[2], bool may_vary)
{
    const int32_t last_a = (int32_t)o[0].tiers - 1, last_b = (int32_t)o[1].tiers - 1;
    const int32_t wanted = UNSCALED_PRODUCT - o[0].top - o[1].top;
    const int32_t sum = KS_MAX(0, KS_MIN(wanted, last_a + last_b));
    const int32_t first = KS_MAX(0, sum - last_b);
    const uint32_t count = may_vary ? (uint32_t)(KS_MIN(last_a, sum) - first + 1) : 1;
    o[0].elements->tier = along_k(0, count, first, 1);
    o[1].elements->tier = along_k(0, count, sum - first, -1);
    return o[0].top + o[1].top + sum;
}

/* Of 2^-i, for i below `count`. */
static double mean_square_of_powers(uint32_t count)
{
    return (1 - ldexp(1, -2 * (int)count)) * 4 / 3 / count;
}

static void choose_scales(operand *o, const operand *other, variety v, ks_data_kind kind,
                          bool may_vary)
{
    ks_data *scales = o->scales;
    scales->draw = KS_DRAW_SCALES;
    scales->jitters = v.jitters;
    /* The tolerance of random data is the same for all rows, so they must be alike. */
    scales->row_exponents = kind == KS_DATA_EXACT ? ROW_EXPONENTS : 1;
    scales->exponent = SCALED_TOP - o->top - (int32_t)(scales->jitters + scales->row_exponents - 2);
    o->mean_square *=
        mean_square_of_powers(scales->jitters) * mean_square_of_powers(scales->row_exponents);
    if (!other->scales)
        scales->exponent -= other->top;
    if (!may_vary)
        return;

    scales->tier = (ks_pattern){~scales->seed, 0x85ebca6b, 0, o->tiers, 0, 1};
    o->elements->tier = scales->tier;
    o->elements->tier.group_shift = BLOCK_SHIFT;
    if (other->scales) {
        const int32_t sign = o < other ? 1 : -1;
        scales->shift = along_k(0, OPPOSED_SHIFTS, -sign * OPPOSED_SHIFTS / 2, sign);
    } else {
        scales->shift = along_k(0, other->tiers, 0, -1);
        other->elements->tier = along_k(BLOCK_SHIFT, other->tiers, 0, 1);
    }
}

/* Tiers and shifts depend on the row and the column, which shared elements cannot. */
static bool has_own_elements(const ks_data *data)
{
    return !data || (data->step[KS_ROW] && data->step[KS_COLUMN]);
}

static void choose_operands(ks_recipe *recipe, const ks_type type[2], uint64_t k)
{
    operand o[2] = {0};
    bool may_vary = true;
    for (size_t i = 0; i < 2; i++) {
        o[i].elements = &recipe->data[KS_A + i];
        o[i].scales = ks_type_is_scaled(type[i]) ? &recipe->data[KS_SCALE_A + i] : NULL;
        may_vary &= has_own_elements(o[i].elements) && has_own_elements(o[i].scales);
    }
    const bool is_exact = recipe->kind == KS_DATA_EXACT;
    const variety v = is_exact ? exact_variety(o, k) : random_variety;
    for (size_t i = 0; i < 2; i++)
        choose_elements(&o[i], v, recipe->kind);

    int32_t top = o[0].scales || o[1].scales ? 0 : oppose_tiers(o, may_vary);
    for (size_t i = 0; i < 2; i++) {
        if (o[i].scales) {
            choose_scales(&o[i], &o[1 - i], v, recipe->kind, may_vary);
            top += SCALED_TOP;
        }
    }
    recipe->largest_product = ldexp(1, top);
    recipe->typical_product = ldexp(sqrt(o[0].mean_square * o[1].mean_square), top);

    /* Past 2^24 even ones are too many, and A gets zeros in a pattern that leaves every k in use by
     * some row. */
    if (is_exact)
        o[0].elements->thinning = ks_div_up64(k, EXACT_LIMIT);
}

static void start(ks_data *data, ks_tensor tensor, ks_type type)
{
    /* Odd, and far from any small linear relation, so that no two nearby elements hash alike. */
    *data = (ks_data){.format = ks_format_of(type),
                      .seed = UINT32_C(0x9e3779b9) * ((uint32_t)tensor + 1),
                      .step = {0xd1b54a33, 0xabc98389, 0x8cb92ba7}};
}

static void choose(ks_data *data, ks_draw draw, uint32_t range_bits, int32_t exponent)
{
    data->draw = draw;
    data->range_bits = range_bits;
    data->exponent = exponent;
}

void ks_recipe_of(const ks_launch *launch, ks_data_kind kind, ks_recipe *recipe)
{
    ks_data *data = recipe->data;
    recipe->kind = kind;
    for (ks_tensor t = KS_A; t < KS_TENSOR_COUNT; t++) {
        start(&data[t], t, launch->buffers[t].type);
        for (uint32_t axis = 0; axis < KS_RANK; axis++) {
            if (ks_stride_is_shared(&launch->buffers[t].layout.stride[axis]))
                data[t].step[axis] = 0;
        }
    }
    choose_operands(recipe, (ks_type[]){launch->buffers[KS_A].type, launch->buffers[KS_B].type},
                    launch->problem.size.k);
    if (kind == KS_DATA_EXACT)
        choose(&data[KS_C], KS_DRAW_INTEGERS, 7, -4);
    else
        choose(&data[KS_C], KS_DRAW_REALS, 3, -8);

    /* The vectors have full mantissas, so that the order of the epilogue's roundings shows. */
    choose(&data[KS_BIAS], KS_DRAW_REALS, 2, -3);
    for (ks_tensor t = KS_SCALE_ALPHA_VEC; t <= KS_FACTOR_B; t++)
        choose(&data[t], KS_DRAW_REALS, 1, -1);
}

double ks_typical_sum(ks_type a, ks_type b, uint64_t k, ks_data_kind kind)
{
    ks_recipe recipe = {.kind = kind};
    start(&recipe.data[KS_A], KS_A, a);
    start(&recipe.data[KS_B], KS_B, b);
    choose_operands(&recipe, (ks_type[]){a, b}, k);
    return recipe.typical_product * sqrt((double)k);
}

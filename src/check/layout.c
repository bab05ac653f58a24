#include "check/layout.h"

#include <inttypes.h>
#include <stdlib.h>

const char *ks_axis_label(ks_tensor tensor, uint32_t axis)
{
    if (axis == KS_BATCH)
        return "batch";
    if (axis == KS_ROW)
        return ks_tensor_follows_n(tensor) ? "n" : "m";
    if (tensor >= KS_BIAS)
        return NULL;
    return tensor == KS_C || tensor == KS_D ? "n" : "k";
}

ks_stride ks_plain_stride(uint64_t stride)
{
    return (ks_stride){.digit_count = 1, .digits = {{.stride = stride}}};
}

uint64_t ks_stride_offset(const ks_stride *stride, uint64_t index)
{
    uint64_t offset = 0;
    for (uint32_t i = 0; i < stride->digit_count; i++) {
        const ks_digit digit = stride->digits[i];
        if (digit.extent == 0)
            return offset + index * digit.stride;
        offset += index % digit.extent * digit.stride;
        index /= digit.extent;
    }
    return offset;
}

bool ks_stride_is_shared(const ks_stride *stride)
{
    return stride->digit_count == 1 && stride->digits[0].extent == 0 &&
           stride->digits[0].stride == 0;
}

/* Returns how many values of the index the digits can express. */
static uint64_t add_levels(ks_layout *layout, uint32_t axis)
{
    const ks_stride *stride = &layout->stride[axis];
    uint64_t weight = 1;
    for (uint32_t i = 0; i < stride->digit_count; i++) {
        const ks_digit digit = stride->digits[i];
        const uint64_t rest = ks_div_up64(layout->extent[axis], weight);
        const uint64_t count = digit.extent ? KS_MIN(digit.extent, rest) : rest;
        if (count > 1)
            layout->levels[layout->level_count++] =
                (ks_level){axis, weight, count, digit.stride, 0};
        weight = ks_multiply_add(weight, count, 0);
    }
    return weight;
}

static int by_stride(const void *left, const void *right)
{
    const ks_level *a = left, *b = right;
    if (a->stride != b->stride)
        return a->stride < b->stride ? -1 : 1;
    return (int)a->axis - (int)b->axis;
}

/* The last digit of a swizzled index may be partly used, so the levels' span can overstate. */
static uint64_t last_offset(const ks_layout *layout)
{
    uint64_t index[KS_RANK] = {0}, offset = 0;
    for (uint32_t i = layout->level_count; i-- > 0;) {
        const ks_level *level = &layout->levels[i];
        const uint64_t room = layout->extent[level->axis] - 1 - index[level->axis];
        const uint64_t digit = KS_MIN(level->count - 1, room / level->weight);
        index[level->axis] += digit * level->weight;
        offset += digit * level->stride;
    }
    return offset;
}

static uint64_t span_without(const ks_layout *layout, const ks_level *left_out)
{
    uint64_t span = 1;
    for (const ks_level *level = layout->levels; level < layout->levels + layout->level_count;
         level++) {
        if (level != left_out)
            span = ks_multiply_add(level->count - 1, level->stride, span);
    }
    return span;
}

static ks_status nest_levels(ks_layout *layout, ks_tensor tensor, ks_loc loc, ks_diag *diag)
{
    qsort(layout->levels, layout->level_count, sizeof layout->levels[0], by_stride);
    uint64_t span = 1;
    for (uint32_t i = 0; i < layout->level_count; i++) {
        ks_level *level = &layout->levels[i];
        if (level->stride < span) {
            ks_diag_set(diag, loc, "the %s stride of %s, %" PRIu64 ", makes its elements overlap",
                        ks_axis_label(tensor, level->axis), ks_tensor_name(tensor), level->stride);
            ks_hint(diag, "%" PRIu64 " would step over all the rest", span_without(layout, level));
            return KS_ERR_INPUT;
        }
        level->span = span = ks_multiply_add(level->count - 1, level->stride, span);
        if (span > KS_MAX_TENSOR_BYTES / sizeof(float))
            return ks_fail(diag, KS_ERR_LIMIT, loc,
                           "%s spans more than the 2^42 elements that can be simulated",
                           ks_tensor_name(tensor));
    }
    layout->span = last_offset(layout) + 1;
    return KS_OK;
}

void ks_layout_set_extents(ks_layout *layout, ks_tensor tensor, const ks_size *size)
{
    const uint64_t blocks = ks_div_up64(size->k, KS_SCALE_BLOCK);
    const uint64_t columns[] = {size->k, size->k, size->n, size->n, blocks, blocks};
    layout->extent[KS_ROW] = ks_tensor_follows_n(tensor) ? size->n : size->m;
    layout->extent[KS_COLUMN] = tensor < KS_BIAS ? columns[tensor] : 1;
    layout->extent[KS_BATCH] = size->batch;
}

uint64_t ks_layout_bytes(const ks_layout *layout, ks_type type)
{
    return ks_div_up64(layout->span * ks_type_bits(type), 8);
}

ks_status ks_layout_prepare(ks_layout *layout, ks_tensor tensor, ks_loc loc, ks_diag *diag)
{
    layout->span = layout->level_count = 0;
    if (!layout->extent[KS_ROW] || !layout->extent[KS_COLUMN] || !layout->extent[KS_BATCH])
        return KS_OK;

    for (uint32_t axis = 0; axis < KS_RANK; axis++) {
        if (tensor != KS_D && ks_stride_is_shared(&layout->stride[axis]))
            continue;
        if (add_levels(layout, axis) < layout->extent[axis]) {
            ks_diag_set(diag, loc, "the %s stride of %s does not reach index %" PRIu64,
                        ks_axis_label(tensor, axis), ks_tensor_name(tensor),
                        layout->extent[axis] - 1);
            ks_hint(diag, "a last extent of 0 takes the rest of the index");
            return KS_ERR_INPUT;
        }
    }
    return nest_levels(layout, tensor, loc, diag);
}

typedef struct walk {
    const ks_layout *layout;
    uint64_t first, end;
    ks_run_visitor *visit;
    void *context;
} walk;

/* `at` holds what the levels above `depth` add to the index and the offset. */
static void walk_level(const walk *w, uint32_t depth, ks_run at)
{
    const ks_level *level = &w->layout->levels[depth];
    const uint64_t inner_end = at.offset + (depth ? w->layout->levels[depth - 1].span : 1);
    const uint64_t room = w->layout->extent[level->axis] - at.index[level->axis];
    const uint64_t from = w->first < inner_end ? 0 : (w->first - inner_end) / level->stride + 1;
    const uint64_t within = KS_MIN(level->count, ks_div_up64(room, level->weight));
    const uint64_t to = KS_MIN(within, ks_div_up64(w->end - at.offset, level->stride));
    if (from >= to)
        return;

    at.index[level->axis] += from * level->weight;
    at.offset += from * level->stride;
    if (depth == 0) {
        at.axis = level->axis;
        at.index_step = level->weight;
        at.stride = level->stride;
        at.count = to - from;
        w->visit(w->context, &at);
        return;
    }
    for (uint64_t digit = from; digit < to; digit++) {
        walk_level(w, depth - 1, at);
        at.index[level->axis] += level->weight;
        at.offset += level->stride;
    }
}

void ks_layout_walk(const ks_layout *layout, uint64_t first, uint64_t end, ks_run_visitor *visit,
                    void *context)
{
    const ks_run origin = {.index_step = 1, .stride = 1, .count = 1};
    if (first >= KS_MIN(end, layout->span))
        return;
    if (layout->level_count == 0)
        visit(context, &origin);
    else
        walk_level(&(walk){layout, first, end, visit, context}, layout->level_count - 1, origin);
}

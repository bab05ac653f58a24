#include "check/tensors.h"

/* One page of a tensor: of its bytes, or of a flag for each byte. */
typedef struct page {
    const ks_placed_tensor *tensor;
    uint64_t offset;
    uint8_t *bytes;
    bool *writable;
} page;

static void walk_page(page *p, size_t size, ks_run_visitor *visit)
{
    const uint64_t width = p->tensor->data.format.bytes;
    ks_layout_walk(&p->tensor->buffer->layout, p->offset / width, (p->offset + size) / width, visit,
                   p);
}

static void store_run(void *context, const ks_run *run)
{
    const page *p = context;
    const ks_data *data = &p->tensor->data;
    ks_data_store(data, run, p->bytes + (run->offset * data->format.bytes - p->offset));
}

static void fill_page(void *context, uint64_t offset, uint8_t *bytes, size_t size)
{
    page p = {.tensor = context, .offset = offset, .bytes = bytes};
    memset(bytes, 0xff, size); /* NaN in every format, at any alignment */
    if (p.tensor->has_data)
        walk_page(&p, size, store_run);
}

static void mark_run(void *context, const ks_run *run)
{
    const page *p = context;
    const size_t width = p->tensor->data.format.bytes, piece = run->stride == 1 ? run->count : 1;
    for (size_t i = 0; i < run->count; i += piece)
        memset(p->writable + ((run->offset + i * run->stride) * width - p->offset), true,
               piece * width);
}

static void mark_page(void *context, uint64_t offset, bool *writable, size_t size)
{
    page p = {.tensor = context, .offset = offset};
    p.writable = writable;
    walk_page(&p, size, mark_run);
}

/* Far apart, and with bits set in both halves, so that a pointer cut to 32 bits goes nowhere. */
static uint64_t default_address(ks_tensor tensor)
{
    return 2 * KS_MAX_TENSOR_BYTES * ((uint64_t)tensor + 1) + 0x12345600;
}

static ks_status map_tensor(ks_tensors *tensors, ks_tensor t, uint64_t address, ks_diag *diag)
{
    ks_placed_tensor *tensor = &tensors->tensor[t];
    tensor->address = address ? address : default_address(t);
    const ks_sim_buffer buffer = {.name = ks_tensor_name(t),
                                  .address = tensor->address,
                                  .size = tensor->buffer->bytes,
                                  .fill = fill_page,
                                  .mark_writable = t == KS_D ? mark_page : NULL,
                                  .context = tensor};
    return ks_sim_map(tensors->memory, &buffer, diag);
}

ks_status ks_tensors_map(const ks_launch *launch, const ks_trial *trial, ks_arena *arena,
                         ks_tensors *tensors, ks_diag *diag)
{
    KS_TRY(ks_sim_memory_new(arena, &tensors->memory));
    for (ks_tensor t = KS_A; t < KS_MATRIX_COUNT; t++) {
        const ks_launch_buffer *buffer = &launch->buffers[t];
        const ks_tensor contents = t == KS_D && trial->c_is_d ? KS_C : t;
        const bool is_read = ks_problem_reads(&launch->problem, contents);
        tensors->tensor[t] = (ks_placed_tensor){
            .buffer = buffer,
            .has_data = is_read,
            .data = ks_data_of(contents, buffer->type, &buffer->layout, trial->data),
        };
        const bool is_omitted = t != KS_D && trial->omit_unread && !is_read;
        if (buffer->present && !is_omitted && !(t == KS_C && trial->c_is_d))
            KS_TRY(map_tensor(tensors, t, trial->address[t], diag));
    }
    if (trial->c_is_d)
        tensors->tensor[KS_C].address = tensors->tensor[KS_D].address;
    return KS_OK;
}

/* Loading a kernel: what its descriptor allocates and sets up. */
#include "sim/kernel.h"

#include <string.h>

#include "sim/trace.h"
#include "support/diag.h"

enum { MAX_LDS_BYTES = 160 * 1024, MAX_USER_SGPRS = 16, PRELOAD_ENTRY_OFFSET = 256 };

/* Where the descriptor's dwords start. */
enum { LDS_SIZE = 0, RSRC3 = 44, RSRC1 = 48, RSRC2 = 52, PROPERTIES = 56 };

static uint32_t field(const ks_mc_kernel *file, size_t dword_at, unsigned first_bit, unsigned bits)
{
    uint32_t dword;
    memcpy(&dword, file->descriptor + dword_at, sizeof dword);
    return dword >> first_bit & UINT32_MAX >> (32 - bits);
}

static ks_status read_allocation(const ks_mc_kernel *file, ks_sim_kernel_info *info, ks_diag *diag)
{
    /* The end of the SGPR allocation holds VCC, the XNACK mask and the flat scratch base. */
    enum { RESERVED_SGPRS = 6 };
    const uint32_t vector_total = (field(file, RSRC1, 0, 6) + 1) * 8;
    info->vgprs = (field(file, RSRC3, 0, 6) + 1) * 4;
    if (info->vgprs > vector_total)
        return ks_fail(diag, KS_ERR_INPUT, KS_NOWHERE,
                       "the descriptor starts the AGPRs at %u, but allocates only %u registers",
                       info->vgprs, vector_total);
    info->agprs = KS_MIN(vector_total - info->vgprs, 256);
    info->sgprs = KS_MIN((field(file, RSRC1, 6, 4) + 1) * 8 - RESERVED_SGPRS, 102);
    info->lds_bytes = field(file, LDS_SIZE, 0, 32);
    if (info->lds_bytes > MAX_LDS_BYTES)
        return ks_fail(diag, KS_ERR_INPUT, KS_NOWHERE,
                       "the descriptor asks for %u bytes of LDS, but gfx950 has %d",
                       info->lds_bytes, MAX_LDS_BYTES);
    return KS_OK;
}

/* SGPRs that describe the queue or scratch memory get their places, but stay undefined. */
static ks_status read_initial_sgprs(const ks_mc_kernel *file, ks_sim_start *start, ks_diag *diag)
{
    enum { KERNARG_PROPERTY = 3 };
    static const uint32_t property_sgprs[] = {4, 2, 2, 2, 2, 2, 1};

    uint32_t next = 0;
    start->kernarg_sgpr = -1;
    for (unsigned property = 0; property < KS_COUNTOF(property_sgprs); property++) {
        if (!field(file, PROPERTIES, property, 1))
            continue;
        if (property == KERNARG_PROPERTY)
            start->kernarg_sgpr = (int)next;
        next += property_sgprs[property];
    }
    start->preload_sgpr = next;
    start->preload_count = field(file, PROPERTIES, 16, 7);
    start->preload_from = field(file, PROPERTIES, 23, 9);

    const uint32_t needed = next + start->preload_count;
    next = field(file, RSRC2, 1, 5);
    if (next < needed || next > MAX_USER_SGPRS)
        return ks_fail(diag, KS_ERR_INPUT, KS_NOWHERE,
                       "the descriptor declares %u user SGPRs; it needs %u, and gfx950 has %d",
                       next, needed, MAX_USER_SGPRS);
    for (unsigned axis = 0; axis < 3; axis++)
        start->workgroup_sgpr[axis] = field(file, RSRC2, 7 + axis, 1) ? (int)next++ : -1;
    start->id_dimensions = field(file, RSRC2, 11, 2) + 1;
    return KS_OK;
}

static ks_status read_float_mode(const ks_mc_kernel *file, ks_sim_start *start, ks_diag *diag)
{
    if (field(file, RSRC1, 12, 4) || field(file, RSRC1, 26, 1))
        return ks_fail(diag, KS_ERR_UNSUPPORTED, KS_NOWHERE,
                       "the descriptor asks for a directed rounding mode or for saturating f16 "
                       "results, which the simulator does not model");
    start->flush_f32_inputs = !field(file, RSRC1, 16, 1);
    start->flush_f32_results = !field(file, RSRC1, 17, 1);
    start->has_signalling_nans = field(file, RSRC1, 23, 1);
    start->keeps_f16_denormals = field(file, RSRC1, 18, 2) == 3;
    return KS_OK;
}

ks_status ks_sim_kernel_load(ks_bytes code_object, const char *name, ks_arena *arena,
                             const ks_sim_kernel **kernel, ks_diag *diag)
{
    ks_mc_kernel file;
    KS_TRY(ks_mc_find_kernel(code_object, name, arena, &file, diag));
    if (strcmp(file.cpu, "gfx950") != 0)
        return ks_fail(diag, KS_ERR_UNSUPPORTED, KS_NOWHERE,
                       "the code object is for %s, but the simulator models only gfx950",
                       *file.cpu ? file.cpu : "another GPU");
    if (file.wave_size != KS_SIM_LANES)
        return ks_fail(diag, KS_ERR_INPUT, KS_NOWHERE,
                       "the metadata gives a wave %u lanes, but on gfx950 it has 64",
                       file.wave_size);

    ks_mc_lines lines;
    KS_TRY(ks_mc_disassemble(file.cpu, file.code, arena, &lines, diag));
    ks_sim_kernel *loaded;
    KS_NEW(arena, loaded, 1);
    loaded->info = (ks_sim_kernel_info){.name = file.name,
                                        .target = file.cpu,
                                        .wave_size = file.wave_size,
                                        .kernarg_bytes = file.kernarg_bytes,
                                        .max_workgroup_size = file.max_workgroup_size,
                                        .instruction_count = lines.count};
    KS_TRY(read_allocation(&file, &loaded->info, diag));
    KS_TRY(read_initial_sgprs(&file, &loaded->start, diag));
    KS_TRY(read_float_mode(&file, &loaded->start, diag));
    KS_TRY(ks_sim_decode(loaded, &lines, file.entry, arena));

    const uint64_t skipped = loaded->start.preload_count ? PRELOAD_ENTRY_OFFSET : 0;
    loaded->first_instruction = ks_sim_index_at(loaded, file.entry + skipped);
    if (loaded->first_instruction == UINT32_MAX)
        return ks_fail(diag, KS_ERR_INPUT, KS_NOWHERE, "no instruction starts at the entry point");
    *kernel = loaded;
    return KS_OK;
}

const ks_sim_kernel_info *ks_sim_kernel_describe(const ks_sim_kernel *kernel)
{
    return &kernel->info;
}

const ks_sim_instruction *ks_sim_kernel_instructions(const ks_sim_kernel *kernel)
{
    return kernel->instructions;
}

/* Vector memory instructions: buffer_* through a descriptor, and global_* at plain addresses. */
#include "sim/floats.h"
#include "sim/global.h"
#include "sim/lds.h"
#include "sim/memory.h"
#include "support/vectorize.h"

/* How many bytes each lane really moves, at its entry of machine->global_addresses. The range check
 * works dword by dword, so it can only cut off the end. */
typedef uint8_t lane_sizes[KS_SIM_LANES];

/* ---- Addresses ---- */

static void size_running_lanes(ks_sim_machine *machine, lane_sizes sizes)
{
    machine->event.global_lanes = machine->event.exec;
    memset(sizes, machine->event.instruction->lane_bytes, KS_SIM_LANES);
    KS_EACH (lane, ~machine->event.exec)
        sizes[lane] = 0;
}

static ks_status check_descriptor(ks_sim_machine *machine, const uint32_t *words)
{
    const bool swizzles = words[1] >> 31, adds_thread_id = words[3] >> 23 & 1;
    const uint32_t data_format = words[3] >> 15 & 15, type = words[3] >> 30;
    if (swizzles || adds_thread_id)
        return ks_sim_breach(machine, KS_SIM_RULE_NOT_MODELLED, KS_SIM_NOBODY,
                             "the simulator does not model descriptors that swizzle or add the "
                             "thread id");
    if (type != 0 || (data_format == 0 && words[2] != 0))
        return ks_sim_breach(machine, KS_SIM_RULE_BAD_DESCRIPTOR, KS_SIM_NOBODY,
                             "the descriptor's last dword, 0x%08x, is not that of a buffer",
                             words[3]);
    return KS_OK;
}

/* With idxen a lane names a record, and the range check looks at nothing else. `start` is the
 * address that record 0 would give. */
static ks_status record_addresses(ks_sim_machine *machine, const uint32_t *descriptor,
                                  uint64_t start, const uint32_t *indices, lane_sizes sizes)
{
    const uint64_t stride = descriptor[1] >> 16 & 0x3fff;
    size_running_lanes(machine, sizes);
    KS_EACH (lane, machine->event.exec) {
        machine->global_addresses[lane] = start + indices[lane] * stride;
        if (indices[lane] >= descriptor[2]) {
            sizes[lane] = 0;
            machine->event.global_lanes &= ~(UINT64_C(1) << lane);
        } else if (!stride || indices[lane] * stride > UINT32_MAX) {
            return ks_sim_breach(machine, KS_SIM_RULE_NOT_MODELLED, KS_SIM_NOBODY,
                                 "the simulator models idxen only with a stride, and within 4 GiB");
        }
    }
    return KS_OK;
}

/* `operands` are voffset, the descriptor and soffset. Unlike the manual, the hardware counts
 * soffset in the range check, and wants each dword to end inside the buffer. */
KS_VECTORIZE static ks_status buffer_addresses(ks_sim_machine *machine,
                                               const ks_sim_operand *operands, lane_sizes sizes)
{
    const ks_sim_instruction *instruction = machine->event.instruction;
    for (unsigned i = 0; i < 3; i++)
        KS_TRY(ks_sim_check_address(machine, &operands[i]));
    const uint32_t *descriptor = &machine->wave->scalars[operands[1].first - KS_SIM_S0];
    KS_TRY(check_descriptor(machine, descriptor));

    const uint64_t base = (uint64_t)(descriptor[1] & 0xffff) << 32 | descriptor[0];
    const uint64_t records = descriptor[2], size = instruction->lane_bytes;
    const uint32_t soffset = (uint32_t)ks_sim_scalar_source(machine->wave, &operands[2]).value;
    ks_sim_lanes_room room;
    const uint32_t *voffsets = ks_sim_lanes_source(machine, &operands[0], 0, &room).value;

    const uint32_t immediate = (uint32_t)instruction->offset;
    if (instruction->idxen)
        return record_addresses(machine, descriptor, base + soffset + immediate, voffsets, sizes);
    uint32_t highest = 0;
    for (size_t lane = 0; lane < KS_SIM_LANES; lane++) {
        machine->global_addresses[lane] = base + soffset + (voffsets[lane] + immediate);
        highest = KS_MAX(highest, voffsets[lane] + immediate);
    }

    size_running_lanes(machine, sizes);
    const int64_t last_whole = (int64_t)records - soffset - (int64_t)size;
    for (size_t lane = 0; highest > last_whole && lane < KS_SIM_LANES; lane++) {
        const int64_t excess = (voffsets[lane] + immediate) - last_whole;
        if (excess <= 0)
            continue;
        sizes[lane] = (uint8_t)(excess < sizes[lane] ? (sizes[lane] - excess) / 4 * 4 : 0);
        machine->event.global_lanes &= ~((uint64_t)(sizes[lane] == 0) << lane);
    }
    return KS_OK;
}

/* Either a scalar base and a 32-bit offset in each lane, or `off` and a 64-bit address in each. */
static ks_status global_addresses(ks_sim_machine *machine, const ks_sim_operand *vector,
                                  const ks_sim_operand *scalar, lane_sizes sizes)
{
    const ks_sim_instruction *instruction = machine->event.instruction;
    KS_TRY(ks_sim_check_address(machine, vector));
    KS_TRY(ks_sim_check_address(machine, scalar));
    const uint64_t base =
        ks_sim_scalar_source(machine->wave, scalar).value + (uint64_t)instruction->offset;
    for (unsigned lane = 0; lane < KS_SIM_LANES; lane++) {
        machine->global_addresses[lane] = base;
        for (unsigned part = 0; part < vector->count; part++)
            machine->global_addresses[lane] +=
                (uint64_t)ks_sim_get_lanes(machine, vector->first + part).value[lane] << 32 * part;
    }
    size_running_lanes(machine, sizes);
    return KS_OK;
}

/* ---- Moving the data ---- */

/* What the range check cuts off reads as zero. Neighbouring lanes mostly read from one page. */
static ks_status load(ks_sim_machine *machine, const lane_sizes sizes, ks_sim_payload *payload)
{
    enum { WIDEST = sizeof payload->value[0] };
    ks_sim_window window = {0};
    payload->tainted = false;
#pragma GCC unroll 8
    for (size_t lane = 0; lane < KS_SIM_LANES; lane++) {
        const uint64_t address = machine->global_addresses[lane];
        if (sizes[lane] == WIDEST) {
            if (address - window.address >= window.starts)
                window = ks_sim_memory_window(machine->memory, address, WIDEST);
            if (window.starts) {
                memcpy(payload->value[lane], window.bytes + (address - window.address), WIDEST);
                continue;
            }
        }
        memset(payload->value[lane], 0, WIDEST);
        if (sizes[lane]) {
            ks_sim_payload_taint(payload);
            KS_TRY(ks_sim_global_load(machine, lane, address, sizes[lane], payload->value[lane],
                                      payload->undefined[lane]));
        }
    }
    return KS_OK;
}

static ks_status load_registers(ks_sim_machine *machine, const lane_sizes sizes)
{
    ks_sim_payload payload;
    KS_TRY(load(machine, sizes, &payload));
    ks_sim_payload_to(machine, &machine->event.instruction->operands[0], &payload);
    return KS_OK;
}

/* Each lane has its own slot of 4 or 16 bytes. The instruction's offset moves both addresses. */
KS_VECTORIZE static ks_status load_lds(ks_sim_machine *machine, const lane_sizes sizes)
{
    const ks_sim_instruction *instruction = machine->event.instruction;
    const ks_sim_operand m0 = {.first = KS_SIM_M0, .count = 1};
    KS_TRY(ks_sim_check_address(machine, &m0));
    const uint32_t base = (uint32_t)(ks_sim_scalar_source(machine->wave, &m0).value & 0x3ffff) +
                          (uint32_t)instruction->offset;
    const unsigned size = KS_MAX(instruction->lane_bytes, 4U), pitch = size > 4 ? 16 : 4;

    for (uint32_t lane = 0; lane < KS_SIM_LANES; lane++)
        machine->lds_addresses[lane] = base + lane * pitch;
    uint64_t origins[KS_SIM_LANES];
    for (size_t lane = 0; lane < KS_SIM_LANES; lane++)
        origins[lane] =
            (machine->global_addresses[lane] - machine->lds_addresses[lane]) << 8 | sizes[lane];
    KS_EACH (lane, ~machine->event.global_lanes)
        origins[lane] = UINT64_MAX; /* zeros */
    ks_sim_payload payload;
    KS_TRY(load(machine, sizes, &payload));
    return ks_sim_lds_write(machine, size, &payload, origins);
}

static ks_status update(ks_sim_machine *machine, uint64_t lane, uint32_t *value,
                        uint32_t *undefined)
{
    uint32_t old = 0, old_undefined = 0;
    KS_TRY(ks_sim_global_load(machine, lane, machine->global_addresses[lane], sizeof old, &old,
                              &old_undefined));
    *value = machine->event.instruction->opcode->atomic(old, *value);
    *undefined |= old_undefined;
    return KS_OK;
}

static ks_status store(ks_sim_machine *machine, const ks_sim_operand *data, const lane_sizes sizes)
{
    ks_sim_payload payload;
    ks_sim_payload_from(machine, data, &payload);
    const bool is_atomic = machine->event.instruction->traits & KS_SIM_LOADS;
    if (is_atomic)
        ks_sim_payload_taint(&payload);
    KS_EACH (lane, machine->event.global_lanes) {
        if (is_atomic)
            KS_TRY(update(machine, lane, payload.value[lane], payload.undefined[lane]));
        KS_TRY(ks_sim_global_store(machine, lane, machine->global_addresses[lane], sizes[lane],
                                   payload.value[lane], ks_sim_payload_undefined(&payload, lane)));
    }
    return KS_OK;
}

/* ---- Instructions ---- */

static ks_status buffer_access(ks_sim_machine *machine, const ks_sim_instruction *instruction)
{
    const bool to_lds = instruction->traits & KS_SIM_TO_LDS;
    lane_sizes sizes;
    KS_TRY(buffer_addresses(machine, &instruction->operands[to_lds ? 0 : 1], sizes));
    if (instruction->traits & KS_SIM_STORES)
        return store(machine, &instruction->operands[0], sizes);
    return to_lds ? load_lds(machine, sizes) : load_registers(machine, sizes);
}

static ks_status global_access(ks_sim_machine *machine, const ks_sim_instruction *instruction)
{
    const ks_sim_operand *operands = instruction->operands;
    const bool stores = instruction->traits & KS_SIM_STORES;
    lane_sizes sizes;
    KS_TRY(global_addresses(machine, &operands[stores ? 0 : 1], &operands[2], sizes));
    return stores ? store(machine, &operands[1], sizes) : load_registers(machine, sizes);
}

/* This one flushes denormals whatever the mode. */
static uint32_t add_f32(uint32_t old, uint32_t added)
{
    return ks_sim_flush(
        ks_sim_result(ks_sim_float(ks_sim_flush(old)) + ks_sim_float(ks_sim_flush(added))));
}

/* An f32 has more than twice the digits of a bf16, so rounding twice does no harm. */
static uint32_t add_two_bf16(uint32_t old, uint32_t added)
{
    uint32_t sums = 0;
    for (unsigned shift = 0; shift < 32; shift += 16) {
        const float sum = ks_sim_float(old >> shift << 16) + ks_sim_float(added >> shift << 16);
        sums |= ks_sim_to_bf16(ks_sim_result(sum)) << shift;
    }
    return sums;
}

enum {
    GLOBAL = KS_SIM_MOD_OFFSET | KS_SIM_MOD_CACHE,
    BUFFER = GLOBAL | KS_SIM_MOD_OFFEN,
};

#define ROW(name, operands, execute, flags, modifiers, bytes) \
    {name, KS_SIM_UNIT_VMEM, operands, execute, flags, modifiers, .lane_bytes = (bytes)}
#define LOAD(name, bytes, flags)                                                            \
    ROW("buffer_load_" name, "dsss", buffer_access, KS_SIM_LOADS | (flags), BUFFER, bytes), \
        ROW("global_load_" name, "dss", global_access, KS_SIM_LOADS | (flags), GLOBAL, bytes)
#define LOAD_TO_LDS(name, bytes)                                                                \
    ROW("buffer_load_" name " lds", "sss", buffer_access, KS_SIM_LOADS | KS_SIM_TO_LDS, BUFFER, \
        bytes)
#define STORE(name, bytes, flags)                                                             \
    ROW("buffer_store_" name, "tsss", buffer_access, KS_SIM_STORES | (flags), BUFFER, bytes), \
        ROW("global_store_" name, "sts", global_access, KS_SIM_STORES | (flags), GLOBAL, bytes)
/* Without the cache modifiers, because sc0 makes an atomic return the old value. */
#define ATOMIC(name, operands, execute, modifiers, operation) \
    {name,                                                    \
     KS_SIM_UNIT_VMEM,                                        \
     operands,                                                \
     execute,                                                 \
     KS_SIM_LOADS | KS_SIM_STORES,                            \
     (modifiers) & ~KS_SIM_MOD_CACHE,                         \
     .atomic = (operation),                                   \
     .lane_bytes = 4}

const ks_sim_opcode ks_sim_global_opcodes[] = {
    LOAD("ubyte", 1, 0),
    LOAD("sbyte", 1, KS_SIM_SIGNED),
    LOAD("ushort", 2, 0),
    LOAD("sshort", 2, KS_SIM_SIGNED),
    LOAD("short_d16", 2, 0),
    LOAD("short_d16_hi", 2, KS_SIM_HIGH_HALF),
    LOAD("dword", 4, 0),
    LOAD("dwordx2", 8, 0),
    LOAD("dwordx3", 12, 0),
    LOAD("dwordx4", 16, 0),
    LOAD_TO_LDS("ubyte", 1),
    LOAD_TO_LDS("ushort", 2),
    LOAD_TO_LDS("dword", 4),
    LOAD_TO_LDS("dwordx3", 12),
    LOAD_TO_LDS("dwordx4", 16),
    STORE("byte", 1, 0),
    STORE("short", 2, 0),
    STORE("short_d16_hi", 2, KS_SIM_HIGH_HALF),
    STORE("dword", 4, 0),
    STORE("dwordx2", 8, 0),
    STORE("dwordx3", 12, 0),
    STORE("dwordx4", 16, 0),
    ATOMIC("buffer_atomic_add_f32", "tsss", buffer_access, BUFFER, add_f32),
    ATOMIC("buffer_atomic_pk_add_bf16", "tsss", buffer_access, BUFFER, add_two_bf16),
    ATOMIC("global_atomic_add_f32", "sts", global_access, GLOBAL, add_f32),
    ATOMIC("global_atomic_pk_add_bf16", "sts", global_access, GLOBAL, add_two_bf16),
    {0},
};

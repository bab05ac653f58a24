/* A gfx950 kernel while it is emitted: its code, and the registers that outlive one op. */
#ifndef KS_EMITTER_GFX950_KERNEL_H
#define KS_EMITTER_GFX950_KERNEL_H

#include "emitter/emitter.h"
#include "emitter/gfx950/isa.h"
#include "emitter/pool.h"
#include "runtime/args.h"

enum { KS_CHUNK_SHIFT = 4, KS_CHUNK_BYTES = 1 << KS_CHUNK_SHIFT };
enum { KS_MAX_PANELS = 128 };

/* The registers with which one tensor gets from memory to the matrix instruction. */
typedef struct ks_stream {
    ks_operand descriptor; /* starts at the wave's block */
    ks_operand ld, step;   /* from one run of lines to the next, and from one iteration */
    /* How much of the block lies within the tensor: its last line or, if K is strided, the bytes
     * of each line. */
    ks_operand last_line, line_bytes;
    ks_operand scalar_offset[2 * KS_MAX_SCALAR_OFFSETS];
    ks_operand short_band_dest[KS_MAX_PANELS];
    ks_operand write_pointer;
    /* What a swap flips in a pointer. */
    ks_operand write_toggle, read_toggle[KS_MAX_POINTERS];
    /* Or else how far round the ring the pointers are, and what a swap adds. */
    ks_operand ring_phase[KS_SIDE_COUNT], ring_step[KS_SIDE_COUNT];
} ks_stream;

typedef struct ks_gfx950_kernel {
    const ks_schedule *schedule;
    const ks_plan *plan;
    ks_code code;
    ks_pool sgprs, vgprs;
    const ks_operand *block_labels; /* and then the epilogue's */

    ks_operand arg[KS_ARG_COUNT];
    ks_operand kernarg; /* their address, kept if the epilogue loads some */
    ks_operand batch;
    ks_operand wave[KS_OPERAND_COUNT];  /* this wave's place in the grid of waves */
    ks_operand first[KS_OPERAND_COUNT]; /* its first row and column of D */
    ks_stream stream[KS_STREAM_COUNT];
    ks_operand buffer_bytes; /* of LDS, where the ring has steps */

    /* `left`, less a bias that makes it borrow exactly when the loop is to end. */
    ks_operand counter;
    uint32_t counter_bias;
    ks_operand rest;
} ks_gfx950_kernel;

#define KS_EMIT_OPCODE(k, id, ...) \
    ks_code_add(&(k)->code, &ks_gfx950_opcodes[id], (ks_operand[KS_MAX_OPERANDS]){__VA_ARGS__})
#define KS_EMIT(k, name, ...) KS_EMIT_OPCODE(k, KS_GFX950_##name, __VA_ARGS__)

/* ---- The parts of a kernel ---- */

void ks_gfx950_prologue(ks_gfx950_kernel *k);
void ks_gfx950_find_tile(ks_gfx950_kernel *k, ks_operand workgroup_id);
void ks_gfx950_open_lds(ks_gfx950_kernel *k, ks_operand lane);
void ks_gfx950_open_memory(ks_gfx950_kernel *k, ks_operand lane);
void ks_gfx950_open_ring(ks_gfx950_kernel *k);
void ks_gfx950_lower(ks_gfx950_kernel *k, const ks_op *op);
void ks_gfx950_epilogue(ks_gfx950_kernel *k);

void ks_gfx950_lower_mfma(ks_gfx950_kernel *k, const ks_op *op);
void ks_gfx950_lower_clamp(ks_gfx950_kernel *k, const ks_op *op);
void ks_gfx950_lower_last(ks_gfx950_kernel *k, const ks_op *op);
void ks_gfx950_lower_patch(ks_gfx950_kernel *k, const ks_op *op);
void ks_gfx950_lower_mend(ks_gfx950_kernel *k, const ks_op *op);
void ks_gfx950_lower_mask_init(ks_gfx950_kernel *k, const ks_op *op);
void ks_gfx950_lower_mask(ks_gfx950_kernel *k, const ks_op *op);

/* The whole assembly file: the code, the kernel descriptor and the metadata. */
void ks_gfx950_write(const ks_gfx950_kernel *k, const ks_emitted *usage, ks_text *out);

/* ---- Registers, and sequences that several parts need ---- */

ks_operand ks_take_sgpr(ks_gfx950_kernel *k);
ks_operand ks_take_vgpr(ks_gfx950_kernel *k);

/* Frees every register of a list. */
#define KS_RELEASE(k, ...)                               \
    ks_release_all(k, (const ks_operand[]){__VA_ARGS__}, \
                   KS_COUNTOF(((const ks_operand[]){__VA_ARGS__})))
void ks_release_all(ks_gfx950_kernel *k, const ks_operand *registers, size_t count);

/* The registers that an op touches in one of its slot fields. */
ks_operand ks_op_operand(const ks_gfx950_kernel *k, const ks_op *op, uint32_t field);
ks_operand ks_accumulator(const ks_gfx950_kernel *k, uint32_t m, uint32_t n);

/* One dword, to a VGPR or an AGPR. */
void ks_emit_move(ks_gfx950_kernel *k, ks_operand to, ks_operand from);
void ks_emit_lane_id(ks_gfx950_kernel *k, ks_operand to);
void ks_branch_unless_equal(ks_gfx950_kernel *k, ks_operand value, uint32_t bits, ks_operand to);

/* Adds a * b to the 64-bit address in the first two registers of `base`. */
void ks_emit_add_product(ks_gfx950_kernel *k, ks_operand base, ks_operand a, ks_operand b);

/* Moves an address on to this workgroup's batch, by a 64-bit stride. */
void ks_emit_add_batch(ks_gfx950_kernel *k, ks_operand address, ks_operand stride,
                       ks_operand temporary);

/* A raw buffer that starts at line `line` of this workgroup's batch of `tensor`. Its extent is left
 * for the caller to set. */
ks_operand ks_emit_descriptor(ks_gfx950_kernel *k, ks_tensor tensor, ks_operand line);

/* The same for a buffer that starts `count` times `stride` bytes into that batch. */
ks_operand ks_emit_descriptor_at(ks_gfx950_kernel *k, ks_tensor tensor, ks_operand count,
                                 ks_operand stride);

/* Which arguments describe a tensor. */
typedef struct ks_tensor_args {
    ks_arg_id address, ld, batch_stride;
} ks_tensor_args;

extern const ks_tensor_args ks_args_of[KS_TENSOR_COUNT];

enum { KS_DESCRIPTOR_EXTENT = 2 };

/* The last dword of a raw buffer's descriptor: 32-bit data, range checks on. */
enum { KS_RAW_BUFFER_FORMAT = 0x20000 };

#endif

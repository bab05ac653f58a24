/* One step of one wave. docs/listing.md gives the meaning of each kind. */
#ifndef KS_OPS_OP_H
#define KS_OPS_OP_H

#include "plan/plan.h"

typedef enum ks_op_kind {
    KS_OP_GR,
    KS_OP_GR_DEST,
    KS_OP_GR_PTR_INC,
    KS_OP_GR_LDS_SWAP,
    KS_OP_LR,
    KS_OP_LR_SWAP,
    KS_OP_RING_STEP,
    KS_OP_MFMA,
    KS_OP_ZERO,
    KS_OP_WAIT,
    KS_OP_SYNC,
    KS_OP_SKIP,
    KS_OP_LOOP_COUNT,
    KS_OP_LOOP,
    KS_OP_GR_CLAMP,
    KS_OP_GR_LAST,
    KS_OP_PATCH,
    KS_OP_MASK_INIT,
    KS_OP_MASK,
    KS_OP_KIND_COUNT,
} ks_op_kind;

/* Two instructions that talk through the condition code are two ops. So are the halves of a Mask,
 * so that each fits in the shadow of an MFMA. */
typedef enum ks_half { KS_HALF_LO, KS_HALF_HI } ks_half;

/* The two kinds of pointer into the ring of LDS buffers. */
typedef enum ks_side { KS_SIDE_GR, KS_SIDE_LR, KS_SIDE_COUNT } ks_side;

/* When a branch is taken. `left` counts the whole iterations that no Loop has counted off, and
 * `rest` is K modulo the tile's depth. */
typedef enum ks_condition {
    KS_ALWAYS,
    KS_LEFT_AT_MOST,
    KS_LEFT_ABOVE,
    KS_REST_AT_MOST,
    KS_CONDITION_COUNT,
} ks_condition;

#define KS_NO_WAIT UINT32_MAX

/* Each kind uses the fields that its syntax names; the others are 0. */
typedef struct ks_op {
    ks_op_kind kind;
    uint32_t tensor;                 /* KS_A or KS_B */
    uint32_t tile[KS_OPERAND_COUNT]; /* an LR or Mask sets only its own tensor's */
    uint32_t slice;
    uint32_t part;
    uint32_t pointer;
    uint32_t ahead; /* the op works for the iteration this far after the one being computed */
    uint32_t half;  /* a ks_half */
    uint32_t side;  /* a ks_side */
    uint32_t slot[2];
    uint32_t pending[KS_COUNTER_COUNT]; /* that a Wait leaves in flight, or KS_NO_WAIT */
    uint32_t target;                    /* a block, or the number of blocks for the end */
    uint32_t condition, threshold;
    uint32_t line; /* in the listing that it was read from; 0 if it was generated */
} ks_op;

typedef struct ks_op_info {
    /* The op's line in a listing. {name} stands for a field: see ops/syntax.c. */
    const char *syntax;
    ks_counter counter; /* that it retires through */
    uint32_t slots;     /* of issue, which is its number of instructions */
    bool is_branch;
} ks_op_info;

extern const ks_op_info ks_op_table[KS_OP_KIND_COUNT];

/* A Wait that waits for nothing yet. */
ks_op ks_op_empty_wait(void);

/* Up to two buffers, a swap toggles. A longer ring needs RingStep ops to find the next one. */
static inline bool ks_ring_needs_steps(const ks_plan *plan)
{
    return plan->buffers > 2;
}

#endif

#include "mutation/subject.h"

#include <ctype.h>
#include <string.h>

#include "check/check.h"
#include "check/trials.h"
#include "emitter/emitter.h"
#include "mutation/mutants.h"
#include "ops/listing.h"
#include "runtime/args.h"
#include "scheduler/scheduler.h"
#include "support/files.h"

/* Elements between rows: a slice of NaNs, so that any that is not masked shows, and an odd number.
 */
enum { PAD = 33 };

const char *const ks_small_goldens[] = {"bf16_32x48x32_p3", "bf16_64x64x64", "f16_48x96x64_odd",
                                        NULL};

const ks_schedule *ks_load_golden(ks_fixture *f, const char *name)
{
    const char *path;
    ks_file file;
    const ks_schedule *schedule;
    assert_ok(f, ks_path_join(KS_SOURCE_DIR "/golden", name, ".sched", &f->arena, &path));
    assert_ok(f, ks_file_read(path, &f->arena, &file, &f->diag));
    assert_ok(f, ks_listing_parse(file.text, file.length, path, &f->arena, &schedule, &f->diag));
    return schedule;
}

const ks_schedule *ks_schedule_spec(ks_fixture *f, const char *yaml)
{
    ks_spec *spec = ks_arena_alloc(&f->arena, 1, sizeof *spec);
    const ks_plan *plan;
    const ks_schedule *schedule;
    assert_ok(
        f, ks_spec_parse(yaml, strlen(yaml), (ks_loc){"x.yaml", 1, 1}, &f->arena, spec, &f->diag));
    assert_ok(f, ks_plan_kernel(spec, &f->arena, &plan, &f->diag));
    assert_ok(f, ks_schedule_kernel(plan, &f->arena, &schedule, &f->diag));
    return schedule;
}

const char *ks_lower_unverified(ks_fixture *f, const ks_schedule *schedule)
{
    ks_emitted emitted;
    assert_ok(f, ks_emit(schedule, &f->arena, &emitted, &f->diag));
    return emitted.assembly;
}

static bool reads_code(const ks_op *op)
{
    return op->kind == KS_OP_LOOP || (op->half == KS_HALF_HI && (op->kind == KS_OP_GR_PTR_INC ||
                                                                 op->kind == KS_OP_RING_STEP));
}

/* Whether the next op that reads the condition code is the one that `op` leaves it for. */
static bool is_heard(const ks_schedule *schedule, const ks_op *op)
{
    for (const ks_op *next = op + 1; next < schedule->ops.items + schedule->ops.count; next++) {
        if (reads_code(next))
            return op->kind == KS_OP_LOOP_COUNT
                       ? next->kind == KS_OP_LOOP
                       : next->kind == op->kind && next->stream == op->stream &&
                             next->side == op->side;
    }
    return false;
}

/* Whether docs/listing.md lets `op` write the code without saying what the next reader finds. */
static bool spoils_code(const ks_schedule *schedule, const ks_op *op)
{
    switch (op->kind) {
    case KS_OP_GR_PTR_INC:
    case KS_OP_RING_STEP:
    case KS_OP_LOOP_COUNT:
        return op->half == KS_HALF_HI || !is_heard(schedule, op);
    case KS_OP_SKIP:
        return op->condition != KS_ALWAYS;
    case KS_OP_GR_DEST:
    case KS_OP_GR_LDS_SWAP:
    case KS_OP_GR_CLAMP:
    case KS_OP_GR_LAST:
    case KS_OP_PATCH:
    case KS_OP_MEND:
    case KS_OP_MASK_INIT:
        return true;
    default:
        return false;
    }
}

/* The registers of the ring's steps start with what the prologue left there. A hi half that reads
 * an undefined code makes each of them undefined. */
static ks_status undefine_steps(const ks_schedule *schedule, ks_arena *arena, ks_schedule *copy)
{
    KS_TRY(ks_schedule_copy(schedule, arena, copy));
    if (!schedule->plan->has_ring_steps)
        return KS_OK;
    for (uint32_t i = 0; i < KS_OPERAND_COUNT * KS_SIDE_COUNT; i++) {
        KS_PUSH(arena, copy->ops,
                (ks_op){KS_OP_RING_STEP, .stream = i / KS_SIDE_COUNT, .side = i % KS_SIDE_COUNT,
                        .half = KS_HALF_HI});
        ks_move_op(copy, (uint32_t)copy->ops.count - 1, 0);
        copy->blocks.items[0].count++;
        for (size_t block = 1; block < copy->blocks.count; block++)
            copy->blocks.items[block].first++;
    }
    return KS_OK;
}

const char *ks_lower_strictly(ks_fixture *f, const ks_schedule *original)
{
    ks_schedule *schedule = &(ks_schedule){0};
    assert_ok(f, undefine_steps(original, &f->arena, schedule));
    static const char count_directive[] = "    .amdhsa_next_free_sgpr";
    ks_emitted emitted;
    assert_ok(f, ks_emit(schedule, &f->arena, &emitted, &f->diag));
    uint32_t unused = schedule->plan->target->scalar_registers - 1;
    assert_true(emitted.sgprs <= unused);

    ks_text out = {.arena = &f->arena};
    uint32_t instructions = 0;
    size_t next = 0; /* the first op that has not begun */
    for (const char *line = emitted.assembly; *line; line += strcspn(line, "\n") + 1) {
        if (strncmp(line, count_directive, strlen(count_directive)) == 0)
            ks_text_printf(&out, "%s %u\n", count_directive, unused + 1);
        else
            ks_text_add(&out, line, strcspn(line, "\n") + 1);
        instructions += strspn(line, " ") > 0 && islower(line[strspn(line, " ")]);
        for (; next < schedule->ops.count && emitted.first_instruction[next] == instructions;
             next++) {
            if (next == 0 || spoils_code(schedule, &schedule->ops.items[next - 1]))
                ks_text_printf(&out, "    s_cmp_eq_u32 s%u, 0\n", unused);
        }
    }
    return ks_text_string(&out);
}

ks_subject ks_subject_of(ks_fixture *f, const ks_plan *plan, const char *assembly)
{
    ks_subject subject = {.plan = plan};
    ks_bytes code_object;
    assert_ok(f, ks_mc_build(plan->target->name, assembly, &f->arena, &code_object, &f->diag));
    assert_ok(f, ks_sim_kernel_load(code_object, NULL, &f->arena, &subject.kernel, &f->diag));
    return subject;
}

static bool fails_with_pad(ks_subject *subject, ks_trial trial, uint64_t pad)
{
    ks_outcome outcome;
    ks_diag diag = {0};
    trial.problem.size = ks_problem_for(&subject->plan->abi, trial.problem.size, pad).size;
    ks_status status =
        ks_check_kernel(subject->kernel, &subject->plan->abi, &trial, &outcome, &diag);
    if (status == KS_OK)
        return false;
    if (status != KS_ERR_CHECK)
        fail_msg("a run could not be made: %s", diag.message);
    const ks_size *size = &trial.problem.size;
    ks_diag_set(&subject->failure, KS_NOWHERE, "%s: %s", ks_size_name(size).text, diag.message);
    return true;
}

static bool fails(ks_subject *subject, ks_trial trial)
{
    return fails_with_pad(subject, trial, PAD);
}

static ks_trial one_tile(const ks_plan *plan, uint64_t k)
{
    ks_size size = {.m = plan->abi.tile[KS_M], .n = plan->abi.tile[KS_N], .k = k, .batch = 1};
    return (ks_trial){.problem = {.size = size, .alpha = 1}};
}

/* Puts `tensor` where its pointer's low half overflows in this step, counted from 1. */
static void carry_in_step(const ks_plan *plan, ks_trial *trial, uint32_t tensor, uint64_t step)
{
    uint64_t boundary = ((uint64_t)tensor + 1) << 40;
    trial->address[tensor] =
        boundary - step * plan->abi.tile[KS_K] * ks_type_bits(plan->spec->a) / 8;
}

/* Our runtime passes strides of 0 for tensors that are not to be read, which would keep a clamped
 * load from reaching them. Other hosts need not. */
static bool fails_with_unused_strides(ks_subject *subject)
{
    ks_fixture *f = &(ks_fixture){0};
    ks_problem problem = one_tile(subject->plan, 0).problem;
    ks_launch launch;
    ks_sim_report report;
    ks_outcome outcome;
    problem.size = ks_problem_for(&subject->plan->abi, problem.size, PAD).size;
    assert_ok(f, ks_launch_of_kernel(&subject->plan->abi, subject->plan->spec->name, &problem,
                                     &f->arena, &launch, &f->diag));
    launch.args.items[KS_ARG_LDA].value = launch.args.items[KS_ARG_LDB].value = PAD;
    ks_status status = ks_check_launch(subject->kernel, &launch, KS_DATA_EXACT, &f->arena, &report,
                                       &outcome, &subject->failure);
    ks_arena_free(&f->arena);
    assert_true(status == KS_OK || status == KS_ERR_CHECK);
    return status == KS_ERR_CHECK;
}

bool ks_fails_at(ks_subject *subject, uint64_t k)
{
    const ks_plan *plan = subject->plan;
    if (fails(subject, one_tile(plan, k)) || (k == 0 && fails_with_unused_strides(subject)))
        return true;
    for (uint32_t tensor = 0; tensor < KS_OPERAND_COUNT; tensor++) {
        for (uint64_t step = 1; step <= k / plan->abi.tile[KS_K]; step++) {
            ks_trial trial = one_tile(plan, k);
            carry_in_step(plan, &trial, tensor, step);
            if (fails(subject, trial))
                return true;
        }
    }
    uint32_t edge = KS_MAX(plan->abi.tile[KS_M], plan->abi.tile[KS_N]);
    for (uint32_t rows = plan->stream[KS_A].group_lines; rows < edge;
         rows += plan->stream[KS_A].group_lines) {
        ks_trial trial = one_tile(plan, k);
        trial.problem.size.m = KS_MIN(trial.problem.size.m, rows);
        trial.problem.size.n = KS_MIN(trial.problem.size.n, rows);
        if (fails(subject, trial))
            return true;
    }
    return false;
}

/* For each number of whole iterations up to a turn of the LDS ring in the mainloop: no tail, and an
 * odd one that ends in each slice. The last row and the carry move from run to run. */
bool ks_fails_below(ks_subject *subject, uint64_t limit)
{
    const ks_plan *plan = subject->plan;
    uint32_t depth = plan->abi.tile[KS_K];
    uint32_t runs = 0;
    if (limit > 0 && fails_with_unused_strides(subject))
        return true;
    for (uint64_t whole = 0; whole <= plan->spec->prefetch + plan->buffers + 1; whole++) {
        for (uint32_t slices = 0; slices <= plan->slices; slices++, runs++) {
            uint64_t k = whole * depth + (slices ? (slices - 1) * depth / plan->slices + 1 : 0);
            if (k >= limit)
                return false;
            ks_trial trial = one_tile(plan, k);
            trial.problem.size.m -= runs * plan->stream[KS_A].group_lines % plan->abi.tile[KS_M];
            trial.problem.size.n -= runs * plan->stream[KS_A].group_lines % plan->abi.tile[KS_N];
            if (whole > 0)
                carry_in_step(plan, &trial, runs % KS_OPERAND_COUNT, 1 + runs / 2 % whole);
            if (fails(subject, trial))
                return true;
        }
    }
    return false;
}

bool ks_fails_check(ks_subject *subject)
{
    const ks_plan *plan = subject->plan;
    const ks_trial_shape shape = {
        .abi = &plan->abi,
        .slice = plan->instruction->shape[KS_K],
        .lead = plan->spec->prefetch,
        .period = plan->buffers,
    };
    ks_arena arena = {0};
    ks_trials trials = {0};
    assert_int_equal(ks_add_default_trials(&shape, &arena, &trials), KS_OK);
    bool has_failed = false;
    for (size_t i = 0; i < trials.count && !has_failed; i++)
        has_failed = fails_with_pad(subject, trials.items[i], 0);
    ks_arena_free(&arena);
    return has_failed;
}

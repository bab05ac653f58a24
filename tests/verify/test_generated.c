/* The verifier against the planner and the scheduler, over many shapes. */
#include <stdio.h>
#include <string.h>

#include "fixture.h"
#include "ops/listing.h"
#include "scheduler/scheduler.h"
#include "verify/verify.h"

typedef void plan_check(ks_fixture *f, const ks_plan *plan);

static const uint32_t grids[][2] = {{1, 1}, {2, 2}, {1, 3}, {4, 1}, {3, 2}, {2, 4}};
static const uint32_t wave_tiles[][2] = {{1, 1}, {2, 3}, {5, 2}, {8, 8}, {20, 1}};
static const uint32_t depths[] = {32, 64, 96, 256};
enum { PREFETCHES = 5 };

/* Gives the number of shapes that fit the GPU. */
static uint32_t for_each_plan(ks_fixture *f, plan_check *check)
{
    uint32_t planned = 0;
    size_t count = KS_COUNTOF(grids) * KS_COUNTOF(wave_tiles) * KS_COUNTOF(depths) * PREFETCHES;
    for (size_t i = 0; i < count; i++) {
        const uint32_t *grid = grids[i % KS_COUNTOF(grids)];
        size_t rest = i / KS_COUNTOF(grids);
        const uint32_t *tiles = wave_tiles[rest % KS_COUNTOF(wave_tiles)];
        rest /= KS_COUNTOF(wave_tiles);
        char yaml[128];
        snprintf(yaml, sizeof yaml,
                 "{target: gfx950, a: bf16, tile: [%u, %u, %u], waves: [%u, %u], prefetch: %zu}",
                 16 * grid[0] * tiles[0], 16 * grid[1] * tiles[1],
                 depths[rest % KS_COUNTOF(depths)], grid[0], grid[1], rest / KS_COUNTOF(depths));
        ks_spec spec;
        const ks_plan *plan;
        assert_ok(f, ks_spec_parse(yaml, strlen(yaml), (ks_loc){"x.yaml", 1, 1}, &f->arena, &spec,
                                   &f->diag));
        if (ks_plan_kernel(&spec, &f->arena, &plan, &f->diag) == KS_OK) {
            check(f, plan);
            planned++;
        }
        ks_arena_free(&f->arena);
    }
    return planned;
}

static void prove(ks_fixture *f, const ks_plan *plan)
{
    const ks_schedule *schedule;
    assert_ok(f, ks_schedule_kernel(plan, &f->arena, &schedule, &f->diag));
    if (ks_verify(schedule, &f->arena, NULL, &f->diag) != KS_OK)
        fail_msg("%s: %s", plan->spec->name, f->diag.message);
}

static void generated_schedules_are_proved(void **state)
{
    assert_true(for_each_plan(*state, prove) > 300);
}

static ks_schedule small_schedule(ks_fixture *f)
{
    const char *yaml = "{target: gfx950, a: bf16, tile: [32, 32, 64], waves: [2, 2]}";
    ks_spec *spec = ks_arena_alloc(&f->arena, 1, sizeof *spec);
    const ks_plan *plan;
    const ks_schedule *schedule;
    ks_schedule copy;
    assert_ok(
        f, ks_spec_parse(yaml, strlen(yaml), (ks_loc){"x.yaml", 1, 1}, &f->arena, spec, &f->diag));
    assert_ok(f, ks_plan_kernel(spec, &f->arena, &plan, &f->diag));
    assert_ok(f, ks_schedule_kernel(plan, &f->arena, &schedule, &f->diag));
    assert_ok(f, ks_schedule_copy(schedule, &f->arena, &copy));
    return copy;
}

static void lines_of_a_generated_schedule_are_those_of_its_listing(void **state)
{
    ks_fixture *f = *state;
    ks_schedule schedule = small_schedule(f);
    uint32_t id = 0;
    while (schedule.ops.items[id].kind != KS_OP_SYNC)
        id++;
    ks_schedule_remove(&schedule, id);
    ks_counterexample found;
    assert_int_equal(ks_verify(&schedule, &f->arena, &found, &f->diag), KS_ERR_SCHEDULE);

    ks_text listing = {.arena = &f->arena};
    ks_listing_write(&schedule, &listing);
    assert_int_equal(found.op_count, 2);
    for (uint32_t i = 0; i < found.op_count; i++) {
        const char *line = ks_text_string(&listing);
        for (uint32_t n = 1; n < found.ops[i].line; n++)
            line += strcspn(line, "\n") + 1;
        assert_memory_equal(line + strspn(line, " "), found.ops[i].text, strlen(found.ops[i].text));
    }
}

static void a_field_out_of_range_is_refused(void **state)
{
    ks_fixture *f = *state;
    ks_schedule schedule = small_schedule(f);
    schedule.ops.items[0].part = schedule.plan->stream[KS_A].parts;
    assert_int_equal(ks_verify(&schedule, &f->arena, NULL, &f->diag), KS_ERR_INTERNAL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        KS_TEST(generated_schedules_are_proved),
        KS_TEST(lines_of_a_generated_schedule_are_those_of_its_listing),
        KS_TEST(a_field_out_of_range_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Removes each wait, barrier and nop from a kernel's assembly. The verifier never sees that, so it
 * is for the simulator to catch, in the runs that `ksynth check` makes by default.
 *
 * usage: test_mutation_code [KERNEL...], each the name of a golden or the keys of a spec */
#include <string.h>

#include "mutation/runs.h"

static const char *const mnemonics[] = {"s_waitcnt", "s_barrier", "s_nop"};

typedef struct score {
    uint32_t caught[KS_COUNTOF(mnemonics)], survived[KS_COUNTOF(mnemonics)];
} score;

static bool is_caught_without(const ks_plan *plan, const char *assembly, const char *line)
{
    ks_fixture f = {0};
    ks_text rest = {.arena = &f.arena};
    ks_text_add(&rest, assembly, (size_t)(line - assembly));
    ks_text_puts(&rest, line + strcspn(line, "\n"));
    ks_subject subject = ks_subject_of(&f, plan, ks_text_string(&rest));
    bool is_caught = ks_fails_check(&subject);
    ks_arena_free(&f.arena);
    return is_caught;
}

static void remove_each(ks_fixture *f, const ks_schedule *schedule, score *s)
{
    const char *assembly = ks_lower_unverified(f, schedule);
    ks_subject whole = ks_subject_of(f, schedule->plan, assembly);
    if (ks_fails_check(&whole))
        fail_msg("%s", whole.failure.message);

    uint32_t number = 1;
    for (const char *line = assembly; *line; line += strcspn(line, "\n") + 1, number++) {
        const char *word = line + strspn(line, " \t");
        for (size_t kind = 0; kind < KS_COUNTOF(mnemonics); kind++) {
            if (strncmp(word, mnemonics[kind], strlen(mnemonics[kind])) != 0)
                continue;
            if (is_caught_without(schedule->plan, assembly, line)) {
                s->caught[kind]++;
                continue;
            }
            s->survived[kind]++;
            print_error("%s.s:%u: survives: %.*s\n", schedule->plan->spec->name, number,
                        (int)strcspn(word, "\n"), word);
        }
    }
}

static void remove_from_all(ks_fixture *f, const char *const *kernels)
{
    score s = {0};
    for (size_t i = 0; kernels[i]; i++)
        remove_each(f, ks_load_kernel(f, kernels[i]), &s);
    uint32_t survivors = 0;
    for (size_t kind = 0; kind < KS_COUNTOF(mnemonics); kind++) {
        print_message("%-12s%5u caught%5u survived\n", mnemonics[kind], s.caught[kind],
                      s.survived[kind]);
        assert_true(s.caught[kind] > 0);
        survivors += s.survived[kind];
    }
    assert_int_equal(survivors, 0);
}

static void the_simulator_misses_nothing_in_goldens(void **state)
{
    remove_from_all(*state, ks_small_goldens);
}

static void the_simulator_misses_nothing_in_varied_kernels(void **state)
{
    remove_from_all(*state, ks_varied_kernels);
}

static const char *const *named;

static void the_simulator_misses_nothing_in_the_named_kernels(void **state)
{
    remove_from_all(*state, named);
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {KS_TEST(the_simulator_misses_nothing_in_goldens),
                                       KS_TEST(the_simulator_misses_nothing_in_varied_kernels)};
    const struct CMUnitTest asked[] = {KS_TEST(the_simulator_misses_nothing_in_the_named_kernels)};
    named = (const char *const *)argv + 1;
    return argc > 1 ? cmocka_run_group_tests(asked, NULL, NULL)
                    : cmocka_run_group_tests(tests, NULL, NULL);
}

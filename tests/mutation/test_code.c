/* Removes each wait, barrier and nop from a kernel's assembly. The verifier never sees that, so it
 * is for the simulator to catch, in the runs that `ksynth check` makes by default.
 *
 * usage: test_mutation_code [GOLDEN...] */
#include <string.h>

#include "mutation/subject.h"

static const char *const mnemonics[] = {"s_waitcnt", "s_barrier", "s_nop"};

static const char *const *goldens = ks_small_goldens;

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

static void remove_each(ks_fixture *f, const ks_schedule *golden, score *s)
{
    const char *assembly = ks_lower_unverified(f, golden);
    ks_subject whole = ks_subject_of(f, golden->plan, assembly);
    if (ks_fails_check(&whole))
        fail_msg("%s", whole.failure.message);

    uint32_t number = 1;
    for (const char *line = assembly; *line; line += strcspn(line, "\n") + 1, number++) {
        const char *word = line + strspn(line, " \t");
        for (size_t kind = 0; kind < KS_COUNTOF(mnemonics); kind++) {
            if (strncmp(word, mnemonics[kind], strlen(mnemonics[kind])) != 0)
                continue;
            if (is_caught_without(golden->plan, assembly, line)) {
                s->caught[kind]++;
                continue;
            }
            s->survived[kind]++;
            print_error("%s.s:%u: survives: %.*s\n", golden->plan->spec->name, number,
                        (int)strcspn(word, "\n"), word);
        }
    }
}

static void the_simulator_misses_no_wait_barrier_or_nop(void **state)
{
    ks_fixture *f = *state;
    score s = {0};
    for (size_t i = 0; goldens[i]; i++)
        remove_each(f, ks_load_golden(f, goldens[i]), &s);
    uint32_t survivors = 0;
    for (size_t kind = 0; kind < KS_COUNTOF(mnemonics); kind++) {
        print_message("%-12s%5u caught%5u survived\n", mnemonics[kind], s.caught[kind],
                      s.survived[kind]);
        assert_true(s.caught[kind] > 0);
        survivors += s.survived[kind];
    }
    assert_int_equal(survivors, 0);
}

int main(int argc, char **argv)
{
    if (argc > 1)
        goldens = (const char *const *)argv + 1;
    const struct CMUnitTest tests[] = {KS_TEST(the_simulator_misses_no_wait_barrier_or_nop)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

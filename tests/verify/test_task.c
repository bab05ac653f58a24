/* What `verify` reports, and that nothing is built without it. */
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "fixture.h"
#include "ksynth/ksynth.h"

#define SPEC "{name: small, target: gfx950, a: bf16, tile: [32, 32, 64], waves: [2, 2]"

static ks_catalog *open_text(ks_fixture *f, const char *text, bool rewait)
{
    ks_catalog *catalog;
    assert_ok(f, ks_catalog_open(&(ks_source){.path = "input", .text = text, .rewait = rewait},
                                 &catalog, &f->diag));
    return catalog;
}

/* The listing of SPEC with its first line of this kind made a comment. */
static const char *listing_without(ks_fixture *f, const char *kind)
{
    ks_catalog *catalog = open_text(f, SPEC "}", false);
    ks_report report = {0};
    assert_ok(f, ks_task_schedule(catalog, &report, &f->diag));
    char *listing = ks_arena_strndup(&f->arena, report.text, strlen(report.text));
    ks_report_free(&report);
    ks_catalog_free(catalog);
    *strstr(listing, kind) = '#';
    return listing;
}

static void a_sweep_is_proved_alike_on_any_number_of_processes(void **state)
{
    ks_fixture *f = *state;
    ks_catalog *catalog = open_text(f, SPEC ", sweep: {prefetch: [0, 2, 4]}}", false);
    ks_report one = {0};
    ks_report two = {0};
    assert_ok(f, ks_task_verify(catalog, 1, &one, &f->diag));
    assert_ok(f, ks_task_verify(catalog, 2, &two, &f->diag));
    assert_contains(one.text, ": proved for every K\n3 kernels, 0 rejected; 0 failed\n");
    assert_string_equal(one.json, two.json);
    ks_report_free(&one);
    ks_report_free(&two);
    ks_catalog_free(catalog);
}

static void a_counterexample_is_in_the_report_and_the_error(void **state)
{
    ks_fixture *f = *state;
    ks_catalog *catalog = open_text(f, listing_without(f, "Sync"), false);
    ks_report report = {0};
    assert_int_equal(ks_task_verify(catalog, 1, &report, &f->diag), KS_ERR_SCHEDULE);
    assert_contains(report.text, " (early-read)\n1 kernel, 0 rejected; 1 failed\n");

    json_t *root = json_loads(report.json, 0, NULL);
    int failed, proved, k, line;
    const char *rule, *reason, *op;
    assert_int_equal(json_unpack(root, "{si s[{sb s{si ss ss s[{si ss}]}}]}", "failed", &failed,
                                 "results", "proved", &proved, "counterexample", "k", &k, "rule",
                                 &rule, "reason", &reason, "ops", "line", &line, "op", &op),
                     0);
    assert_true(failed == 1 && !proved && k > 0 && k % 64 == 0);
    assert_string_equal(rule, "early-read");
    assert_string_equal(f->diag.message, reason);
    assert_string_equal(f->diag.file, "input");
    assert_int_equal(f->diag.line, line);
    assert_contains(f->diag.hint, op);
    json_decref(root);
    ks_report_free(&report);
    ks_catalog_free(catalog);
}

static void a_wrong_listing_is_not_built_until_it_is_rewaited(void **state)
{
    ks_fixture *f = *state;
    for (int rewait = 0; rewait < 2; rewait++) {
        ks_catalog *catalog = open_text(f, listing_without(f, "Wait vm=0"), rewait);
        ks_kernel *kernel;
        assert_int_equal(ks_kernel_build(catalog, 0, &kernel, &f->diag),
                         rewait ? KS_OK : KS_ERR_SCHEDULE);
        ks_kernel_free(kernel);
        ks_catalog_free(catalog);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        KS_TEST(a_sweep_is_proved_alike_on_any_number_of_processes),
        KS_TEST(a_counterexample_is_in_the_report_and_the_error),
        KS_TEST(a_wrong_listing_is_not_built_until_it_is_rewaited),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "verify/edits.h"

#include <string.h>

#include "ops/listing.h"

ks_status ks_verify_text(ks_fixture *f, const char *text, ks_counterexample *found)
{
    const ks_schedule *schedule;
    assert_ok(f, ks_listing_parse(text, strlen(text), "x.sched", &f->arena, &schedule, &f->diag));
    return ks_verify(schedule, &f->arena, found, &f->diag);
}

void ks_assert_refuted(ks_fixture *f, const char *text, ks_rule rule, const char *message)
{
    ks_counterexample found;
    if (ks_verify_text(f, text, &found) != KS_ERR_SCHEDULE)
        fail_msg("not refuted with \"%s\"", message);
    assert_contains(f->diag.message, message);
    assert_string_equal(ks_rule_names[found.rule], ks_rule_names[rule]);
}

void ks_assert_edits(ks_fixture *f, const char *text, const ks_edit *edits, size_t count)
{
    assert_ok(f, ks_verify_text(f, text, NULL));
    for (const ks_edit *edit = edits; edit < edits + count; edit++) {
        const char *edited = ks_replaced(f, text, edit->old, edit->fresh);
        if (edit->message)
            ks_assert_refuted(f, edited, edit->rule, edit->message);
        else
            assert_ok(f, ks_verify_text(f, edited, NULL));
    }
}

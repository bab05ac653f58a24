#include "fixture.h"
#include "report/listing_diff.h"

static const char *diff(ks_fixture *f, const char *old, const char *new)
{
    json_t *changes = json_array();
    ks_text text = {.arena = &f->arena};
    assert_ok(f, ks_listing_diff(old, new, &f->arena, changes));
    ks_view_listing_diff(changes, &text);
    json_decref(changes);
    return ks_text_string(&text);
}

static void an_op_that_passes_many_is_the_one_that_moved(void **state)
{
    assert_string_equal(diff(*state, "mainloop:\n GR a\n MFMA 0\n MFMA 1\n MFMA 2\n Sync\n",
                             "mainloop:\n MFMA 0\n MFMA 1\n MFMA 2\n GR a\n Sync\n"),
                        "  mainloop: moved 'GR a' from line 2 to 5, now after 'MFMA 2'\n");
}

static void ops_are_compared_within_their_block(void **state)
{
    assert_string_equal(diff(*state, "ngll:\n Sync\nngll:\n Wait vm=1\n LR a to=v[0:3]\n",
                             "ngll:\nngll:\n Sync\n Wait vm=1\n LR a to=v[4:7]\n"),
                        "  ngll.1: added 'Sync' at line 3\n"
                        "  ngll: removed 'Sync' at line 2\n"
                        "  ngll.1: changed 'LR a to=v[4:7]' at line 5, was 'LR a to=v[0:3]'\n");
}

static void comments_blanks_and_the_header_are_not_ops(void **state)
{
    assert_string_equal(diff(*state, "spec:\n  prefetch: 1\ntail:\n  Sync\n",
                             "spec:\n  prefetch: 2\n\ntail: # rest\r\n\tSync # why"),
                        "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        KS_TEST(an_op_that_passes_many_is_the_one_that_moved),
        KS_TEST(ops_are_compared_within_their_block),
        KS_TEST(comments_blanks_and_the_header_are_not_ops),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

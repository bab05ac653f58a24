#include "cli/shell.h"

static void make_goldens(ks_shell *sh)
{
    assert_exits(sh, 0, "mkdir g && cp examples/small.yaml g && ksynth golden g --update");
    assert_contains(sh->out, "1 kernel; 2 files, 2 updated, 0 failed");
}

static void update_writes_what_build_writes(void **state)
{
    ks_shell *sh = *state;
    make_goldens(sh);
    assert_exits(sh, 0,
                 "ksynth build g/small.yaml -o out && cmp g/small.s out/small.s && cmp "
                 "g/small.sched out/small.sched");
    assert_exits(sh, 0, "echo notes >g/README.md && ksynth golden g");
    assert_string_equal(sh->out, "1 kernel; 2 files, 0 updated, 0 failed\n");
}

static void a_mismatch_names_the_op_that_moved_and_its_phase(void **state)
{
    ks_shell *sh = *state;
    make_goldens(sh);
    assert_exits(sh, 0,
                 "sed -e '/Loop count/d' -e '/^mainloop:/a\\\n  Loop count' g/small.sched >moved "
                 "&& mv moved g/small.sched");
    assert_exits(sh, 1, "ksynth golden g");
    assert_contains(sh->out, "small.sched: differs\n  mainloop: moved 'Loop count' from line");
    assert_contains(sh->err, "--update");
    assert_exits(sh, 0, "ksynth golden g --update && ksynth golden g");
}

static void changed_assembly_shows_its_first_line(void **state)
{
    ks_shell *sh = *state;
    make_goldens(sh);
    assert_exits(
        sh, 1,
        "sed s/s_endpgm/s_trap/ g/small.s >changed && mv changed g/small.s && ksynth golden g");
    assert_contains(sh->out, "small.s: differs");
    assert_contains(sh->out, "s_trap");
}

static void missing_and_orphaned_files_and_an_empty_folder_fail(void **state)
{
    ks_shell *sh = *state;
    make_goldens(sh);
    assert_exits(sh, 1, "mv g/small.s g/other.s && ksynth golden g -j 2");
    assert_contains(sh->out, "other.s: orphaned\n");
    assert_contains(sh->out, "small.s: missing\n");
    assert_exits(sh, 1, "ksynth golden g --update");
    assert_exits(sh, 0, "rm g/other.s g/small.sched");
    assert_exits(sh, 1, "ksynth golden g");
    assert_contains(sh->out, "small.sched: missing\n");
    assert_exits(sh, 1, "mkdir empty && ksynth golden empty");
    assert_exits(sh, 1, "ksynth golden empty --update");
}

static void a_listing_without_a_spec_is_built_as_written(void **state)
{
    ks_shell *sh = *state;
    assert_exits(sh, 0,
                 "mkdir g && ksynth schedule examples/small.yaml | sed 's/^  Sync/&\\\n  Sync # "
                 "twice/' >g/mine.sched && cp g/mine.sched written");
    assert_exits(sh, 0, "ksynth golden g --update && ksynth golden g && cmp written g/mine.sched");
    assert_exits(sh, 0, "ksynth build written -o out && cmp out/small.s g/mine.s");
}

static void update_writes_nothing_if_any_kernel_fails(void **state)
{
    ks_shell *sh = *state;
    assert_exits(sh, 0,
                 "mkdir g && cp examples/small.yaml g && ksynth schedule g/small.yaml | grep -v "
                 "Sync >g/wrong.sched");
    assert_exits(sh, 1, "ksynth golden g --update");
    assert_contains(sh->err, "g/wrong.sched:");
    assert_exits(
        sh, 0,
        "rm g/wrong.sched && (cat g/small.yaml; echo 'sizes: [1x1x2000000000]') >g/wide.yaml");
    assert_exits(sh, 2, "ksynth golden g --update");
    assert_contains(sh->err,
                    "nothing was updated, because this kernel fails its check at 1x1x2000000000");
    assert_exits(sh, 0, "test $(ls -A g | wc -l) = 2");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        KS_SHELL_TEST(update_writes_what_build_writes),
        KS_SHELL_TEST(a_mismatch_names_the_op_that_moved_and_its_phase),
        KS_SHELL_TEST(changed_assembly_shows_its_first_line),
        KS_SHELL_TEST(missing_and_orphaned_files_and_an_empty_folder_fail),
        KS_SHELL_TEST(a_listing_without_a_spec_is_built_as_written),
        KS_SHELL_TEST(update_writes_nothing_if_any_kernel_fails),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

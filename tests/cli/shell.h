/* Runs the ksynth program as a user would: from a shell, in a folder of the test's own. */
#ifndef KS_TESTS_CLI_SHELL_H
#define KS_TESTS_CLI_SHELL_H

#include "fixture.h"
#include "support/json.h"

typedef struct ks_shell {
    ks_arena arena;
    char folder[1024];
    const char *out, *err; /* of the last command */
    json_t *json;          /* the last that was parsed */
} ks_shell;

int ks_shell_setup(void **state);
int ks_shell_teardown(void **state);

#define KS_SHELL_TEST(test) cmocka_unit_test_setup_teardown(test, ks_shell_setup, ks_shell_teardown)

/* Fails the test, with the command's output, unless it exits with `status`. `ksynth` is on the
 * PATH, and examples/ is the project's. */
#define assert_exits(shell, status, ...) \
    ks_assert_exits(shell, status, __FILE__, __LINE__, __VA_ARGS__)
void ks_assert_exits(ks_shell *shell, int status, const char *file, int line, const char *format,
                     ...) KS_PRINTF(5, 6);

void ks_shell_write(ks_shell *shell, const char *name, const char *text);

/* The last command's output. It lives until the next call. */
const json_t *ks_shell_json(ks_shell *shell);

#endif

#include "fixture.h"

#include <stdlib.h>
#include <string.h>

int ks_fixture_setup(void **state)
{
    *state = calloc(1, sizeof(ks_fixture));
    return *state ? 0 : -1;
}

int ks_fixture_teardown(void **state)
{
    ks_fixture *f = *state;
    ks_arena_free(&f->arena);
    free(f);
    return 0;
}

void ks_assert_ok(const ks_fixture *f, ks_status status, const char *file, int line)
{
    if (status == KS_OK)
        return;
    print_error("%s\n%s\n", ks_diag_message(status, &f->diag), f->diag.hint);
    _fail(file, line);
}

void ks_assert_contains(const char *text, const char *part, const char *file, int line)
{
    if (strstr(text, part))
        return;
    print_error("\"%s\" does not contain \"%s\"\n", text, part);
    _fail(file, line);
}

void ks_assert_between(uint64_t value, uint64_t least, uint64_t most, const char *file, int line)
{
    if (value >= least && value <= most)
        return;
    print_error("%ju is not within %ju to %ju\n", (uintmax_t)value, (uintmax_t)least,
                (uintmax_t)most);
    _fail(file, line);
}

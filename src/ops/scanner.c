#include "ops/scanner.h"

#include <string.h>

ks_loc ks_scan_loc(const ks_op_reader *r)
{
    ks_loc loc = r->loc;
    loc.column += (uint32_t)(r->at - r->line);
    return loc;
}

void ks_skip_blanks(ks_op_reader *r)
{
    r->at += strspn(r->at, " \t");
}

static bool accept(ks_op_reader *r, const char *text, size_t length)
{
    const char *start = r->at;
    for (size_t i = 0; i < length; i++) {
        if (text[i] == ' ') {
            ks_skip_blanks(r);
        } else if (*r->at == text[i]) {
            r->at++;
        } else {
            r->at = start;
            return false;
        }
    }
    return true;
}

bool ks_accept(ks_op_reader *r, const char *text)
{
    return accept(r, text, strlen(text));
}

ks_status ks_expect(ks_op_reader *r, const char *text, size_t length)
{
    if (accept(r, text, length))
        return KS_OK;
    ks_skip_blanks(r);
    size_t blanks = strspn(text, " ");
    return ks_fail(r->diag, KS_ERR_INPUT, ks_scan_loc(r), "expected '%.*s'", (int)(length - blanks),
                   text + blanks);
}

ks_status ks_read_below(ks_op_reader *r, const char *what, uint32_t limit, uint32_t *value)
{
    size_t digits = strspn(r->at, "0123456789");
    uint64_t number = 0;
    for (size_t i = 0; i < digits && number < limit; i++)
        number = number * 10 + (uint64_t)(r->at[i] - '0');
    if (!digits || number >= limit)
        return ks_fail(r->diag, KS_ERR_INPUT, ks_scan_loc(r),
                       "%s must be a number from 0 to %u here", what, limit - 1);
    r->at += digits;
    *value = (uint32_t)number;
    return KS_OK;
}

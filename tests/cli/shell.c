#include "cli/shell.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/files.h"

static int run(const char *folder, const char *script, const char *argument)
{
    const pid_t child = fork();
    if (child == 0) {
        if (chdir(folder) == 0)
            execl("/bin/sh", "sh", "-c", script, KS_PROGRAM_DIR, argument, (char *)NULL);
        _exit(127);
    }
    int status;
    if (child < 0 || waitpid(child, &status, 0) < 0 || !WIFEXITED(status))
        return -1;
    return WEXITSTATUS(status);
}

int ks_shell_setup(void **state)
{
    ks_shell *shell = *state = calloc(1, sizeof *shell);
    if (!shell)
        return -1;
    snprintf(shell->folder, sizeof shell->folder, "%s/tests/shell-XXXXXX", KS_PROGRAM_DIR);
    return mkdtemp(shell->folder)
               ? run(shell->folder, "mkdir work && cp -R \"$1/examples\" work", KS_SOURCE_DIR)
               : -1;
}

int ks_shell_teardown(void **state)
{
    ks_shell *shell = *state;
    const int status = run(KS_PROGRAM_DIR, "rm -r \"$1\"", shell->folder);
    json_decref(shell->json);
    ks_arena_free(&shell->arena);
    free(shell);
    return status;
}

static const char *path_of(ks_shell *shell, const char *stem, const char *suffix)
{
    const char *path;
    assert_int_equal(ks_path_join(shell->folder, stem, suffix, &shell->arena, &path), KS_OK);
    return path;
}

static const char *contents(ks_shell *shell, const char *name)
{
    ks_file file;
    ks_diag diag;
    assert_int_equal(ks_file_read(path_of(shell, name, ""), &shell->arena, &file, &diag), KS_OK);
    return file.text;
}

void ks_assert_exits(ks_shell *shell, int status, const char *file, int line, const char *format,
                     ...)
{
    char command[2048];
    va_list args;
    va_start(args, format);
    vsnprintf(command, sizeof command, format, args);
    va_end(args);
    /* A sanitizer's verdict must not look like one of ours. */
    const int got =
        run(shell->folder,
            "export PATH=\"$0:$PATH\" ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99\n"
            "exec >out 2>err; cd work && eval \"$1\"",
            command);
    shell->out = contents(shell, "out");
    shell->err = contents(shell, "err");
    if (got != status) {
        print_error("%s\nexits with %d, not %d\n", command, got, status);
        print_error("%s\n", shell->err);
        print_error("%s\n", shell->out);
        _fail(file, line);
    }
}

void ks_shell_write(ks_shell *shell, const char *name, const char *text)
{
    FILE *stream = fopen(path_of(shell, "work/", name), "w");
    assert_true(stream && fputs(text, stream) >= 0 && fclose(stream) == 0);
}

const json_t *ks_shell_json(ks_shell *shell)
{
    json_decref(shell->json);
    shell->json = json_loads(shell->out, 0, NULL);
    assert_non_null(shell->json);
    return shell->json;
}

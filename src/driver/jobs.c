/* Workers take the next job from a counter in shared memory, and append its result to a temporary
 * file of their own. Nobody waits for anybody until all is done, so nothing can deadlock. */
#include "driver/jobs.h"

#include <stdatomic.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <errno.h>

#include "support/diag.h"
#include "support/files.h"

typedef struct pool {
    ks_job *job;
    void *context;
    ks_job_results *results;
    atomic_size_t *next;
} pool;

typedef struct worker {
    pid_t id;
    FILE *log;
} worker;

/* In a log, this is followed by a ks_diag if the job failed, and then by its value as JSON. */
typedef struct record {
    size_t index, status, json_bytes;
} record;

static ks_status store(ks_job_results *results, size_t index, ks_status status, const ks_diag *diag,
                       json_t *value)
{
    results->items[index] = (ks_job_result){.status = status, .value = value};
    if (status == KS_OK)
        return KS_OK;
    ks_diag *copy;
    KS_NEW(&results->arena, copy, 1);
    *copy = *diag;
    results->items[index].diag = copy;
    return KS_OK;
}

static ks_status run_here(const pool *p)
{
    for (size_t i = 0; i < p->results->count; i++) {
        json_t *value = NULL;
        ks_diag diag = {0};
        const ks_status status = p->job(p->context, i, &value, &diag);
        KS_TRY(store(p->results, i, status, &diag, value));
    }
    return KS_OK;
}

static bool run_and_log(const pool *p, size_t index, FILE *log)
{
    json_t *value = NULL;
    ks_diag diag = {0};
    const ks_status status = p->job(p->context, index, &value, &diag);
    const size_t format = JSON_COMPACT | JSON_ENCODE_ANY;
    const record head = {index, status, value ? json_dumpb(value, NULL, 0, format) : 0};
    const bool is_logged = fwrite(&head, sizeof head, 1, log) == 1 &&
                           (status == KS_OK || fwrite(&diag, sizeof diag, 1, log) == 1) &&
                           (!value || json_dumpf(value, log, format) == 0) && fflush(log) == 0;
    json_decref(value);
    return is_logged;
}

/* A worker whose parent was killed stops at its next job. _exit keeps it from flushing the parent's
 * streams a second time. */
static _Noreturn void work(const pool *p, pid_t parent, FILE *log)
{
    for (size_t index;
         getppid() == parent && (index = atomic_fetch_add(p->next, 1)) < p->results->count;) {
        if (!run_and_log(p, index, log))
            _exit(1);
    }
    _exit(0);
}

static bool start(const pool *p, worker *w)
{
    const pid_t parent = getpid();
    w->log = tmpfile();
    w->id = w->log ? fork() : -1;
    if (w->id == 0)
        work(p, parent, w->log);
    if (w->id < 0 && w->log)
        fclose(w->log);
    return w->id > 0;
}

/* A log that ends early leaves its last job marked as lost. */
static ks_status read_log(FILE *log, ks_job_results *results)
{
    record head;
    ks_diag diag;
    if (fseek(log, 0, SEEK_SET) != 0)
        return KS_OK;
    while (fread(&head, sizeof head, 1, log) == 1 &&
           (head.status == KS_OK || fread(&diag, sizeof diag, 1, log) == 1)) {
        assert(head.index < results->count);
        char *json;
        KS_NEW(&results->arena, json, head.json_bytes);
        if (fread(json, 1, head.json_bytes, log) != head.json_bytes)
            break;
        json_t *value =
            head.json_bytes ? json_loadb(json, head.json_bytes, JSON_DECODE_ANY, NULL) : NULL;
        if (head.json_bytes && !value)
            return KS_ERR_MEMORY;
        KS_TRY(store(results, head.index, (ks_status)head.status, &diag, value));
    }
    return KS_OK;
}

static ks_status finish(const worker *w, ks_job_results *results)
{
    while (waitpid(w->id, NULL, 0) < 0 && errno == EINTR)
        continue;
    const ks_status status = read_log(w->log, results);
    fclose(w->log);
    return status;
}

static ks_status run_in_workers(const pool *p, size_t wanted, ks_diag *diag)
{
    worker *workers;
    KS_NEW(&p->results->arena, workers, wanted);
    size_t started = 0;
    while (started < wanted && start(p, &workers[started]))
        started++;
    /* Fewer workers than wanted still do all the jobs. */
    ks_status status = started ? KS_OK : ks_fail_io(diag, NULL, "start a worker process");
    for (size_t i = 0; i < started; i++) {
        const ks_status finished = finish(&workers[i], p->results);
        status = status == KS_OK ? finished : status;
    }
    return status;
}

static atomic_size_t *share_counter(void)
{
    FILE *file = tmpfile();
    if (!file)
        return NULL;
    void *memory = MAP_FAILED;
    if (ftruncate(fileno(file), sizeof(atomic_size_t)) == 0)
        memory =
            mmap(NULL, sizeof(atomic_size_t), PROT_READ | PROT_WRITE, MAP_SHARED, fileno(file), 0);
    fclose(file);
    return memory == MAP_FAILED ? NULL : memory;
}

ks_status ks_jobs_run(ks_job *job, void *context, size_t count, uint32_t processes,
                      ks_job_results *results, ks_diag *diag)
{
    static const ks_diag lost = {.message = "a worker process died before it finished its job",
                                 .hint = "-j 1 shows where"};
    *results = (ks_job_results){0};
    KS_NEW(&results->arena, results->items, count);
    results->count = count;
    pool p = {.job = job, .context = context, .results = results};
    if (processes <= 1 || count <= 1)
        return run_here(&p);

    for (size_t i = 0; i < count; i++)
        results->items[i] = (ks_job_result){.status = KS_ERR_INTERNAL, .diag = &lost};
    p.next = share_counter();
    if (!p.next)
        return ks_fail_io(diag, NULL, "create a temporary file for -j");
    const ks_status status = run_in_workers(&p, KS_MIN(processes, count), diag);
    munmap(p.next, sizeof *p.next);
    return status;
}

void ks_job_results_free(ks_job_results *results)
{
    for (size_t i = 0; i < results->count; i++)
        json_decref(results->items[i].value);
    ks_arena_free(&results->arena);
    *results = (ks_job_results){0};
}

ks_status ks_jobs_first_failure(const ks_job_results *results, ks_diag *diag)
{
    for (size_t i = 0; i < results->count; i++) {
        if (results->items[i].status != KS_OK) {
            *diag = *results->items[i].diag;
            return results->items[i].status;
        }
    }
    return KS_OK;
}

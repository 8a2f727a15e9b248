/*
 * The answer of a command that found nothing to do is kept with the list of all that it read. While all of that is the
 * same, the command gives that answer without planning. The file has a hash, the list, an empty line and the output.
 */
#include "cli/cli.h"
#include "model/nodes.h"

#include <gnu/libc-version.h>
#include <sys/utsname.h>

#define HEADING "accelstack answer, format 1\n"

enum { LARGEST_ANSWER = 64000000 };

/* All that decides a run beside what it has yet to read. */
static const char *context_of(const struct invocation *invocation)
{
    struct utsname system = {0};
    uname(&system);
    struct list words = list_of(invocation->command->name, invocation->root->path, text_or(invocation->usual_root, ""),
                                system.nodename, system.machine, gnu_get_libc_version(), NULL);
    LIST_EACH (const struct pair, flag, &invocation->flags)
        list_add(&words, text_format("--%s=%s", flag->name, flag->value));
    LIST_EACH (const struct setting, each, &invocation->settings)
        list_add(&words, text_format("%d %s %s=%s", each->level, each->origin, each->key, each->value));
    return text_format("%s -- %s\n%ld %d%d%d", text_command(&words), text_command(&invocation->arguments),
                       (long)geteuid(), isatty(STDIN_FILENO), isatty(STDOUT_FILENO), isatty(STDERR_FILENO));
}

static const char *path_of(const struct invocation *invocation)
{
    const char *name = text_format("%s %ld %s %s %d", node_name_here(), (long)geteuid(), invocation->root->stack,
                                   invocation->command->name, invocation->json);
    return root_entry(invocation->root, ROOT_ANSWERS, sha256_of_text(name));
}

static const char *heading_for(const char *hash, const char *output)
{
    return text_format(HEADING "%s\n", sha256_of_text(text_format("%s%s", hash, output)));
}

static const char *find_output(const char *path, const char *context)
{
    const char *text, *end;
    size_t start = strlen(HEADING) + SHA256_DIGITS + 1;
    QUIETLY(text = fs_read(path, LARGEST_ANSWER, NULL));
    if (!text || strlen(text) < start || !(end = strstr(text + start, "\n\n")))
        return NULL;
    const char *output = end + 2;
    const char *hash = inputs_ask_again(context, text_copy_bytes(text + start, (size_t)(end + 1 - text) - start));
    return hash && text_after(text, heading_for(hash, output)) ? output : NULL;
}

bool answer_repeat(const struct invocation *invocation)
{
    /* A user who can only read the root keeps none. */
    if (access(root_path(invocation->root, ROOT_SCRATCH), W_OK) != 0)
        return false;
    const char *context = context_of(invocation), *output = find_output(path_of(invocation), context);
    if (output) {
        fputs(output, stdout);
        return true;
    }
    inputs_start(context);
    /* Another build of this program may answer otherwise. */
    stat("/proc/self/exe", &(struct stat){0});
    return false;
}

void answer_begin(struct answer *answer)
{
    *answer = (struct answer){.real_output = stdout};
    FILE *memory = open_memstream(&answer->bytes, &answer->size);
    stdout = memory ? memory : stdout;
}

void answer_print(struct answer *answer)
{
    if (stdout == answer->real_output)
        return;
    fclose(stdout);
    stdout = answer->real_output;
    answer->text = text_copy(answer->bytes);
    free(answer->bytes);
    fputs(answer->text, stdout);
}

void answer_keep(const struct invocation *invocation, const struct answer *answer)
{
    const char *lines, *hash;
    if (!inputs_finish(&lines, &hash) || !answer->text)
        return;
    const char *path = path_of(invocation),
               *text = text_format("%s%s\n%s", heading_for(hash, answer->text), lines, answer->text);
    root_share_new_files(invocation->root);
    /* The hash covers variables, which may hold passwords. */
    QUIETLY(fs_make_folders(path_parent(path)) && fs_write_atomic(path, text, 0600));
}

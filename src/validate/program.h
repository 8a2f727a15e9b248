/* What an image must know of the kept check programs. */
#pragma once

#include "validate/task.h"

/* A struct task for each check of the package that is a compiled program. */
struct list program_tasks(const struct package *package, struct host *host);
/*
 * The path, up to the hash of its own bytes, at which validation finds the task's program in the root of an image.
 * That has neither the compiler nor the files' times, so they are no part of this name. Only an image gets such a file.
 */
const char *program_stem_in_image(const struct task *task, const struct root *root);

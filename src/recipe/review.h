/* What is done to a recipe beyond reading its keys. Failures have ERROR_USAGE. */
#pragma once

#include "recipe/catalog.h"

/* Kinds of variable that have no value in some places. */
enum {
    READS_JOBS = 1,       /* jobs and link_jobs */
    READS_CHOICE = 2,     /* what follows from the package's own version and provider */
    READS_DEPENDENCY = 4, /* the same of a dependency */
    READS_TOOL = 8,
    READS_PATH = 16, /* a folder in the root */
};

/* A text or condition. They are collected while a recipe is read, and checked once all its names are known. */
struct expression {
    const struct node *node;
    bool is_condition;
    unsigned forbidden; /* READS_ bits */
};

/* shorthand.c: the condition that both hold; either may be NULL. */
const struct node *shorthand_both(const struct node *first, const struct node *second);
/* shorthand.c: turns `use_prefix` into arguments. */
void shorthand_use_prefix(struct argument_group *group);
/* shorthand.c: turns CMake steps into plain steps and requirements, and `inherit_conflicts` into a conflict. */
void shorthand_expand(struct recipe *recipe);

/* extends.c: the tree of a recipe with that of a file that has `extends` laid over it. */
const struct node *recipe_extend(const struct node *base, const struct node *extension);

/* review.c: checks that names are unique, and that every expression parses and names only variables that exist.
 * It sets `reads_cpu`. */
bool recipe_review(struct recipe *recipe);
/*
 * mistakes.c: finds what can be read but cannot do what it says, and warns of keys that do nothing. With `only_warns`,
 * mistakes are warnings too. The catalog must have all the recipe's dependencies.
 */
bool recipe_find_mistakes(const struct recipe *recipe, const struct catalog *catalog, bool only_warns);

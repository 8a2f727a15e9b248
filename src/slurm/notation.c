/* How Slurm writes lists of nodes, generic resources and times. */
#include "slurm/batch.h"

enum { MOST_DIGITS = 9 };

/* The length of a name without the number at its end. */
static size_t stem_length(const char *name)
{
    size_t end = strlen(name), length = end;
    while (length && end - length < MOST_DIGITS && isdigit((unsigned char)name[length - 1]))
        length--;
    return length;
}

int hostlist_compare(const void *a, const void *b)
{
    size_t first = stem_length(a), second = stem_length(b);
    int order = memcmp(a, b, MIN(first, second));
    order = order ? order : COMPARE(first, second);
    order = order ? order : COMPARE(strlen(a), strlen(b));
    return order ? order : strcmp(a, b);
}

/* Whether a range that starts at `first` has this name so many places on. Its numbers are padded like the first. */
static bool continues(const char *first, size_t places, const char *name)
{
    size_t stem = stem_length(first), digits = strlen(first) - stem;
    return digits && text_equal(name, text_format("%.*s%0*ld", (int)stem, first, (int)digits,
                                                  strtol(first + stem, NULL, 10) + (long)places));
}

struct list hostlist_ranges(const struct list *names)
{
    struct list ranges = {0};
    for (size_t start = 0, end; start < names->count; start = end) {
        const char *first = names->items[start];
        for (end = start + 1; end < names->count && continues(first, end - start, names->items[end]);)
            end++;
        const char *last = names->items[end - 1];
        size_t stem = stem_length(first);
        list_add(&ranges,
                 last == first ? first : text_format("%.*s[%s-%s]", (int)stem, first, first + stem, last + stem));
    }
    return ranges;
}

struct list gres_gpu_types(const char *gres)
{
    struct list types = {0};
    /* "(S:0,2)" names sockets. Its pieces do not start with "gpu". */
    LIST_EACH_IN (const char, item, text_split(gres, ",")) {
        struct list parts = text_split(text_before(item, "("), ":");
        parts = LIST_FILTER(const char, part, &parts, !text_equal(part, "no_consume"));
        if (!parts.count || !text_equal(parts.items[0], "gpu"))
            continue;
        long count = 1;
        bool has_count = text_to_number(parts.items[parts.count - 1], &count);
        if (!has_count || count)
            text_add_unique(&types, parts.count > (has_count ? 2U : 1U) ? parts.items[1] : "");
    }
    list_sort(&types, text_compare);
    return types;
}

long time_limit_seconds(const char *text)
{
    static const long units[] = {24L * 60 * 60, 60L * 60, 60, 1};
    struct list parts = text_split(text, "-:");
    /* It starts with days before a dash, with hours in three parts, and else with minutes. */
    size_t unit = text && strchr(text, '-') ? 0 : parts.count == 3 ? 1 : 2;
    long seconds = 0, number;
    LIST_EACH (const char, part, &parts) {
        if (unit == COUNT_OF(units) || !text_to_number(part, &number) || number > INT_MAX)
            return LONG_MAX;
        seconds += number * units[unit++];
    }
    return seconds ? seconds : LONG_MAX;
}

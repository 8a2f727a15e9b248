#include "util/util.h"

#include <sys/ioctl.h>

/* How many live lines are on the screen now. */
static size_t live_count;

bool message_is_terminal(FILE *stream)
{
    /* Standard output may be held back in memory. */
    return isatty(stream == stdout ? STDOUT_FILENO : fileno(stream)) && !text_equal(getenv("TERM"), "dumb");
}

const char *message_paint(FILE *stream, enum colour colour, const char *text)
{
    if (!message_is_terminal(stream) || text_is_set(getenv("NO_COLOR")))
        return text;
    return text_format("\033[%dm%s\033[0m", (int)colour, text);
}

static const char *erase_live_lines(void)
{
    const char *codes = live_count ? text_format("\033[%zuA\r\033[J", live_count) : "";
    live_count = 0;
    return codes;
}

bool message_print(FILE *stream, const char *format, ...)
{
    fputs(text_hide_passwords(FORMATTED(format)), stream);
    return true;
}

void message_say(const char *format, ...)
{
    inputs_drop();
    fflush(stdout);
    message_print(stderr, "%s%s\n", erase_live_lines(), FORMATTED(format));
}

static void say_marked(enum colour colour, const char *mark, const char *text)
{
    message_say("%s %s", message_paint(stderr, colour, mark), text_replace(text, "\n", "\n  "));
}

void message_warn(const char *format, ...)
{
    say_marked(COLOUR_YELLOW, "warning:", FORMATTED(format));
}

void message_error(void)
{
    say_marked(COLOUR_RED, "error:", error_message());
}

void message_live(const struct list *lines)
{
    struct winsize window = {0};
    if (ioctl(STDERR_FILENO, TIOCGWINSZ, &window) != 0 || window.ws_col < 2 || window.ws_row < 2)
        window = (struct winsize){.ws_row = 24, .ws_col = 80};
    struct buffer screen = {0};
    buffer_add(&screen, erase_live_lines());
    /* A line that wrapped or scrolled away could not be erased again. */
    LIST_EACH (const char, line, lines) {
        if (live_count + 1 == window.ws_row)
            break;
        buffer_format(&screen, "%.*s\n", window.ws_col - 1, line);
        live_count++;
    }
    fputs(buffer_text(&screen), stderr);
}

void table_add_row(struct table *table, struct list cells)
{
    list_add(&table->rows, NEW_COPY(struct list, &cells));
}

/* Colour codes and the later bytes of a UTF-8 character take no room. */
static size_t visible_width(const char *cell)
{
    size_t width = 0;
    for (; *cell; cell++) {
        if (*cell == '\033' && strchr(cell, 'm'))
            cell = strchr(cell, 'm');
        else if ((*cell & 0xC0) != 0x80)
            width++;
    }
    return width;
}

void table_print(const struct table *table, FILE *stream)
{
    size_t columns = 0;
    LIST_EACH (const struct list, row, &table->rows)
        columns = MAX(columns, row->count);
    size_t *widths = arena_alloc(columns * sizeof *widths);
    LIST_EACH (const struct list, row, &table->rows)
        LIST_EACH (const char, cell, row)
            widths[cell_index] = MAX(widths[cell_index], visible_width(cell));
    LIST_EACH (const struct list, row, &table->rows) {
        struct buffer line = {0};
        LIST_EACH (const char, cell, row)
            buffer_format(&line, "%s%*s", cell, (int)(widths[cell_index] - visible_width(cell) + 2), "");
        while (line.length && line.data[line.length - 1] == ' ')
            line.data[--line.length] = '\0';
        const char *text = buffer_text(&line);
        message_print(stream, "%s\n", row_index ? text : message_paint(stream, COLOUR_BOLD, text));
    }
}

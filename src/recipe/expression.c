#include "recipe/expression.h"

enum { DEEPEST_CONDITION = 32, LONGEST_EXPANSION = 1000000 };

static const char *apply_filter(const char *filter, const char *value, const struct node *place)
{
    if (text_equal(filter, "sh"))
        return text_quote(value);
    if (text_equal(filter, "cmake"))
        return text_replace(value, ",", ";");
    if (text_equal(filter, "upper"))
        return text_map(value, toupper);
    if (text_equal(filter, "major"))
        return version_head(value, 1);
    if (text_equal(filter, "first"))
        return text_before(value, ",");
    if (text_equal(filter, "last"))
        return strchr(value, ',') ? strrchr(value, ',') + 1 : value;
    struct list folders = text_split(value, ":"), known = text_split("sh cmake upper major first last rpath", " ");
    struct list flags = LIST_MAP(const char, folder, &folders,
                                 text_format("-Xlinker %s", text_quote(text_format("-rpath=%s", folder))));
    if (text_equal(filter, "rpath"))
        return text_join(&flags, " ");
    return as_null(fail_at(place, "unknown filter '%s'%s\nThe filters are %s.", filter, text_suggest(filter, &known),
                           text_join(&known, ", ")));
}

/* The value of "name|filter|...". */
static const char *filtered_value(const char *inside, const struct node *place, const struct variables *variables)
{
    struct list parts = text_split(inside, "|");
    const char *value = NULL;
    if (!parts.count)
        node_error(place, "'${%s}' names no variable", inside);
    LIST_EACH (const char, part, &parts) {
        value = value ? apply_filter(text_trim(part), value, place)
                      : variables->lookup(variables->context, text_trim(part), place);
        if (!value)
            break;
    }
    return value;
}

static const char *expand(const char *text, const struct node *place, const struct variables *variables)
{
    struct buffer result = {0};
    for (const char *open; (open = strstr(text, "${"));) {
        buffer_add_bytes(&result, text, (size_t)(open - text));
        if (open > text && open[-1] == '$') {
            buffer_add(&result, "{");
            text = open + 2;
            continue;
        }
        const char *close = strchr(open, '}');
        if (!close)
            return as_null(fail_at(place, "'${' has no closing '}'; write '$${' for the characters themselves"));
        const char *value = filtered_value(text_before(open + 2, "}"), place, variables);
        if (!value)
            return NULL;
        buffer_add(&result, value);
        if (result.length > LONGEST_EXPANSION)
            return as_null(fail_at(place, "this text grows past the limit of %s", text_size(LONGEST_EXPANSION)));
        text = close + 1;
    }
    if (result.data)
        buffer_add(&result, text);
    return result.data ? result.data : text;
}

/* Conditions are evaluated as they are parsed. */
struct parser {
    const struct node *place;
    const struct variables *variables;
    const char *rest;
    const char *token; /* the current one; "" at the end */
    bool quoted;
    bool skipping; /* the answer is known, so only the syntax matters */
    int depth;
};

static bool fail_syntax(const struct parser *parser, const char *expected)
{
    const char *found = *parser->token || parser->quoted ? text_format("'%s'", parser->token) : "the end";
    return fail_at(parser->place,
                   "in the condition '%s': expected %s, found %s\n"
                   "A condition reads like: option.cuda and not (version < 5 or host.os == fedora)",
                   parser->place->text, expected, found);
}

static bool advance(struct parser *parser)
{
    const char *start = parser->rest + strspn(parser->rest, " \t\r\n"), *end = start;
    parser->quoted = *start == '\'' || *start == '"';
    if (parser->quoted) {
        end = strchr(start + 1, *start);
        if (!end)
            return fail_at(parser->place, "in the condition '%s': a quote is not closed", parser->place->text);
        start++;
    } else if (*start == '(' || *start == ')') {
        end++;
    } else {
        end += strspn(start, "=!<>");
        end += end == start ? strcspn(start, " \t\r\n()=!<>") : 0;
    }
    parser->token = text_copy_bytes(start, (size_t)(end - start));
    parser->rest = end + parser->quoted;
    return true;
}

static bool is_at(const struct parser *parser, const char *word)
{
    return !parser->quoted && text_equal(parser->token, word);
}

static bool is_at_word(const struct parser *parser)
{
    return parser->quoted || (*parser->token && !strchr("()=!<>", *parser->token) && !is_at(parser, "and") &&
                              !is_at(parser, "or") && !is_at(parser, "not"));
}

/* Reads a variable's name, or else a value, and moves on. */
static const char *read_operand(struct parser *parser, bool is_variable)
{
    const char *word = parser->token;
    bool is_text =
        !is_variable || parser->quoted || strstr(word, "${") || is_at(parser, "true") || is_at(parser, "false");
    if (!is_at_word(parser))
        return as_null(fail_syntax(parser, is_variable ? "a variable" : "a value"));
    if (!advance(parser))
        return NULL;
    if (parser->skipping)
        return "";
    return (is_text ? expand : filtered_value)(word, parser->place, parser->variables);
}

bool expression_compare(const char *left, const char *relation, const char *right)
{
    if (text_equal(relation, "in"))
        return version_in_range(left, right);
    if (text_equal(relation, "has"))
        return text_has_word(text_replace(left, ",", " "), right);
    int order = version_compare_to_bound(left, right);
    if (*relation == '<' || *relation == '>')
        return *left && *right && (order == 0 ? relation[1] == '=' : (order < 0) == (*relation == '<'));
    bool are_versions = isdigit((unsigned char)*left) && isdigit((unsigned char)*right);
    return (are_versions ? order == 0 : text_equal(left, right)) == (*relation == '=');
}

static bool parse_comparison(struct parser *parser, bool *holds)
{
    const char *name = parser->token, *left = read_operand(parser, true), *relation = parser->token;
    if (!left)
        return false;
    if (parser->quoted || !text_has_word("== != < <= > >= in has", relation)) {
        *holds = *left && !text_equal(left, "false");
        return true;
    }
    if (!advance(parser))
        return false;
    bool is_literal = is_at_word(parser) && !strstr(parser->token, "${");
    if (is_literal && text_equal(relation, "in") && !version_range_is_valid(parser->token))
        return fail_syntax(parser, "a range such as 14:18, 14: or :18");
    if (text_after(name, "${") && text_ends_with(name, "}"))
        name = text_copy_bytes(name + 2, strlen(name) - 3);
    struct comparison written = {name, relation, parser->token, parser->quoted};
    const struct variables *variables = parser->variables;
    if (is_literal && variables->on_comparison && !variables->on_comparison(variables->context, &written))
        return false;
    const char *right = read_operand(parser, false);
    *holds = right && expression_compare(left, relation, right);
    return right != NULL;
}

static bool parse_chain(struct parser *parser, bool is_or, bool *holds);

static bool parse_brackets(struct parser *parser, bool *holds)
{
    if (++parser->depth > DEEPEST_CONDITION)
        return fail_at(parser->place, "the condition is nested deeper than %d levels", DEEPEST_CONDITION);
    bool is_parsed = advance(parser) && parse_chain(parser, true, holds);
    parser->depth--;
    return is_parsed && (is_at(parser, ")") || fail_syntax(parser, "')'")) && advance(parser);
}

static bool parse_factor(struct parser *parser, bool *holds)
{
    bool negated = false;
    for (; is_at(parser, "not"); negated = !negated)
        if (!advance(parser))
            return false;
    if (!(is_at(parser, "(") ? parse_brackets(parser, holds) : parse_comparison(parser, holds)))
        return false;
    *holds = *holds != negated;
    return true;
}

/* Operands joined by "or", each of which is operands joined by "and". */
static bool parse_chain(struct parser *parser, bool is_or, bool *holds)
{
    bool was_skipping = parser->skipping;
    for (*holds = !is_or;;) {
        bool operand = false;
        if (!(is_or ? parse_chain(parser, false, &operand) : parse_factor(parser, &operand)))
            return false;
        if (operand == is_or) {
            *holds = is_or;
            parser->skipping = !parser->variables->exhaustive;
        }
        if (!is_at(parser, is_or ? "or" : "and"))
            break;
        if (!advance(parser))
            return false;
    }
    parser->skipping = was_skipping;
    return true;
}

const char *expression_evaluate(const struct node *node, bool is_condition, const struct variables *variables)
{
    if (!node)
        return is_condition ? "true" : "";
    if (!is_condition)
        return expand(node->text, node, variables);
    struct parser parser = {.place = node, .variables = variables, .rest = node->text};
    bool holds;
    if (!advance(&parser) || !parse_chain(&parser, true, &holds))
        return NULL;
    if (!is_at(&parser, ""))
        return as_null(fail_syntax(&parser, "'and', 'or' or a comparison such as '=='"));
    return holds ? "true" : "";
}

#include "cli/input/answer_columns.h"

#include <stdlib.h>
#include <strings.h>

/* Counted from 1; 0 if there is no such column. */
static size_t position_of(const struct cells *names, struct span item, bool may_be_name)
{
    item = span_trim(item);
    for (size_t column = 0; column < names->count && may_be_name; column++) {
        const struct span name = cells_trimmed(names, column);
        if (span_length(name) == span_length(item) &&
            strncasecmp(item.start, name.start, span_length(item)) == 0)
            return column + 1;
    }
    const size_t position = span_is_digits(item) ? strtoul(item.start, NULL, 10) : 0;
    return position <= names->count ? position : 0;
}

size_t answer_columns_find(struct buffer *found, const struct cells *names, const char *list)
{
    size_t count = 0;
    for (const char *end = NULL; !end || *end; list = end + 1) {
        end = list + strcspn(list, ",");
        const struct span start = {list, span_find((struct span){list, end}, "..")};
        const bool is_range = start.end < end;
        const size_t first = position_of(names, start, !is_range || !span_is_digits(start));
        const size_t last =
            is_range ? position_of(names, (struct span){start.end + 2, end}, !span_is_digits(start))
                     : first;
        if (first == 0 || last < first)
            return 0;
        for (size_t column = first - 1; column < last; column++, count++)
            if (found)
                buffer_add(found, &column, sizeof column);
    }
    return count;
}

#include "cli/commands/group_names.h"

#include "base/basics.h"

enum { WIDEST_NAME = 40 };

/* A name's width on a terminal. Most characters of three bytes are Chinese, and twice as wide. */
static int columns_of(const char *name)
{
    int columns = 0;
    for (; *name && columns < WIDEST_NAME; name++)
        columns += ((*name & 0xC0) != 0x80) + ((unsigned char)*name >= 0xE3);
    return columns;
}

/* A name is quoted only if it has something that a terminal should not be sent. */
const char *shown_name(struct result *report, const char *name)
{
    for (const char *next = name; *next; next++)
        if ((unsigned char)*next < ' ' || is_one_of(*next, "\x7F\xC2"))
            return quoted(&report->scratch, span_of(name));
    return name;
}

void add_name(struct result *report, const char *name, int width)
{
    const char *shown = shown_name(report, name);
    buffer_printf(&report->text, "%s%*s", shown, width - SMALLER(width, columns_of(shown)), "");
}

int width_of_names(const struct tally *tally, int narrowest)
{
    for (const struct group *group = tally->groups; group; group = group->next)
        narrowest = LARGER(narrowest, columns_of(group->name));
    return narrowest;
}

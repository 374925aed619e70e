/* What the name of a field, or the title of a file, says about the records. Names are compared
 * without regard to case. */
#pragma once

#include "cli/input/settings.h"

/* If two names suit one role, the name of lower rank is meant. A name of this rank or above has
 * other uses too. */
enum { RANK_OF_LOOSE_NAME = 8 };

struct naming {
    enum role role;
    unsigned rank;
};

extern const char *const role_names[ROLE_NONE];

/* A role for which --field gives a path goes by that alone. */
struct naming name_role(const struct input_settings *settings, struct span name);

/* An id, an index, a score or the like, which is never a card or the target. */
bool name_is_label(struct span name);

/* What is plainly the prompt, the reference or the thinking, and not the answer to be graded. */
bool name_is_reference(struct span name);

/* Such as "Pupil" or "Last name". */
bool name_is_of_person(struct span name);

bool name_is_total(struct span name);

/* As in "Make 30". The usual target does not count. */
bool title_names_target(struct span title);

/* Such as 30 or 30.0. */
bool text_is_whole_number(struct span text);

/* Such as -3, 3/4 or 1,000.5. */
bool text_is_numeral(struct span text);

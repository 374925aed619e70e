/* What the name of a column or a field, or the title of a file, says about the records. Names
 * are compared without regard to case. */
#pragma once

#include "cli/input/settings.h"

/* If two names suit one role, the name of lower rank is meant. A name of this rank or above has
 * other uses too, and counts only where its value fits the role. */
enum { RANK_OF_LOOSE_NAME = 8 };

struct naming {
    enum role role; /* ROLE_COUNT for none */
    unsigned rank;
};

extern const char *const role_names[ROLE_COUNT];

/* Leaves out the roles that the settings give a path for. */
struct naming name_usual_role(const struct input_settings *settings, struct span name);

/* An id, or the number of a row. */
bool name_is_index(struct span name);

/* An index, a score or the like: neither a card nor, for a solver, a target. */
bool name_is_label(struct span name);

/* What is plainly the prompt, the reference or the thinking, and not the answer to be graded. */
bool name_is_given(struct span name);

/* Whether --keep or --by names the field. If so, it is not suspected of being the target or the
 * answer. */
bool name_is_kept(const struct input_settings *settings, struct span name);

bool name_is_total(struct span name);

/* As in "Make 30". The usual target does not count. */
bool title_names_target(struct span title);

/* Such as 30 or 30.0. */
bool text_is_whole_number(struct span text);

/* Such as -3, 3/4 or 1,000.5. */
bool text_is_numeral(struct span text);

/* Follows one key down a path such as "samples.*.text". Returns the rest, or NULL. */
const char *path_follow(const char *path, struct span key);
const char *path_follow_index(const char *path, size_t index);

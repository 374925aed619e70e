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

/* Row numbers, scores and the like: neither a card nor a target. */
bool name_is_label(struct span name);

/* What may be a model's own output, where `answer` is the reference. */
bool name_is_reply(struct span name);

/* Whether --keep or --by names the field. If so, it is not suspected of being the target or the
 * answer. */
bool name_is_kept(const struct input_settings *settings, struct span name);

bool name_is_total(struct span name);

/* As in "Make 30". The usual target does not count. */
bool title_names_target(struct span title);

/* Such as 30 or 30.0. */
bool text_is_whole_number(struct span text);

/* Whether one of the signs, or a wide or LaTeX one, follows a number and comes before another. */
bool text_has_arithmetic(struct span text, const char *signs);

/* Follows one key down a path such as "samples.*.text". Returns the rest, or NULL. */
const char *path_follow(const char *path, struct span key);
const char *path_follow_index(const char *path, size_t index);

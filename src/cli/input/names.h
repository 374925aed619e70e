/* What the name of a column or a field says about it. Case does not matter. */
#pragma once

#include "cli/input/settings.h"

/* Of two names for one role, the one of lower rank is meant. From this rank on a name has other
 * uses too, and counts only where its value fits the role. */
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

/* A model's own output, where `answer` may be the reference. */
bool name_is_reply(struct span name);

bool name_is_total(struct span name);

/* Follows one key down a path such as "samples.*.text". Returns the rest, or NULL. */
const char *path_follow(const char *path, struct span key);
const char *path_follow_index(const char *path, size_t index);

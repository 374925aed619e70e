/* Declares a suite whose tests are ended if they hang. */
#ifndef SUPPORT_SUITE_H
#define SUPPORT_SUITE_H

#include <criterion/criterion.h>

enum { MOST_TEST_SECONDS = 300 };

/* Criterion's own --timeout only shortens a limit that a suite already has. */
#define SUITE(...) TestSuite(__VA_ARGS__, .timeout = MOST_TEST_SECONDS)

#endif

/* Matches the numbers of an answer to the hand, in every way that the text allows. */
#pragma once

#include "lib/check/checker.h"

/* Grades each reading that uses the numbers rightly, or says why there is none. */
void readings_grade(struct checker *checker);

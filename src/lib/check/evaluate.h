/* Works out one reading of an answer, exactly, and keeps the outcome if it is the best so far. */
#pragma once

#include "lib/check/checker.h"

void reading_evaluate(struct checker *checker);

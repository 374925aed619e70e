/* Lists each different first step from a hand. */
#pragma once

#include "lib/check/steps/card_table.h"

tf24_error moves_list(struct checker *checker, struct step_report *report);

/* Exit statuses. Programs rely on these numbers. */
#pragma once

#include "tf24.h"

enum status { STATUS_YES = 0, STATUS_NO = 1, STATUS_ERROR = 2, STATUS_UNKNOWN = 3 };

static inline enum status status_of_failure(tf24_error error)
{
    const bool is_undecided = error == TF24_ERROR_MEMORY || error == TF24_ERROR_TIMEOUT ||
                              error == TF24_ERROR_CANCELLED || error == TF24_ERROR_SCARCE ||
                              error == TF24_ERROR_TOO_LARGE;
    return is_undecided ? STATUS_UNKNOWN : STATUS_ERROR;
}

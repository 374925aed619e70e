/* Finds the answer in the text around it. */
#pragma once

#include "base/span.h"

/* The last answer block, else box, else "Answer:" line, else line. A box inside it wins. */
struct span reply_extract(struct span reply);

/* Takes off spaces, a full stop, and the marks of Markdown or LaTeX round the whole. */
struct span reply_unwrap(struct span text);

bool reply_claims_no_solution(struct span answer);

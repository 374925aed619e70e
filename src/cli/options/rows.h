/* Every option, once: its name in the code and on the command line, its letter, the commands that
 * take it, its value as help shows it, and its help; then how the value is read, and the library's
 * option that it sets. The includer defines OPTION. */
/* clang-format off */
OPTION(TARGET, "target", 't', ALL, "N", "the number to make (24)", .kind = VALUE_TEXT_OR_RANGE,
       .set_text = tf24_set_target_text)
OPTION(SHOW, "show", 's', SOLVE | REACH | DEAL, NULL, "print the simplest solution")
OPTION(ALL, "all", 'a', SOLVE | DEAL, NULL, "print every distinct solution")
OPTION(COUNT, "count", 'c', SOLVE | REACH | CENSUS, NULL, "count the solutions, or the values")
OPTION(MISSING, "missing", 0, REACH, NULL, "the numbers of -t A..B that cannot be made")
OPTION(STYLE, "style", 0, SOLVE | REACH | DEALERS, "STYLE",
       "full, minimal, steps, latex or pretty",
       CHOICE("full", "minimal", "steps", "latex", "pretty"))
OPTION(JSON, "json", 0, ALL - PLAY, NULL, "write a JSON object a line")
OPTION(CSV, "csv", 0, ALL - PLAY, "[=excel]", "the same as a table, which may be for Excel",
       CHOICE("plain", "excel", "steps"), .has_optional_value = true)
OPTION(FILE, "file", 'f', READERS, "FILE", "read FILE, not standard input")
OPTION(SIZE, "size", 0, ALL - CHECK, "N", "the numbers in a hand",
       BETWEEN(TF24_MIN_NUMBERS, TF24_MAX_NUMBERS))
/* From here to KEEP_TOTALS, the options say how a file is read. */
OPTION(FIELD, "field", 0, READERS | DEALERS, "ROLE=PATH",
       "where the numbers, target, answer, id or records are", .kind = VALUE_FIELD)
OPTION(TEMPLATE, "template", 0, READERS | DEALERS, "TEXT", "a prompt, with {numbers} and {target}")
OPTION(ENCODING, "encoding", 0, READERS | DEALERS, "NAME", "of the input, such as windows-1252")
OPTION(TARGET_LAST, "target-last", 0, READERS | DEALERS, NULL, "a hand's last number is its target",
       SETS(TARGET_LAST))
OPTION(DIGITS, "digits", 0, READERS | DEALERS, NULL, "read 3388 as four cards", SETS(DIGITS))
OPTION(NUMBERED, "numbered", 0, READERS | DEALERS, NULL, "each line starts with its own number")
OPTION(DECIMAL, "decimal", 0, READERS | DEALERS, "MARK", "point or comma, in a table's cells",
       CHOICE("point", "comma"))
OPTION(QUOTES, "quotes", 0, READERS | DEALERS, NULL, "a quoted cell may hold what looks like rows")
OPTION(NO_QUOTES, "no-quotes", 0, READERS | DEALERS, NULL, "quotes in a table are only text")
OPTION(KEEP_TOTALS, "keep-totals", 0, READERS | DEALERS, NULL, "read a row called Total too")
OPTION(EXTRACT, "extract", 0, CHECK, NULL, "find the answer in a longer reply (the default)")
OPTION(NO_EXTRACT, "no-extract", 0, CHECK, NULL, "take only a bare answer")
OPTION(REQUIRE, "require", 0, CHECK, "PLACES", "tag, box or label, where the answer must be",
       CHOICES("tag", "box", "label"), SETS(REQUIRE))
OPTION(LABEL, "label", 0, CHECK, "TEXT", "your own label before the answer, such as Result",
       .set_text = tf24_set_label)
OPTION(STRICT, "strict", 0, CHECK, NULL, "hold an answer to all that it says", SETS(STRICT))
OPTION(TRACE, "trace", 0, CHECK, NULL, "give each step of the reply a verdict")
OPTION(BACKTRACK, "backtrack", 0, CHECK, NULL, "trace a search that may go back (the default)")
OPTION(NO_BACKTRACK, "no-backtrack", 0, CHECK, NULL, "trace one line of working, which may not go back")
OPTION(VERDICTS, "verdicts", 0, CHECK, NULL, "an answer may be just yes or no", SETS(VERDICTS))
OPTION(KEEP, "keep", 0, CHECK, "FIELD", "copy this field into --json or --csv")
OPTION(BY, "by", 0, CHECK, "KEY", "a summary by a field, file, id, puzzle, size, level or effort")
OPTION(SUMMARY, "summary", 0, CHECK, "[=json]", "text or json, of the accuracy, on standard error",
       CHOICE("text", "json"), .has_optional_value = true)
OPTION(PUZZLES, "puzzles", 'n', DEALERS | CHECK, "N", "how many to deal")
OPTION(LEVEL, "level", 0, DEALERS, "LEVEL", "easy, medium or hard",
       CHOICE("easy", "medium", "hard"))
OPTION(UNSOLVABLE, "unsolvable", 0, DEALERS, NULL, "only impossible hands")
OPTION(MIXED, "mixed", 0, DEALERS, NULL, "hands that may or may not be solvable")
OPTION(SEED, "seed", 0, DEALERS, "N", "the same puzzles every time", BETWEEN(0, UINT64_MAX))
OPTION(FROM, "from", 0, DECKS, "A..B", "numbers from a range, not a deck", .kind = VALUE_RANGE)
OPTION(LARGE, "large", 0, DECKS, "N", "how many of Countdown's tiles are large", BETWEEN(0, 4))
OPTION(EXCLUDE, "exclude", 0, DEALERS, "FILE", "leave out the puzzles in FILE")
OPTION(EXCLUDE_HANDS, "exclude-hands", 0, DEALERS, "FILE", "leave out its hands, for every target")
OPTION(GAME, "game", 0, ALL, "NAME", "24, countdown, krypto, four-fours or year", .kind = VALUE_GAME)
OPTION(NO_FRACTIONS, "no-fractions", 0, ALL, NULL, "every step gives a whole number",
       SETS(NO_FRACTIONS))
OPTION(NO_NEGATIVES, "no-negatives", 0, ALL, NULL, "no step goes below zero", SETS(NO_NEGATIVES))
OPTION(OPS, "ops", 0, ALL, "OPS", "some of + - * / ^ !, r (root), d (!!) and n (negation)",
       .set_text = tf24_set_operators_text)
OPTION(JOIN, "join", 0, ALL, NULL, "cards may stand side by side: 44", SETS(JOIN))
OPTION(POINTS, "points", 0, ALL, NULL, "numbers may take a decimal point: .4", SETS(POINTS))
OPTION(RECURRING, "recurring", 0, ALL, NULL, "a digit after the point may recur: .4~", SETS(RECURRING))
OPTION(ZERO_POWER, "zero-power", 0, ALL, NULL, "0^0 is 1", SETS(ZERO_POWER))
OPTION(ORDERED, "ordered", 0, ALL, NULL, "numbers stay in the order given", SETS(ORDERED))
OPTION(MAX, "max", 0, ALL, "N", "the bound on every step", BETWEEN(1, INT64_MAX), SETS(MAX))
OPTION(SUBSET, "subset", 0, ALL, NULL, "numbers may be left out", SETS(SUBSET))
OPTION(CLOSEST, "closest", 0, SOLVE | CHECK | PLAY, NULL, "if need be, the nearest value will do", SETS(CLOSEST))
OPTION(COUNTDOWN, "countdown", 0, ALL, NULL, "Countdown's rules, and its tiles")
OPTION(FACES, "faces", 0, ALL, "10", "J, Q and K count as ten", BETWEEN(10, 10), SETS(FACES))
OPTION(JOBS, "jobs", 'j', ALL, "N", "threads (all cores)", BETWEEN(1, TF24_MAX_JOBS), SETS(JOBS))
OPTION(TIMEOUT, "timeout", 0, ALL, "SECONDS", "the most time for a hand", .kind = VALUE_SECONDS,
       SETS(TIMEOUT_MS))
OPTION(MEMORY, "memory", 0, ALL, "SIZE", "the most memory for searching (2G)", .kind = VALUE_BYTES,
       SETS(MEMORY))
OPTION(HELP, "help", 'h', ALL, NULL, "print this")
OPTION(VERSION, "version", 0, ALL, NULL, "print the version")
/* clang-format on */

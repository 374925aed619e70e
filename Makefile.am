ACLOCAL_AMFLAGS = -I .build-aux/m4

# config.h chooses the system's extensions, so it must come before any other header.
AM_CPPFLAGS = -include config.h -I$(srcdir)/src $(GMP_CFLAGS) $(YAJL_CFLAGS)
AM_CFLAGS = -std=c11 $(THREAD_FLAGS) -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes \
	-Wmissing-prototypes $(INTERPOSITION_FLAGS)

# The program and the tests link this one, so they run in place and need nothing installed.
noinst_LTLIBRARIES = libinternal.la
libinternal_la_LIBADD = $(GMP_LIBS) -lm
libinternal_la_SOURCES = \
	src/base/arena.c src/base/arena.h \
	src/base/basics.h \
	src/base/buffer.c src/base/buffer.h \
	src/base/key_set.c src/base/key_set.h \
	src/base/marker.c src/base/marker.h \
	src/base/rational.c src/base/rational.h \
	src/base/span.c src/base/span.h \
	src/base/threads.c src/base/threads.h \
	src/base/trie.h \
	src/base/utf8.c src/base/utf8.h \
	src/lib/api/answers.c \
	src/lib/api/decks.c \
	src/lib/api/puzzles.c \
	src/lib/api/questions.c \
	src/lib/api/rating.c \
	src/lib/api/solutions.c \
	src/lib/api/solver.c src/lib/api/solver.h \
	src/lib/check/expression/evaluate.c src/lib/check/expression/evaluate.h \
	src/lib/check/expression/parse.c src/lib/check/expression/parse.h \
	src/lib/check/expression/roots.c src/lib/check/expression/roots.h \
	src/lib/check/grade/claim.c src/lib/check/grade/claim.h \
	src/lib/check/grade/classify.c src/lib/check/grade/classify.h \
	src/lib/check/grade/prose.c src/lib/check/grade/prose.h \
	src/lib/check/grade/reply.c src/lib/check/grade/reply.h \
	src/lib/check/grade/solvability.c src/lib/check/grade/solvability.h \
	src/lib/check/grade/step.c src/lib/check/grade/step.h \
	src/lib/check/grade/working.c src/lib/check/grade/working.h \
	src/lib/check/place/attempt.c src/lib/check/place/attempt.h \
	src/lib/check/place/box.c src/lib/check/place/box.h \
	src/lib/check/place/json_field.c src/lib/check/place/json_field.h \
	src/lib/check/place/label.c src/lib/check/place/label.h \
	src/lib/check/place/passage.c src/lib/check/place/passage.h \
	src/lib/check/place/place.c src/lib/check/place/place.h \
	src/lib/check/place/thinking.c src/lib/check/place/thinking.h \
	src/lib/check/shared/checker.c src/lib/check/shared/checker.h \
	src/lib/check/shared/fault.h \
	src/lib/check/shared/program.h \
	src/lib/check/shared/token.h \
	src/lib/check/steps/card_table.c src/lib/check/steps/card_table.h \
	src/lib/check/steps/match_numbers.c src/lib/check/steps/match_numbers.h \
	src/lib/check/steps/step_judge.c src/lib/check/steps/step_judge.h \
	src/lib/check/steps/step_reader.c src/lib/check/steps/step_reader.h \
	src/lib/check/steps/two_readings.c src/lib/check/steps/two_readings.h \
	src/lib/check/tokens/doubts.c src/lib/check/tokens/doubts.h \
	src/lib/check/tokens/marks.c src/lib/check/tokens/marks.h \
	src/lib/check/tokens/one_token.c src/lib/check/tokens/one_token.h \
	src/lib/check/tokens/tokenise.c src/lib/check/tokens/tokenise.h \
	src/lib/check/tokens/vocabulary.c src/lib/check/tokens/vocabulary.h \
	src/lib/check/trace/backtrack.c src/lib/check/trace/backtrack.h \
	src/lib/check/trace/ending.c src/lib/check/trace/ending.h \
	src/lib/check/trace/moves.c src/lib/check/trace/moves.h \
	src/lib/check/trace/trace.c src/lib/check/trace/trace.h \
	src/lib/check/trace/turn.c src/lib/check/trace/turn.h \
	src/lib/check/trace/verdict.c src/lib/check/trace/verdict.h \
	src/lib/deck/census.c src/lib/deck/census.h \
	src/lib/deck/deal.c src/lib/deck/deal.h \
	src/lib/deck/dealer.h \
	src/lib/deck/deck.c src/lib/deck/deck.h \
	src/lib/deck/examine.c src/lib/deck/examine.h \
	src/lib/deck/levels.c src/lib/deck/levels.h \
	src/lib/deck/pool.c src/lib/deck/pool.h \
	src/lib/deck/shuffle.c src/lib/deck/shuffle.h \
	src/lib/engine/backward/any_expression.c src/lib/engine/backward/any_expression.h \
	src/lib/engine/backward/backward.c src/lib/engine/backward/backward.h \
	src/lib/engine/backward/closest.c src/lib/engine/backward/closest.h \
	src/lib/engine/backward/parallel.c src/lib/engine/backward/parallel.h \
	src/lib/engine/backward/search.c src/lib/engine/backward/search.h \
	src/lib/engine/backward/shortcuts.c src/lib/engine/backward/shortcuts.h \
	src/lib/engine/backward/sorted.c src/lib/engine/backward/sorted.h \
	src/lib/engine/backward/state.h \
	src/lib/engine/backward/times_zero.c src/lib/engine/backward/times_zero.h \
	src/lib/engine/distinct/canonical.c src/lib/engine/distinct/canonical.h \
	src/lib/engine/distinct/padding.c src/lib/engine/distinct/padding.h \
	src/lib/engine/distinct/run.h \
	src/lib/engine/engine.c src/lib/engine/engine.h \
	src/lib/engine/filters/centroid.c src/lib/engine/filters/centroid.h \
	src/lib/engine/filters/centroid_six.c src/lib/engine/filters/centroid_six.h \
	src/lib/engine/filters/exact_doubles.h \
	src/lib/engine/filters/filter.c src/lib/engine/filters/filter.h \
	src/lib/engine/filters/filters.h \
	src/lib/engine/filters/height.c src/lib/engine/filters/height.h \
	src/lib/engine/filters/interval.h \
	src/lib/engine/filters/modulus.c src/lib/engine/filters/modulus.h \
	src/lib/engine/filters/nearest_four.c src/lib/engine/filters/nearest_four.h \
	src/lib/engine/filters/residue_keys.c src/lib/engine/filters/residue_keys.h \
	src/lib/engine/filters/residue_table.c src/lib/engine/filters/residue_table.h \
	src/lib/engine/filters/shapes.c src/lib/engine/filters/shapes.h \
	src/lib/engine/filters/sieve.c src/lib/engine/filters/sieve.h \
	src/lib/engine/filters/vectors.h \
	src/lib/engine/filters/verdict_cache.c src/lib/engine/filters/verdict_cache.h \
	src/lib/engine/forward/reach.c src/lib/engine/forward/reach.h \
	src/lib/engine/forward/state.c src/lib/engine/forward/state.h \
	src/lib/engine/forward/sweep.c src/lib/engine/forward/sweep.h \
	src/lib/engine/forward/whole_pass.c src/lib/engine/forward/whole_pass.h \
	src/lib/engine/forward/whole_set.c src/lib/engine/forward/whole_set.h \
	src/lib/engine/gate.c src/lib/engine/gate.h \
	src/lib/engine/meeting/derive.c src/lib/engine/meeting/derive.h \
	src/lib/engine/meeting/meet.c src/lib/engine/meeting/meet.h \
	src/lib/engine/meeting/meeting.c src/lib/engine/meeting/meeting.h \
	src/lib/engine/meeting/settle.c src/lib/engine/meeting/settle.h \
	src/lib/engine/record/families.c src/lib/engine/record/families.h \
	src/lib/engine/record/findings.c src/lib/engine/record/findings.h \
	src/lib/engine/record/goal.c src/lib/engine/record/goal.h \
	src/lib/engine/record/verify.c src/lib/engine/record/verify.h \
	src/lib/engine/values/enumerate.c src/lib/engine/values/enumerate.h \
	src/lib/engine/values/few_cards.c src/lib/engine/values/few_cards.h \
	src/lib/engine/values/value_set.c src/lib/engine/values/value_set.h \
	src/lib/engine/workspace/context.c src/lib/engine/workspace/context.h \
	src/lib/engine/workspace/parts.c src/lib/engine/workspace/parts.h \
	src/lib/engine/workspace/settings.h \
	src/lib/engine/workspace/workspace.c src/lib/engine/workspace/workspace.h \
	src/lib/game/card_counts.c src/lib/game/card_counts.h \
	src/lib/game/expression.c src/lib/game/expression.h \
	src/lib/game/message.c src/lib/game/message.h \
	src/lib/game/move.h \
	src/lib/game/numeral.c src/lib/game/numeral.h \
	src/lib/game/operator.c src/lib/game/operator.h \
	src/lib/game/puzzle.c src/lib/game/puzzle.h \
	src/lib/game/range.h \
	src/lib/game/rules.h \
	src/lib/game/tidy.c src/lib/game/tidy.h \
	src/lib/game/trail.c src/lib/game/trail.h \
	src/lib/game/value.c src/lib/game/value.h \
	src/lib/rate/approaches.c src/lib/rate/approaches.h \
	src/lib/rate/rate.c src/lib/rate/rate.h \
	src/lib/text/fields.c src/lib/text/fields.h \
	src/lib/text/fold.c src/lib/text/fold.h \
	src/lib/text/format.c src/lib/text/format.h \
	src/lib/text/hand.c src/lib/text/hand.h \
	src/lib/text/number.c src/lib/text/number.h \
	src/lib/text/sheet_line.c src/lib/text/sheet_line.h

lib_LTLIBRARIES = libtf24.la
libtf24_la_SOURCES =
libtf24_la_LIBADD = libinternal.la
libtf24_la_LDFLAGS = -version-info 4:0:2 -export-symbols-regex '^tf24_' -no-undefined
include_HEADERS = src/tf24.h
pkgconfigdir = $(libdir)/pkgconfig
nodist_pkgconfig_DATA = src/tf24.pc

bin_PROGRAMS = tf24
tf24_LDADD = libinternal.la $(YAJL_LIBS) $(CSV_LIBS) $(ICONV_LIBS) $(DLOPEN_LIBS)
tf24_SOURCES = \
	src/cli/commands/cards.c src/cli/commands/cards.h \
	src/cli/commands/census.c \
	src/cli/commands/check.c \
	src/cli/commands/commands.h \
	src/cli/commands/deal.c \
	src/cli/commands/deck_options.c src/cli/commands/deck_options.h \
	src/cli/commands/group_names.c src/cli/commands/group_names.h \
	src/cli/commands/moves.c \
	src/cli/commands/play.c \
	src/cli/commands/prompt.c src/cli/commands/prompt.h \
	src/cli/commands/puzzle_file.c src/cli/commands/puzzle_file.h \
	src/cli/commands/rate.c \
	src/cli/commands/reach.c \
	src/cli/commands/solve.c \
	src/cli/commands/statistics.c src/cli/commands/statistics.h \
	src/cli/commands/step_list.c src/cli/commands/step_list.h \
	src/cli/commands/step_summary.c src/cli/commands/step_summary.h \
	src/cli/commands/summary.c src/cli/commands/summary.h \
	src/cli/commands/tally.c src/cli/commands/tally.h \
	src/cli/commands/terminal.c src/cli/commands/terminal.h \
	src/cli/commands/tracing.c src/cli/commands/tracing.h \
	src/cli/input/batch.c src/cli/input/batch.h \
	src/cli/input/cells.c src/cli/input/cells.h \
	src/cli/input/chat.c src/cli/input/chat.h \
	src/cli/input/cut.h \
	src/cli/input/cut_json.c \
	src/cli/input/cut_lines.c \
	src/cli/input/cut_table.c \
	src/cli/input/doubts.c src/cli/input/doubts.h \
	src/cli/input/fault.c src/cli/input/fault.h \
	src/cli/input/fields.c src/cli/input/fields.h \
	src/cli/input/head.h \
	src/cli/input/head_format.c \
	src/cli/input/head_header.c \
	src/cli/input/head_line.c \
	src/cli/input/head_roles.c \
	src/cli/input/layout.c src/cli/input/layout.h \
	src/cli/input/lines.c src/cli/input/lines.h \
	src/cli/input/markup.c src/cli/input/markup.h \
	src/cli/input/names.c src/cli/input/names.h \
	src/cli/input/pick.h \
	src/cli/input/pick_answers.c \
	src/cli/input/pick_puzzle.c \
	src/cli/input/pick_roles.c \
	src/cli/input/reader.c src/cli/input/reader.h \
	src/cli/input/settings.h \
	src/cli/input/source.c src/cli/input/source.h \
	src/cli/input/split.h \
	src/cli/input/split_json.c \
	src/cli/input/split_row.c \
	src/cli/input/template.c src/cli/input/template.h \
	src/cli/main.c \
	src/cli/options/help.c src/cli/options/help.h \
	src/cli/options/options.c src/cli/options/options.h \
	src/cli/options/rows.h \
	src/cli/options/suggest.c src/cli/options/suggest.h \
	src/cli/options/table.c src/cli/options/table.h \
	src/cli/options/values.c src/cli/options/values.h \
	src/cli/output/console.c src/cli/output/console.h \
	src/cli/output/csv_cell.c src/cli/output/csv_cell.h \
	src/cli/output/interrupt.c src/cli/output/interrupt.h \
	src/cli/output/result.c src/cli/output/result.h \
	src/cli/output/status.h \
	src/cli/stream/hands.c src/cli/stream/hands.h \
	src/cli/stream/job.c src/cli/stream/job.h \
	src/cli/stream/line_cache.c src/cli/stream/line_cache.h \
	src/cli/stream/printout.h \
	src/cli/stream/sequencer.c src/cli/stream/sequencer.h \
	src/cli/stream/stream.c src/cli/stream/stream.h \
	src/cli/support/fingerprint.c src/cli/support/fingerprint.h \
	src/cli/support/index.c src/cli/support/index.h \
	src/cli/support/must.c src/cli/support/must.h \
	src/cli/support/text_list.h

dist_man_MANS = man/tf24.1 man/tf24-check.1 man/tf24-reach.1 man/tf24-deal.1 man/tf24-play.1 \
	man/libtf24.3 man/tf24-formats.5 man/tf24-rules.7

# These commands share a page with another.
install-data-hook:
	cd '$(DESTDIR)$(man1dir)' && ln -sf tf24-reach.1 tf24-moves.1 && \
	    ln -sf tf24-deal.1 tf24-rate.1 && ln -sf tf24-deal.1 tf24-census.1

uninstall-hook:
	for command in moves rate census; do rm -f '$(DESTDIR)$(man1dir)'/tf24-$$command.1; done
completiondir = $(datadir)/bash-completion/completions
dist_completion_DATA = src/cli/completion/tf24

# libtool hides the library's inner names in the shared library only. This does so in the static
# one, where they could clash with a caller's.
if CAN_HIDE_NAMES
install-exec-hook:
	@archive='$(DESTDIR)$(libdir)/libtf24.a'; object='$(DESTDIR)$(libdir)/libtf24.o'; \
	test ! -f "$$archive" || { \
	    $(CC) $(CFLAGS) $(LDFLAGS) $(PARTIAL_LDFLAGS) -r -nostdlib -o "$$object" \
	        -Wl,--whole-archive "$$archive" -Wl,--no-whole-archive && \
	    $(OBJCOPY) --wildcard -G 'tf24_*' -G '__x86.get_pc_thunk.*' "$$object" && \
	    rm "$$archive" && $(AR) crs "$$archive" "$$object" && rm "$$object"; }
endif

# ---- Tests ----

check_PROGRAMS = tests/fit-rating
tests_fit_rating_LDADD = libinternal.la

if HAVE_CRITERION
check_PROGRAMS += tests/suite
tests_suite_CPPFLAGS = $(AM_CPPFLAGS) $(CRITERION_CFLAGS)
tests_suite_LDADD = libinternal.la $(CRITERION_LIBS) -lm
tests_suite_SOURCES = \
	tests/library/brute_force.c \
	tests/library/check.c \
	tests/library/decks.c \
	tests/library/fast_paths.c \
	tests/library/format.c \
	tests/library/hand_text.c \
	tests/library/inner_parts.c \
	tests/library/interface.c \
	tests/library/known_results.c \
	tests/library/reading.c \
	tests/library/replies.c \
	tests/library/reply_properties.c tests/library/small_hands.c \
	tests/library/roots.c \
	tests/library/steps.c \
	tests/library/wider_paths.c \
	tests/program/check.c \
	tests/program/decks.c \
	tests/program/documents.c \
	tests/program/doubts.c \
	tests/program/files.c \
	tests/program/games.c \
	tests/program/input.c \
	tests/program/marking.c \
	tests/program/solve.c \
	tests/program/stored.c \
	tests/program/threads.c \
	tests/support/brute_force.c tests/support/brute_force.h \
	tests/support/core_text.c tests/support/core_text.h \
	tests/support/endless.h \
	tests/support/fixture.c tests/support/fixture.h \
	tests/support/shell.c tests/support/shell.h \
	tests/support/tree.c tests/support/tree.h \
	tests/support/tuning.c tests/support/tuning.h

if HAVE_WRAP
tests_suite_SOURCES += tests/library/allocation.c
tests_suite_LDFLAGS = -Wl,--wrap=malloc,--wrap=posix_memalign,--wrap=calloc,--wrap=realloc,--wrap=free
endif

# Where the tf24 under test is.
TESTED = $(abs_builddir)

# Run directly, since automake's harness would hide Criterion's report in a log.
# To choose tests: make check TESTFLAGS="--filter 'check/*'"
check-local: all tests/suite$(EXEEXT)
	rm -rf tests/stage && mkdir tests/stage
	$(MAKE) -s install DESTDIR='$(abs_builddir)/tests/stage' >tests/stage/log 2>&1 || \
	    { cat tests/stage/log; exit 1; }
	TESTED='$(TESTED)' SOURCE='$(abs_srcdir)' STAGE='$(abs_builddir)/tests/stage' \
	    BINDIR='$(bindir)' LIBDIR='$(libdir)' tests/suite --timeout 300 $(TESTFLAGS)
else
check-local:
	@echo 'The tests need Criterion (Debian: libcriterion-dev). Install it, then configure again.' >&2
	@exit 1
endif

clean-local:
	rm -rf tests/stage fuzz-work .python-build .web-build tf24.html

# ---- The Python package, which nothing above needs ----

# Debian's, since that is the one that its packages serve. Elsewhere: make check-python PYTHON=python3
PYTHON = /usr/bin/python3
PYTHON_BUILD = $(abs_builddir)/.python-build
PYTHON_ENVIRONMENT = PYTHONPATH='$(PYTHON_BUILD)/lib' PYTHONDONTWRITEBYTECODE=1

.PHONY: python check-python
python:
	@$(PYTHON) -c 'import setuptools, sysconfig; open(sysconfig.get_path("include") + "/Python.h")' 2>/dev/null || \
	    $(srcdir)/src/install-packages python3-dev python3-setuptools
	cd $(srcdir)/src/python && $(PYTHON) setup.py -q build -b '$(PYTHON_BUILD)' --build-lib '$(PYTHON_BUILD)/lib'

check-python: python tf24$(EXEEXT)
	@$(PYTHON) -c 'import distributed, numpy, pytest' 2>/dev/null || \
	    $(srcdir)/src/install-packages python3-dask python3-distributed python3-numpy python3-pytest
	$(PYTHON_ENVIRONMENT) TF24='$(abs_builddir)/tf24$(EXEEXT)' \
	    $(PYTHON) -m pytest -q -p no:cacheprovider $(srcdir)/tests/python $(TESTFLAGS)

# ---- The page, which nothing above needs ----

.PHONY: web check-web
web:
	$(srcdir)/src/web/tools/build .web-build $(VERSION) tf24.html

check-web: web tf24$(EXEEXT)
	@command -v "$${CHROMIUM:-chromium}" >/dev/null || $(srcdir)/src/install-packages chromium
	@command -v pdftotext >/dev/null || $(srcdir)/src/install-packages poppler-utils
	BUILD='$(abs_builddir)' node --test --test-concurrency=1 $(TESTFLAGS) $(srcdir)/tests/web/*.test.mjs

# ---- Benchmark ----

EXTRA_PROGRAMS = tests/bench/baseline tests/bench/measure
tests_bench_baseline_LDADD = -lm
CLEANFILES = $(EXTRA_PROGRAMS)

.PHONY: bench
bench: tf24$(EXEEXT) $(EXTRA_PROGRAMS) python
	$(PYTHON_ENVIRONMENT) $(PYTHON) $(srcdir)/tests/bench/bench.py $(ROWS)

EXTRA_DIST = bootstrap man/NEWS src/README src/install-packages \
	src/python/COPYING src/python/MANIFEST.in src/python/README src/python/pyproject.toml \
	src/python/setup.py src/python/examples src/python/library src/python/native src/python/tf24 tests/python \
	src/web/.npmrc src/web/README src/web/eslint.config.mjs src/web/package.json \
	src/web/package-lock.json src/web/tsconfig.json src/web/engine src/web/page src/web/tools \
	src/web/wasm tests/web \
	tests/chat-shapes.jsonl tests/reading-properties.py tests/compare-builds.py tests/intervals.py tests/round-trips.py \
	tests/wider-games.py \
	tests/bench/README tests/bench/bench.py tests/bench/grade.py tests/bench/in_process.py \
	tests/bench/replies.py tests/bench/costs.py \
	tests/fuzz/answers.c tests/fuzz/files.c tests/fuzz/fuzz.h tests/fuzz/hands.c \
	tests/fuzz/numbers.c tests/fuzz/run tests/fuzz/words.dict

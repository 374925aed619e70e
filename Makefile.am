ACLOCAL_AMFLAGS = -I .build-aux/m4

AM_CPPFLAGS = -D_POSIX_C_SOURCE=200809L -I$(srcdir)/src $(GMP_CFLAGS) $(YAJL_CFLAGS)
AM_CFLAGS = -std=c11 -pthread -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes \
	-Wmissing-prototypes -fno-semantic-interposition

# The program and the tests link this one, so they run in place and need nothing installed.
noinst_LTLIBRARIES = libinternal.la
libinternal_la_LIBADD = $(GMP_LIBS) -lm
libinternal_la_SOURCES = \
	src/base/basics.h \
	src/base/buffer.c src/base/buffer.h \
	src/base/crew.c src/base/crew.h \
	src/base/span.h \
	src/base/utf8.c src/base/utf8.h \
	src/lib/approaches.c src/lib/approaches.h \
	src/lib/arena.c src/lib/arena.h \
	src/lib/error.c \
	src/lib/key_set.c src/lib/key_set.h \
	src/lib/puzzle.c src/lib/puzzle.h \
	src/lib/rate.c src/lib/rate.h \
	src/lib/rational.h \
	src/lib/rules.c src/lib/rules.h \
	src/lib/settings.h \
	src/lib/solve.c \
	src/lib/solver.c src/lib/solver.h \
	src/lib/trail.c src/lib/trail.h \
	src/lib/trie.h \
	src/lib/verdict_cache.c src/lib/verdict_cache.h \
	src/lib/check/check.c \
	src/lib/check/checker.h \
	src/lib/check/evaluate.c \
	src/lib/check/layout.c src/lib/check/layout.h \
	src/lib/check/lexer.c src/lib/check/lexer.h \
	src/lib/check/parser.c src/lib/check/parser.h \
	src/lib/check/program.h \
	src/lib/check/readings.c \
	src/lib/check/reply.c src/lib/check/reply.h \
	src/lib/deck/census.c \
	src/lib/deck/deal.c \
	src/lib/deck/deck.c src/lib/deck/deck.h \
	src/lib/deck/reach.c src/lib/deck/reach.h \
	src/lib/deck/shuffle.c src/lib/deck/shuffle.h \
	src/lib/deck/supply.c src/lib/deck/supply.h \
	src/lib/deck/sweep.c src/lib/deck/sweep.h \
	src/lib/deck/team.c src/lib/deck/team.h \
	src/lib/search/anything.c src/lib/search/anything.h \
	src/lib/search/closest.c src/lib/search/closest.h \
	src/lib/search/core.c src/lib/search/core.h \
	src/lib/search/filter.c src/lib/search/filter.h \
	src/lib/search/forms.c src/lib/search/forms.h \
	src/lib/search/helpers.c src/lib/search/helpers.h \
	src/lib/search/modulus.c src/lib/search/modulus.h \
	src/lib/search/padding.c src/lib/search/padding.h \
	src/lib/search/parts.c src/lib/search/parts.h \
	src/lib/search/question.c src/lib/search/question.h \
	src/lib/search/search.c src/lib/search/search.h \
	src/lib/search/sieve.c src/lib/search/sieve.h \
	src/lib/search/state.h \
	src/lib/search/table.c src/lib/search/table.h \
	src/lib/search/values.c src/lib/search/values.h \
	src/lib/search/worker.c src/lib/search/worker.h \
	src/lib/text/fields.c src/lib/text/fields.h \
	src/lib/text/fold.c src/lib/text/fold.h \
	src/lib/text/format.c \
	src/lib/text/hand.c \
	src/lib/text/number.c src/lib/text/number.h

lib_LTLIBRARIES = libtf24.la
libtf24_la_SOURCES =
libtf24_la_LIBADD = libinternal.la
libtf24_la_LDFLAGS = -version-info 0:0:0 -export-symbols-regex '^tf24_' -no-undefined
include_HEADERS = src/tf24.h
pkgconfigdir = $(libdir)/pkgconfig
nodist_pkgconfig_DATA = src/tf24.pc

bin_PROGRAMS = tf24
tf24_LDADD = libinternal.la $(YAJL_LIBS) $(CSV_LIBS)
tf24_SOURCES = \
	src/cli/console.c src/cli/console.h \
	src/cli/hands.c src/cli/hands.h \
	src/cli/help.c src/cli/help.h \
	src/cli/interrupt.c src/cli/interrupt.h \
	src/cli/job.c src/cli/job.h \
	src/cli/json.c src/cli/json.h \
	src/cli/main.c \
	src/cli/option_table.c src/cli/option_table.h \
	src/cli/option_values.c src/cli/option_values.h \
	src/cli/options.c src/cli/options.h \
	src/cli/sequencer.c src/cli/sequencer.h \
	src/cli/status.h \
	src/cli/stream.c src/cli/stream.h \
	src/cli/commands/cards.c src/cli/commands/cards.h \
	src/cli/commands/census.c \
	src/cli/commands/check.c \
	src/cli/commands/commands.h \
	src/cli/commands/deal.c \
	src/cli/commands/deck_options.c src/cli/commands/deck_options.h \
	src/cli/commands/play.c \
	src/cli/commands/rate.c \
	src/cli/commands/solve.c \
	src/cli/commands/terminal.c src/cli/commands/terminal.h \
	src/cli/input/cells.c src/cli/input/cells.h \
	src/cli/input/groups.c src/cli/input/groups.h \
	src/cli/input/header.c src/cli/input/header.h \
	src/cli/input/json_record.c src/cli/input/json_record.h \
	src/cli/input/preamble.c src/cli/input/preamble.h \
	src/cli/input/reader.c src/cli/input/reader.h \
	src/cli/input/record.c src/cli/input/record.h \
	src/cli/input/source.c src/cli/input/source.h \
	src/cli/input/table.c src/cli/input/table.h

dist_man_MANS = man/tf24.1 man/libtf24.3
completiondir = $(datadir)/bash-completion/completions
dist_completion_DATA = src/cli/completion/tf24

# libtool hides the library's inner names in the shared library only. This does so in the static
# one, where they could clash with a caller's.
if HAVE_OBJCOPY
install-exec-hook:
	@archive='$(DESTDIR)$(libdir)/libtf24.a'; object='$(DESTDIR)$(libdir)/libtf24.o'; \
	test ! -f "$$archive" || { \
	    $(LD) -r --whole-archive "$$archive" -o "$$object" && \
	    $(OBJCOPY) --wildcard --keep-global-symbol='tf24_*' "$$object" && \
	    rm "$$archive" && $(AR) crs "$$archive" "$$object" && rm "$$object"; }
endif

# ---- Tests ----

check_PROGRAMS = tests/fit-rating
tests_fit_rating_LDADD = libinternal.la

if HAVE_CRITERION
check_PROGRAMS += tests/suite
tests_suite_CPPFLAGS = $(AM_CPPFLAGS) $(CRITERION_CFLAGS)
tests_suite_LDFLAGS = -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free
tests_suite_LDADD = libinternal.la $(CRITERION_LIBS)
tests_suite_SOURCES = \
	tests/support/brute_force.c tests/support/brute_force.h \
	tests/support/core_text.c tests/support/core_text.h \
	tests/support/endless.h \
	tests/support/fixture.c tests/support/fixture.h \
	tests/support/shell.c tests/support/shell.h \
	tests/support/tree.c tests/support/tree.h \
	tests/library/allocation.c \
	tests/library/brute_force.c \
	tests/library/check.c \
	tests/library/decks.c \
	tests/library/fast_paths.c \
	tests/library/format.c \
	tests/library/hand_text.c \
	tests/library/interface.c \
	tests/library/known_results.c \
	tests/program/check.c \
	tests/program/decks.c \
	tests/program/documents.c \
	tests/program/input.c \
	tests/program/solve.c \
	tests/program/threads.c \
	tests/released/promises.c

# Where the tf24 under test is.
TESTED = $(abs_builddir)

# Run directly, since automake's harness would hide Criterion's report in a log.
# To choose tests: make check TESTFLAGS="--filter 'check/*'"
check-local: all tests/suite$(EXEEXT)
	rm -rf tests/stage && mkdir tests/stage
	$(MAKE) -s install DESTDIR='$(abs_builddir)/tests/stage' >tests/stage/log 2>&1 || \
	    { cat tests/stage/log; exit 1; }
	TESTED='$(TESTED)' SOURCE='$(abs_srcdir)' STAGE='$(abs_builddir)/tests/stage' \
	    BINDIR='$(bindir)' LIBDIR='$(libdir)' tests/suite $(TESTFLAGS)
else
check-local:
	@echo 'The tests need Criterion (Debian: libcriterion-dev). Install it, then configure again.' >&2
	@exit 1
endif

clean-local:
	rm -rf tests/stage fuzz-work

# ---- Benchmark ----

EXTRA_PROGRAMS = tests/bench/baseline tests/bench/measure
tests_bench_baseline_LDADD = -lm
CLEANFILES = $(EXTRA_PROGRAMS)

.PHONY: bench
bench: tf24$(EXEEXT) $(EXTRA_PROGRAMS)
	python3 $(srcdir)/tests/bench/bench.py $(ROWS)

EXTRA_DIST = bootstrap src/README tests/released/caller.c tests/released/tf24.h \
	tests/bench/README tests/bench/bench.py tests/bench/grade.py \
	tests/fuzz/answers.c tests/fuzz/files.c tests/fuzz/fuzz.h tests/fuzz/hands.c \
	tests/fuzz/numbers.c tests/fuzz/run tests/fuzz/words.dict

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

check_PROGRAMS = tests/fit-rating
tests_fit_rating_LDADD = libinternal.la

EXTRA_PROGRAMS = tests/bench/baseline tests/bench/measure
tests_bench_baseline_LDADD = -lm

bench: tf24$(EXEEXT) $(EXTRA_PROGRAMS)
	python3 $(srcdir)/tests/bench/bench.py $(ROWS)

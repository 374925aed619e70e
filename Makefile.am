ACLOCAL_AMFLAGS = -I .build-aux/m4

# config.h chooses the system's extensions, so it must come before any other header.
AM_CPPFLAGS = -include config.h -I$(srcdir)/src $(GMP_CFLAGS) $(YAJL_CFLAGS)
AM_CFLAGS = -std=c11 $(THREAD_FLAGS) -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes \
	-Wmissing-prototypes $(INTERPOSITION_FLAGS)

EXTRA_DIST = bootstrap man/NEWS src/README src/install-packages

# The program and the tests link this one, so they run in place and need nothing installed.
noinst_LTLIBRARIES = libinternal.la
libinternal_la_LIBADD = $(GMP_LIBS) -lm
libinternal_la_SOURCES =
include src/base/files.am
include src/lib/files.am

lib_LTLIBRARIES = libtf24.la
libtf24_la_SOURCES =
libtf24_la_LIBADD = libinternal.la
libtf24_la_LDFLAGS = -version-info 4:0:2 -export-symbols-regex '^tf24_' -no-undefined
include_HEADERS = src/tf24.h
pkgconfigdir = $(libdir)/pkgconfig
nodist_pkgconfig_DATA = src/tf24.pc

bin_PROGRAMS = tf24
tf24_LDADD = libinternal.la $(YAJL_LIBS) $(CSV_LIBS) $(ICONV_LIBS) $(DLOPEN_LIBS)
tf24_SOURCES =
include src/cli/files.am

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

include tests/files.am

check_PROGRAMS = tests/fit-rating
tests_fit_rating_LDADD = libinternal.la

if HAVE_CRITERION
check_PROGRAMS += tests/suite
tests_suite_CPPFLAGS = $(AM_CPPFLAGS) $(CRITERION_CFLAGS)
tests_suite_LDADD = libinternal.la $(CRITERION_LIBS) -lm
tests_suite_SOURCES = $(suite_sources) src/cli/options/cores.c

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
	    BINDIR='$(bindir)' LIBDIR='$(libdir)' tests/suite $(TESTFLAGS)
else
check-local:
	@echo 'The tests need Criterion (Debian: libcriterion-dev). Install it, then configure again.' >&2
	@exit 1
endif

clean-local:
	rm -rf tests/stage fuzz-work .python-build .web-build tf24.html

# ---- The Python package, which nothing above needs ----

include src/python/files.am

PYTHON_BUILD = $(abs_builddir)/.python-build
PYTHON_ENVIRONMENT = PYTHONPATH='$(PYTHON_BUILD)/lib' PYTHONDONTWRITEBYTECODE=1

.PHONY: python check-python
python:
	@$(PYTHON) $(srcdir)/src/python/missing.py build
	cd $(srcdir)/src/python && $(PYTHON) setup.py -q build -b '$(PYTHON_BUILD)' --build-lib '$(PYTHON_BUILD)/lib'

check-python: python tf24$(EXEEXT)
	@$(PYTHON) $(srcdir)/src/python/missing.py test
	$(PYTHON_ENVIRONMENT) TF24='$(abs_builddir)/tf24$(EXEEXT)' \
	    $(PYTHON) -m pytest -q -p no:cacheprovider $(srcdir)/tests/python $(TESTFLAGS)

# ---- The page, which nothing above needs ----

include src/web/files.am

.PHONY: web check-web
web:
	$(srcdir)/src/web/tools/build .web-build $(VERSION) tf24.html

check-web: web tf24$(EXEEXT)
	@for program in "$${CHROMIUM:-chromium}" pdftotext; do command -v "$$program" >/dev/null || \
	    { echo "$$program is missing. Run ./bootstrap web." >&2; exit 1; }; done
	BUILD='$(abs_builddir)' node --test --test-concurrency=1 $(TESTFLAGS) $(srcdir)/tests/web/*.test.mjs

# ---- Benchmark ----

EXTRA_PROGRAMS = tests/bench/baseline tests/bench/measure
tests_bench_baseline_LDADD = -lm
CLEANFILES = $(EXTRA_PROGRAMS)

.PHONY: bench
bench: tf24$(EXEEXT) $(EXTRA_PROGRAMS) python
	$(PYTHON_ENVIRONMENT) $(PYTHON) $(srcdir)/tests/bench/bench.py $(ROWS)

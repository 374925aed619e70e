AC_PREREQ([2.69])
AC_INIT([tf24], [3.0.0])
AC_CONFIG_SRCDIR([src/tf24.h])
AC_CONFIG_AUX_DIR([.build-aux])
AC_CONFIG_MACRO_DIRS([.build-aux/m4])
AC_CONFIG_HEADERS([config.h])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects -Wall -Werror])
AM_SILENT_RULES([yes])

AC_USE_SYSTEM_EXTENSIONS
AC_PROG_CC
AM_PROG_AR
LT_INIT
PKG_PROG_PKG_CONFIG
AC_CHECK_TOOL([OBJCOPY], [objcopy])

# TF24_LINKS_WITH(FLAGS, IF-SO, IF-NOT): whether the compiler takes the flags without a warning.
AC_DEFUN([TF24_LINKS_WITH],
         [saved_LDFLAGS=$LDFLAGS
          LDFLAGS="$LDFLAGS $1"
          AC_LINK_IFELSE([AC_LANG_PROGRAM], [$2], [$3])
          LDFLAGS=$saved_LDFLAGS])

TF24_LINKS_WITH([-Werror -fPIC -fno-semantic-interposition],
                [AC_SUBST([INTERPOSITION_FLAGS], [-fno-semantic-interposition])])

# With link-time optimisation, gcc must be told to turn a partial link into machine code.
TF24_LINKS_WITH([-Wno-error -flinker-output=nolto-rel],
                [AC_SUBST([PARTIAL_LDFLAGS], [-flinker-output=nolto-rel])])

# Hiding the static library's inner names, and the tests of failed allocations, need these options
# of the GNU linker. Apple's has neither.
TF24_LINKS_WITH([-Wl,--whole-archive,--no-whole-archive,--wrap=tf24_unused],
                [have_gnu_linker=yes], [have_gnu_linker=no])
AM_CONDITIONAL([HAVE_WRAP], [test "$have_gnu_linker" = yes])
AM_CONDITIONAL([CAN_HIDE_NAMES], [test "$have_gnu_linker" = yes && test -n "$OBJCOPY"])

AC_ARG_ENABLE([threads], [AS_HELP_STRING([--disable-threads], [do all work on the calling thread])])
AS_IF([test "$enable_threads" != no],
      [AC_SEARCH_LIBS([pthread_create], [pthread],
                      [AC_DEFINE([HAVE_THREADS], [1], [Define to use POSIX threads.])
                       AC_SUBST([THREAD_FLAGS], [-pthread])
                       AC_CHECK_FUNCS([pthread_attr_setaffinity_np])])])

AC_CHECK_FUNCS([madvise sched_getaffinity])

# Some 32-bit processors have 64-bit atomics only in a library.
AC_LINK_IFELSE([AC_LANG_PROGRAM([_Atomic long long count;], [return (int)count++;])], [],
               [LIBS="-latomic $LIBS"])

# Where there is no shared library, `pkg-config --libs` must name all that the static one needs.
AS_IF([test "$enable_shared" = no], [AC_SUBST([LIBS_IF_ONLY_STATIC], ["$THREAD_FLAGS $LIBS -lm"])])

# The library needs only GMP. The program also reads JSON and CSV.
PKG_CHECK_MODULES([GMP], [gmp >= 6.2], [],
                  [AC_MSG_ERROR([GMP 6.2 or later is missing (Debian: libgmp-dev)])])
PKG_CHECK_MODULES([YAJL], [yajl >= 2], [],
                  [AC_MSG_ERROR([yajl 2 is missing (Debian: libyajl-dev)])])
AC_CHECK_LIB([csv], [csv_parse], [AC_SUBST([CSV_LIBS], [-lcsv])],
             [AC_MSG_ERROR([libcsv is missing (Debian: libcsv-dev)])])

# yajl's headers include one another as <yajl/...>, but its flags may name that folder itself.
YAJL_CFLAGS=$(echo "$YAJL_CFLAGS " | sed 's|\(-I[[^ ]]*\)/yajl/* |\1 |g')

# GNU libiconv's header renames its functions, so the test must include it.
AC_LINK_IFELSE([AC_LANG_PROGRAM([#include <iconv.h>], [return !iconv_open("", "");])], [],
               [AC_SUBST([ICONV_LIBS], [-liconv])])

# Linking libedit would add 0.4 ms to every run, a quarter of the time for a small hand. So `play`
# loads it when it is needed, by the name that linking would record.
AC_ARG_WITH([libedit], [AS_HELP_STRING([--without-libedit], [no line editing in tf24 play])])
saved_LIBS=$LIBS
LIBS="-ledit $LIBS"
AS_IF([test "$with_libedit" != no],
      [AC_LINK_IFELSE([AC_LANG_CALL([], [readline])],
                      [AS_CASE([$host_os], [darwin*], [libedit=libedit.dylib],
                               [libedit=$($OBJDUMP -p conftest$EXEEXT |
                                          sed -n 's/.*NEEDED *libedit/libedit/p')])])])
LIBS=$saved_LIBS
AS_IF([test -n "$libedit"],
      [AC_DEFINE([HAVE_LIBEDIT], [1], [Define to edit lines with libedit.])
       AC_DEFINE_UNQUOTED([LIBEDIT_NAME], ["$libedit"], [The name by which to load it.])
       AC_CHECK_FUNC([dlopen], [], [AC_SUBST([DLOPEN_LIBS], [-ldl])])])

PKG_CHECK_MODULES([CRITERION], [criterion >= 2.4], [have_criterion=yes],
                  [have_criterion=no
                   AC_MSG_NOTICE([Criterion is missing, so the tests cannot be built])])
AM_CONDITIONAL([HAVE_CRITERION], [test "$have_criterion" = yes])

# Only the Python package needs this. Of several, take the first that can test the package, or else
# the first that can build it.
AC_ARG_VAR([PYTHON], [the Python 3 for `make python'])
AC_CACHE_CHECK([for Python], [ac_cv_path_PYTHON],
    [AC_PATH_PROGS_FEATURE_CHECK([PYTHON], [python3],
        [AS_IF(["$ac_path_PYTHON" "$srcdir/src/python/missing.py" test >/dev/null 2>&1],
               [ac_cv_path_PYTHON=$ac_path_PYTHON ac_path_PYTHON_found=:],
               ["$ac_path_PYTHON" "$srcdir/src/python/missing.py" build >/dev/null 2>&1],
               [ac_cv_path_PYTHON=${ac_cv_path_PYTHON:-$ac_path_PYTHON}])],
        [ac_cv_path_PYTHON=python3])])
PYTHON=$ac_cv_path_PYTHON

AC_CONFIG_FILES([Makefile src/tf24.pc])
AC_OUTPUT

AC_PREREQ([2.69])
AC_INIT([tf24], [1.0.0])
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
AM_CONDITIONAL([HAVE_OBJCOPY], [test -n "$OBJCOPY"])

# With link-time optimisation, gcc must be told to turn a partial link into machine code.
saved_LDFLAGS=$LDFLAGS
LDFLAGS="$LDFLAGS -Wno-error -flinker-output=nolto-rel"
AC_LINK_IFELSE([AC_LANG_PROGRAM], [AC_SUBST([PARTIAL_LDFLAGS], [-flinker-output=nolto-rel])])
LDFLAGS="$saved_LDFLAGS -Wl,--wrap=tf24_unused"
AC_LINK_IFELSE([AC_LANG_PROGRAM], [have_wrap=yes], [have_wrap=no])
AM_CONDITIONAL([HAVE_WRAP], [test "$have_wrap" = yes])
LDFLAGS=$saved_LDFLAGS

AC_ARG_ENABLE([threads], [AS_HELP_STRING([--disable-threads], [do all work on the calling thread])])
AS_IF([test "$enable_threads" != no],
      [AC_SEARCH_LIBS([pthread_create], [pthread],
                      [AC_DEFINE([HAVE_THREADS], [1], [Define to use POSIX threads.])
                       AC_SUBST([THREAD_FLAGS], [-pthread])
                       AC_CHECK_FUNCS([pthread_attr_setaffinity_np])])])

AC_CHECK_FUNCS([madvise])

# Some 32-bit processors have 64-bit atomics only in a library.
AC_LINK_IFELSE([AC_LANG_PROGRAM([_Atomic long long count;], [return (int)count++;])], [],
               [LIBS="-latomic $LIBS"])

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

# Only `play` on a terminal needs libedit, so it is loaded then, by the name that linking records.
AC_ARG_WITH([libedit], [AS_HELP_STRING([--without-libedit], [no line editing in tf24 play])])
saved_LIBS=$LIBS
LIBS="-ledit $LIBS"
AS_IF([test "$with_libedit" != no],
      [AC_LINK_IFELSE([AC_LANG_CALL([], [readline])],
                      [libedit=$($OBJDUMP -p conftest$EXEEXT | sed -n 's/.*NEEDED *libedit/libedit/p')])])
LIBS=$saved_LIBS
AS_IF([test -n "$libedit"],
      [AC_DEFINE([HAVE_LIBEDIT], [1], [Define to edit lines with libedit.])
       AC_DEFINE_UNQUOTED([LIBEDIT_NAME], ["$libedit"], [The name by which to load it.])
       AC_CHECK_FUNC([dlopen], [], [AC_SUBST([DLOPEN_LIBS], [-ldl])])])

PKG_CHECK_MODULES([CRITERION], [criterion >= 2.4], [have_criterion=yes],
                  [have_criterion=no
                   AC_MSG_NOTICE([Criterion is missing, so the tests cannot be built])])
AM_CONDITIONAL([HAVE_CRITERION], [test "$have_criterion" = yes])

AC_CONFIG_FILES([Makefile src/tf24.pc])
AC_OUTPUT

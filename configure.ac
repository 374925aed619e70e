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

AC_CHECK_SIZEOF([long])
AC_CHECK_TYPE([unsigned __int128], [], [ac_cv_sizeof_long=0])
AS_IF([test "$ac_cv_sizeof_long" != 8],
      [AC_MSG_ERROR([tf24 needs a 64-bit platform, and gcc or clang])])

# The library needs only GMP. The program also reads JSON and CSV.
PKG_CHECK_MODULES([GMP], [gmp >= 6.2], [],
                  [AC_MSG_ERROR([GMP 6.2 or later is missing (Debian: libgmp-dev)])])
PKG_CHECK_MODULES([YAJL], [yajl >= 2], [],
                  [AC_MSG_ERROR([yajl 2 is missing (Debian: libyajl-dev)])])
AC_CHECK_LIB([csv], [csv_parse], [AC_SUBST([CSV_LIBS], [-lcsv])],
             [AC_MSG_ERROR([libcsv is missing (Debian: libcsv-dev)])])
AC_SEARCH_LIBS([iconv_open], [iconv])
AC_SEARCH_LIBS([pthread_create], [pthread])
AC_CHECK_FUNCS([pthread_attr_setaffinity_np])

PKG_CHECK_MODULES([CRITERION], [criterion >= 2.4], [have_criterion=yes],
                  [have_criterion=no
                   AC_MSG_NOTICE([Criterion is missing, so the tests cannot be built])])
AM_CONDITIONAL([HAVE_CRITERION], [test "$have_criterion" = yes])

AC_CONFIG_FILES([Makefile src/tf24.pc])
AC_OUTPUT

/* What configure would find, for the Python package's build. setup.py gives PACKAGE_VERSION. */
#define HAVE_THREADS 1

#ifdef __linux__
#define HAVE_MADVISE 1
#endif

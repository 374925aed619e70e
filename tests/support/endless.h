#ifndef SUPPORT_ENDLESS_H
#define SUPPORT_ENDLESS_H

/* A puzzle far too big to decide, for tests of stopping. */
#define ENDLESS                                                                                    \
    "100003 200003 300007 400009 500009 600011 700001 800011 900001 1000003 1100009 = "            \
    "123456789012345678901/1000000007"

#endif

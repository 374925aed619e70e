/* For code that is written once for lanes, and compiled twice: for AVX2 and for any machine. */
#pragma once

#define INLINED static inline __attribute__((always_inline))

#ifdef __x86_64__
#define WITH_AVX2 __attribute__((target("avx2")))
#define HAS_AVX2() __builtin_cpu_supports("avx2")
#else
#define WITH_AVX2
#define HAS_AVX2() false
#endif

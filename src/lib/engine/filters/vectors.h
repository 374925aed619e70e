/* For code that is written once for lanes, and compiled for wide vectors and for any machine. */
#pragma once

#include "base/basics.h"

#ifdef __x86_64__
#define WITH_AVX2 __attribute__((target("avx2")))
#define HAS_AVX2() __builtin_cpu_supports("avx2")
#define WITH_AVX512 __attribute__((target("avx512f,avx512dq")))
#define HAS_AVX512() __builtin_cpu_supports("avx512dq")
#else
#define WITH_AVX512
#define HAS_AVX512() false
#define WITH_AVX2
#define HAS_AVX2() false
#endif

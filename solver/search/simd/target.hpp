// Compiles the templates between QUARTO_TARGET("...") and QUARTO_END_TARGET for more instructions.
//
// A flag for the whole file would also compile shared inline functions that way, and the linker
// could hand those to another kernel. So every header that has any comes first, through this one.
#pragma once

#include "search/scout.hpp"
#include "search/simd/kernels.hpp"

#define QUARTO_PRAGMA(text) _Pragma(#text)
#ifdef __clang__
#define QUARTO_TARGET(names) \
    QUARTO_PRAGMA(clang attribute push(__attribute__((target(names))), apply_to = function))
#define QUARTO_END_TARGET QUARTO_PRAGMA(clang attribute pop)
#else
#define QUARTO_TARGET(names) QUARTO_PRAGMA(GCC push_options) QUARTO_PRAGMA(GCC target(names))
#define QUARTO_END_TARGET QUARTO_PRAGMA(GCC pop_options)
#endif

#pragma once

// QUARTO_SHUFFLE(vector, lanes...): those lanes of a compiler's vector, in that order. GCC has the
// common builtin only from version 12, and Ubuntu 22.04 comes with 11.
#if __has_builtin(__builtin_shufflevector)
#define QUARTO_SHUFFLE(vector, ...) __builtin_shufflevector(vector, vector, __VA_ARGS__)
#else
#define QUARTO_SHUFFLE(vector, ...) __builtin_shuffle(vector, decltype(vector){__VA_ARGS__})
#endif

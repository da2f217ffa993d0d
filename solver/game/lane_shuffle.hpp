#pragma once

// QUARTO_SHUFFLE_TWO(a, b, lanes...): those lanes of two vectors laid end to end, in that order.
// GCC has the common builtin only from version 12, and Ubuntu 22.04 comes with 11.
#if __has_builtin(__builtin_shufflevector)
#define QUARTO_SHUFFLE_TWO(a, b, ...) __builtin_shufflevector(a, b, __VA_ARGS__)
#else
#define QUARTO_SHUFFLE_TWO(a, b, ...) __builtin_shuffle(a, b, decltype(a){__VA_ARGS__})
#endif

#define QUARTO_SHUFFLE(vector, ...) QUARTO_SHUFFLE_TWO(vector, vector, __VA_ARGS__)

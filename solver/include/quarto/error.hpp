#pragma once

#include <stdexcept>

namespace quarto {

/// A position, move, record or setting that makes no sense. The message names the cause.
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A sensible request that could not be met: I/O, memory, a damaged table.
class ResourceError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace quarto

#pragma once

#include <cstddef>
#include <memory>

namespace quarto {

/// Zeroed memory, which the system hands over only as it is touched. Null if there is too little.
std::shared_ptr<void> map_pages(std::size_t bytes);

}  // namespace quarto

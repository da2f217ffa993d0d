#pragma once

#include "search/geometry.hpp"
#include "search/weights.hpp"

namespace quarto::search {

/// The positions after each turn that ends with a safe gift, in the order of their estimates.
std::vector<Position> turns_by_promise(const Geometry& geometry, const Ordering& ordering,
                                       const Position& position, Score target);

}  // namespace quarto::search

#include "search/isa_portable.hpp"
#include "search/prover.hpp"

namespace quarto::search {

bool prove_portable(const Context& context, Task& task, const Position& position, Score target) {
    return prove_with<Portable>(context, task, position, target);
}

}  // namespace quarto::search

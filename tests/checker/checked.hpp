// The checker, called within the test, since thousands of proofs go through it.
#pragma once

#include <sstream>
#include <stdexcept>
#include <string>

namespace checker {
std::string check(std::istream& file);
}

namespace quarto::test {

struct Checked {
    bool accepted;
    std::string text;  ///< the claim, or what is wrong
};

inline Checked check_proof(std::string_view proof) {
    std::istringstream file{std::string(proof)};
    try {
        return {true, checker::check(file)};
    } catch (const std::runtime_error& failure) {
        return {false, failure.what()};
    }
}

}  // namespace quarto::test

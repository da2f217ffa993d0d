// A tactic told in two to four steps, each one sentence with the board that it speaks of.
// tests/explain/listener.hpp reads the sentences back, and checks each one.
#pragma once

#include "explain/tactics.hpp"
#include "explain/threats.hpp"
#include "explain/voice.hpp"

namespace quarto {

struct Picture {
    std::string text;
    Position position;
    std::optional<Square> placed;  ///< the latest placement of the story
    std::vector<Threat> threats;   ///< those to look at
    SquareSet squares{};           ///< others to look at: where a squeeze makes its threats
};

using Story = std::vector<Picture>;

/// Whether the tactic is open to the player, was open in place of another turn, or was played.
enum class Telling : std::uint8_t { possible, instead, played };

/// The voice's actor is the player whose turn the tactic is.
Story tell(const Rules& rules, const Tactic& tactic, const Voice& voice,
           Telling telling = Telling::possible);

/// All its sentences.
std::string text_of(const Story& story);

}  // namespace quarto

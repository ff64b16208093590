#pragma once

#include <string>
#include <vector>

namespace brickloop {

/// Bytes of an expression's text.
struct Span {
    int start = 0;
    int length = 0;

    int end() const { return start + length; }
    bool operator==(const Span&) const = default;
};

/// A place in a game, precise enough for the editor to go there. Indexes count from 0; -1 is none.
struct Location {
    enum class Owner { Game, Type, Level, Drawing, Image, Sound, Replay };

    Owner owner = Owner::Game;
    int index = -1;
    std::string name;
    int behaviour = -1;
    int rule = -1;
    int action = -1;
    int placement = 0; ///< an id
    std::string part;
    std::string field;
    Span span;

    /// "Sprite type “Ball”, rule 2, action 1, value"
    std::string describe() const;
    bool operator==(const Location&) const = default;
};

struct Diagnostic {
    Location location;
    std::string message;

    std::string describe() const { return location.describe() + ": " + message; }
    bool operator==(const Diagnostic&) const = default;
};

using Diagnostics = std::vector<Diagnostic>;

/// One line each.
std::string describe(const Diagnostics& diagnostics);

} // namespace brickloop

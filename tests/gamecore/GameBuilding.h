#pragma once

#include "tests/gamecore/Generators.h"
#include "tests/support/Play.h"
#include "tests/support/Suite.h"

namespace brickloop {

/// Like gameFromJson. A game with no level gets an empty one of 640 by 480.
/// Suites quote JSON as R""(...)"", with balanced braces: moc knows no raw strings, and with R"(...)" would take a
/// "#tag" for a directive.
Game playableGame(const std::string& members);

/// From the inside of a JSON list.
std::vector<Rule> rulesFromJson(const std::string& rules);

/// A rule that adds 1 to a game variable. The trigger is the inside of a JSON object.
std::string counting(const std::string& variable, const std::string& trigger);

/// The JSON with a text in place of its "$".
std::string withText(std::string json, const std::string& text);

/// Adds to the first layer of the first level, under a new id.
void put(Game& game, Placement placement);

} // namespace brickloop

#define COMPARE_NEAR(actual, expected, tolerance)                                                                      \
    QVERIFY2(std::abs((actual) - (expected)) <= (tolerance),                                                           \
             fmt::format("{} is not {}", static_cast<double>(actual), static_cast<double>(expected)).c_str())

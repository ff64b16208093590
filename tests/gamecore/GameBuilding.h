#pragma once

#include "tests/support/Play.h"
#include "tests/support/Suite.h"

#include <rapidcheck.h>

namespace brickloop {

/// Like gameFromJson. A game with no level gets an empty one of 640 by 480.
/// Suites quote JSON as R""(...)"", with balanced braces: moc knows no raw strings, and with R"(...)" would take a
/// "#tag" for a directive.
Game playableGame(const std::string& members);

/// The JSON with a text in place of its "$".
std::string withText(std::string json, const std::string& text);

/// Adds to the first layer of the first level, under a new id.
void put(Game& game, Placement placement);

/// For a property: any number in the range, whatever the size of the case.
double anyNumber(double low, double high);

/// For a property: any whole number, with both ends included.
int anyInteger(int low, int high);

} // namespace brickloop

#define COMPARE_NEAR(actual, expected, tolerance)                                                                      \
    QVERIFY2(std::abs((actual) - (expected)) <= (tolerance),                                                           \
             fmt::format("{} is not {}", static_cast<double>(actual), static_cast<double>(expected)).c_str())

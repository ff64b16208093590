#pragma once

#include "editor/tutorial/Tutorial.h"

namespace brickloop {

class JsonNode;

/// Throws FormatError for an unknown operator, or one with the wrong kind of operand.
void checkPattern(const JsonNode& pattern);

/// How much there is of something that a pattern wants more of.
struct Shortfall {
    int found = 0;
    int wanted = 0;
};

/// Matches patterns against the JSON of a game, as docs/tutorials.md describes. A pattern must have passed
/// checkPattern. Once the limit on work is passed, every call throws FormatError.
class Matcher {
public:
    /// Null stands for a value that is absent.
    bool matches(const Json& pattern, const Json& value);
    /// The indexes of a list's items that match.
    std::vector<std::size_t> find(const Json& pattern, const Json& list);
    /// Null when it is absent, or the owner is no object.
    const Json& member(const Json& owner, const std::string& key);
    void charge(std::size_t work);

    /// The nearest miss of a count so far.
    std::optional<Shortfall> shortfall;

private:
    bool matchesOperator(const std::string& name, const Json& operand, const Json& value);
    bool matchesCount(const Json& pattern, const Json& list);
    bool matchesScalar(const Json& pattern, const Json& value);
    bool isSame(const Json& one, const Json& other);
    /// How many different values those items of the list have for the key.
    std::size_t countDistinct(const Json& list, const std::vector<std::size_t>& indexes, const std::string& key);
    /// Notes a shortfall if not.
    bool isEnough(double found, double wanted);
    std::string withoutSpaces(const Json& text);

    std::int64_t m_workLeft = tutorialLimits::work;
};

/// A number, or a text that is one, as an expression may be.
std::optional<double> numberIn(const Json& value);
/// The cells that hold a tile, in a layer's rows or in one row.
double countTiles(const Json& rows);

} // namespace brickloop

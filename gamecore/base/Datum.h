#pragma once

#include "gamecore/base/Text.h"

#include <memory>
#include <span>

namespace brickloop {

/// The types of variables and expressions. Each of the last four is a list of one of the first four.
enum class ValueType { Number, Truth, Text, Sprite, Numbers, Truths, Texts, Sprites };

/// As files write them, in the order of ValueType.
const Names& valueTypeNames();
/// "a number", "a list of texts"...
std::string_view describe(ValueType type);

constexpr bool isList(ValueType type)
{
    return type >= ValueType::Numbers;
}

/// Whether a double holds all of it.
constexpr bool isScalar(ValueType type)
{
    return type != ValueType::Text && !isList(type);
}

/// The type of a list's items; any other type stays as it is.
constexpr ValueType itemType(ValueType type)
{
    return static_cast<ValueType>(static_cast<int>(type) % static_cast<int>(ValueType::Numbers));
}

constexpr ValueType listType(ValueType item)
{
    return static_cast<ValueType>(static_cast<int>(itemType(item)) + static_cast<int>(ValueType::Numbers));
}

/// A value of play, whose type is known to whoever holds it. A truth is 0 or 1, and a sprite is its id or 0. The
/// default is 0, false, no sprite, an empty text and an empty list at once. Copies share a text or list until written.
class Datum {
public:
    Datum() = default;
    Datum(double number) : m_number(number) {}
    explicit Datum(std::string text);
    explicit Datum(std::vector<Datum> items);

    double number() const { return m_number; }
    std::string_view text() const;
    std::span<const Datum> items() const;
    /// Of its text or list. Counted alike on every platform and whether shared or not, so that limits act alike.
    std::int64_t bytes() const;

    /// Replaces `count` items from `start` on, with one or with none.
    void splice(std::size_t start, std::size_t count, const std::optional<Datum>& item = {});

    bool operator==(const Datum& other) const;

private:
    struct Content;

    double m_number = 0;
    std::shared_ptr<Content> m_content;
};

/// As a player reads it: 1.5, yes, a text without quotes, or a list's items with commas.
std::string show(const Datum& value, ValueType type);

} // namespace brickloop

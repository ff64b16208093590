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

/// Whether a value of this type fits in a double: a number, a truth or a sprite.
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

/// A run-time value. It does not store its ValueType: a truth is 0 or 1, and a sprite is its id or 0. The default
/// reads as 0, false, no sprite, an empty text or an empty list. Texts and lists are copied on write.
class Datum {
public:
    Datum() = default;
    Datum(double number) : m_number(number) {}
    explicit Datum(std::string text);
    explicit Datum(std::vector<Datum> items);

    double number() const { return m_number; }
    std::string_view text() const;
    std::span<const Datum> items() const;
    /// The size that limits charge for its text or list: the same on every platform, and whether shared or not.
    std::int64_t bytes() const;

    /// Removes `count` items from `start` on, and inserts `item` there if one is given.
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

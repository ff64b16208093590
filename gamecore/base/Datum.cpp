#include "gamecore/base/Datum.h"

#include "gamecore/base/Localized.h"

#include <algorithm>
#include <array>

namespace brickloop {
namespace {

constexpr std::int64_t bytesOfAnItem = 24;

} // namespace

const Names& valueTypeNames()
{
    static const Names names{"number", "truth", "text", "sprite", "numbers", "truths", "texts", "sprites"};
    return names;
}

std::string_view describe(ValueType type)
{
    static const std::array words{
        localized("a number"),        localized("true or false"),     localized("a text"),
        localized("a sprite"),        localized("a list of numbers"), localized("a list of truths"),
        localized("a list of texts"), localized("a list of sprites")};
    return words.at(static_cast<std::size_t>(type));
}

struct Datum::Content {
    std::string text;
    std::vector<Datum> items;
    std::int64_t bytes = 0;
};

Datum::Datum(std::string text)
{
    if (const std::int64_t size = std::ssize(text); size > 0)
        m_content = std::make_shared<Content>(Content{.text = std::move(text), .bytes = size});
}

Datum::Datum(std::vector<Datum> items) : m_content(std::make_shared<Content>(Content{.items = std::move(items)}))
{
    for (const Datum& item : m_content->items)
        m_content->bytes += bytesOfAnItem + item.bytes();
}

std::string_view Datum::text() const
{
    return m_content ? std::string_view(m_content->text) : std::string_view();
}

std::span<const Datum> Datum::items() const
{
    return m_content ? std::span<const Datum>(m_content->items) : std::span<const Datum>();
}

std::int64_t Datum::bytes() const
{
    return m_content ? m_content->bytes : 0;
}

void Datum::splice(std::size_t start, std::size_t count, const std::optional<Datum>& item)
{
    if (m_content.use_count() != 1)
        m_content = m_content ? std::make_shared<Content>(*m_content) : std::make_shared<Content>();
    std::vector<Datum>& all = m_content->items;
    for (const Datum& gone : std::span(all).subspan(start, count))
        m_content->bytes -= bytesOfAnItem + gone.bytes();
    m_content->bytes += item ? bytesOfAnItem + item->bytes() : 0;

    const auto first = all.begin() + static_cast<std::ptrdiff_t>(start);
    if (item && count == 1)
        *first = *item;
    else if (const auto place = all.erase(first, first + static_cast<std::ptrdiff_t>(count)); item)
        all.insert(place, *item);
}

bool Datum::operator==(const Datum& other) const
{
    return m_number == other.m_number &&
           (m_content == other.m_content || (text() == other.text() && std::ranges::equal(items(), other.items())));
}

// Not localized: games join and compare these texts.
std::string show(const Datum& value, ValueType type)
{
    switch (type) {
    case ValueType::Number: return formatNumber(value.number());
    case ValueType::Truth: return value.number() != 0 ? "yes" : "no";
    case ValueType::Text: return std::string(value.text());
    case ValueType::Sprite: return value.number() != 0 ? "sprite " + formatNumber(value.number()) : "nobody";
    default: break;
    }
    Names items;
    for (const Datum& item : value.items())
        items.push_back(show(item, itemType(type)));
    return join(items, ", ");
}

} // namespace brickloop

#include "gamecore/draw/LeftOut.h"

#include "gamecore/base/Localized.h"

#include <fmt/core.h>

#include <algorithm>

namespace brickloop {

void LeftOut::add(Cause cause, std::string sentence)
{
    constexpr int mostOfACause = 4;
    std::pair note(cause, std::move(sentence));
    if (std::ranges::count(m_notes, cause, &decltype(note)::first) < mostOfACause &&
        std::ranges::find(m_notes, note) == m_notes.end())
        m_notes.push_back(std::move(note));
}

void LeftOut::add(const LeftOut& other)
{
    for (const auto& [cause, sentence] : other.m_notes)
        add(cause, sentence);
}

void LeftOut::addForDrawing(const std::string& drawing, const std::string& what)
{
    // Looked up once, since a crowded frame comes here for each sprite.
    static const std::string pattern = localized("The drawing “{}”: {}");
    add(Cause::Limit, fmt::format(fmt::runtime(pattern), drawing, what));
}

LeftOut LeftOut::only(Cause cause) const
{
    LeftOut some = *this;
    std::erase_if(some.m_notes, [&](const auto& note) { return note.first != cause; });
    return some;
}

std::string LeftOut::text() const
{
    std::string lines;
    for (const auto& [cause, sentence] : m_notes)
        lines += (lines.empty() ? "" : "\n") + sentence;
    return lines;
}

} // namespace brickloop

#include "gamecore/storage/SvgLoad.h"

#include "gamecore/base/Limits.h"

#include <algorithm>

namespace brickloop {

namespace {

/// Laying out a letter, or beginning a run of them, takes as long as this many shapes.
constexpr int elementsOfALetter = 10;

bool holdsLetters(const QString& element)
{
    return element == "text" || element == "tspan" || element == "textArea" || element == "tbreak";
}

/// Weighed by how long QtSvg takes over a selector, a condition or declaration, and a long value.
std::int64_t stepsOfSheet(const QString& css)
{
    const auto count = [&](QStringView marks) {
        return std::ranges::count_if(css, [&](QChar letter) { return marks.contains(letter); });
    };
    return 8 * count(u"{,") + count(u";.[:") + css.size() / 50;
}

} // namespace

void SvgLoad::open(const QString& name, const QString& id, QStringView classes, qsizetype written)
{
    if (name == "stop" && !m_open.empty())
        m_mostStops = std::max(m_mostStops, ++m_open.back().stops);
    m_open.push_back({name, id, {written, m_size.elements}});
    m_size.elements += holdsLetters(name) ? elementsOfALetter : 1;
    m_openSheets += name == "style" ? 1 : 0;
    // A selector may look at each ancestor and each class.
    m_styledElements += stepsOfAnElement + depth() + classes.size() / 4;
}

void SvgLoad::refer(const QString& id)
{
    m_references.emplace(m_open.back().start.bytes, id);
}

void SvgLoad::addText(const QString& text)
{
    if (isInStyleSheet())
        m_sheetSteps += stepsOfSheet(text);
    if (std::ranges::any_of(m_open, holdsLetters, &OpenElement::name))
        m_size.elements += elementsOfALetter * text.simplified().size();
}

void SvgLoad::close(qsizetype written)
{
    m_size.bytes = written;
    const OpenElement& element = m_open.back();
    if (!element.id.isEmpty())
        m_named.emplace(element.id, Stretch{element.start, m_size});
    m_openSheets -= element.name == "style" ? 1 : 0;
    m_open.pop_back();
}

Result<> SvgLoad::checkLimits() const
{
    constexpr int mostElements = 100'000;
    constexpr int mostStops = 1'000;
    constexpr std::int64_t mostStyleSteps = 50'000'000;
    if (m_mostStops > mostStops)
        return failure("A gradient has more than the limit of {} stops.", mostStops);
    if (Size room{limits::svgBytes, mostElements}; !fits({{}, m_size}, room))
        return failure("With each <use> written out, the SVG is endless, or past the limit of {} MB or {} elements. "
                       "A letter counts as {}.",
                       limits::svgBytes >> 20U, mostElements, elementsOfALetter);
    if (styleSteps() > mostStyleSteps)
        return failure("Applying its style sheets takes more than the limit of {} steps. Save it with inline styles.",
                       mostStyleSteps);
    return {};
}

/// Takes a stretch from `room` with its references written out, which may double it with every line. False when the
/// room is used up, or references nest too deeply, as in a circle.
bool SvgLoad::fits(const Stretch& stretch, Size& room, int depth) const
{
    constexpr int deepest = 16;
    room.bytes -= stretch.end.bytes - stretch.start.bytes;
    room.elements -= stretch.end.elements - stretch.start.elements;
    if (room.bytes < 0 || room.elements < 0 || depth > deepest)
        return false;
    for (auto reference = m_references.lower_bound(stretch.start.bytes);
         reference != m_references.end() && reference->first < stretch.end.bytes; ++reference)
        for (auto [named, last] = m_named.equal_range(reference->second); named != last; ++named)
            if (!fits(named->second, room, depth + 1))
                return false;
    return true;
}

} // namespace brickloop

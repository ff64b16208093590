#include "editor/level/StartingTexts.h"

#include "editor/widgets/Icons.h"
#include "gamecore/expression/Token.h"

namespace brickloop {

const Game& StartingTexts::filledIn(const Game& game, int level)
{
    std::map<std::string, std::string> values{{"level", std::to_string(level + 1)},
                                              {"levelCount", std::to_string(game.levels.size())},
                                              {"levelName", game.levels.empty() ? "" : game.levels[level]->name}};
    for (const auto& [name, start] : game.variables)
        values[name] = show(start.start, start.type);
    if (values == m_values && sharesArt(game, m_source))
        return m_result;
    m_values = values;
    m_result = m_source = {.images = game.images,
                           .drawings = game.drawings,
                           .types = game.types,
                           .tilesets = game.tilesets,
                           .fonts = game.fonts};
    for (Shared<Drawing>& drawing : m_result.drawings) {
        bool hasBraces = false;
        forEachPart(drawing->parts,
                    [&](const Part& part) { hasBraces = hasBraces || !templateSpans(part.text).empty(); });
        if (!hasBraces)
            continue;
        forEachPart(drawing.edit().parts, [&](Part& part) {
            const std::vector<Span> spans = templateSpans(part.text);
            for (auto span = spans.rbegin(); span != spans.rend(); ++span) {
                const auto value = values.find(part.text.substr(span->start, span->length));
                part.text.replace(span->start - 1, span->length + 2, value == values.end() ? "0" : value->second);
            }
        });
    }
    return m_result;
}

} // namespace brickloop

#include "gamecore/format/JsonLimits.h"

#include "gamecore/base/Limits.h"

#include <algorithm>
#include <vector>

namespace brickloop {

namespace {

/// The position of the quote that ends the text which begins at `start`, or of the last byte before a line break.
std::size_t endOfQuoted(std::string_view text, std::size_t start)
{
    std::size_t place = start + 1;
    // Rows of cells are long and plain, and these searches are far quicker than the loop.
    const std::size_t quote = std::min(text.find('"', place), text.size());
    if (const std::string_view inside = text.substr(place, quote - place);
        inside.size() > 64 && inside.find('\n') == std::string_view::npos &&
        inside.find('\\') == std::string_view::npos)
        return quote;
    for (; place < text.size() && text[place] != '"'; ++place) {
        if (text[place] == '\n')
            return place - 1;
        place += text[place] == '\\' ? 1 : 0;
    }
    return place;
}

} // namespace

int lineAt(std::string_view text, std::size_t position)
{
    return static_cast<int>(std::ranges::count(text.substr(0, position), '\n')) + 1;
}

Result<> checkJsonLimits(std::string_view text)
{
    if (text.size() > limits::textBytes)
        return failure("The JSON is larger than the limit of {} MB.", limits::textBytes >> 20U);
    // The parser would take it for the end, and drop what follows.
    if (const std::size_t zero = text.find('\0'); zero != std::string_view::npos)
        return failure("line {}: This is a zero byte. Save the file as UTF-8, not UTF-16.", lineAt(text, zero));

    std::vector<int> keys{0};
    int objects = 0;
    int values = 0;
    for (std::size_t place = 0; place < text.size(); ++place) {
        switch (text[place]) {
        case '"': place = endOfQuoted(text, place); continue;
        case '<':
        case '=':
        case '>':
            if (text.substr(place, 7) != std::string(7, text[place]))
                continue;
            return failure("line {}: This is a git conflict marker. Keep one side of the conflict, and delete the "
                           "markers.",
                           lineAt(text, place));
        case '{': ++objects; [[fallthrough]];
        case '[': keys.push_back(0); [[fallthrough]];
        case ',': ++values; break;
        case ':':
            // The parser compares each key with all before it.
            values += ++keys.back() / 64;
            break;
        case '}':
        case ']':
            if (keys.size() > 1)
                keys.pop_back();
            continue;
        default: continue;
        }
        if (std::ssize(keys) - 1 > limits::jsonDepth)
            return failure("line {}: The JSON is nested more than {} deep.", lineAt(text, place), limits::jsonDepth);
        if (keys.back() > limits::jsonKeys)
            return failure("line {}: An object has more than the limit of {} keys.", lineAt(text, place),
                           limits::jsonKeys);
        if (objects > limits::jsonObjects)
            return failure("The JSON holds more than the limit of {} objects, such as placements and keyframes.",
                           limits::jsonObjects);
        if (values > limits::jsonValues)
            return failure("The JSON holds more than the limit of {} values.", limits::jsonValues);
    }
    return {};
}

} // namespace brickloop

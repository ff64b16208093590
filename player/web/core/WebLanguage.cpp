#include "player/web/core/WebLanguage.h"

#include "gamecore/base/Localized.h"

#include <algorithm>

namespace brickloop {

namespace {

struct Translation {
    std::string_view language;
    std::string_view context;
    std::string_view english;
    std::string_view text;
};

const std::initializer_list<Translation> translations{
    {"en"},
#include "words.inc"
};

} // namespace

std::string installWebLanguage(const Names& wanted)
{
    for (const std::string& tag : wanted) {
        std::string code = tag.substr(0, tag.find('-'));
        if (std::ranges::find(translations, code, &Translation::language) == translations.end())
            continue;
        setTranslator([code](const std::string& context, const std::string& english) {
            const auto* found = std::ranges::find_if(translations, [&](const Translation& each) {
                return each.language == code && each.context == context && each.english == english;
            });
            return std::string(found == translations.end() ? "" : found->text);
        });
        return code;
    }
    return "en";
}

} // namespace brickloop

#include "gamecore/base/Localized.h"

namespace brickloop {

namespace {

Translator& installedTranslator()
{
    static Translator translator;
    return translator;
}

} // namespace

void setTranslator(Translator translator)
{
    installedTranslator() = std::move(translator);
}

std::string localized(std::string_view english)
{
    return localizedIn({}, english);
}

std::string localizedIn(std::string_view context, std::string_view english)
{
    std::string original(english);
    if (const Translator& translator = installedTranslator(); translator && !english.empty())
        if (std::string translation = translator(std::string(context), original); !translation.empty())
            return translation;
    return original;
}

} // namespace brickloop

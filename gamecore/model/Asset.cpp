#include "gamecore/model/Asset.h"

#include "gamecore/base/Hash.h"

namespace brickloop {

namespace {

/// Only what every file system and zip tool keeps as it is.
std::string portableName(std::string_view text)
{
    constexpr std::size_t longest = 40;
    std::string name;
    for (const char letter : text.substr(0, longest)) {
        if (letter >= 'A' && letter <= 'Z')
            name += static_cast<char>(letter - 'A' + 'a');
        else if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9'))
            name += letter;
        else if (!name.empty() && name.back() != '-')
            name += '-';
    }
    return name;
}

} // namespace

AssetFile AssetFile::fromContent(std::string_view stem, std::string_view extension, std::string content)
{
    Hash hash;
    hash.add(content);
    std::string prefix = portableName(stem);
    if (!prefix.empty() && prefix.back() != '-')
        prefix += '-';
    return {fmt::format("assets/{}{}.{}", prefix, hash.hex(), portableName(extension)),
            std::make_shared<const std::string>(std::move(content))};
}

bool AssetFile::operator==(const AssetFile& other) const
{
    return path == other.path && (bytes == other.bytes || (bytes && other.bytes && *bytes == *other.bytes));
}

} // namespace brickloop

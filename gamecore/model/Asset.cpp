#include "gamecore/model/Asset.h"

#include "gamecore/base/Hash.h"

namespace brickloop {

namespace {

/// Reduces a name to lower-case letters, digits and hyphens, which every file system and zip tool preserves.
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

constexpr std::size_t hashDigits = 16;

/// The name without its folder and extension.
std::string_view stemOf(std::string_view path)
{
    path.remove_prefix(path.find('/') + 1);
    return path.substr(0, path.rfind('.'));
}

std::string pathAfterContent(std::string_view stem, std::string_view extension, std::string_view content, int attempt)
{
    Hash hash;
    hash.add(content);
    std::string prefix = portableName(stem);
    if (!prefix.empty() && prefix.back() != '-')
        prefix += '-';
    if (attempt > 1)
        prefix += fmt::format("{}-", attempt);
    return fmt::format("assets/{}{}.{}", prefix, hash.hex(), portableName(extension));
}

} // namespace

AssetFile AssetFile::fromContent(std::string_view stem, std::string_view extension, std::string content)
{
    std::string path = pathAfterContent(stem, extension, content, 1);
    return {std::move(path), std::make_shared<const std::string>(std::move(content))};
}

AssetFile AssetFile::namedAfterContent(int attempt) const
{
    std::string_view stem = stemOf(path);
    stem.remove_suffix(hasContentHash(path) ? hashDigits : 0);
    const std::size_t dot = path.rfind('.');
    return {pathAfterContent(stem, dot == std::string::npos ? "" : path.substr(dot + 1), *bytes, attempt), bytes};
}

bool AssetFile::hasContentHash(std::string_view path)
{
    const std::string_view stem = stemOf(path);
    return stem.size() - (stem.find_last_not_of("0123456789abcdef") + 1) == hashDigits;
}

bool AssetFile::operator==(const AssetFile& other) const
{
    return bytes && other.bytes ? bytes == other.bytes || *bytes == *other.bytes
                                : !bytes && !other.bytes && path == other.path;
}

const Schema<Image>& Image::schema()
{
    static const Schema<Image> fields{
        field("name", &Image::name, "What parts and tilesets call it."),
        field("scaling", &Image::scaling, "Whether its pixels stay square when it is enlarged. Pixel art is detected.",
              {.choices = {"automatic", "crisp", "smooth"}}),
    };
    return fields;
}

} // namespace brickloop

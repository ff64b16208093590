#pragma once

#include "gamecore/sound/Recipe.h"

#include <memory>

namespace brickloop {

/// The content of a file. It never changes, so its address can key a cache.
using Bytes = std::shared_ptr<const std::string>;

struct AssetFile {
    /// Within the game's folder, beginning "assets/".
    std::string path;
    /// Null when the file is missing.
    Bytes bytes;

    /// Names the file after its content, so that a new version never overwrites an old one.
    static AssetFile fromContent(std::string_view stem, std::string_view extension, std::string content);
    bool operator==(const AssetFile& other) const;
};

struct Image {
    std::string name;
    AssetFile file;

    bool operator==(const Image&) const = default;
};

/// Either a recipe or a file.
struct Sound {
    std::string name;
    AssetFile file;
    std::optional<Recipe> recipe;

    bool operator==(const Sound&) const = default;
};

} // namespace brickloop

#pragma once

#include "gamecore/base/Field.h"
#include "gamecore/sound/Recipe.h"

#include <memory>

namespace brickloop {

/// The content of a file. It never changes, so its address can key a cache.
using Bytes = std::shared_ptr<const std::string>;

/// A file of a game, identified by its content. Different files may share a path until saving renames one.
struct AssetFile {
    /// Where it was found, or its preferred place: relative to the game's folder, and beginning "assets/".
    std::string path;
    /// Null when the file is missing.
    Bytes bytes;

    static AssetFile fromContent(std::string_view stem, std::string_view extension, std::string content);
    /// The same file under a name that ends in a hash of its content. Each `attempt` from 1 gives another name.
    AssetFile namedAfterContent(int attempt = 1) const;
    /// Whether the name ends in something like a hash. The hash need not match the content.
    static bool hasContentHash(std::string_view path);

    /// Paths count only for missing files.
    bool operator==(const AssetFile& other) const;
};

struct Image {
    /// Automatic takes pixel art to be crisp, and anything else to be smooth.
    enum class Scaling { Automatic, Crisp, Smooth };

    std::string name;
    AssetFile file;
    Scaling scaling = Scaling::Automatic;

    static const Schema<Image>& schema();
    bool operator==(const Image&) const = default;
};

/// A TrueType or OpenType file.
struct Font {
    std::string name;
    AssetFile file;

    bool operator==(const Font&) const = default;
};

/// Either a recipe or a file.
struct Sound {
    std::string name;
    AssetFile file;
    std::optional<Recipe> recipe;

    bool operator==(const Sound&) const = default;
};

} // namespace brickloop

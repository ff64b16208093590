#pragma once

#include "editor/import/common/Sources.h"

namespace brickloop {

/// A map, tileset, template or project in JSON, as the elements that it would have in XML, so that one reader serves
/// both.
Element tiledElements(const ImportJob& job, const Json& json, const QString& path, const QString& rootName);

/// A tileset or template in either form.
Element readTiledFile(const ImportJob& job, const QString& path, const QString& rootName);

/// An element's class. For objects and tiles, Tiled has called that attribute both "class" and "type".
QString tiledClass(const Element& element);

/// Reads "#aarrggbb" or "#rrggbb", with or without the #.
std::optional<Color> tiledColor(const Element& element, const QString& attribute);

} // namespace brickloop

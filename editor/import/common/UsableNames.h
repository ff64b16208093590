#pragma once

#include <QString>

namespace brickloop {

/// The text as a name that a game accepts, or `fallback` if nothing of it is left.
std::string usableName(const QString& text, const std::string& fallback);
/// The file's stem, as a usable name.
std::string nameAfterFile(const QString& path);

} // namespace brickloop

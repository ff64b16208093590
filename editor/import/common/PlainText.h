#pragma once

#include <QString>

namespace brickloop {

/// For formats that state no encoding: as a byte order mark says, or else UTF-8, or else Latin-1. Lines end in \n.
QString decodePlainText(std::string_view content);

} // namespace brickloop

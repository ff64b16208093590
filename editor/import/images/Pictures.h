#pragma once

#include "editor/import/common/Job.h"

namespace brickloop {

/// The suffixes of images that are made of pixels, the likeliest for a sprite sheet first.
inline QStringList rasterSuffixes()
{
    return {"png", "webp", "jpg", "jpeg", "gif", "bmp"};
}

struct ImageFile {
    std::string content;
    std::string suffix;
};

/// The file as a game should keep it, so that it shows there as it does in a browser. Most come back as they are.
Result<ImageFile> imageFileForGame(ImageFile file);

/// Adds an image file as a sprite type. An animated one becomes a flipbook.
void importPicture(ImportJob& job);

/// Adds an image file, and notes what of it will not show. Returns the image's name and size.
std::pair<std::string, QSizeF> addLinkedImage(ImportJob& job, const QString& path);

} // namespace brickloop

#pragma once

#include "editor/document/PngEncoder.h"
#include "gamecore/base/Result.h"
#include "gamecore/model/Game.h"

#include <QImage>

namespace brickloop {

// Pixels here are ARGB32. Premultiplying, as QPainter does, would change translucent pixels that nobody touched.

/// Exactly as the file has them. Refuses an SVG, and an image that is too large to edit.
Result<QImage> editablePixels(const Image& image);
Result<> checkEditableSize(QSize size);
QImage blankPixels(QSize size);
/// Replaces the pixels there, as far as they lie within `into`.
void putPixels(QImage& into, const QImage& from, QPoint corner);
bool hasOnlyClearPixels(const QImage& pixels);

/// Makes the image a PNG of these pixels.
void storePixels(Image& image, const QImage& pixels, PngEncoder& encoder);
void storePixels(Image& image, const QImage& pixels);
/// Adds a crisp image, and returns its name.
std::string addPixelImage(Game& game, const std::string& wanted, const QImage& pixels);
/// Replaces an SVG by its pixels, at its own size.
Result<> rasterizeImage(Image& image);

} // namespace brickloop

#pragma once

#include "gamecore/base/Result.h"

#include <QImage>

#include <atomic>

namespace brickloop {

/// An SVG or SVGZ picture. librsvg draws it in the program brickloop-svg, which reads no other file and is stopped at
/// the limits of time and memory. Calls wait for that, and are safe from any thread.
class VectorImage {
public:
    /// Does not yet look at the markup.
    static Result<VectorImage> open(std::string_view content);

    /// In pixels, at 96 to the inch.
    Result<QSizeF> size();
    /// An area of the picture, which is stretched over `whole` pixels.
    Result<QImage> draw(QSizeF whole, const QRect& area);
    /// All of it, enlarged by `scale`, but to no more than half the largest image.
    Result<QImage> toImage(double scale = 1);

    /// The processor time that brickloop-svg has used for it.
    double seconds() const { return m_seconds; }
    /// Once this is true, a call that is waiting fails.
    const std::atomic<bool>* isCancelled = nullptr;

private:
    Result<> replaceEmbeddedImages(int depth);

    std::string m_xml;
    QSizeF m_size;
    double m_seconds = 0;
    bool m_hasPlainImages = false;
};

} // namespace brickloop

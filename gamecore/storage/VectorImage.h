#pragma once

#include "gamecore/base/Result.h"

#include <QImage>

#include <memory>
#include <vector>
class QSvgRenderer;

namespace brickloop {

/// An SVG or SVGZ picture. Whatever in it names another file is taken out before QtSvg sees it.
class VectorImage {
public:
    /// Something in the file that does not show.
    struct Omission {
        int line = 0;
        std::string what;
    };

    /// Whether the content is gzip or XML, which no format of pixels is.
    static bool recognizes(std::string_view content);
    static Result<VectorImage> parse(std::string_view content);

    /// In pixels, at 96 to the inch.
    QSizeF size() const { return m_size; }
    /// What it costs to load and keep, as a number of pixels.
    std::int64_t weight() const { return m_weight; }
    const std::vector<Omission>& omissions() const { return m_omissions; }
    /// Stretches it over the box. It is not cut off at the edges.
    void paint(QPainter& painter, const QRectF& box) const;
    /// Enlarged by `scale`, but to no more than half the largest image. Refuses what would take too long to paint.
    Result<QImage> toImage(double scale = 1) const;

private:
    std::shared_ptr<QSvgRenderer> m_renderer;
    QSizeF m_size;
    std::int64_t m_weight = 0;
    std::vector<Omission> m_omissions;
};

} // namespace brickloop

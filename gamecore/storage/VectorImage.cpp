#include "gamecore/storage/VectorImage.h"

#include "gamecore/base/Limits.h"
#include "gamecore/storage/Effort.h"
#include "gamecore/storage/Inflate.h"
#include "gamecore/storage/SvgCleaner.h"

#include <QPainter>
#include <QStringDecoder>
#include <QSvgRenderer>

namespace brickloop {

namespace {

bool isGzip(std::string_view content)
{
    return content.starts_with("\x1f\x8b");
}

} // namespace

bool VectorImage::recognizes(std::string_view content)
{
    const QByteArrayView start(content.substr(0, 256));
    QStringDecoder decode(QStringConverter::encodingForData(start, u'<').value_or(QStringConverter::Utf8));
    return isGzip(content) || QString(decode(start)).trimmed().startsWith('<');
}

Result<VectorImage> VectorImage::parse(std::string_view content)
{
    if (content.size() > limits::svgBytes)
        return failure("The SVG is larger than the limit of {} MB.", limits::svgBytes >> 20U);
    const Result<std::string> xml = isGzip(content) ? inflated(content, limits::svgBytes) : std::string(content);
    return xml.and_then(cleanSvg).and_then([](CleanSvg svg) -> Result<VectorImage> {
        VectorImage image;
        image.m_renderer = std::make_shared<QSvgRenderer>(svg.xml);
        if (!image.m_renderer->isValid())
            return failure("The SVG is damaged.");
        // With neither a size nor a view box, QtSvg measures what is drawn.
        image.m_size = svg.size.isEmpty() ? image.m_renderer->viewBoxF().size() : svg.size;
        if (image.m_size.isEmpty())
            return failure("The SVG has no size and draws nothing.");
        if (!(image.m_size.width() + image.m_size.height() <= limits::magnitude))
            return failure("The SVG is larger than the limit of {:.0f} pixels, across and down together.",
                           limits::magnitude);
        image.m_omissions = std::move(svg.omissions);
        image.m_weight = svg.weight;
        return image;
    });
}

void VectorImage::paint(QPainter& painter, const QRectF& box) const
{
    m_renderer->render(&painter, box);
}

Result<QImage> VectorImage::toImage(double scale) const
{
    const QSizeF largest(limits::imageSide / 2.0, limits::imageSide / 2.0);
    const QSize size =
        m_size.scaled((m_size * scale).boundedTo(largest), Qt::KeepAspectRatio).toSize().expandedTo({1, 1});
    const auto paintWhole = [&](QPainter& painter) {
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        paint(painter, QRectF({}, size));
    };
    if (!isQuickToPaint(size, paintWhole))
        return failure("At {} × {} pixels, the SVG is past the limit on how much it may paint. "
                       "Simplify it, or save it as a PNG.",
                       size.width(), size.height());
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    paintWhole(painter);
    painter.end();
    return image;
}

} // namespace brickloop

#include "gamecore/storage/VectorImage.h"

#include "gamecore/base/Limits.h"
#include "gamecore/storage/ImageFormat.h"
#include "gamecore/storage/Media.h"
#include "gamecore/storage/SvgText.h"
#include "gamecore/svg/Protocol.h"

#include <QCoreApplication>
#include <QFile>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <cmath>

namespace brickloop {

namespace {

/// Beside the running program. Test programs lie in a folder beside that one.
QString svgProgram()
{
    const QString folder = QCoreApplication::applicationDirPath();
    return QStandardPaths::findExecutable("brickloop-svg", {folder, folder + "/../bin"});
}

/// The bundled font as files, which last as long as this program.
const QStringList& fontFiles()
{
    static const QTemporaryDir folder;
    static const QStringList files = [] {
        QStringList copied;
        for (const QString name : {"Inter-Regular.otf", "Inter-Bold.otf"})
            if (folder.isValid() && QFile::copy(":/fonts/" + name, folder.filePath(name)))
                copied.append(folder.filePath(name));
        return copied;
    }();
    return files;
}

tl::unexpected<std::string> tooHeavy(const std::string& limit)
{
    return failure("The SVG needs more than the limit of {}. Simplify it, or save it as a PNG.", limit);
}

} // namespace

Result<VectorImage> VectorImage::open(std::string_view content)
{
    return unpackSvg(content).map([](std::string xml) {
        VectorImage image;
        image.m_xml = std::move(xml);
        return image;
    });
}

/// librsvg reads only PNG and JPEG without plug-ins, and believes the type that an address gives.
Result<> VectorImage::replaceEmbeddedImages(int depth)
{
    if (std::exchange(m_hasPlainImages, true))
        return {};
    constexpr std::int64_t mostPixels = std::int64_t{limits::imageSide} * limits::imageSide;
    constexpr int deepest = 2;
    std::int64_t pixels = 0;
    Result<> result;
    const auto drawInner = [&](VectorImage inner) {
        inner.isCancelled = isCancelled;
        inner.m_seconds = m_seconds;
        Result<QImage> image = inner.replaceEmbeddedImages(depth + 1).and_then([&] { return inner.toImage(); });
        m_seconds = inner.m_seconds;
        pixels += image ? pixelCount(image->size()) : 0;
        return image;
    };
    std::string xml = editEmbeddedImages(m_xml, [&](const std::string& content) -> std::optional<std::string> {
        const ImageFormat format = formatOf(content);
        if (!result || format == ImageFormat::Unknown)
            return {};
        pixels += pixelCount(content);
        if (pixels > mostPixels)
            result = failure("The images in the SVG have more than the limit of {} pixels.", mostPixels);
        else if (format == ImageFormat::Svg && depth >= deepest)
            result = failure("SVGs lie inside SVGs more than the limit of {} deep.", deepest);
        else if (m_seconds > limits::svgSeconds)
            result = tooHeavy(localized("{} s of processor time", limits::svgSeconds));
        if (!result)
            return {};
        if (format == ImageFormat::Png || format == ImageFormat::Jpeg)
            return content;
        const Result<QImage> image =
            format == ImageFormat::Svg ? open(content).and_then(drawInner) : decodeImage(content);
        if (image)
            return encodePng(*image);
        result = failure("An image in the SVG: {}", image.error());
        return {};
    });
    m_hasPlainImages = result.has_value();
    if (result)
        m_xml = std::move(xml);
    return result;
}

Result<QImage> VectorImage::draw(QSizeF whole, const QRect& area)
{
    if (const Result<> replaced = replaceEmbeddedImages(0); !replaced)
        return failure(replaced.error());
    const std::int64_t pixels = pixelCount(area.size());
    const std::int64_t mostSeconds = limits::svgSeconds + pixels / limits::pixelsPerSecond;
    // Each group with an opacity, a mask or a filter takes surfaces as large as the picture.
    constexpr int bytesPerPixel = 32;
    const svg::Request request{whole.width(),
                               whole.height(),
                               area.left(),
                               area.top(),
                               area.width(),
                               area.height(),
                               static_cast<double>(mostSeconds),
                               limits::svgMemory + bytesPerPixel * pixels};

    QProcess process;
    process.setStandardErrorFile(QProcess::nullDevice());
    const bool hasText = m_xml.find("<text") != std::string::npos || m_xml.find(":text") != std::string::npos;
    process.start(svgProgram(), hasText ? fontFiles() : QStringList());
    if (!process.waitForStarted(-1))
        return failure("The program brickloop-svg, which draws SVG, is missing or does not start.");
    process.write(reinterpret_cast<const char*>(&request), sizeof request);
    process.write(m_xml.data(), std::ssize(m_xml));
    process.closeWriteChannel();
    while (process.state() != QProcess::NotRunning && !process.waitForFinished(50))
        if (isCancelled && *isCancelled)
            process.kill();

    if (process.exitStatus() != QProcess::NormalExit)
        return failure("The SVG crashed its renderer. It needs more than the limit of {} MB of memory, is nested too "
                       "deeply, or is faulty.",
                       request.mostBytes >> 20U);
    const int status = process.exitCode();
    if (status == svg::Refused)
        return failure("The SVG cannot be drawn: {}.", process.readAll().simplified().left(300).toStdString());
    if (status == svg::OutOfTime) {
        m_seconds += request.mostSeconds;
        return tooHeavy(localized("{} s of processor time", mostSeconds));
    }
    if (status == svg::OutOfMemory)
        return tooHeavy(localized("{} MB of memory", request.mostBytes >> 20U));
    svg::Reply reply;
    QImage image(area.size(), QImage::Format_ARGB32_Premultiplied);
    if (status != svg::Drawn || process.bytesAvailable() != static_cast<qint64>(sizeof reply) + image.sizeInBytes())
        return failure("The program brickloop-svg, which draws SVG, failed with status {}.", status);
    process.read(reinterpret_cast<char*>(&reply), sizeof reply);
    process.read(reinterpret_cast<char*>(image.bits()), image.sizeInBytes());
    m_seconds += reply.seconds;
    if (!(reply.width + reply.height <= limits::magnitude))
        return failure("The SVG is larger than the limit of {:.0f} pixels, across and down together.",
                       limits::magnitude);
    m_size = {reply.width, reply.height};
    return image;
}

Result<QSizeF> VectorImage::size()
{
    return m_size.isValid() ? m_size : draw({0, 0}, {}).map([&](const QImage&) { return m_size; });
}

Result<QImage> VectorImage::toImage(double scale)
{
    return size().and_then([&](QSizeF own) {
        const QSizeF largest(limits::imageSide / 2.0, limits::imageSide / 2.0);
        QSizeF wanted = QSizeF(std::ceil(own.width()), std::ceil(own.height())) * scale;
        wanted.scale(wanted.boundedTo(largest), Qt::KeepAspectRatio);
        const QSize whole = wanted.toSize().expandedTo({1, 1});
        return draw(whole, {{}, whole});
    });
}

} // namespace brickloop

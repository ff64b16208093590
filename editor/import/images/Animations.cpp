#include "editor/import/images/Animations.h"

#include "editor/import/common/Flipbook.h"
#include "gamecore/storage/ImageFormat.h"
#include "gamecore/storage/Media.h"

#include <gif_lib.h>
#include <webp/demux.h>

#include <memory>

namespace brickloop {

namespace {

/// Even a tiny frame has a cost.
qint64 costOfFrame(QSize size)
{
    return std::max<qint64>(4096, pixelsIn(size));
}

Result<> checkCanvasSize(QSize size)
{
    if (std::max(size.width(), size.height()) > limits::imageSide)
        return failure("The image is {} × {} pixels; the limit is {} a side.", size.width(), size.height(),
                       limits::imageSide);
    return {};
}

class GifReader {
public:
    explicit GifReader(std::string_view content) : m_length(content.size()), m_rest(content) {}

    Result<Animation> run(const Progress& progress)
    {
        int error = 0;
        m_gif.reset(DGifOpen(&m_rest, takeBytes, &error));
        GifRecordType record = UNDEFINED_RECORD_TYPE;
        // Browsers also stop quietly at rubbish between frames, or at a missing end mark.
        while (m_gif && DGifGetRecordType(m_gif.get(), &record) == GIF_OK && record != TERMINATE_RECORD_TYPE) {
            const Result<bool> isRead = record == IMAGE_DESC_RECORD_TYPE ? readFrame() : readExtension();
            if (!isRead)
                return failure(isRead.error());
            m_animation.isCutShort = !*isRead;
            if (!*isRead || (record == IMAGE_DESC_RECORD_TYPE &&
                             !progress(static_cast<int>(m_length - m_rest.size()), static_cast<int>(m_length))))
                break;
        }
        return m_animation;
    }

private:
    struct Closer {
        void operator()(GifFileType* gif) const { DGifCloseFile(gif, nullptr); }
    };
    static constexpr GraphicsControlBlock noControl{DISPOSAL_UNSPECIFIED, false, 0, NO_TRANSPARENT_COLOR};

    static int takeBytes(GifFileType* gif, GifByteType* bytes, int wanted)
    {
        auto& rest = *static_cast<std::string_view*>(gif->UserData);
        const std::size_t count = rest.copy(reinterpret_cast<char*>(bytes), wanted);
        rest.remove_prefix(count);
        return static_cast<int>(count);
    }

    bool readExtension()
    {
        int code = 0;
        // The first byte of a block is its length.
        GifByteType* block = nullptr;
        if (DGifGetExtension(m_gif.get(), &code, &block) != GIF_OK)
            return false;
        if (block && code == GRAPHICS_EXT_FUNC_CODE)
            DGifExtensionToGCB(block[0], block + 1, &m_control);
        const std::string_view name = block ? std::string_view(reinterpret_cast<char*>(block + 1), block[0]) : "";
        const bool isLoop = code == APPLICATION_EXT_FUNC_CODE && (name == "NETSCAPE2.0" || name == "ANIMEXTS1.0");
        while (block) {
            if (DGifGetExtensionNext(m_gif.get(), &block) != GIF_OK)
                return false;
            if (isLoop && block && block[0] >= 3 && block[1] == 1) {
                const int repeats = block[2] + 256 * block[3];
                m_animation.plays = repeats == 0 ? 0 : repeats + 1;
            }
        }
        return true;
    }

    /// False for a damaged frame.
    Result<bool> readFrame()
    {
        if (DGifGetImageHeader(m_gif.get()) != GIF_OK)
            return false;
        const GifImageDesc& frame = m_gif->Image;
        const QRect box(frame.Left, frame.Top, frame.Width, frame.Height);
        if (m_canvas.isNull()) {
            const QSize size = QSize(m_gif->SWidth, m_gif->SHeight).expandedTo({box.right() + 1, box.bottom() + 1});
            if (const Result<> fits = checkCanvasSize(size); !fits)
                return failure(fits.error());
            m_canvas = QImage(size, QImage::Format_ARGB32_Premultiplied);
            m_canvas.fill(Qt::transparent);
        }
        m_cost += std::max(costOfFrame(m_canvas.size()), costOfFrame(box.size()));
        if (const Result<> fits = checkFramePixels(m_cost); !fits)
            return failure(fits.error());

        const GraphicsControlBlock control = std::exchange(m_control, noControl);
        QImage shown = m_canvas;
        if (box.isEmpty() || !readPixels(shown, box, control.TransparentColor))
            return false;
        m_animation.frames.push_back({shown, 10 * control.DelayTime});
        // Some old programs write 4 for "previous".
        if (control.DisposalMode != DISPOSE_PREVIOUS && control.DisposalMode != 4)
            m_canvas = shown;
        if (const QRect cleared = box & m_canvas.rect(); control.DisposalMode == DISPOSE_BACKGROUND)
            for (int y = cleared.top(); y <= cleared.bottom(); ++y)
                std::fill_n(reinterpret_cast<QRgb*>(m_canvas.scanLine(y)) + cleared.left(), cleared.width(), 0);
        return true;
    }

    bool readPixels(QImage& canvas, const QRect& box, int transparent)
    {
        const ColorMapObject* palette = m_gif->Image.ColorMap ? m_gif->Image.ColorMap : m_gif->SColorMap;
        // The first row, and the step to the next.
        using Passes = std::vector<std::pair<int, int>>;
        const Passes passes = m_gif->Image.Interlace ? Passes{{0, 8}, {4, 8}, {2, 4}, {1, 2}} : Passes{{0, 1}};
        std::vector<GifPixelType> indexes(box.width());
        for (const auto& [first, step] : passes) {
            for (int y = box.top() + first; y <= box.bottom(); y += step) {
                if (!palette || DGifGetLine(m_gif.get(), indexes.data(), box.width()) != GIF_OK)
                    return false;
                auto* row = y < canvas.height() ? reinterpret_cast<QRgb*>(canvas.scanLine(y)) : nullptr;
                for (int x = box.left(); row && x <= box.right() && x < canvas.width(); ++x) {
                    if (const int index = indexes[x - box.left()];
                        index != transparent && index < palette->ColorCount) {
                        const GifColorType& color = palette->Colors[index];
                        row[x] = qRgb(color.Red, color.Green, color.Blue);
                    }
                }
            }
        }
        return true;
    }

    std::size_t m_length;
    std::string_view m_rest;
    std::unique_ptr<GifFileType, Closer> m_gif;
    GraphicsControlBlock m_control = noControl;
    /// What the next frame is drawn over.
    QImage m_canvas;
    qint64 m_cost = 0;
    Animation m_animation;
};

Result<Animation> readWebP(std::string_view content, const Progress& progress)
{
    const WebPData data{reinterpret_cast<const std::uint8_t*>(content.data()), content.size()};
    WebPBitstreamFeatures features;
    if (WebPGetFeatures(data.bytes, data.size, &features) != VP8_STATUS_OK || !features.has_animation)
        return {};
    const QSize size(features.width, features.height);
    if (const Result<> fits = checkCanvasSize(size); !fits)
        return failure(fits.error());
    // With no options it gives RGBA that is not premultiplied.
    const std::unique_ptr<WebPAnimDecoder, decltype(&WebPAnimDecoderDelete)> decoder(WebPAnimDecoderNew(&data, nullptr),
                                                                                     WebPAnimDecoderDelete);
    WebPAnimInfo info;
    if (!decoder || !WebPAnimDecoderGetInfo(decoder.get(), &info))
        return {};
    Animation animation{.plays = static_cast<int>(info.loop_count)};
    const auto count = static_cast<int>(info.frame_count);
    for (int index = 0, start = 0; index < count && (index == 0 || progress(index, count)); ++index) {
        if (const Result<> fits = checkFramePixels(costOfFrame(size) * count); index == 1 && !fits)
            return failure(fits.error());
        std::uint8_t* pixels = nullptr;
        int end = 0;
        animation.isCutShort = !WebPAnimDecoderGetNext(decoder.get(), &pixels, &end);
        if (animation.isCutShort)
            break;
        const QImage frame(pixels, size.width(), size.height(), QImage::Format_RGBA8888);
        animation.frames.push_back(
            {frame.convertToFormat(QImage::Format_ARGB32_Premultiplied), end - std::exchange(start, end)});
    }
    return animation;
}

} // namespace

Result<Animation> readAnimation(std::string_view content, const Progress& progress)
{
    const ImageFormat format = formatOf(content);
    return format == ImageFormat::Gif    ? GifReader(content).run(progress)
           : format == ImageFormat::WebP ? readWebP(content, progress)
                                         : Animation();
}

} // namespace brickloop

#include "editor/import/aseprite/AsepriteFile.h"

#include "editor/import/aseprite/Aseprite.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/storage/ImageFormat.h"

#include <QtEndian>

// Follows docs/ase-file-specs.md of Aseprite 1.3.

namespace brickloop {

namespace {

struct UnreadableAseprite : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Little-endian.
class ByteReader {
public:
    explicit ByteReader(std::string_view content) : m_rest(content) {}

    std::string_view take(std::size_t count)
    {
        if (count > m_rest.size())
            throw UnreadableAseprite(localized("The file is damaged or cut short."));
        return std::exchange(m_rest, m_rest.substr(count)).substr(0, count);
    }
    std::string_view rest() const { return m_rest; }
    int byte() { return read<quint8>(); }
    int word() { return read<quint16>(); }
    int signedWord() { return read<qint16>(); }
    quint32 dword() { return read<quint32>(); }
    QSize size() { return {word(), word()}; }
    std::string_view text() { return take(word()); }
    /// A frame or a chunk, whose length counts its own four bytes.
    ByteReader block() { return ByteReader(take(std::size_t{dword()} - 4)); }

private:
    template <class T> T read() { return qFromLittleEndian<T>(take(sizeof(T)).data()); }

    std::string_view m_rest;
};

class AsepriteParser {
public:
    AsepriteFile parse(ByteReader bytes, const CancelCheck& checkCancelled)
    {
        const int frames = readHeader(ByteReader(bytes.take(128)));
        while (std::ssize(m_file.frames) < frames) {
            checkCancelled();
            readFrame(bytes.block(), checkCancelled);
        }
        return std::move(m_file);
    }

private:
    static constexpr std::size_t mostLayers = 10'000;
    static constexpr std::size_t deepestGroup = 100;
    static constexpr std::size_t mostTags = 1'000;
    static constexpr int mostChunks = 1'000'000;

    [[noreturn]] static void fail(const std::string& cause) { throw UnreadableAseprite(cause); }

    /// Returns the number of frames.
    int readHeader(ByteReader bytes)
    {
        bytes.take(6);
        const int frames = bytes.word();
        m_file.size = bytes.size();
        const int depth = bytes.word();
        const quint32 flags = bytes.dword();
        m_usualMilliseconds = bytes.word();
        bytes.take(8);
        m_file.clearIndex = bytes.byte();
        bytes.take(5);
        if (const QSize pixel{bytes.byte(), bytes.byte()}; !pixel.isEmpty() && pixel.width() != pixel.height())
            m_file.omissions.insert(localized("The pixel aspect ratio was left out: pixels are square."));
        m_hasLayerOpacity = (flags & 1U) != 0;
        m_file.composesGroups = (flags & 2U) != 0;
        m_file.pixelBytes = depth / 8;
        if (depth != 8 && depth != 16 && depth != 32)
            fail(localized("The file is damaged: it has {} bits to a pixel.", depth));
        if (frames == 0 || m_file.size.isEmpty())
            fail(localized("The sprite has no frames or no size."));
        if (std::max(m_file.size.width(), m_file.size.height()) > limits::imageSide)
            fail(localized("The sprite is {} × {} pixels; the limit is {} a side.", m_file.size.width(),
                           m_file.size.height(), limits::imageSide));
        return frames;
    }

    void readFrame(ByteReader bytes, const CancelCheck& checkCancelled)
    {
        if (bytes.word() != 0xf1fa)
            fail(localized("Frame {} is damaged.", m_file.frames.size() + 1));
        const quint32 oldCount = bytes.word();
        const int milliseconds = bytes.word();
        bytes.take(2);
        const quint32 newCount = bytes.dword();
        m_file.frames.push_back({milliseconds > 0 ? milliseconds : m_usualMilliseconds});
        for (quint32 left = newCount > 0 ? newCount : oldCount; left > 0; --left) {
            checkCancelled();
            if (++m_chunks > mostChunks)
                fail(localized("The file has more than the limit of {} cels and other chunks.", mostChunks));
            readChunk(bytes.block());
        }
        m_file.frames.back().palette = m_palette;
    }

    void readChunk(ByteReader bytes)
    {
        switch (bytes.word()) {
        case 0x0004: readOldPalette(bytes, false); break;
        case 0x0011: readOldPalette(bytes, true); break;
        case 0x2004: readLayer(bytes); break;
        case 0x2005: readCel(bytes); break;
        case 0x2018: readTags(bytes); break;
        case 0x2019: readPalette(bytes); break;
        case 0x2020:
            // The flag 2 is a colour in Aseprite's timeline.
            if ((bytes.dword() & ~2U) != 0)
                m_file.omissions.insert(localized("User data was left out."));
            break;
        case 0x2022: m_file.omissions.insert(localized("Slices were left out.")); break;
        case 0x2023: readTileset(bytes); break;
        default: break;
        }
    }

    void setColor(std::size_t index, QRgb color)
    {
        if (index < m_palette->size())
            m_palette.edit()[index] = color;
    }

    void readOldPalette(ByteReader bytes, bool hasSixBits)
    {
        const auto channel = [&] {
            const int value = bytes.byte();
            return hasSixBits ? value * 4 + value / 16 : value;
        };
        std::size_t index = 0;
        for (int packets = m_hasNewPalette ? 0 : bytes.word(); packets > 0; --packets) {
            index += bytes.byte();
            const int count = bytes.byte();
            for (int left = count == 0 ? 256 : count; left > 0; --left) {
                const std::array color{channel(), channel(), channel()};
                setColor(index++, qRgb(color[0], color[1], color[2]));
            }
        }
    }

    void readPalette(ByteReader bytes)
    {
        m_hasNewPalette = true;
        bytes.take(4);
        const quint32 first = bytes.dword();
        const quint32 last = bytes.dword();
        bytes.take(8);
        for (std::size_t index = first; index <= last && index < m_palette->size(); ++index) {
            const bool hasName = bytes.word() % 2 == 1;
            const std::array color{bytes.byte(), bytes.byte(), bytes.byte(), bytes.byte()};
            setColor(index, qRgba(color[0], color[1], color[2], color[3]));
            if (hasName)
                bytes.text();
        }
    }

    void readLayer(ByteReader bytes)
    {
        const unsigned flags = bytes.word();
        const int kind = bytes.word();
        const std::size_t level = bytes.word();
        bytes.take(4);
        const int blend = bytes.word();
        const int opacity = bytes.byte();
        bytes.take(3);
        bytes.text();
        AsepriteFile::Layer layer{.isGroup = kind == 1,
                                  .isShown = (flags & 1U) != 0 && (flags & 64U) == 0,
                                  .isBackground = (flags & 8U) != 0,
                                  .tileset = kind == 2 ? bytes.dword() : 0};
        if (blend > static_cast<int>(AsepriteBlend::Divide))
            m_file.omissions.insert(localized("An unknown blend mode was left out."));
        else if (!layer.isBackground)
            layer.blend = static_cast<AsepriteBlend>(blend);
        // Grey has no hue or saturation, and Aseprite draws these four as normal there.
        if (m_file.pixelBytes == 2 && layer.blend >= AsepriteBlend::Hue && layer.blend <= AsepriteBlend::Luminosity)
            layer.blend = AsepriteBlend::Normal;
        if (m_hasLayerOpacity && !layer.isBackground)
            layer.opacity = opacity;
        addLayer(std::move(layer), level);
    }

    void addLayer(AsepriteFile::Layer layer, std::size_t level)
    {
        if (m_file.layers.size() == mostLayers || level > deepestGroup)
            fail(localized("The sprite is past the limit of {} layers, or of groups {} deep.", mostLayers,
                           deepestGroup));
        const auto index = static_cast<int>(m_file.layers.size());
        m_openGroups.resize(std::min(level, m_openGroups.size()));
        (m_openGroups.empty() ? m_file.topLayers : m_file.layers[m_openGroups.back()].children).push_back(index);
        if (layer.isGroup)
            m_openGroups.push_back(index);
        m_file.groupDepth = std::max(m_file.groupDepth, static_cast<int>(m_openGroups.size()));
        m_file.layers.push_back(std::move(layer));
    }

    void readCel(ByteReader bytes)
    {
        enum Kind { Raw, Linked, Compressed, TileMap };
        const int layer = bytes.word();
        const QPoint position{bytes.signedWord(), bytes.signedWord()};
        const int opacity = bytes.byte();
        const int kind = bytes.word();
        const int zIndex = bytes.signedWord();
        bytes.take(5);
        AsepriteFile::Cel cel;
        if (kind == Linked) {
            const std::size_t frame = bytes.word();
            if (frame >= m_file.frames.size() || !m_file.frames[frame].cels.contains(layer)) {
                m_file.omissions.insert(localized("A cel that links to a missing one was left out."));
                return;
            }
            cel = m_file.frames[frame].cels.at(layer);
        } else if (kind <= TileMap) {
            cel.size = bytes.size();
            cel.isCompressed = kind != Raw;
            if (kind == TileMap)
                readTileFormat(bytes, cel);
            cel.data = bytes.rest();
        } else {
            m_file.omissions.insert(localized("A cel of an unknown kind was left out."));
        }
        cel.position = position;
        cel.opacity = opacity;
        cel.zIndex = zIndex;
        if (!cel.size.isEmpty())
            m_file.frames.back().cels[layer] = cel;
    }

    static void readTileFormat(ByteReader& bytes, AsepriteFile::Cel& cel)
    {
        const int bits = bytes.word();
        if (bits != 8 && bits != 16 && bits != 32)
            fail(localized("A tile map is damaged: it has {} bits to a tile.", bits));
        cel.tileBytes = bits / 8;
        cel.masks = {bytes.dword(), bytes.dword(), bytes.dword(), bytes.dword()};
        bytes.take(10);
    }

    void readTags(ByteReader bytes)
    {
        static const QStringList directions{"forward", "reverse", "pingpong", "pingpong_reverse"};
        const std::size_t count = bytes.word();
        if (m_file.tags.size() + count > mostTags)
            fail(localized("The sprite has more than the limit of {} tags.", mostTags));
        bytes.take(8);
        for (std::size_t index = 0; index < count; ++index) {
            Sheet::Tag tag{.from = bytes.word(),
                           .to = bytes.word(),
                           .direction = directions.value(bytes.byte()),
                           .repeat = bytes.word()};
            bytes.take(10);
            tag.name = toQt(bytes.text());
            m_file.tags.push_back(std::move(tag));
        }
    }

    void readTileset(ByteReader bytes)
    {
        const quint32 id = bytes.dword();
        const quint32 flags = bytes.dword();
        const qint64 count = bytes.dword();
        const QSize tileSize = bytes.size();
        bytes.take(16);
        bytes.text();
        if ((flags & 1U) != 0)
            bytes.take(8);
        if ((flags & 2U) == 0)
            m_file.omissions.insert(localized("A tileset that is kept in another file was left out."));
        else if (!tileSize.isEmpty() && count > 0)
            m_file.tilesets[id] = {tileSize, count, bytes.take(bytes.dword())};
    }

    AsepriteFile m_file;
    int m_usualMilliseconds = 0;
    bool m_hasLayerOpacity = false;
    bool m_hasNewPalette = false;
    int m_chunks = 0;
    Shared<AsepriteFile::Palette> m_palette;
    std::vector<int> m_openGroups;
};

} // namespace

bool isAseprite(std::string_view content)
{
    return content.size() > 6 && content.substr(4, 2) == "\xe0\xa5" && formatOf(content) == ImageFormat::Unknown;
}

Result<AsepriteFile> parseAseprite(std::string_view content, const CancelCheck& checkCancelled)
{
    if (!isAseprite(content))
        return failure(content.starts_with("ASEF") ? localized("This is an Adobe swatch file, not an Aseprite file.")
                                                   : localized("This is not an Aseprite file."));
    try {
        return AsepriteParser().parse(ByteReader(content), checkCancelled);
    } catch (const UnreadableAseprite& fault) {
        return failure(std::string(fault.what()));
    }
}

} // namespace brickloop

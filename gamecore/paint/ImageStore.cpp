#include "gamecore/paint/ImageStore.h"

#include "gamecore/storage/Media.h"

namespace brickloop {

namespace {

constexpr std::size_t alwaysKeptImages = 4;

ImageStore::Decoded decodeFile(const Bytes& file)
{
    if (!file)
        return {};
    if (!VectorImage::recognizes(*file))
        return {decodeImage(*file).value_or(QImage())};
    Result<VectorImage> vectors = VectorImage::parse(*file);
    return vectors ? ImageStore::Decoded{{}, std::move(*vectors)} : ImageStore::Decoded();
}

int shorterSide(const QImage& image)
{
    return std::min(image.width(), image.height());
}

} // namespace

const ImageStore::Decoded& ImageStore::get(const Bytes& file, int side)
{
    const auto bytesOf = [](const Kept& kept) {
        return kept.decoded.pixels.sizeInBytes() + (kept.file ? std::ssize(*kept.file) : 0);
    };
    const auto drop = [&](std::list<Kept>::iterator kept) {
        m_bytes -= bytesOf(*kept);
        m_places.erase(kept->file.get());
        m_kept.erase(kept);
    };
    if (const auto found = m_places.find(file.get()); found != m_places.end()) {
        const auto kept = found->second;
        if (!kept->isReduced || shorterSide(kept->decoded.pixels) >= side) {
            m_kept.splice(m_kept.begin(), m_kept, kept);
            return kept->decoded;
        }
        drop(kept);
    }

    Kept& kept = m_kept.emplace_front(Kept{file, decodeFile(file)});
    m_places[file.get()] = m_kept.begin();
    // A whole map seen from afar then fits, with room to zoom in a little.
    QImage& pixels = kept.decoded.pixels;
    if (const int factor = shorterSide(pixels) / std::max(side + side / 2, 64); factor > 1) {
        pixels = pixels.scaled(pixels.size() / factor, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        kept.isReduced = true;
    }
    m_bytes += bytesOf(kept);
    while (m_bytes > m_mostBytes && m_kept.size() > alwaysKeptImages)
        drop(std::prev(m_kept.end()));
    return kept.decoded;
}

} // namespace brickloop

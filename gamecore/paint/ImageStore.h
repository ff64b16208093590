#pragma once

#include "gamecore/model/Asset.h"
#include "gamecore/storage/VectorImage.h"

#include <QImage>

#include <list>
#include <map>

namespace brickloop {

/// Decodes image files on demand, and keeps those used last.
class ImageStore {
public:
    /// One of the two, or neither for a file that cannot be decoded.
    struct Decoded {
        QImage pixels;
        std::optional<VectorImage> vectors;
    };

    /// The last few images are kept even when they are larger than this.
    explicit ImageStore(qsizetype mostBytes) : m_mostBytes(mostBytes) {}

    /// Pixels may come reduced, though to no less than `side` each way. Valid until the next call.
    const Decoded& get(const Bytes& file, int side);

private:
    struct Kept {
        Bytes file;
        Decoded decoded;
        bool isReduced = false;
    };

    qsizetype m_mostBytes;
    qsizetype m_bytes = 0;
    /// The latest first.
    std::list<Kept> m_kept;
    std::map<const std::string*, std::list<Kept>::iterator> m_places;
};

} // namespace brickloop

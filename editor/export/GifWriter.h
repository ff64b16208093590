#pragma once

#include "gamecore/base/Result.h"

#include <QImage>

#include <memory>

struct GifFileType;

namespace brickloop {

/// Makes a GIF that loops. Each frame holds only what has changed, so its 255 colours go to that.
class GifWriter {
public:
    explicit GifWriter(QSize size);
    GifWriter(const GifWriter&) = delete;
    GifWriter& operator=(const GifWriter&) = delete;

    /// The frame has the writer's size, and is taken as opaque.
    void add(const QImage& frame, int hundredths);
    Result<std::string> finish();

private:
    void require(int status);

    std::string m_content;
    std::unique_ptr<GifFileType, void (*)(GifFileType*)> m_file;
    QImage m_last;
    bool m_hasFailed = false;
};

} // namespace brickloop

#pragma once

#include "editor/import/common/Job.h"

namespace brickloop {

/// Pictures that show one at a time, and the orders in which they do.
struct Flipbook {
    static constexpr double usualSeconds = 0.1;
    static constexpr qint64 mostPixels = qint64{1} << 28;

    struct Frame {
        QImage pixels;
        /// Where the frame lies among the others, and where the pixels lie in it if clear edges were trimmed off.
        QRect box;
        QPoint inset;
    };
    struct Step {
        int frame = 0;
        double seconds = usualSeconds;
    };
    struct Sequence {
        std::string name;
        std::vector<Step> steps;
        /// 0 is for ever.
        int plays = 0;
    };

    std::vector<Frame> frames;
    std::vector<Sequence> sequences;
};

inline qint64 pixelsIn(QSize size)
{
    return qint64{size.width()} * size.height();
}

/// Fails if the pixels of all frames together are more than `Flipbook::mostPixels`.
Result<> checkFramePixels(qint64 pixels);

/// A drawing that just holds all frames and shows the first, with a storyboard for each sequence. The frames are
/// added to the game as plain grids, one image and one part for each box.
Drawing drawFlipbook(ImportJob& job, const std::string& name, const Flipbook& book);

/// A drawing of one image of the game.
Drawing drawImage(const std::string& image, QSizeF size);

} // namespace brickloop

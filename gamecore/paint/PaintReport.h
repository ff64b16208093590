#pragma once

#include "gamecore/draw/LeftOut.h"

namespace brickloop {

/// How long painting waits for an SVG or a photo that is slow to get ready.
enum class Waiting {
    UntilDone,
    Briefly, ///< for a window, which must stay alive
};

/// How a picture falls short of what was to be painted.
struct PaintReport {
    LeftOut leftOut;
    /// An image was not ready, so it is blurred or absent. Paint again after `retryMilliseconds`.
    bool isPending = false;

    static constexpr int retryMilliseconds = 50;

    bool empty() const { return !isPending && leftOut.empty(); }
    void add(const PaintReport& other)
    {
        leftOut.add(other.leftOut);
        isPending = isPending || other.isPending;
    }
};

/// Collects the reports of all renderers that paint on this thread while it lives, and no newer one does.
/// A widget's base class can thus speak for whatever its subclasses paint.
class PaintWatch {
public:
    PaintWatch();
    PaintWatch(const PaintWatch&) = delete;
    PaintWatch& operator=(const PaintWatch&) = delete;
    ~PaintWatch();

    static void tell(const PaintReport& newReport);

    PaintReport report;

private:
    PaintWatch* m_outer;
};

} // namespace brickloop

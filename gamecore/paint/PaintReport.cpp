#include "gamecore/paint/PaintReport.h"

#include <utility>

namespace brickloop {

namespace {
thread_local PaintWatch* newestWatch = nullptr;
} // namespace

PaintWatch::PaintWatch() : m_outer(std::exchange(newestWatch, this)) {}

PaintWatch::~PaintWatch()
{
    newestWatch = m_outer;
}

void PaintWatch::tell(const PaintReport& newReport)
{
    if (newestWatch)
        newestWatch->report.add(newReport);
}

} // namespace brickloop

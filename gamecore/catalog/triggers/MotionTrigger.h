#pragma once

#include "gamecore/catalog/Describe.h"
#include "gamecore/sim/MotionEvent.h"

namespace brickloop {

/// The base of a trigger that listens for one event of a way of moving.
template <MotionEvent Event> struct MotionTrigger : TriggerOn<Signal::Kind::Motion> {
    bool hears(const Signal& signal) const override { return signal.detail == static_cast<int>(Event); }
};

} // namespace brickloop

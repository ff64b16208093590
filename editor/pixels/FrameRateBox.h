#pragma once

#include "editor/document/Translate.h"

#include <QDoubleSpinBox>

namespace brickloop {

/// For the speed of an animation, in frames a second.
inline QDoubleSpinBox* makeFrameRateBox(const QString& accessibleName)
{
    auto* box = new QDoubleSpinBox;
    box->setAccessibleName(accessibleName);
    box->setRange(0.1, 60);
    box->setDecimals(1);
    box->setSuffix(' ' + tr("frames/s", "unit"));
    return box;
}

} // namespace brickloop

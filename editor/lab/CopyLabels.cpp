#include "editor/lab/CopyLabels.h"

#include "editor/document/Translate.h"
#include "editor/lab/CopyStyle.h"

#include <algorithm>

namespace brickloop {

namespace {

QString catchUpName(const Loop& loop)
{
    if (loop.kind == Loop::Kind::Sleep || loop.kind == Loop::Kind::FlatOut)
        return tr("Never catches up");
    return loop.limitsCatchUp ? tr("Catch-up limit") : tr("No catch-up limit");
}

QStringList differingSettings(const std::vector<CopySetup>& all, const CopySetup& own)
{
    const auto differs = [&](const auto& setting) {
        return std::ranges::any_of(all, [&](const CopySetup& other) { return setting(other) != setting(own); });
    };
    const Loop& loop = own.loop;
    QStringList words;
    if (differs([](const CopySetup& setup) { return setup.loop.maxFps; }))
        words << (loop.kind == Loop::Kind::FlatOut ? tr("Never waits") : frameRateName(loop.maxFps));
    if (differs([](const CopySetup& setup) { return setup.sweeps; }))
        words << (own.sweeps ? tr("Swept test") : tr("Overlap test"));
    if (differs([](const CopySetup& setup) { return setup.loop.limitsCatchUp; }))
        words << catchUpName(loop);
    if (differs([](const CopySetup& setup) { return setup.loop.interpolates; }))
        words << (loop.kind == Loop::Kind::Fixed && loop.interpolates ? tr("Interpolation") : tr("No interpolation"));
    return words;
}

} // namespace

QStringList loopNames()
{
    return {tr("Fixed", "loop"), tr("Variable", "loop"), tr("Sleep", "loop"), tr("Flat-out", "loop")};
}

QString frameRateName(double maxFps)
{
    // These two rates are better known by the period of the timer that drives them.
    return maxFps == 10 || maxFps == 50 ? tr("%1 ms timer").arg(1000 / maxFps) : tr("%1 fps cap").arg(maxFps);
}

QString copyHeading(const std::vector<CopySetup>& all, int index)
{
    const CopySetup& own = all.at(index);
    const QString heading = tr("%1: %2, machine %L3×")
                                .arg(copyLetter(index), loopNames().at(static_cast<int>(own.loop.kind)))
                                .arg(own.machineSpeed);
    const QStringList settings = differingSettings(all, own);
    return settings.isEmpty() ? heading : heading + '\n' + settings.join(" · ");
}

} // namespace brickloop

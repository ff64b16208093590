#include "editor/playtest/PlayTest.h"
#include "gamecore/paint/QtTypes.h"
#include "gamecore/playback/Narration.h"
#include "gamecore/sim/SpriteValues.h"

namespace brickloop {

void PlayTest::showAnswer(const QString& heading, const Location& place)
{
    const QString block = toQt(describeBlockAt(m_machine->program().game, place));
    const QString where = toQt(place.describe());
    m_answer = heading + '\n' + (block.isEmpty() ? where : tr("%1 (%2)").arg(block, where));
    // A game that does not compile may have lost the place.
    if (matchesDocument())
        m_document.select([&](Selection& selection) { selection.goTo(m_document.game(), place); });
}

void PlayTest::explain(const Cause& cause, const QString& what)
{
    pauseAndRun([&](TimeMachine& machine) {
        if (cause.tick <= machine.tick())
            machine.seek(cause.tick);
        m_answer = tr("Tick %1: %2").arg(QString::number(cause.tick), what);
        if (cause.kind != Cause::Kind::Unchanged)
            showAnswer(QString(m_answer), cause.location);
    });
}

void PlayTest::explainValue(const std::string& name, SpriteId sprite)
{
    if (!m_machine->isReady())
        return;
    const std::optional<Cause> cause = whyValue(*m_machine, name, sprite);
    if (!cause) {
        pauseAndRun([&](TimeMachine&) { m_answer = tr("No rule has set “%1” up to this tick.").arg(toQt(name)); });
        return;
    }
    QString what = toQt(describeCause(*m_machine, *cause, sprite));
    const Context context{m_machine->program(), m_machine->world()};
    const int index = context.world.indexOf(sprite);
    const int meant = index < 0 ? -1
                                : resolveProperty(context.program, context.world.sprites[index],
                                                  spriteValueNumber(context.program, name));
    if (cause->kind != Cause::Kind::Unchanged && (meant == property::x || meant == property::y)) {
        const double now = readSpriteNumber(context, index, meant);
        if (cause->name != name || formatNumber(now) != formatNumber(cause->after.number()))
            what += ' ' + tr("Its motion since has left %1 at %2.").arg(toQt(name), toQt(formatNumber(now)));
    }
    explain(*cause, what);
}

void PlayTest::explainDestruction(SpriteId sprite)
{
    if (const std::optional<Cause> cause = whyGone(*m_machine, sprite)) {
        m_machine->follow(sprite);
        explain(*cause, toQt(describeCause(*m_machine, *cause, sprite)));
    }
}

void PlayTest::showRule(const Location& place, SpriteId sprite)
{
    if (!m_machine->isReady())
        return;
    pauseAndRun([&](TimeMachine& machine) {
        if (sprite != 0)
            machine.follow(sprite);
        const QString status = toQt(RuleReport(machine).describe(place));
        const QString tick = QString::number(machine.world().ticks);
        showAnswer(status.isEmpty() ? tr("Tick %1").arg(tick) : tr("Up to tick %1: %2").arg(tick, status), place);
    });
}

void PlayTest::publishStatus()
{
    m_report.reset();
    const bool hasStatus = m_machine && m_mode == Mode::Paused;
    if (!hasStatus && !m_document.view().ruleStatus)
        return;
    m_document.changeView([&](ViewState& view) {
        view.ruleStatus = nullptr;
        if (hasStatus)
            view.ruleStatus = [this](const Location& rule) { return statusOf(rule); };
    });
}

QString PlayTest::statusOf(const Location& rule)
{
    if (!m_machine || !matchesDocument())
        return {};
    if (!m_machine->isReady())
        return tr("Playing the past again…");
    if (!m_report)
        m_report.emplace(*m_machine);
    return toQt(m_report->describe(rule));
}

} // namespace brickloop

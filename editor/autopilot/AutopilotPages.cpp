#include "editor/autopilot/AutopilotPanel.h"
#include "editor/document/KeptWins.h"
#include "editor/fields/Form.h"
#include "gamecore/paint/QtTypes.h"

#include <QLocale>

namespace brickloop {

namespace {

QString shortDuration(double seconds)
{
    const int whole = std::max(1, qRound(seconds));
    return whole < 120       ? AutopilotPanel::tr("%1 s").arg(whole)
           : whole % 60 == 0 ? AutopilotPanel::tr("%1 min").arg(whole / 60)
                             : AutopilotPanel::tr("%1 min %2 s").arg(whole / 60).arg(whole % 60);
}

} // namespace

void AutopilotPanel::describeVerdict(FormContent& content)
{
    const int level = m_document.selection().level;
    const auto report = m_tester.reportOn(level);
    const auto headline = [&](const QString& text) { content.heading(tr("Level %1: %2").arg(level + 1).arg(text)); };
    if (m_tester.isDue(level) || !report) {
        headline(m_tester.isDue(level) ? tr("testing…") : tr("not tested"));
        content.note(tr("The autopilot plays the level many times over, looking for a way to win it."));
        return;
    }
    const LevelTest& test = report->test;
    headline(verdictTitle(test.verdict).toLower());
    if (test.win) {
        describeWin(content, *test.win);
    } else if (test.verdict == Verdict::Impossible) {
        content.note(toQt(test.reason));
    } else {
        content.note(tr("It found no win in %1, but there may be one. Blue shows where it got to.")
                         .arg(shortDuration(report->seconds)));
        content.buttons({{tr("Try for %1").arg(shortDuration(m_tester.longerSeconds(level))), "autopilot",
                          [this, level] { startTest([&] { m_tester.testLonger(level); }); }}});
    }
    if (!test.faults.empty())
        content.buttons({{tr("A Rule Failed: Show Problems"), "problem", [this] { Q_EMIT problemsAsked(); }}});
}

void AutopilotPanel::describeWin(FormContent& content, const Replay& win)
{
    const std::vector<Shared<Replay>>& replays = m_document.game().replays;
    const auto kept = std::ranges::find_if(
        replays, [&](const Shared<Replay>& replay) { return replay->start == win.start && replay->runs == win.runs; });
    const QString time = shortDuration(static_cast<double>(win.ticks()) * tickSeconds);
    content.note(kept == replays.end() ? tr("Its win takes %1.").arg(time)
                                       : tr("Its win is kept as the replay “%1”.").arg(toQt((*kept)->name)));
    FormContent::Buttons buttons{{tr("Watch", "verb: a replay"), "play", [this, win] { Q_EMIT replayAsked(win); }}};
    const Edit keep = [win](Game& game, Selection&) { keepWin(game, win, WinScope::Level); };
    if (kept == replays.end())
        buttons.push_back(
            {tr("Keep", "verb: a replay"), "save", [this, keep] { m_document.edit(tr("Keep replay"), keep); }});
    content.buttons(std::move(buttons));
}

void AutopilotPanel::describeDifficulty(FormContent& content) const
{
    const auto report = m_tester.reportOn(m_document.selection().level);
    if (!report || !report->difficulty) {
        content.heading(tr("Difficulty"));
        content.note(m_tester.activity() ? tr("Estimating…") : tr("Test the level again for an estimate."));
        return;
    }
    const Difficulty& difficulty = *report->difficulty;
    if (difficulty.plays == 0) {
        content.heading(tr("Difficulty"));
        content.note(tr("No play ended in time for an estimate. Allow more under Options, and test again."));
        return;
    }
    content.heading(tr("Difficulty: wins %1% of plays").arg(qRound(difficulty.shareOfWins() * 100)));
    QStringList sentences{
        difficulty.usualSeconds
            ? tr("With a person's reactions it won %1 of %2, usually in %3.")
                  .arg(difficulty.wins)
                  .arg(difficulty.plays)
                  .arg(shortDuration(*difficulty.usualSeconds))
            : tr("With a person's reactions it won %1 of %2.").arg(difficulty.wins).arg(difficulty.plays)};
    if (!difficulty.failures.empty())
        sentences.append(tr("Crosses mark its failures: %1 in each play.")
                             .arg(locale().toString(difficulty.failuresPerPlay(), 'g', 2)));
    content.note(sentences.join(' '));
    content.note(tr("This is an estimate: people may do better or worse."));
}

void AutopilotPanel::describeOptions(FormContent& content)
{
    content.heading(tr("Options"));
    content.add({.field = formField("testSeconds", {},
                                    tr("How long it may search each level. The estimate may take as long again."),
                                    FieldKind::Integer, double{LevelTester::usualSeconds},
                                    {.unit = "s", .min = 1, .max = LevelTester::mostSeconds}),
                 .label = tr("Time for a level"),
                 .value = static_cast<double>(m_tester.seconds()),
                 .set = [this](const Value& seconds, Phase) {
                     m_tester.setSeconds(static_cast<int>(std::get<double>(seconds)));
                     m_verdict->refresh();
                 }});
    Row hint = content.row(
        *findField<Game>("hint"), m_document.game().hint,
        [](Game& game, Selection&, const Value& text) { game.hint = std::get<std::string>(text); }, Location());
    hint.isWide = true;
    content.add(hint);
}

} // namespace brickloop

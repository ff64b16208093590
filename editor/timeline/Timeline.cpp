#include "editor/timeline/Timeline.h"

#include "editor/document/Clipping.h"
#include "editor/document/KeyEdits.h"
#include "editor/document/PartEdits.h"
#include "editor/document/PixelTarget.h"
#include "editor/timeline/StoryboardExport.h"
#include "editor/widgets/DropDown.h"
#include "editor/widgets/Icons.h"
#include "editor/widgets/ItemDialogs.h"
#include "editor/widgets/Picker.h"
#include "gamecore/paint/QtTypes.h"

#include <QVBoxLayout>

namespace brickloop {

Timeline::Timeline(Document& document)
    : WorkspaceView(document, tr("&Timeline")),
      m_sheet(new DopeSheet(document)),
      m_storyboards(new DropDown),
      m_speed(new DropDown)
{
    m_layout->addWidget(m_sheet, 1);
    setFocusProxy(m_sheet);
    addStoryboardCommands();
    addPlaybackCommands();
    addKeyCommands();
    addRowCommands();
    connect(&document, &Document::changed, this, &Timeline::follow);
    connect(&document, &Document::viewChanged, this, [this] { m_record->setChecked(m_document.view().isRecording); });
    connect(&m_clock, &FrameClock::frame, this, &Timeline::advancePlayback);
    connect(m_sheet, &DopeSheet::scrubbed, this, [this] { setPlaying(false); });
    connect(m_sheet, &DopeSheet::playToggled, m_play, &QAction::trigger);
    connect(m_sheet, &DopeSheet::cueAsked, this, &Timeline::offerCue);
    connect(m_sheet, &DopeSheet::menuAsked, this, [this](QPoint place) { m_menu->popup(place); });
}

void Timeline::addStoryboardCommands()
{
    m_storyboards->setAccessibleName(tr("Storyboard"));
    m_storyboards->setFixedWidth(DopeSheet::labelWidth - 6);
    m_bar->addWidget(m_storyboards);
    connect(m_storyboards, &QComboBox::activated, this, [this](int index) {
        m_document.select(
            [&](Selection& selection) { selection.pickDrawing(std::string(selection.drawing), index - 1); });
        m_sheet->setFocus();
    });
    m_bar->addAction(addCommand(m_menu, {tr("Add Storyboard"), "add"}, [this] {
        m_document.edit(tr("Add storyboard"), [](Game& game, Selection& selection) {
            selection.storyboard = -1;
            editStoryboard(game, selection);
            selection.pickDrawing(std::string(selection.drawing), selection.storyboard);
        });
        m_document.changeView([](ViewState& view) {
            view.playhead = 0;
            view.isRecording = true;
        });
    }));
    m_animateFrames = addCommand(m_menu, {tr("Animate Frames…")}, [this] { askForFramePicker(m_document); });
    m_storyboardCommands = {
        addCommand(
            m_menu, {tr("Storyboard Settings"), "game"},
            [this] { m_document.select([](Selection& selection) { selection.subject = Subject::Storyboard; }); }),
        addCommand(
            m_menu, {tr("Delete Storyboard"), "remove"},
            [this] {
                if (confirmDeleting(this, m_document.game(), RefKind::Storyboard, {m_document.storyboard()->name}))
                    m_document.edit(tr("Delete storyboard"), [](Game& game, Selection& selection) {
                        eraseAt(editDrawing(game, selection).storyboards, std::exchange(selection.storyboard, -1));
                    });
            }),
    };
    m_bar->addActions(m_storyboardCommands);
    m_storyboardCommands.append(addEdit(m_menu, {tr("Duplicate Storyboard")}, [](Game& game, Selection& selection) {
        Storyboard copy = *storyboardOf(game, selection);
        copy.name = unusedNameIn(editDrawing(game, selection).storyboards, copy.name);
        selection.storyboard = insertAfter(editDrawing(game, selection).storyboards, selection.storyboard, copy);
    }));
    m_storyboardCommands.append(
        addCommand(m_menu, {tr("Export Sprite Sheet…"), "export"}, [this] { askToExportSheet(this, m_document); }));
    m_storyboardCommands.append(
        addCommand(m_menu, {tr("Export GIF…"), "film"}, [this] { askToExportStoryboardGif(this, m_document); }));
    m_bar->addSeparator();
    m_menu->addSeparator();
}

void Timeline::addPlaybackCommands()
{
    m_record = addToggle(
        m_menu, {tr("Record", "verb: record keyframes"), "record", Qt::SHIFT | Qt::Key_R}, false, [this](bool isOn) {
            if (isOn && !m_document.storyboard())
                m_document.edit(tr("Add storyboard"),
                                [](Game& game, Selection& selection) { editStoryboard(game, selection); });
            m_document.changeView([&](ViewState& view) { view.isRecording = isOn; });
        });
    m_play = addToggle(m_menu, {tr("Play Storyboard"), "play", Qt::SHIFT | Qt::Key_Space}, false,
                       [this](bool isOn) { setPlaying(isOn); });
    m_loop = addToggle(m_menu, {tr("Loop", "verb: play over and over"), "loop"}, false, {});
    m_storyboardCommands.append(m_play);
    addLabelled(m_bar, m_record);
    m_bar->addActions({m_play, m_loop});
    m_speed->setAccessibleName(tr("Preview speed"));
    m_speed->setToolTip(m_speed->accessibleName());
    for (const double speed : {0.1, 0.25, 0.5, 1.0, 2.0})
        m_speed->addItem(QString("%1×").arg(speed), speed);
    m_speed->setCurrentIndex(m_speed->findData(1.0));
    m_bar->addWidget(m_speed);
    m_bar->addSeparator();
    m_menu->addSeparator();
}

void Timeline::addKeyCommands()
{
    const QList<QAction*> commands{
        addEdit(m_menu, {tr("Key the Selected Parts"), "key", Qt::Key_K},
                [this](Game& game, Selection& selection) {
                    keyCurrentValues(game, selection, m_document.view().playhead, Names(selection.parts), "");
                }),
        addCommand(m_menu, {tr("Add Sound or Cue…"), "sound"}, [this] { offerCue(); }),
        addEdit(m_menu, {tr("Reverse Keyframes"), "mirror-horizontal"}, reverseKeys),
    };
    m_storyboardCommands += commands;
    m_bar->addActions(commands);
    m_storyboardCommands.append(addCommand(m_menu, {tr("Delete Keyframes")}, [this] { remove(); }));
    m_menu->addSeparator();
    m_bar->addAction(
        addToggle(m_menu, {tr("Snap Keyframes"), "snap"}, true, [this](bool isOn) { m_sheet->snaps = isOn; }));
    m_bar->addAction(addCommand(m_menu, {tr("Show the Whole Storyboard"), "fit"}, [this] { m_sheet->fitTime(); }));
}

void Timeline::addRowCommands()
{
    QAction* animated = addToggle(m_menu, {tr("Animated Only"), "filter"}, false,
                                  [this](bool isOn) { m_sheet->showAnimatedOnly(isOn); });
    QAction* collapsed =
        addToggle(m_menu, {tr("Collapse All"), "collapse"}, false, [this](bool isOn) { m_sheet->collapseAll(isOn); });
    m_bar->addActions({animated, collapsed});
    connect(m_sheet, &DopeSheet::opened, this, [animated, collapsed](bool isCompact) {
        animated->setChecked(isCompact);
        collapsed->setChecked(isCompact);
    });
}

void Timeline::follow()
{
    QStringList names{tr("At rest")};
    for (const Storyboard& storyboard : m_document.drawing()->storyboards)
        names.append(toQt(storyboard.name));
    m_storyboards->clear();
    m_storyboards->addItems(names);
    m_storyboards->setCurrentIndex(m_document.selection().storyboard + 1);
    m_record->setChecked(m_document.view().isRecording);
    m_animateFrames->setEnabled(firstImagePart(*m_document.drawing()) != nullptr);
    for (QAction* command : m_storyboardCommands)
        command->setEnabled(m_document.storyboard() != nullptr);
    if (!m_document.storyboard() || m_document.view().isRecording)
        setPlaying(false);
}

void Timeline::setPlaying(bool isPlaying)
{
    m_play->setChecked(isPlaying);
    if (isPlaying == m_clock.isRunning())
        return;
    m_play->setIcon(symbol(isPlaying ? "pause" : "play"));
    if (!isPlaying) {
        m_clock.stop();
        m_document.changeView([](ViewState& view) { view.playhead = roundToThousandths(view.playhead); });
        return;
    }
    const Storyboard& storyboard = *m_document.storyboard();
    const double playhead = m_document.view().playhead;
    m_playedSeconds = playhead > 0 && playhead < shownLength(*m_document.drawing(), storyboard) - 0.001
                          ? storyboard.secondsUntil(playhead)
                          : 0;
    if (!storyboard.cues.empty())
        m_mixer.load(m_document.game().sounds);
    m_clock.start(1 / screenRate());
}

void Timeline::advancePlayback(double seconds)
{
    const Storyboard& storyboard = *m_document.storyboard();
    const double end =
        storyboard.isEndless() ? std::numeric_limits<double>::max() : m_document.drawing()->effectSeconds(storyboard);
    const double before = m_playedSeconds >= end ? 0 : m_playedSeconds;
    m_playedSeconds = std::min(end, before + seconds * m_speed->currentData().toDouble());
    for (const Cue& cue : storyboard.cuesDue(before, m_playedSeconds))
        if (const int index = indexByName(m_document.game().sounds, cue.sound); index >= 0) {
            m_mixer.load(m_document.game().sounds);
            m_mixer.play(index);
        }
    // The playhead runs on past the last keyframe while particles live.
    const double overrun = storyboard.isEndless() ? 0 : std::max(0.0, m_playedSeconds - storyboard.playingSeconds());
    m_document.changeView([&](ViewState& view) {
        view.playhead = storyboard.passTime(m_playedSeconds - overrun).value_or(0) + overrun * storyboard.timing.speed;
    });
    if (m_playedSeconds >= end && !m_loop->isChecked())
        setPlaying(false);
}

void Timeline::offerCue()
{
    std::vector<Picker::Entry> entries;
    const auto offer = [&](const QString& text, const QString& icon, const Cue& cue) {
        entries.push_back({text, {}, symbol(icon), [this, cue] {
                               m_document.edit(tr("Add cue"), [&](Game& game, Selection& selection) {
                                   addKeys(game, selection, {.storyboards = {{.cues = {cue}}}},
                                           m_document.view().playhead);
                               });
                           }});
    };
    for (const std::string& sound : namesOf(m_document.game().sounds))
        offer(toQt(sound), "sound", {.sound = sound});
    offer(tr("Shake the camera"), "hud", {.shake = 4});
    offer(tr("Freeze for a moment"), "pause", {.freeze = 0.06});
    Picker::offer(this, tr("What happens at the playhead?"), entries);
}

void Timeline::copy()
{
    if (!m_document.selection().keys.empty())
        copyDrawing(m_document, Clipping::Keys, copyOfKeys(m_document.game(), m_document.selection()));
}

void Timeline::paste()
{
    m_document.edit(tr("Paste keyframes"), [this](Game& game, Selection& selection) {
        addKeys(game, selection, pasteDrawing(m_document, Clipping::Keys, game), m_document.view().playhead);
    });
}

void Timeline::duplicate()
{
    m_document.edit(tr("Duplicate keyframes"), [this](Game& game, Selection& selection) {
        selection.parts.clear();
        addKeys(game, selection, copyOfKeys(game, selection), m_document.view().playhead);
    });
}

void Timeline::remove()
{
    m_document.edit(tr("Delete keyframes"), removeKeys);
}

void Timeline::selectAll()
{
    if (const Storyboard* storyboard = m_document.storyboard())
        m_document.select([&](Selection& selection) { selection.pickKeys(allKeys(*storyboard)); });
}

} // namespace brickloop

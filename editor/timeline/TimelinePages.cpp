#include "editor/timeline/TimelinePages.h"

#include "editor/document/ItemEdits.h"
#include "editor/document/KeyEdits.h"
#include "editor/document/Translate.h"
#include "editor/timeline/EasingWidgets.h"
#include "editor/timeline/StoryboardExport.h"
#include "gamecore/compile/Declarations.h"
#include "gamecore/paint/QtTypes.h"

namespace brickloop {

namespace {

void addStoryboardName(FormContent& content, const std::string& name)
{
    Row row =
        content.row(*findField<Storyboard>("name"), name, [](Game& game, Selection& selection, const Value& wanted) {
            renameStoryboard(game, selection, std::get<std::string>(wanted));
        });
    row.validate = [&document = content.document](const Value& value) -> Result<> {
        const auto& wanted = std::get<std::string>(value);
        if (indexByName(document.drawing()->storyboards, wanted) >= 0)
            return failure(fromQt(tr("This drawing has a storyboard “%1” already.").arg(toQt(wanted))));
        return checkName(RefKind::Storyboard, wanted);
    };
    content.add(row);
}

void addCueRows(FormContent& content)
{
    std::vector<const Cue*> cues;
    for (const Cue& cue : content.document.storyboard()->cues)
        if (content.document.selection().keys.contains({KeyId::cues, cue.time}))
            cues.push_back(&cue);
    if (!cues.empty())
        content.addFields<Cue>(cues,
                               [](Game& game, Selection& selection, const auto& change) {
                                   for (Cue& cue : editStoryboard(game, selection).cues)
                                       if (selection.keys.contains({KeyId::cues, cue.time}))
                                           change(cue);
                               },
                               {.skipped = {"time"}});
}

void addTrackRows(FormContent& content, const std::set<int>& indexes)
{
    std::vector<const Track*> tracks;
    std::vector<const Timing*> timings;
    for (const int index : indexes) {
        tracks.push_back(&content.document.storyboard()->tracks[index]);
        timings.push_back(&tracks.back()->timing);
    }
    const auto visit = [indexes](Game& game, Selection& selection, const std::function<void(Track&)>& change) {
        for (const int index : indexes)
            change(editStoryboard(game, selection).tracks[index]);
    };
    content.heading(tracks.size() == 1 ? tr("Its track") : tr("Their tracks"));
    content.addFields<Timing>(timings, [visit](Game& game, Selection& selection, const auto& change) {
        visit(game, selection, [&](Track& track) { change(track.timing); });
    });
    content.addFields<Track>(tracks, visit);
    for (std::size_t depth = 0; tracks.size() == 1 && depth < tracks.front()->groups.size(); ++depth) {
        content.heading(tr("Timing group %1 round the track").arg(depth + 1));
        content.addFields<Timing>({&tracks.front()->groups[depth]},
                                  [visit, depth](Game& game, Selection& selection, const auto& change) {
                                      visit(game, selection, [&](Track& track) { change(track.groups[depth]); });
                                  });
    }
}

} // namespace

void describeStoryboard(FormContent& content)
{
    Document& document = content.document;
    const Storyboard& storyboard = *document.storyboard();
    content.heading(tr("Storyboard"));
    addStoryboardName(content, storyboard.name);
    content.addFields<Timing>({&storyboard.timing}, [](Game& game, Selection& selection, const auto& change) {
        change(editStoryboard(game, selection).timing);
    });
    content.addFields<Storyboard>(
        {&storyboard},
        [](Game& game, Selection& selection, const auto& change) { change(editStoryboard(game, selection)); },
        {.skipped = {"name"}});
    const auto isUser = [name = document.selection().drawing](const Shared<SpriteType>& type) {
        return type->drawing == name;
    };
    if (const auto user = std::ranges::find_if(document.game().types, isUser); user != document.game().types.end()) {
        Row always =
            content.row(formField("always", tr("Always"),
                                  tr("Sprites with this drawing play it from the moment that they are created. "
                                     "Otherwise a rule starts it."),
                                  FieldKind::Flag, false),
                        (*user)->storyboard == storyboard.name,
                        [isUser, name = storyboard.name](Game& game, Selection&, const Value& isOn) {
                            for (Shared<SpriteType>& type : game.types)
                                if (isUser(type) && (std::get<bool>(isOn) || type->storyboard == name))
                                    type.edit().storyboard = std::get<bool>(isOn) ? name : "";
                        });
        always.label = tr("Starts by itself");
        content.add(always);
    }
    content.note(tr("One pass takes %1 s.").arg(toQt(formatNumber(storyboard.passLength(), 3))));
    content.buttons({{tr("Export Sprite Sheet…"), "export",
                      [&document, form = content.form] { askToExportSheet(form, document); }}});
    content.buttons(
        {{tr("Export GIF…"), "film", [&document, form = content.form] { askToExportStoryboardGif(form, document); }}});
}

void describeKeys(FormContent& content)
{
    Document& document = content.document;
    const Storyboard& storyboard = *document.storyboard();
    const std::set<KeyId>& ids = document.selection().keys;
    std::vector<const Keyframe*> keys;
    std::set<int> tracks;
    std::set<std::string> properties;
    for (const KeyId& id : ids) {
        if (id.track == KeyId::cues)
            continue;
        keys.push_back(&*std::ranges::find(storyboard.tracks[id.track].keys, id.time, &Keyframe::time));
        tracks.insert(id.track);
        properties.insert(storyboard.tracks[id.track].property);
    }
    content.heading(ids.size() > 1 ? tr("%1 keyframes").arg(ids.size())
                    : keys.empty() ? tr("Cue", "of a storyboard")
                                   : tr("Keyframe of %1").arg(toQt(storyboard.tracks[*tracks.begin()].part)));
    const auto [first, last] = spanOf(storyboard, ids);
    Row time = content.row(
        *findField<Keyframe>("time"), first, [start = first](Game& game, Selection& selection, const Value& value) {
            retimeKeys(game, selection, [&](double old) { return old + std::get<double>(value) - start; });
        });
    time.label = first == last ? time.label : tr("First at");
    content.add(time);
    addCueRows(content);
    if (keys.empty())
        return;
    if (const Field* property = findField<Part>(*properties.begin()); property && properties.size() == 1) {
        Row value =
            content.row(*property, keys.front()->value, [](Game& game, Selection& selection, const Value& wanted) {
                changeKeys(game, selection, [&](Keyframe& key) { key.value = wanted; });
            });
        value.isMixed = std::ranges::any_of(keys, [&](const Keyframe* key) { return key->value != value.value; });
        content.add(value);
    }
    content.heading(tr("The way here"));
    content.custom("easings", [&document] { return new EasingGallery(document); });
    content.custom("curve", [&document] { return new CurveEditor(document); });
    content.addFields<Keyframe>(keys, changeKeys, {.skipped = {"time"}});
    addTrackRows(content, tracks);
}

} // namespace brickloop

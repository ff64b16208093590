#include "editor/document/KeyEdits.h"

#include "editor/document/ListEdits.h"

namespace brickloop {

namespace {

double validTime(double time)
{
    return roundToThousandths(std::clamp(time, 0.0, longestStoryboard));
}

double keyTimeOf(const Track& track, double passTime)
{
    for (const Timing& group : track.groups)
        passTime = (passTime - group.begin) * group.speed;
    return validTime((passTime - track.timing.begin) * track.timing.speed);
}

void putKey(Track& track, Keyframe key)
{
    std::erase_if(track.keys, [&](const Keyframe& old) { return old.time == key.time; });
    track.keys.insert(std::ranges::upper_bound(track.keys, key.time, {}, &Keyframe::time), std::move(key));
}

int ensureTrack(Storyboard& storyboard, const std::string& part, const std::string& property)
{
    const int index = findTrack(storyboard, part, property);
    return index >= 0 ? index : insertAfter(storyboard.tracks, -1, Track{part, property});
}

/// Removes and returns the selected items of one track, or of the cues.
template <class T> std::vector<T> takeSelected(std::vector<T>& items, int track, const Selection& selection)
{
    const auto isSelected = [&](const T& item) { return selection.keys.contains({track, item.time}); };
    std::vector<T> taken;
    std::ranges::copy_if(items, std::back_inserter(taken), isSelected);
    std::erase_if(items, isSelected);
    return taken;
}

/// The curve of `source`, run backwards, on the keyframe at the other end of its stretch.
Keyframe withReversedEasing(const Keyframe& key, Keyframe source)
{
    source.time = key.time;
    source.value = key.value;
    if (source.easing > Easing::Spline && source.mode != EasingMode::InOut)
        source.mode = source.mode == EasingMode::In ? EasingMode::Out : EasingMode::In;
    if (source.easing == Easing::Spline)
        std::tie(source.x1, source.y1, source.x2, source.y2) =
            std::tuple(roundToThousandths(1 - source.x2), roundToThousandths(1 - source.y2),
                       roundToThousandths(1 - source.x1), roundToThousandths(1 - source.y1));
    return source;
}

} // namespace

double passTimeOf(const Track& track, double keyTime)
{
    double time = track.timing.begin + keyTime / track.timing.speed;
    for (std::size_t depth = track.groups.size(); depth-- > 0;)
        time = track.groups[depth].begin + time / track.groups[depth].speed;
    return time;
}

double passTimeOf(const Storyboard& storyboard, const KeyId& key)
{
    return key.track == KeyId::cues ? key.time : passTimeOf(storyboard.tracks[key.track], key.time);
}

int findTrack(const Storyboard& storyboard, const std::string& part, const std::string& property)
{
    int index = static_cast<int>(storyboard.tracks.size()) - 1;
    while (index >= 0 && (storyboard.tracks[index].part != part || storyboard.tracks[index].property != property))
        --index;
    return index;
}

std::set<KeyId> allKeys(const Storyboard& storyboard)
{
    std::set<KeyId> keys;
    for (int track = 0; track < std::ssize(storyboard.tracks); ++track)
        for (const Keyframe& key : storyboard.tracks[track].keys)
            keys.insert({track, key.time});
    for (const Cue& cue : storyboard.cues)
        keys.insert({KeyId::cues, cue.time});
    return keys;
}

std::pair<double, double> spanOf(const Storyboard& storyboard, const std::set<KeyId>& keys)
{
    std::set<double> times;
    for (const KeyId& key : keys)
        times.insert(passTimeOf(storyboard, key));
    return {*times.begin(), *times.rbegin()};
}

KeyId setKey(Storyboard& storyboard, const Part& base, const BoundField<Part>& property, double passTime, Value value)
{
    const int index = ensureTrack(storyboard, base.name, property.name);
    Track& track = storyboard.tracks[index];
    if (auto* number = std::get_if<double>(&value); number && track.additive)
        *number = std::clamp(*number - std::get<double>(property.get(base)), property.min, property.max);
    const double time = keyTimeOf(track, passTime);
    const auto same =
        std::ranges::find_if(track.keys, [&](const Keyframe& key) { return std::abs(key.time - time) < 0.001; });
    Keyframe key =
        same != track.keys.end()
            ? *same
            : Keyframe{time, property.kind == FieldKind::Flag || property.name == "frame" || property.name == "burst"
                                 ? Easing::Discrete
                                 : Easing::Linear};
    key.value = std::move(value);
    putKey(track, key);
    return {index, key.time};
}

void changeKeys(Game& game, Selection& selection, const std::function<void(Keyframe&)>& change)
{
    for (const KeyId& id : selection.keys)
        if (id.track != KeyId::cues)
            for (Keyframe& key : editStoryboard(game, selection).tracks[id.track].keys)
                if (key.time == id.time)
                    change(key);
}

void retimeKeys(Game& game, Selection& selection, const std::function<double(double)>& map)
{
    if (selection.keys.empty())
        return;
    Storyboard& storyboard = editStoryboard(game, selection);
    std::set<KeyId> moved;
    for (int index = 0; index < std::ssize(storyboard.tracks); ++index) {
        Track& track = storyboard.tracks[index];
        for (Keyframe& key : takeSelected(track.keys, index, selection)) {
            if (const double before = passTimeOf(track, key.time); map(before) != before)
                key.time = keyTimeOf(track, map(before));
            moved.insert({index, key.time});
            putKey(track, key);
        }
    }
    for (Cue& cue : takeSelected(storyboard.cues, KeyId::cues, selection)) {
        cue.time = validTime(map(cue.time));
        moved.insert({KeyId::cues, cue.time});
        storyboard.cues.push_back(cue);
    }
    std::ranges::stable_sort(storyboard.cues, {}, &Cue::time);
    selection.keys = moved;
}

void reverseKeys(Game& game, Selection& selection)
{
    if (selection.keys.empty())
        return;
    Storyboard& storyboard = editStoryboard(game, selection);
    for (int index = 0; index < std::ssize(storyboard.tracks); ++index) {
        Track& track = storyboard.tracks[index];
        const std::size_t count = track.keys.size();
        std::vector<Keyframe> keys = takeSelected(track.keys, index, selection);
        const Part* base = findPart(drawingOf(game, selection)->parts, track.part);
        // A whole track starts from the value at rest, which has to become its last keyframe.
        if (base && count > 0 && keys.size() == count && keys.front().time > 0) {
            keys.insert(keys.begin(),
                        {.value = track.additive ? Value(0.0) : findField<Part>(track.property)->get(*base)});
            selection.keys.insert({index, 0});
        }
        for (std::size_t place = 0; place < keys.size(); ++place)
            putKey(track, withReversedEasing(keys[place], keys[(place + 1) % keys.size()]));
    }
    const auto span = spanOf(storyboard, selection.keys);
    retimeKeys(game, selection, [&](double time) { return span.first + span.second - time; });
}

void removeKeys(Game& game, Selection& selection)
{
    if (selection.keys.empty())
        return;
    Storyboard& storyboard = editStoryboard(game, selection);
    for (int index = 0; index < std::ssize(storyboard.tracks); ++index)
        takeSelected(storyboard.tracks[index].keys, index, selection);
    takeSelected(storyboard.cues, KeyId::cues, selection);
    std::erase_if(storyboard.tracks, [](const Track& track) { return track.keys.empty(); });
    selection.keys.clear();
}

Drawing copyOfKeys(const Game& game, const Selection& selection)
{
    if (selection.keys.empty())
        return {};
    Storyboard source = *storyboardOf(game, selection);
    const double first = spanOf(source, selection.keys).first;
    Drawing carrier{.storyboards = {{"Keys"}}};
    Storyboard& copy = carrier.storyboards.front();
    const auto startsItsTrack = [&](const KeyId& key) {
        return key.track == KeyId::cues ||
               selection.keys.contains({key.track, source.tracks[key.track].keys.front().time});
    };
    copy.timing.begin = std::ranges::all_of(selection.keys, startsItsTrack) ? validTime(first) : 0;
    for (int index = 0; index < std::ssize(source.tracks); ++index) {
        Track& track = source.tracks[index];
        for (Keyframe& key : takeSelected(track.keys, index, selection)) {
            key.time = validTime(passTimeOf(track, key.time) - first);
            putKey(copy.tracks[ensureTrack(copy, track.part, track.property)], key);
            if (!findPart(carrier.parts, track.part))
                carrier.parts.push_back({.name = track.part});
        }
    }
    copy.cues = takeSelected(source.cues, KeyId::cues, selection);
    for (Cue& cue : copy.cues)
        cue.time = validTime(cue.time - first);
    return carrier;
}

void addKeys(Game& game, Selection& selection, const Drawing& carrier, double passTime)
{
    if (carrier.storyboards.empty())
        return;
    Storyboard& storyboard = editStoryboard(game, selection);
    passTime = passTime == 0 ? carrier.storyboards.front().timing.begin : passTime;
    std::set<KeyId> added;
    for (const Track& source : carrier.storyboards.front().tracks) {
        for (const std::string& part :
             carrier.parts.size() == 1 && !selection.parts.empty() ? selection.parts : Names{source.part}) {
            if (!findPart(drawingOf(game, selection)->parts, part))
                continue;
            const int index = ensureTrack(storyboard, part, source.property);
            for (Keyframe key : source.keys) {
                key.time = keyTimeOf(storyboard.tracks[index], key.time + passTime);
                added.insert({index, key.time});
                putKey(storyboard.tracks[index], key);
            }
        }
    }
    for (const Cue& cue : carrier.storyboards.front().cues) {
        storyboard.cues.emplace_back(cue).time = validTime(cue.time + passTime);
        added.insert({KeyId::cues, storyboard.cues.back().time});
    }
    std::ranges::stable_sort(storyboard.cues, {}, &Cue::time);
    selection.pickKeys(added);
}

} // namespace brickloop

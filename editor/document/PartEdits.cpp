#include "editor/document/PartEdits.h"

#include "editor/document/KeyEdits.h"

namespace brickloop {

namespace {

/// The list that holds the part. Null when there is none.
std::vector<Part>* siblingsOf(std::vector<Part>& parts, const std::string& name)
{
    if (indexByName(parts, name) >= 0)
        return &parts;
    for (Part& part : parts)
        if (std::vector<Part>* found = siblingsOf(part.children, name))
            return found;
    return nullptr;
}

Part takePart(std::vector<Part>& parts, const std::string& name)
{
    std::vector<Part>& siblings = *siblingsOf(parts, name);
    const int index = indexByName(siblings, name);
    Part part = std::move(siblings[index]);
    eraseAt(siblings, index);
    return part;
}

void dropOrphanedTracks(Drawing& drawing)
{
    for (Storyboard& storyboard : drawing.storyboards)
        std::erase_if(storyboard.tracks, [&](const Track& track) { return !findPart(drawing.parts, track.part); });
}

void renameIn(Drawing& drawing, const std::string& from, const std::string& to)
{
    for (Storyboard& storyboard : drawing.storyboards)
        for (Track& track : storyboard.tracks)
            if (track.part == from)
                track.part = to;
    findPart(drawing.parts, from)->name = to;
}

/// Shifts the part so that its own (0, 0) lies at a point of its parent.
void placeAt(Part& part, Vec2 point)
{
    const Vec2 shift = point - part.transform().offset;
    part.x += shift.x;
    part.y += shift.y;
}

/// Folds an outer transform into a part and its keyframes, so that it shows the same without that transform. False if
/// the part is animated and the transform is more than a shift, or if the part's fields cannot hold the result.
bool bakeTransform(Drawing& drawing, Part& part, const Transform& outer)
{
    std::vector<Track*> tracks;
    for (Storyboard& storyboard : drawing.storyboards)
        for (Track& track : storyboard.tracks)
            if (track.part == part.name)
                tracks.push_back(&track);
    if (outer.xAxis == Vec2{1, 0} && outer.yAxis == Vec2{0, 1}) {
        part.x = roundToThousandths(part.x + outer.offset.x);
        part.y = roundToThousandths(part.y + outer.offset.y);
        for (Track* track : tracks)
            if (!track->additive && (track->property == "x" || track->property == "y"))
                for (Keyframe& key : track->keys)
                    key.value = roundToThousandths(std::get<double>(key.value) +
                                                   (track->property == "x" ? outer.offset.x : outer.offset.y));
        return true;
    }
    const Transform wanted = outer * part.transform();
    const Vec2 upright = wanted.yAxis.rotated(-wanted.xAxis.angle());
    Part placed = part;
    placed.rotation = roundToThousandths(wanted.xAxis.angle());
    placed.scaleX = roundToThousandths(wanted.xAxis.length());
    placed.scaleY = roundToThousandths(upright.y);
    placed.skewX = upright.y == 0 ? 0 : roundToThousandths(atan2Degrees(upright.x / upright.y, 1));
    placed.skewY = 0;
    placeAt(placed, wanted.offset);
    if (!tracks.empty() || !std::ranges::all_of(Part::schema(), [&](const auto& each) {
            return each.check(each.get(placed)).has_value();
        }))
        return false;
    part = placed;
    return true;
}

/// Calls `setPartValue` for each number in which a posed part was changed.
void setPartPose(Game& game, Selection& selection, const ViewState& view, const Part& before, const Part& after)
{
    for (const BoundField<Part>& property : Part::schema())
        if (property.kind == FieldKind::Number)
            if (const double number = roundToThousandths(std::get<double>(property.get(after)));
                number != roundToThousandths(std::get<double>(property.get(before))))
                setPartValue(game, selection, view, before.name, property,
                             std::clamp(number, property.min, property.max));
}

} // namespace

std::vector<Part> posedParts(const Game& game, const Selection& selection, double playhead)
{
    std::vector<Part> parts = drawingOf(game, selection)->parts;
    if (const Storyboard* storyboard = storyboardOf(game, selection))
        storyboard->pose(parts, playhead);
    return parts;
}

std::vector<const Part*> partAndAncestors(const std::vector<Part>& parts, const std::string& name)
{
    for (const Part& part : parts) {
        if (part.name == name)
            return {&part};
        if (std::vector<const Part*> inner = partAndAncestors(part.children, name); !inner.empty()) {
            inner.insert(inner.begin(), &part);
            return inner;
        }
    }
    return {};
}

Transform parentTransform(const std::vector<Part>& parts, const std::string& name)
{
    Transform transform;
    for (const Part* part : partAndAncestors(parts, name))
        if (part->name != name)
            transform = transform * part->transform();
    return transform;
}

Rect extentOf(const Part& part)
{
    std::optional<Rect> extent;
    if (part.kind != Part::Kind::Group)
        extent = part.bounds();
    for (const Part& child : part.children) {
        const Rect inner = child.transform().mapBounds(extentOf(child));
        extent = inner.united(extent.value_or(inner));
    }
    if (!extent || part.clip.segments().empty())
        return extent.value_or(Rect());
    const Rect clip = part.clip.bounds();
    return clip.meets(*extent) ? Rect{std::max(clip.left, extent->left), std::max(clip.top, extent->top),
                                      std::min(clip.right, extent->right), std::min(clip.bottom, extent->bottom)}
                               : clip;
}

Names outermostParts(const std::vector<Part>& parts, const Names& selected)
{
    Names names;
    for (const Part& part : parts)
        std::ranges::copy(contains(selected, part.name) ? Names{part.name} : outermostParts(part.children, selected),
                          std::back_inserter(names));
    return names;
}

void setPartValue(Game& game, Selection& selection, const ViewState& view, const std::string& part,
                  const BoundField<Part>& property, const Value& value)
{
    const Storyboard* storyboard = storyboardOf(game, selection);
    const bool isKeyed =
        storyboard && property.animatable && (view.isRecording || findTrack(*storyboard, part, property.name) >= 0);
    Part* const base = findPart(editDrawing(game, selection).parts, part);
    if (base && isKeyed)
        setKey(editStoryboard(game, selection), *base, property, view.playhead, value);
    else if (base)
        property.set(*base, value);
}

void keyCurrentValues(Game& game, Selection& selection, double playhead, const Names& parts,
                      const std::string& property)
{
    const std::vector<Part> posed = posedParts(game, selection, playhead);
    std::set<KeyId> keys;
    for (const std::string& part : parts) {
        Storyboard& storyboard = editStoryboard(game, selection);
        Names properties;
        for (const Track& track : storyboard.tracks)
            if (track.part == part && (property.empty() || track.property == property))
                properties.push_back(track.property);
        for (const std::string& name : properties.empty() ? Names{"x", "y"} : properties) {
            const BoundField<Part>& field = *findField<Part>(name);
            Value value = field.get(*findPart(posed, part));
            if (auto* number = std::get_if<double>(&value))
                *number = roundToThousandths(*number);
            keys.insert(setKey(storyboard, *findPart(drawingOf(game, selection)->parts, part), field, playhead, value));
        }
    }
    selection.pickKeys(keys);
}

void reshapeParts(Game& game, Selection& selection, const ViewState& view, const Reshape& reshape)
{
    const std::vector<Part> posed = posedParts(game, selection, view.playhead);
    for (const std::string& name : outermostParts(posed, selection.parts)) {
        const Transform parent = parentTransform(posed, name);
        const std::optional<Transform> toParent = parent.inverse();
        if (!toParent)
            continue;
        const Part& before = *findPart(posed, name);
        const double handedness = parent.xAxis.cross(parent.yAxis) < 0 ? -1 : 1;
        const double shownRotation = parent.xAxis.angle() + before.rotation * handedness;
        const Vec2 scale = reshape.scaleFor(shownRotation);
        Part after = before;
        after.rotation +=
            (reshape.scale.x * reshape.scale.y < 0 ? wrapDegrees(reshape.rotationFor(shownRotation) - shownRotation)
                                                   : reshape.turn) *
            handedness;
        // Resizing a shape itself keeps its stroke and corners as they are.
        if (findField<Part>("width")->appliesTo(before) && before.children.empty() && scale.x > 0 && scale.y > 0) {
            after.width *= scale.x;
            after.height *= scale.y;
        } else {
            after.scaleX *= scale.x;
            after.scaleY *= scale.y;
        }
        placeAt(after, (*toParent * reshape.map * parent).map(before.transform().offset));
        setPartPose(game, selection, view, before, after);
    }
}

void movePartOrigin(Game& game, Selection& selection, const ViewState& view, const std::string& part, Vec2 point)
{
    const std::vector<Part> posed = posedParts(game, selection, view.playhead);
    const Part* before = findPart(posed, part);
    const auto toLocal = before ? (parentTransform(posed, part) * before->transform()).inverse() : std::nullopt;
    if (!toLocal)
        return;
    Part after = *before;
    after.originX = toLocal->map(point).x;
    after.originY = toLocal->map(point).y;
    placeAt(after, before->transform().offset);
    setPartPose(game, selection, view, *before, after);
}

void addParts(Game& game, Selection& selection, Drawing carrier)
{
    if (carrier.parts.empty())
        return;
    Drawing& drawing = editDrawing(game, selection);
    forEachPart(carrier.parts, [&](Part& part) {
        if (findPart(drawing.parts, part.name))
            renameIn(carrier, std::string(part.name), unusedName(part.name, [&](const std::string& name) {
                         return findPart(drawing.parts, name) || findPart(carrier.parts, name);
                     }));
    });
    std::ranges::copy(carrier.parts, std::back_inserter(drawing.parts));
    const bool playsAsEffect =
        drawing.storyboards.size() == 1 &&
        std::ranges::none_of(game.types, [&](const auto& type) { return type->drawing == drawing.name; });
    for (const Storyboard& storyboard : carrier.storyboards) {
        int target = indexByName(drawing.storyboards, storyboard.name);
        // An effect plays only its first storyboard, so in a second one the parts would stand still.
        if (target < 0 && &storyboard == carrier.storyboards.data())
            target = selection.storyboard >= 0 ? selection.storyboard : playsAsEffect ? 0 : -1;
        if (target >= 0)
            std::ranges::copy(storyboard.tracks, std::back_inserter(drawing.storyboards[target].tracks));
        else if (!storyboard.tracks.empty())
            drawing.storyboards.push_back(storyboard);
    }
    selection.pickParts(namesOf(carrier.parts));
}

Drawing copyOfParts(const Game& game, const Selection& selection)
{
    const Drawing& drawing = *drawingOf(game, selection);
    Drawing carrier{.storyboards = drawing.storyboards};
    moveItem(carrier.storyboards, selection.storyboard, 0);
    for (Storyboard& storyboard : carrier.storyboards)
        storyboard.cues.clear();
    for (const std::string& name : outermostParts(drawing.parts, selection.parts)) {
        carrier.parts.push_back(*findPart(drawing.parts, name));
        bakeTransform(carrier, carrier.parts.back(), parentTransform(drawing.parts, name));
    }
    dropOrphanedTracks(carrier);
    return carrier;
}

void removeParts(Game& game, Selection& selection)
{
    if (selection.parts.empty())
        return;
    Drawing& drawing = editDrawing(game, selection);
    for (const std::string& name : outermostParts(drawing.parts, selection.parts))
        takePart(drawing.parts, name);
    dropOrphanedTracks(drawing);
    selection.pickParts({});
}

void renamePart(Game& game, Selection& selection, const std::string& from, const std::string& to)
{
    renameIn(editDrawing(game, selection), from, to);
    std::ranges::replace(selection.parts, from, to);
}

void orderParts(Game& game, Selection& selection, Order order)
{
    if (selection.parts.empty())
        return;
    const auto isSelected = [&](const Part& part) { return contains(selection.parts, part.name); };
    std::vector<Part>& parts = editDrawing(game, selection).parts;
    reorder(parts, order, isSelected);
    forEachPart(parts, [&](Part& part) { reorder(part.children, order, isSelected); });
}

void groupParts(Game& game, Selection& selection)
{
    if (selection.parts.empty())
        return;
    Drawing& drawing = editDrawing(game, selection);
    const Names members = outermostParts(drawing.parts, selection.parts);
    std::vector<Part>& siblings = *siblingsOf(drawing.parts, members.back());
    const auto isMember = [&](const Part& part) { return contains(members, part.name); };
    Part group{
        .name = unusedName("Group", [&](const std::string& name) { return findPart(drawing.parts, name) != nullptr; })};
    std::ranges::copy_if(siblings, std::back_inserter(group.children), isMember);
    group.originX = roundToThousandths(extentOf(group).center().x);
    group.originY = roundToThousandths(extentOf(group).center().y);
    insertAfter(siblings, indexByName(siblings, members.back()), group);
    std::erase_if(siblings, isMember);
    selection.pickParts({group.name});
}

bool ungroupParts(Game& game, Selection& selection)
{
    bool hasFreedAll = true;
    Names freed;
    for (const std::string& name : outermostParts(drawingOf(game, selection)->parts, selection.parts)) {
        Drawing drawing = *drawingOf(game, selection);
        Part group = *findPart(drawing.parts, name);
        const bool isPlain = group.kind == Part::Kind::Group && group.clip.segments().empty() &&
                             group.shownIf.empty() && group.bar.empty() && group.blend == BlendMode::Normal &&
                             std::ranges::none_of(drawing.storyboards, [&](const Storyboard& storyboard) {
                                 return std::ranges::count(storyboard.tracks, name, &Track::part) > 0;
                             });
        if (!isPlain || !std::ranges::all_of(group.children, [&](Part& child) {
                return bakeTransform(drawing, child, group.transform());
            })) {
            hasFreedAll = hasFreedAll && group.kind != Part::Kind::Group;
            freed.push_back(name);
            continue;
        }
        for (Part& child : group.children) {
            child.opacity *= group.opacity;
            child.visible = child.visible && group.visible;
            freed.push_back(child.name);
        }
        std::vector<Part>& siblings = *siblingsOf(drawing.parts, name);
        const auto place = siblings.erase(siblings.begin() + indexByName(siblings, name));
        siblings.insert(place, group.children.begin(), group.children.end());
        editDrawing(game, selection) = drawing;
    }
    selection.pickParts(freed);
    return hasFreedAll;
}

void movePart(Game& game, Selection& selection, const std::string& part, const std::string& parent, int index)
{
    Drawing& drawing = editDrawing(game, selection);
    const Part* const moved = findPart(drawing.parts, part);
    const Part* const target = findPart(drawing.parts, parent);
    if (!moved || part == parent || findPart(moved->children, parent))
        return;
    const Transform from = parentTransform(drawing.parts, part);
    const auto toTarget =
        (target ? parentTransform(drawing.parts, parent) * target->transform() : Transform()).inverse();
    const std::vector<Part>* const oldSiblings = siblingsOf(drawing.parts, part);
    const bool staysInList = oldSiblings == (target ? &target->children : &drawing.parts);
    if (staysInList && indexByName(*oldSiblings, part) < index)
        --index;
    Part taken = takePart(drawing.parts, part);
    if (toTarget && !staysInList)
        bakeTransform(drawing, taken, *toTarget * from);
    std::vector<Part>& siblings = target ? findPart(drawing.parts, parent)->children : drawing.parts;
    siblings.insert(siblings.begin() + std::clamp(index, 0, static_cast<int>(siblings.size())), std::move(taken));
}

void addFlipbook(Game& game, Selection& selection, const std::string& part, double framesPerSecond)
{
    Drawing& drawing = editDrawing(game, selection);
    const Part& image = *findPart(drawing.parts, part);
    const int frames = std::min(image.columns * image.rows, static_cast<int>(longestStoryboard * framesPerSecond));
    Track track{part, "frame"};
    for (int frame = 0; frame < frames; ++frame)
        track.keys.push_back({.time = roundToThousandths(frame / framesPerSecond),
                              .easing = Easing::Discrete,
                              .value = static_cast<double>(frame)});
    drawing.storyboards.push_back({unusedNameIn(drawing.storyboards, "Flipbook"),
                                   {.duration = roundToThousandths(frames / framesPerSecond), .forever = true},
                                   {track}});
    selection.pickDrawing(drawing.name, static_cast<int>(drawing.storyboards.size()) - 1);
}

std::string pathText(const std::vector<Path::Segment>& segments)
{
    using Kind = Path::Segment::Kind;
    const auto point = [](Vec2 at) { return formatNumber(at.x, 3) + "," + formatNumber(at.y, 3); };
    Names commands;
    for (const Path::Segment& segment : segments)
        commands.push_back(segment.kind == Kind::Close ? "Z"
                           : segment.kind == Kind::Cubic
                               ? "C" + point(segment.controls[0]) + " " + point(segment.controls[1]) + " " +
                                     point(segment.end)
                               : (segment.kind == Kind::Move ? "M" : "L") + point(segment.end));
    return join(commands, " ");
}

} // namespace brickloop

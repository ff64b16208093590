#include "gamecore/draw/Rig.h"

#include "gamecore/base/Hash.h"
#include "gamecore/draw/Grouping.h"

namespace brickloop {

namespace {

bool changesSize(std::string_view property)
{
    return property.starts_with("scale") || property.starts_with("skew") || property == "rotation";
}

bool isMovement(std::string_view property)
{
    return changesSize(property) || property == "x" || property == "y" || property == "opacity" ||
           property == "visible" || property.starts_with("origin");
}

bool canFlip(const Part& part)
{
    return part.kind == Part::Kind::Image && part.children.empty();
}

std::string withValuesFilledIn(const std::vector<LivePart::Hole>& holes, const Context& context)
{
    std::string text;
    for (const LivePart::Hole& hole : holes) {
        if (std::ssize(text) > limits::textLength)
            break;
        text += hole.before;
        if (!hole.value.isSet())
            continue;
        text += show(hole.value.stored(context), hole.value.type()).substr(0, limits::textLength);
    }
    return text;
}

void applyExpressions(Part& part, const LivePart& live, const Context& context)
{
    try {
        part.visible = part.visible && live.shownIf.holds(context);
        if (live.bar.isSet()) {
            const double fraction = std::clamp(live.bar(context), 0.0, 1.0);
            const Vec2 leftEdge{part.bounds().left, 0};
            const Vec2 before = part.transform().map(leftEdge);
            part.scaleX *= fraction;
            const Vec2 drift = part.transform().map(leftEdge) - before;
            part.x -= drift.x;
            part.y -= drift.y;
        }
        if (!live.text.empty())
            part.text = withValuesFilledIn(live.text, context);
    } catch (const Fault&) {
        // Drawing may not stop the game. A text says that it has no value; other parts stay as authored.
        part.text = "?";
    }
}

const LivePart* livePartOf(const Part& part, const Pose& pose)
{
    const auto live = std::ranges::find(*pose.liveParts, part.name, &LivePart::part);
    return live == pose.liveParts->end() ? nullptr : &*live;
}

void removeConditional(std::vector<Part>& parts)
{
    std::erase_if(parts, [](const Part& part) { return !isBlank(part.shownIf); });
    for (Part& part : parts)
        removeConditional(part.children);
}

/// The emitters in a part, in groups that do nothing but place them.
std::optional<Part> emittersIn(const Part& part)
{
    Part bare = part;
    bare.kind = part.kind == Part::Kind::Emitter ? part.kind : Part::Kind::Group;
    bare.clip = {};
    bare.bar.clear();
    bare.children.clear();
    for (const Part& child : part.children)
        if (std::optional<Part> inner = emittersIn(child))
            bare.children.push_back(std::move(*inner));
    return bare.kind == Part::Kind::Emitter || !bare.children.empty() ? std::optional(std::move(bare)) : std::nullopt;
}

/// Varies at random how far a storyboard has moved and turned the part, and pushes it along the pose's hit.
void applyVariation(Part& part, Vec2 home, double restingAngle, const Storyboard& storyboard, const Pose& pose)
{
    Hash name;
    name.add(part.name);
    Random random(name.value() + pose.seed);
    const auto noise = [&] { return pose.seed == 0 ? 0 : storyboard.variation * random.between(-1, 1); };
    const Vec2 way = Vec2{part.x, part.y} - home;
    const std::optional<Transform> back = pose.transform.inverse();
    const Vec2 hit = back && pose.hit != Vec2() ? back->mapVector(pose.hit).unit() : Vec2();
    const double sideways = noise();
    part.x += way.x * noise() / 2 + way.length() * (sideways / 2 + hit.x * storyboard.push);
    part.y += way.y * noise() / 2 + way.length() * hit.y * storyboard.push;
    part.rotation += (part.rotation - restingAngle) * noise();
}

const std::string& tooManyPartsNote()
{
    static const std::string note = localized("It is left out. The drawings in use have more than the limit of {} "
                                              "parts, counted for each tint and storyboard.",
                                              limits::partsShown);
    return note;
}

} // namespace

Rig::Rig(Shared<Drawing> drawing, StoryboardSlots slots, Tint tint, Liveness liveness,
         std::shared_ptr<const ArtFiles> files, std::shared_ptr<ParticleArt> particleArt)
    : m_drawing(std::move(drawing)),
      m_tint(tint.color),
      m_liveness(liveness),
      m_slots(slots),
      m_files(std::move(files)),
      m_particleArt(std::move(particleArt))
{
    for (std::size_t slot = 0; const int storyboard : slots.all()) {
        if (storyboard >= 0)
            for (const Track& track : m_drawing->storyboards[storyboard].tracks)
                if (const auto* property = findField<Part>(track.property))
                    m_channels[track.part].push_back({&track, property, slot});
        ++slot;
    }
    if (m_drawing->particleSeconds() > 0) {
        // Of parts with one name, only the first counts. A parent is therefore always an earlier part.
        forEachPart(m_drawing->parts, [&](const Part& part) {
            m_partAndParentByName.try_emplace(part.name, &part, nullptr);
            for (const Part& child : part.children)
                m_partAndParentByName.try_emplace(child.name, &child, &part);
        });
    }

    std::vector<Part> parts = m_drawing->parts;
    bool isAnyTinted = false;
    forEachPart(parts, [&](const Part& part) { isAnyTinted = isAnyTinted || part.tinted; });
    if (tint.mustShow && !isAnyTinted)
        forEachPart(parts, [](Part& part) { part.tinted = true; });
    if (liveness == Liveness::AtRest)
        removeConditional(parts);
    addNodes(parts.empty() ? m_drawing->parts : parts, m_nodes);
    m_partAndParentByName.clear();

    std::int64_t liveParts = 0;
    forEachPart(parts, [&](const Part& part) { liveParts += isLive(part) ? 1 : 0; });
    m_steps = stepsOf(m_nodes) + liveParts * liveParts / 2;
    for (const auto& [part, channels] : m_channels)
        for (const Channel& channel : channels) {
            m_steps += 20 + 5 * std::ssize(channel.track->groups) * std::ssize(channel.track->groups);
            std::int64_t longestPath = 0;
            for (const Keyframe& key : channel.track->keys)
                if (const auto* text = std::get_if<std::string>(&key.value))
                    longestPath = std::max<std::int64_t>(longestPath, std::ssize(*text));
            m_steps += 50 * longestPath;
        }
}

Rig Rig::leftOut(const std::string& drawing)
{
    Rig rig(Drawing{.name = drawing}, {}, {}, Liveness::AsAuthored, std::make_shared<ArtFiles>(), nullptr);
    rig.m_isLeftOut = true;
    return rig;
}

std::shared_ptr<Picture> Rig::pictureOf(std::span<const Part> parts) const
{
    std::shared_ptr<Picture> picture = flatten(parts, m_tint, *m_files);
    if (picture)
        picture->drawing = name();
    return picture;
}

std::int64_t Rig::stepsOf(const std::vector<Node>& nodes)
{
    // These charge for memory as much as for time: a repainted part is copied into the frame.
    constexpr int ofAnItem = 50;
    constexpr int ofARepaintedPart = 400;
    std::int64_t steps = 0;
    for (const Node& node : nodes) {
        steps += ofAnItem + stepsOf(node.inside);
        if (node.isRepainted) {
            steps += ofARepaintedPart;
            forEachPart(node.part.children, [&](const Part&) { steps += ofARepaintedPart; });
        }
    }
    return steps;
}

bool Rig::isLive(const Part& part) const
{
    return m_liveness == Liveness::Live &&
           (!part.shownIf.empty() || !part.bar.empty() || part.text.find('{') != std::string::npos);
}

bool Rig::isStill(const Part& part) const
{
    return !isLive(part) && !m_channels.contains(part.name) && part.kind != Part::Kind::Emitter &&
           part.blend == BlendMode::Normal &&
           std::ranges::all_of(part.children, [&](const Part& child) { return isStill(child); });
}

bool Rig::isAnimated(const Part& part) const
{
    return m_channels.contains(part.name) ||
           std::ranges::any_of(part.children, [&](const Part& child) { return isAnimated(child); });
}

bool Rig::onlyMoves(const Part& part) const
{
    if (part.isFigure() && !std::ranges::all_of(channelsOf(part), [&](const Channel& channel) {
            return isMovement(channel.track->property) || (channel.track->property == "frame" && canFlip(part));
        }))
        return false;
    if (isLive(part) && (part.kind == Part::Kind::Text || !part.bar.empty()))
        return false;
    // A clip belongs to a picture, so what it cuts must be one picture.
    return part.clip.segments().empty() ||
           std::ranges::all_of(part.children, [&](const Part& child) { return isStill(child); });
}

std::span<const Channel> Rig::channelsOf(const Part& part) const
{
    const auto found = m_channels.find(part.name);
    return found == m_channels.end() ? std::span<const Channel>() : found->second;
}

std::unique_ptr<ParticleSystem> Rig::particlesOf(const Part& emitter) const
{
    constexpr std::size_t deepest = limits::jsonDepth;
    std::vector<ParticleSystem::Link> lineage;
    for (const Part* part = m_partAndParentByName.at(emitter.name).first; part && lineage.size() < deepest;
         part = m_partAndParentByName.at(part->name).second)
        lineage.insert(lineage.begin(), {part, channelsOf(*part)});
    return std::make_unique<ParticleSystem>(*m_drawing, m_slots, std::move(lineage), m_tint);
}

void Rig::addNodes(std::span<const Part> parts, std::vector<Node>& nodes) const
{
    while (!parts.empty()) {
        const auto stillCount = static_cast<std::size_t>(
            std::ranges::find_if_not(parts, [&](const Part& part) { return isStill(part); }) - parts.begin());
        if (auto picture = pictureOf(parts.first(stillCount)))
            nodes.push_back({std::move(picture)});
        if (stillCount == parts.size())
            return;

        const Part& part = parts[stillCount];
        parts = parts.subspan(stillCount + 1);
        Node& node = nodes.emplace_back(Node{.part = part, .isRepainted = !onlyMoves(part)});
        if (!node.isRepainted) {
            prepareToMove(node, part);
            continue;
        }
        node.isRemembered = !isAnimated(part);
        if (const std::optional<Part> emitters = m_partAndParentByName.empty() ? std::nullopt : emittersIn(part))
            addNodes({&*emitters, 1}, nodes);
    }
}

void Rig::prepareToMove(Node& node, const Part& part) const
{
    node.part.children.clear();
    node.posed = node.part;
    node.isLive = isLive(part);
    node.channels = channelsOf(part);
    for (const Channel& channel : node.channels) {
        node.atRest.push_back(channel.property->get(part));
        node.changesSize = node.changesSize || changesSize(channel.track->property);
    }
    if (part.kind == Part::Kind::Emitter)
        node.particles = particlesOf(part);
    Part content = part.clip.segments().empty() ? node.part : part;
    content.blend = BlendMode::Normal;
    for (const BoundField<Part>& property : Part::schema())
        if (isMovement(property.name))
            property.set(content, property.initial);
    if (canFlip(part))
        node.flipbook = content;
    else if (auto picture = pictureOf({&content, 1}))
        node.inside.push_back({std::move(picture)});
    if (content.children.empty())
        addNodes(part.children, node.inside);
}

std::shared_ptr<const Picture> Rig::frameOf(const Node& node, double frame) const
{
    const auto [entry, isNew] = node.frames.try_emplace(static_cast<int>(frame + 1e-6));
    if (isNew) {
        Part shown = *node.flipbook;
        shown.frame = entry->first;
        entry->second = pictureOf({&shown, 1});
    }
    return entry->second;
}

void Rig::applyChannels(Part& part, std::span<const Channel> channels, const Pose& pose) const
{
    const auto apply = [&](std::size_t slot) {
        for (const Channel& channel : channels)
            if (channel.slot == slot)
                channel.track->pose(part, *channel.property, pose.times.at(slot));
    };
    const Vec2 home{part.x, part.y};
    const double restingAngle = part.rotation;
    apply(0);
    // What the fading storyboard, or the lack of one, makes of each property that either of the two changes.
    std::map<const BoundField<Part>*, Value> faded;
    if (pose.fade > 0) {
        for (const Channel& channel : channels)
            if (channel.slot > 0)
                faded.try_emplace(channel.property, channel.property->get(part));
        apply(2);
        for (auto& [property, value] : faded)
            property->set(part, std::exchange(value, property->get(part)));
    }
    apply(1);
    for (const auto& [property, value] : faded)
        if (property->name != "frame")
            property->set(part, blendValues(property->name, property->get(part), value, pose.fade));
    for (const int index : {m_slots.own, m_slots.played})
        if (index >= 0 && m_drawing->storyboards[index].variation + m_drawing->storyboards[index].push > 0)
            applyVariation(part, home, restingAngle, m_drawing->storyboards[index], pose);
}

void Rig::animate(Part& part, const Pose& pose) const
{
    applyChannels(part, channelsOf(part), pose);
    if (const LivePart* live = isLive(part) ? livePartOf(part, pose) : nullptr)
        applyExpressions(part, *live, *pose.context);
    for (Part& child : part.children)
        animate(child, pose);
}

std::shared_ptr<const Picture> Rig::repaint(const Node& node, const Pose& pose) const
{
    Part part = node.part;
    part.blend = BlendMode::Normal;
    animate(part, pose);
    for (const auto& [before, picture] : node.recent)
        if (before == part)
            return picture;
    const std::shared_ptr<Picture> picture = pictureOf({&part, 1});
    if (picture)
        picture->isWorthCaching = node.isRemembered;
    if (node.isRemembered) {
        constexpr std::size_t mostRemembered = 24;
        if (node.recent.size() == mostRemembered)
            node.recent.erase(node.recent.begin());
        node.recent.emplace_back(std::move(part), picture);
    }
    return picture;
}

Part& Rig::move(const Node& node, const Pose& pose) const
{
    Part& part = node.posed;
    std::tie(part.visible, part.x, part.y, part.rotation, part.scaleX) =
        std::tie(node.part.visible, node.part.x, node.part.y, node.part.rotation, node.part.scaleX);
    for (std::size_t index = 0; index < node.channels.size(); ++index)
        node.channels[index].property->set(part, node.atRest[index]);
    applyChannels(part, node.channels, pose);
    return part;
}

void Rig::draw(const Pose& pose, DrawList& list) const
{
    const std::size_t first = list.items.size();
    list.steps += m_steps;
    if (list.isOverBudget())
        list.cutShortAt(name());
    else if (m_isLeftOut)
        list.leftOut.addForDrawing(name(), tooManyPartsNote());
    else if (pose.opacity > 0)
        draw(m_nodes, pose, {pose.transform, pose.fit, !pose.isOver()}, list);
    applyToWhole(list, first, pose.opacity, BlendMode::Normal);
}

void Rig::draw(const std::vector<Node>& nodes, const Pose& pose, const Scope& scope, DrawList& list) const
{
    for (const Node& node : nodes) {
        const std::size_t first = list.items.size();
        if (!node.picture && !node.isRepainted) {
            drawMoved(node, pose, scope, list);
        } else if (node.picture && scope.showsFigures) {
            list.add(node.picture, scope.transform, 1, scope.fit);
        } else if (const auto picture = scope.showsFigures ? repaint(node, pose) : nullptr) {
            list.add(picture, scope.transform);
            applyToWhole(list, first, 1, node.part.blend);
        }
    }
}

void Rig::drawMoved(const Node& node, const Pose& pose, Scope scope, DrawList& list) const
{
    Part& part = move(node, pose);
    if (!part.visible || part.opacity <= 0)
        return;
    if (const LivePart* live = node.isLive ? livePartOf(part, pose) : nullptr) {
        // A sprite that is gone can no longer be asked. Its PoseHistory knows when the emitters showed.
        if (!pose.poseHistory || !pose.isOver())
            applyExpressions(part, *live, *pose.context);
        if (!part.visible && (!pose.poseHistory || live->gate == 0))
            return;
        scope.gates |= live->gate;
        scope.showsFigures = scope.showsFigures && part.visible;
    }
    scope.transform = scope.transform * part.transform();
    scope.fit = node.changesSize ? DrawItem::Fit::Changing : scope.fit;
    const std::size_t first = list.items.size();
    if (node.particles)
        node.particles->draw(pose, scope.gates, *m_particleArt, list);
    if (node.flipbook && scope.showsFigures)
        list.add(frameOf(node, part.frame), scope.transform, 1, scope.fit);
    draw(node.inside, pose, scope, list);
    applyToWhole(list, first, part.opacity, part.blend);
}

} // namespace brickloop

#include "gamecore/draw/Rig.h"

#include <fmt/core.h>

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

std::string filledIn(const std::vector<LivePart::Hole>& holes, const Context& context)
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
            part.text = filledIn(live.text, context);
    } catch (const Fault&) {
        // Drawing may not stop the game. A text says that it has no value; other parts stay as authored.
        part.text = "?";
    }
}

void applyExpressions(Part& part, const Pose& pose)
{
    if (const auto live = std::ranges::find(*pose.liveParts, part.name, &LivePart::part); live != pose.liveParts->end())
        applyExpressions(part, *live, *pose.context);
}

void removeConditional(std::vector<Part>& parts)
{
    std::erase_if(parts, [](const Part& part) { return !isBlank(part.shownIf); });
    for (Part& part : parts)
        removeConditional(part.children);
}

} // namespace

Rig::Rig(Shared<Drawing> drawing, std::array<int, 2> storyboards, Tint tint, Liveness liveness,
         std::shared_ptr<const ImageFiles> images)
    : m_drawing(std::move(drawing)), m_tint(tint.color), m_liveness(liveness), m_images(std::move(images))
{
    for (std::size_t slot = 0; slot < storyboards.size(); ++slot)
        if (storyboards.at(slot) >= 0)
            for (const Track& track : m_drawing->storyboards[storyboards.at(slot)].tracks)
                if (const auto* property = findField<Part>(track.property))
                    m_channels[track.part].push_back({&track, property, slot});

    std::vector<Part> parts = m_drawing->parts;
    bool isAnyTinted = false;
    forEachPart(parts, [&](const Part& part) { isAnyTinted = isAnyTinted || part.tinted; });
    if (tint.mustShow && !isAnyTinted)
        forEachPart(parts, [](Part& part) { part.tinted = true; });
    if (liveness == Liveness::AtRest)
        removeConditional(parts);
    addNodes(parts.empty() ? m_drawing->parts : parts, m_nodes);

    std::int64_t liveParts = 0;
    forEachPart(parts, [&](const Part& part) { liveParts += isLive(part) ? 1 : 0; });
    m_steps = stepsOf(m_nodes) + liveParts * liveParts / 2;
    for (const auto& [part, channels] : m_channels)
        for (const Channel& channel : channels)
            m_steps += 20 + 5 * std::ssize(channel.track->groups) * std::ssize(channel.track->groups);
}

Rig Rig::leftOut(const std::string& drawing)
{
    Rig rig(Drawing{.name = drawing}, {-1, -1}, {}, Liveness::AsAuthored, std::make_shared<ImageFiles>());
    rig.m_isLeftOut = true;
    return rig;
}

std::shared_ptr<Picture> Rig::pictureOf(std::span<const Part> parts) const
{
    std::shared_ptr<Picture> picture = flatten(parts, m_tint, *m_images);
    if (picture)
        picture->drawing = name();
    return picture;
}

std::int64_t Rig::stepsOf(const std::vector<Node>& nodes)
{
    // These stand for memory as much as for time: a repainted part is copied into the frame.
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
    return !isLive(part) && !m_channels.contains(part.name) &&
           std::ranges::all_of(part.children, [&](const Part& child) { return isStill(child); });
}

bool Rig::isAnimated(const Part& part) const
{
    return m_channels.contains(part.name) ||
           std::ranges::any_of(part.children, [&](const Part& child) { return isAnimated(child); });
}

bool Rig::onlyMoves(const Part& part) const
{
    const auto channels = m_channels.find(part.name);
    if (channels != m_channels.end() && !std::ranges::all_of(channels->second, [&](const Channel& channel) {
            return isMovement(channel.track->property) || (channel.track->property == "frame" && canFlip(part));
        }))
        return false;
    if (isLive(part) && (part.kind == Part::Kind::Text || !part.bar.empty()))
        return false;
    // A clip belongs to a picture, so what it cuts must be one picture.
    return part.clip.segments().empty() ||
           std::ranges::all_of(part.children, [&](const Part& child) { return isStill(child); });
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
        if (node.isRepainted) {
            node.isRemembered = !isAnimated(part);
            continue;
        }
        node.part.children.clear();
        node.posed = node.part;
        node.isLive = isLive(part);
        if (const auto channels = m_channels.find(part.name); channels != m_channels.end()) {
            for (const Channel& channel : channels->second) {
                node.channels.emplace_back(channel, channel.property->get(part));
                node.changesSize = node.changesSize || changesSize(channel.track->property);
            }
        }

        Part content = part.clip.segments().empty() ? node.part : part;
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

void Rig::animate(Part& part, const Pose& pose) const
{
    if (const auto channels = m_channels.find(part.name); channels != m_channels.end())
        for (const Channel& channel : channels->second)
            channel.track->pose(part, *channel.property, pose.times.at(channel.storyboard));
    if (isLive(part))
        applyExpressions(part, pose);
    for (Part& child : part.children)
        animate(child, pose);
}

std::shared_ptr<const Picture> Rig::repaint(const Node& node, const Pose& pose) const
{
    Part part = node.part;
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

const Part& Rig::move(const Node& node, const Pose& pose)
{
    Part& part = node.posed;
    part.visible = node.part.visible;
    for (const auto& [channel, atRest] : node.channels)
        channel.property->set(part, atRest);
    for (const auto& [channel, atRest] : node.channels)
        channel.track->pose(part, *channel.property, pose.times.at(channel.storyboard));
    if (node.isLive)
        applyExpressions(part, pose);
    return part;
}

void Rig::draw(const Pose& pose, DrawList& list) const
{
    list.steps += m_steps;
    if (list.isSpent())
        list.cutShortAt(name());
    else if (m_isLeftOut)
        list.leftOut.addForDrawing(name(), fmt::format("It is left out. The drawings in use have more than the limit "
                                                       "of {} parts, counted for each tint and storyboard.",
                                                       limits::partsShown));
    else
        draw(m_nodes, pose, list);
}

void Rig::draw(const std::vector<Node>& nodes, const Pose& pose, DrawList& list) const
{
    for (const Node& node : nodes) {
        if (node.picture) {
            list.add(node.picture, pose.transform, pose.opacity, pose.fit);
        } else if (node.isRepainted) {
            if (const auto picture = repaint(node, pose))
                list.add(picture, pose.transform, pose.opacity);
        } else if (const Part& part = move(node, pose); part.visible && part.opacity > 0) {
            Pose inner = pose;
            inner.transform = pose.transform * part.transform();
            inner.opacity *= part.opacity;
            inner.fit = node.changesSize ? DrawItem::Fit::Changing : pose.fit;
            if (node.flipbook)
                list.add(frameOf(node, part.frame), inner.transform, inner.opacity, inner.fit);
            draw(node.inside, inner, list);
        }
    }
}

} // namespace brickloop

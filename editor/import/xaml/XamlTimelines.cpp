#include "editor/import/xaml/XamlTimelines.h"

#include "editor/import/xaml/XamlLayout.h"
#include "gamecore/paint/QtTypes.h"

#include <span>

namespace brickloop {

namespace {

bool isTimelineGroup(const XamlNode& node)
{
    return node.type == "Storyboard" || node.type == "ParallelTimeline";
}

const XamlNode* nearest(const XamlNode* node, const std::function<bool(const XamlNode&)>& matches)
{
    while (node && !matches(*node))
        node = node->parent;
    return node;
}

class TimelineReader {
public:
    TimelineReader(ImportJob& job, XamlDocument& document)
        : m_job(job),
          m_document(document),
          m_hasVisuals(document.root().type != "Canvas" || !XamlLayout::childrenOf(document.root()).empty())
    {
    }

    /// `begin` is the BeginStoryboard that starts it, if there is one.
    XamlStoryboard read(const XamlNode& node, const XamlNode* begin)
    {
        const XamlNode* trigger = nearest(begin, [](const XamlNode& each) { return each.type.endsWith("Trigger"); });
        const QString event = trigger ? trigger->text("RoutedEvent", "Loaded").section('.', -1) : QString();
        if (trigger) {
            trigger->find("SourceName");
            trigger->find("Actions");
        }
        m_owner = trigger ? trigger->parent : &m_document.root();
        XamlStoryboard storyboard{nameOf(node, begin, event)};
        storyboard.startsOnLoad = trigger && trigger->type == "EventTrigger" && event == "Loaded";
        if (trigger && !storyboard.startsOnLoad)
            m_job.note(trigger->origin,
                       localized("Triggers other than Loaded were left out; a rule can play their storyboards."));
        storyboard.timing = readGroup(node, storyboard.animations, storyboard.seconds);
        return storyboard;
    }

private:
    static std::string nameOf(const XamlNode& node, const XamlNode* begin, const QString& event)
    {
        const std::vector<XamlNode*> children = node.items("Children");
        const XamlNode& holder = *node.parent;
        const bool wrapsAnother = children.size() == 1 && isTimelineGroup(*children.front());
        for (const QString& name : {holder.type == "VisualState" ? holder.name : QString(), node.name, node.key,
                                    begin ? begin->name : QString(), wrapsAnother ? children.front()->name : QString(),
                                    holder.type == "VisualTransition" ? QString("Transition") : event})
            if (!name.isEmpty())
                return usableName(name, "Storyboard");
        return "Storyboard";
    }

    static std::optional<double> durationOf(const XamlNode& node)
    {
        if (!node.find("Duration") || node.says("Duration", "Automatic"))
            return std::nullopt;
        return node.says("Duration", "Forever") ? std::numeric_limits<double>::infinity()
                                                : node.find("Duration")->seconds();
    }

    Timing timingOf(const XamlNode& node, double seconds)
    {
        Timing timing{.begin = node.find("BeginTime") ? node.find("BeginTime")->seconds() : 0,
                      .speed = node.number("SpeedRatio", 1),
                      .reverse = node.says("AutoReverse", "True"),
                      .hold = !node.says("FillBehavior", "Stop"),
                      .acceleration = node.number("AccelerationRatio"),
                      .deceleration = node.number("DecelerationRatio")};
        if (timing.speed <= 0)
            node.origin.fail(localized("SpeedRatio must be above 0."));
        if (const QString repeat = node.text("RepeatBehavior", "1x").toLower(); repeat == "forever") {
            timing.forever = true;
        } else if (repeat.contains(':')) {
            timing.repeatSeconds = node.find("RepeatBehavior")->seconds();
        } else {
            const std::vector<double> count = XamlValue{node.origin, QString(repeat).remove('x')}.numbers();
            timing.repeat = count.empty() ? 1 : count.front();
            if (!repeat.endsWith('x'))
                m_job.note(node.origin,
                           localized("A RepeatBehavior that is a bare number was taken as a count, not as days."));
        }
        // A pass that never ends has nothing to repeat, reverse or stop after.
        return std::isinf(seconds) ? Timing{.begin = timing.begin, .speed = timing.speed} : timing;
    }

    /// Gives the timing a duration only where the file does.
    Timing readGroup(const XamlNode& node, std::vector<XamlAnimation>& animations, double& seconds)
    {
        node.find("TargetName");
        node.find("TargetProperty");
        seconds = 0;
        for (const XamlNode* child : node.items("Children")) {
            m_job.checkCancelled();
            if (child->members.contains("BeginTime") && !child->find("BeginTime"))
                m_job.note(child->origin, localized("An animation that never begins was left out."));
            else
                seconds = std::max(seconds, isTimelineGroup(*child) ? readInnerGroup(*child, animations)
                                                                    : readAnimation(*child, animations));
        }
        const std::optional<double> duration = durationOf(node);
        seconds = duration.value_or(seconds);
        Timing timing = timingOf(node, seconds);
        timing.duration = duration && std::isfinite(seconds) ? seconds : 0;
        return timing;
    }

    /// Returns the time at which it ends.
    double readInnerGroup(const XamlNode& node, std::vector<XamlAnimation>& animations)
    {
        const std::size_t first = animations.size();
        double seconds = 0;
        Timing timing = readGroup(node, animations, seconds);
        const bool onlyWaits = timing == Timing{.begin = timing.begin};
        // Each track has the group to itself, and would otherwise end it with its own last key.
        timing.duration = std::isfinite(seconds) ? seconds : 0;
        for (XamlAnimation& animation : std::span(animations).subspan(first)) {
            if (onlyWaits)
                (animation.groups.empty() ? animation.timing : animation.groups.front()).begin += timing.begin;
            else
                animation.groups.insert(animation.groups.begin(), timing);
        }
        return timing.end(seconds);
    }

    /// Returns the time at which it ends.
    double readAnimation(const XamlNode& node, std::vector<XamlAnimation>& animations)
    {
        std::optional<double> duration = durationOf(node);
        if (!node.type.endsWith("Animation") && !node.type.endsWith("AnimationUsingKeyFrames")) {
            m_job.note(node.origin, localized("The animation {} was left out.", node.tag()));
            node.isUsed = false;
            return 0;
        }
        if (duration && std::isinf(*duration))
            duration.reset();
        XamlAnimation animation{.source = &node, .keys = readKeys(m_job, node, duration)};
        const XamlKeys& keys = animation.keys;
        animation.timing = timingOf(node, keys.seconds);
        if (keys.keys.empty() || keys.keys.back().frame.time != keys.seconds)
            animation.timing.duration = keys.seconds;
        const double end = animation.timing.end(keys.seconds);
        // Keys cannot lie later than an hour, so the hour hand of a clock has earlier ones and plays slower.
        if (const double slower = keys.seconds / longestStoryboard; slower > 1) {
            animation.timing.speed /= slower;
            animation.timing.duration /= slower;
            for (XamlKey& key : animation.keys.keys)
                key.frame.time /= slower;
        }
        if (const std::optional<XamlTarget> target = targetOf(node); target && !keys.keys.empty()) {
            animation.target = *target;
            animations.push_back(std::move(animation));
        }
        return end;
    }

    std::optional<XamlTarget> targetOf(const XamlNode& animation)
    {
        const auto handedDown = [&](const char* property) {
            const XamlNode* setter =
                nearest(&animation, [&](const XamlNode& each) { return each.members.contains(property); });
            return setter ? setter->text(property) : QString();
        };
        const QString name = handedDown("TargetName");
        const QString path = handedDown("TargetProperty");
        XamlNode* start = !m_hasVisuals && !m_document.named(name) ? standIn(animation, name)
                          : name.isEmpty()                         ? m_owner
                                                                   : m_document.named(name);
        const std::optional<XamlTarget> target = start ? followPropertyPath(m_document, *start, path) : std::nullopt;
        if (!start)
            m_job.note(animation.origin,
                       localized("The animation of “{}”, which is not in the file, was left out.", fromQt(name)));
        else if (!target)
            m_job.note(animation.origin, localized("The animation of “{}”, which leads nowhere, was left out.",
                                                   fromQt(path.simplified())));
        return target;
    }

    /// Something to play on, in a file that holds only storyboards.
    XamlNode* standIn(const XamlNode& animation, const QString& name)
    {
        m_job.note(animation.origin, localized("The file draws nothing, so a square stands in for what it animates."));
        XamlNode& square = m_document.addNamed(m_document.root(), "Rectangle", name);
        for (const auto& [property, text] : {std::pair{"Width", "32"}, {"Height", "32"}, {"Fill", "CornflowerBlue"}})
            square.members[property] = {animation.origin, text};
        return &square;
    }

    ImportJob& m_job;
    XamlDocument& m_document;
    bool m_hasVisuals;
    /// What an animation that names no target plays on.
    XamlNode* m_owner = nullptr;
};

} // namespace

std::vector<XamlStoryboard> readStoryboards(ImportJob& job, XamlDocument& document)
{
    std::vector<XamlNode*> nodes = document.all("Storyboard");
    std::multimap<const XamlNode*, const XamlNode*> begins;
    for (const XamlNode* begin : document.all("BeginStoryboard")) {
        for (XamlNode* started : begin->items("Storyboard")) {
            if (!begin->liesIn("Style") && !begin->liesIn("Template"))
                begins.emplace(started, begin);
            if (std::ranges::find(nodes, started) == nodes.end())
                nodes.push_back(started);
        }
    }
    TimelineReader reader(job, document);
    std::vector<XamlStoryboard> storyboards;
    for (const XamlNode* node : nodes) {
        job.checkCancelled();
        if (!node->parent || isTimelineGroup(*node->parent) || node->parent->type == "TimelineCollection")
            continue;
        if (node->liesIn("Style") || node->liesIn("Template")) {
            job.note(node->origin, localized("A storyboard in a style or template was left out."));
            continue;
        }
        const auto [first, last] = begins.equal_range(node);
        if (first == last)
            storyboards.push_back(reader.read(*node, nullptr));
        // One resource may be begun on several elements, and then plays on each.
        std::vector<XamlTarget> played;
        for (auto begin = first; begin != last; ++begin) {
            XamlStoryboard storyboard = reader.read(*node, begin->second);
            const XamlTarget target =
                storyboard.animations.empty() ? XamlTarget() : storyboard.animations.front().target;
            if (std::ranges::find(played, target) == played.end())
                storyboards.push_back(std::move(storyboard));
            played.push_back(target);
        }
    }
    return storyboards;
}

} // namespace brickloop

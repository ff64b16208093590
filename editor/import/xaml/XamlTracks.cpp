#include "editor/import/xaml/XamlTracks.h"

#include "gamecore/paint/QtTypes.h"

namespace brickloop {

namespace {

/// A part's name and one of its fields.
using PartField = std::pair<std::string, std::string>;

/// How the parts differ from their values at rest when a property has another value.
struct Changes {
    /// At rest, and now.
    std::map<PartField, std::pair<Value, Value>> fields;
    /// Something differs that no track can change.
    bool hasUnanimatable = false;
};

bool isSameValue(const Value& first, const Value& second)
{
    const auto* number = std::get_if<double>(&first);
    return number ? std::abs(*number - std::get<double>(second)) < 1e-9 : first == second;
}

void findChanges(const Part& rest, const Part& now, Changes& changes)
{
    if (rest == now)
        return;
    if (rest.name != now.name || rest.kind != now.kind || rest.children.size() != now.children.size()) {
        changes.hasUnanimatable = true;
        return;
    }
    for (const BoundField<Part>& each : Part::schema()) {
        if (isSameValue(each.get(rest), each.get(now)))
            continue;
        if (each.animatable)
            changes.fields[{rest.name, each.name}] = {each.get(rest), each.get(now)};
        else
            changes.hasUnanimatable = true;
    }
    for (std::size_t index = 0; index < rest.children.size(); ++index)
        findChanges(rest.children[index], now.children[index], changes);
}

/// One track for each piece of a gradient that changes, so that other animations can change the other pieces.
std::vector<Track> splitByPiece(const Track& whole, const Paint& rest)
{
    std::set<std::pair<Track::Piece, int>> pieces;
    for (const Keyframe& key : whole.keys) {
        const auto& paint = std::get<Paint>(key.value);
        if (rest.stops.empty() || paint.kind != rest.kind || paint.stops.size() != rest.stops.size() ||
            paint.spread != rest.spread || paint.focus != rest.focus || paint.angle != rest.angle)
            return {whole};
        for (int index = 0; index < std::ssize(rest.stops); ++index) {
            if (paint.stops[index].color != rest.stops[index].color)
                pieces.emplace(Track::Piece::StopColor, index);
            if (paint.stops[index].offset != rest.stops[index].offset)
                pieces.emplace(Track::Piece::StopOffset, index);
        }
        for (int index = 0; index < std::ssize(rest.geometry); ++index)
            if (paint.geometry.at(index) != rest.geometry.at(index))
                pieces.emplace(Track::Piece::Geometry, index);
    }
    std::vector<Track> tracks(pieces.size(), whole);
    auto track = tracks.begin();
    for (const auto& piece : pieces) {
        std::tie(track->piece, track->pieceIndex) = piece;
        ++track;
    }
    return tracks;
}

class TrackMaker {
public:
    TrackMaker(ImportJob& job, XamlParts& parts, const XamlStoryboard& storyboard) : m_job(job), m_parts(parts)
    {
        // First what each property changes at all, since an animation that only sets it back changes the same.
        for (const XamlAnimation& animation : storyboard.animations) {
            const Part rest = m_parts.rebuild(*animation.target.node, animation.target.property);
            Probed& probed = m_probed.emplace_back(Probed{&animation});
            for (const XamlKey& key : animation.keys.keys)
                probed.keys.push_back(key.value ? probe(animation, rest, *key.value, animation.keys.isAdditive)
                                                : Changes());
            if (animation.keys.stride != 0)
                probed.stride = probe(animation, rest, {{}, QString::number(animation.keys.stride, 'g', 17)}, true);
        }
    }

    std::vector<Track> tracks()
    {
        for (const Probed& probed : m_probed) {
            m_job.checkCancelled();
            const XamlAnimation& animation = *probed.animation;
            if (std::ranges::any_of(probed.keys, &Changes::hasUnanimatable))
                m_job.note(animation.source->origin,
                           localized("The animation of “{}” changes a clip, a text or an image, which a "
                                     "storyboard cannot; that much was left out.",
                                     fromQt(animation.target.property)));
            else if (!isDrawn(animation))
                m_job.note(animation.source->origin,
                           localized("The animation of “{}” was left out.", fromQt(animation.target.property)));
            for (const auto& [changed, rest] : fieldsOf(animation.target))
                addTracks(probed, changed, rest);
        }
        m_tracks.insert(m_tracks.end(), m_shares.begin(), m_shares.end());
        return m_tracks;
    }

private:
    struct Probed {
        const XamlAnimation* animation = nullptr;
        std::vector<Changes> keys;
        Changes stride;
    };

    XamlValue restingValue(const XamlTarget& target)
    {
        static const QStringList ones{"Opacity", "ScaleX", "ScaleY", "StrokeThickness"};
        const QString& property = target.property;
        if (property == "Width" || property == "Height") {
            const Vec2 size = m_parts.sizeOf(*target.node);
            return {{}, QString::number(property == "Width" ? size.x : size.y, 'g', 17)};
        }
        const XamlValue* own = target.node->find(property);
        return own ? *own : XamlValue{{}, property == "Color" ? "#00ffffff" : ones.contains(property) ? "1" : "0"};
    }

    Changes probe(const XamlAnimation& animation, const Part& rest, const XamlValue& value, bool isAdded)
    {
        const auto& [node, property] = animation.target;
        XamlValue tried = isAdded ? sumOf(restingValue(animation.target), value, property == "Color") : value;
        tried.isRead = false;
        // A fault ends the import, so the value need not be restored if rebuilding throws.
        std::swap(node->members[property], tried);
        Changes changes;
        findChanges(rest, m_parts.rebuild(*node, property), changes);
        std::swap(node->members[property], tried);
        if (tried.isRead)
            m_drawn.insert(&animation);
        return changes;
    }

    /// Whether building the parts asks for the property at all.
    bool isDrawn(const XamlAnimation& animation) const
    {
        return m_drawn.contains(&animation) ||
               std::ranges::none_of(animation.keys.keys, [](const XamlKey& key) { return key.value.has_value(); });
    }

    /// With their values at rest.
    std::map<PartField, Value> fieldsOf(const XamlTarget& target) const
    {
        std::map<PartField, Value> fields;
        for (const Probed& probed : m_probed)
            if (probed.animation->target == target)
                for (const Changes& changes : probed.keys)
                    for (const auto& [changed, values] : changes.fields)
                        fields.try_emplace(changed, values.first);
        return fields;
    }

    void addTracks(const Probed& probed, const PartField& changed, const Value& rest)
    {
        const XamlAnimation& animation = *probed.animation;
        const auto valueIn = [&](const Changes& changes) {
            const auto found = changes.fields.find(changed);
            return found == changes.fields.end() ? rest : found->second.second;
        };
        Track track{
            .part = changed.first, .property = changed.second, .timing = animation.timing, .groups = animation.groups};
        for (std::size_t index = 0; index < probed.keys.size(); ++index) {
            track.keys.push_back(animation.keys.keys[index].frame);
            track.keys.back().value = valueIn(probed.keys[index]);
        }
        if (const auto* paint = std::get_if<Paint>(&rest)) {
            for (const Track& piece : splitByPiece(track, *paint)) {
                if (!claim(fmt::format("{} {} {}", changed.second, static_cast<int>(piece.piece), piece.pieceIndex),
                           piece, animation))
                    m_job.note(animation.source->origin,
                               localized("Of two animations that change one colour together, the later wins."));
                m_tracks.push_back(piece);
            }
            return;
        }
        // Where several properties move one field, the first sets it and the others add their share.
        const bool isShare = !claim(changed.second, track, animation);
        if (const auto* number = std::get_if<double>(&rest)) {
            track.stride = std::get<double>(valueIn(probed.stride)) - *number;
            track.additive = isShare || animation.keys.isAdditive;
            for (Keyframe& key : track.keys)
                std::get<double>(key.value) -= track.additive ? *number : 0;
            if (track.additive)
                keepInRange(track, *number);
        }
        (isShare ? m_shares : m_tracks).push_back(std::move(track));
    }

    /// A key must lie in its field's range, so a width cannot shrink by adding less than 0. It is set instead.
    static void keepInRange(Track& track, double rest)
    {
        const double least = findField<Part>(track.property)->min;
        if (std::ranges::all_of(track.keys, [&](const Keyframe& key) { return std::get<double>(key.value) >= least; }))
            return;
        track.additive = false;
        for (Keyframe& key : track.keys)
            std::get<double>(key.value) += rest;
    }

    /// Whether the animation's property is the first to change this field of the track's part.
    bool claim(const std::string& field, const Track& track, const XamlAnimation& animation)
    {
        return m_claims.try_emplace({track.part, field}, animation.target).first->second == animation.target;
    }

    ImportJob& m_job;
    XamlParts& m_parts;
    std::vector<Probed> m_probed;
    std::set<const XamlAnimation*> m_drawn;
    std::map<PartField, XamlTarget> m_claims;
    std::vector<Track> m_tracks;
    std::vector<Track> m_shares;
};

} // namespace

Storyboard makeStoryboard(ImportJob& job, XamlParts& parts, const XamlStoryboard& source)
{
    Storyboard storyboard{source.name, source.timing, TrackMaker(job, parts, source).tracks()};
    // An animation that changes nothing has no track, but still takes its time.
    if (source.seconds <= longestStoryboard && std::abs(storyboard.passLength() - source.seconds) > 1e-9)
        storyboard.timing.duration = source.seconds;
    return storyboard;
}

} // namespace brickloop

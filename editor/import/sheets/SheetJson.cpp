#include "editor/import/sheets/FrameNames.h"
#include "gamecore/paint/QtTypes.h"

namespace brickloop {

namespace {

/// An empty object stands in for what is absent.
const Json& memberOf(const Json& json, const char* key)
{
    static const Json none = Json::object();
    return json.is_object() && json.contains(key) && !json[key].is_null() ? json[key] : none;
}

std::string textOf(const Json& json, const char* key)
{
    const Json& value = memberOf(json, key);
    return value.is_string() ? value.get<std::string>() : value.is_primitive() ? value.dump() : "";
}

/// The frames with their names, in the file's order. Tools that rewrite JSON may sort a hash, so its frames go by
/// their numbers where nothing else in their names differs.
std::vector<std::pair<QString, const Json*>> namedFrames(const ImportJob& job, const Json& frames)
{
    std::vector<std::pair<QString, const Json*>> named;
    std::set<QString> stems;
    for (const auto& entry : frames.items()) {
        job.checkCancelled();
        const std::string given = textOf(entry.value(), "filename");
        named.emplace_back(toQt(given.empty() ? entry.key() : given), &entry.value());
        stems.insert(FrameName(named.back().first).stem);
    }
    if (frames.is_object() && stems.size() == 1)
        std::ranges::stable_sort(named, {}, [](const auto& frame) { return FrameName(frame.first).number; });
    return named;
}

class JsonSheetReader {
public:
    explicit JsonSheetReader(ImportJob& job) : m_job(job) {}

    Sheet read(const Json& json)
    {
        readPack(m_job.path, json);
        const Json& meta = memberOf(json, "meta");
        for (const Json& tag : memberOf(meta, "frameTags")) {
            const std::string name = usableName(toQt(textOf(tag, "name")), "Tag");
            m_subject = localized("The tag “{}”", name);
            m_sheet.tags.push_back({toQt(name), whole(tag, "from"), whole(tag, "to"), toQt(textOf(tag, "direction")),
                                    std::max(0, whole(tag, "repeat", 0))});
        }
        for (const Json& layer : memberOf(meta, "layers"))
            m_sheet.layers.push_back({toQt(textOf(layer, "name")), toQt(textOf(layer, "blendMode"))});
        for (const Json& pack : memberOf(meta, "related_multi_packs"))
            if (pack.is_string())
                m_otherPacks.push_back(pack);
        for (const auto& animation : memberOf(json, "animations").items())
            readAnimation(animation.key(), animation.value());
        noteExtras(meta);
        return std::move(m_sheet);
    }

private:
    /// Aseprite writes some numbers as text.
    double number(const Json& json, const char* key, std::optional<double> fallback = {}) const
    {
        constexpr double largest = 1e7;
        const std::string text = textOf(json, key);
        const std::optional<double> value = text.empty() ? fallback : parseNumber(text);
        if (!value || std::abs(*value) > largest)
            Origin{m_file}.fail(localized("{} needs a number for “{}”.", m_subject, key));
        return *value;
    }

    int whole(const Json& json, const char* key, std::optional<double> fallback = {}) const
    {
        return qRound(number(json, key, fallback));
    }

    QSize sizeOf(const Json& json, QSize fallback) const
    {
        return {whole(json, "w", fallback.width()), whole(json, "h", fallback.height())};
    }

    void readPack(const QString& file, const Json& json)
    {
        m_file = file;
        // TexturePacker's form for Phaser lists several images.
        if (!json.contains("textures"))
            readFrames(json, textOf(memberOf(json, "meta"), "image"));
        for (const Json& texture : memberOf(json, "textures"))
            readFrames(texture, textOf(texture, "image"));
    }

    void readFrames(const Json& holder, const std::string& imageName)
    {
        const QImage image = readSheetImage(m_job, m_file, toQt(imageName));
        for (const auto& [name, json] : namedFrames(m_job, memberOf(holder, "frames"))) {
            m_subject = localized("The frame “{}”", fromQt(name));
            m_indexes.try_emplace(name, static_cast<int>(m_sheet.frames.size()));
            Sheet::Frame& frame = addSheetFrame(m_job, m_sheet, image, packedFrame(name, *json));
            if (json->contains("duration"))
                frame.seconds = std::max(1.0, number(*json, "duration", Flipbook::usualSeconds * 1000)) / 1000;
            if (json->contains("vertices") || json->contains("borders") || json->contains("scale9Borders"))
                m_job.note(localized("Polygon outlines and nine-patch borders were left out."));
        }
    }

    PackedFrame packedFrame(const QString& name, const Json& json) const
    {
        const Json& frame = memberOf(json, "frame");
        const Json& trim = memberOf(json, "spriteSourceSize");
        const Json& anchor = memberOf(json, json.contains("pivot") ? "pivot" : "anchor");
        // A rotated frame gives its size as it was before.
        const QSize size(whole(frame, "w"), whole(frame, "h"));
        const bool isRotated = memberOf(json, "rotated") == true;
        const QSize full = sizeOf(memberOf(json, "sourceSize"), size);
        // Aseprite counts its inner padding, which is the same on all sides, in the frame's size but in no other.
        const QSize excess = size - sizeOf(trim, full);
        const int padding = excess.width() == excess.height() && excess.width() % 2 == 0 ? excess.width() / 2 : 0;
        const QRect area({whole(frame, "x"), whole(frame, "y")}, isRotated ? size.transposed() : size);
        return {{m_file},
                name,
                area.marginsRemoved(QMargins() + std::max(0, padding)),
                isRotated,
                full,
                {whole(trim, "x", 0), whole(trim, "y", 0)},
                {number(anchor, "x", 0.5), number(anchor, "y", 0.5)}};
    }

    /// Reads the other files of a multipack until the frame turns up.
    std::optional<int> findFrame(const QString& name)
    {
        while (!m_indexes.contains(name) && !m_otherPacks.empty()) {
            const QString file = requireLinked({m_job.path}, toQt(m_otherPacks.front()));
            m_otherPacks.erase(m_otherPacks.begin());
            readPack(file, readJson(file));
        }
        return m_indexes.contains(name) ? std::optional(m_indexes.at(name)) : std::nullopt;
    }

    void readAnimation(const std::string& name, const Json& frames)
    {
        SheetClip clip{toQt(usableName(toQt(name), "Animation"))};
        for (const Json& frame : frames) {
            m_job.checkCancelled();
            if (const auto index = frame.is_string() ? findFrame(toQt(frame.get<std::string>())) : std::nullopt)
                clip.frames.push_back(*index);
            else
                m_job.note(localized("“{}” names frames that the sheet lacks, and plays without them.", name));
        }
        if (!clip.frames.empty())
            m_sheet.animations.push_back(std::move(clip));
    }

    void noteExtras(const Json& meta)
    {
        if (!memberOf(meta, "slices").empty())
            m_job.note(localized("Slices were left out."));
        if (const std::string scale = textOf(meta, "scale"); parseNumber(scale).value_or(1) != 1)
            m_job.note(localized("The sheet was packed at scale {}; its frames keep that size.", scale));
        for (const std::string& pack : m_otherPacks)
            m_job.note(localized("The other pack “{}” was left out; import it too.", pack));
    }

    ImportJob& m_job;
    Sheet m_sheet;
    /// Of the frames, by name.
    std::map<QString, int> m_indexes;
    Names m_otherPacks;
    /// The file and the frame or tag being read, for messages.
    QString m_file;
    std::string m_subject;
};

} // namespace

Sheet readJsonSheet(ImportJob& job, const Json& json)
{
    return JsonSheetReader(job).read(json);
}

} // namespace brickloop

#include "editor/import/art/Sheets.h"

#include "editor/import/common/Flipbook.h"
#include "gamecore/paint/QtTypes.h"

#include <QFileInfo>
#include <QRegularExpression>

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
std::vector<std::pair<std::string, const Json*>> namedFrames(const Json& frames)
{
    static const QRegularExpression lastNumber(R"(\d+(?=\D*$))");
    std::vector<std::pair<std::string, const Json*>> named;
    std::set<QString> stems;
    for (const auto& entry : frames.items()) {
        const std::string given = textOf(entry.value(), "filename");
        named.emplace_back(given.empty() ? entry.key() : given, &entry.value());
        stems.insert(toQt(entry.key()).remove(lastNumber));
    }
    if (frames.is_object() && stems.size() == 1)
        std::ranges::stable_sort(
            named, {}, [](const auto& frame) { return lastNumber.match(toQt(frame.first)).captured().toInt(); });
    return named;
}

class SheetReader {
public:
    explicit SheetReader(ImportJob& job) : m_job(job) {}

    Flipbook read(const Json& json)
    {
        readPack(m_job.path, json);
        if (m_book.frames.empty())
            Origin{m_job.path}.fail("The sheet has no frames.");
        const Json& meta = memberOf(json, "meta");
        for (const Json& tag : memberOf(meta, "frameTags"))
            readTag(tag);
        const bool hasTags = !m_book.sequences.empty();
        for (const Json& pack : memberOf(meta, "related_multi_packs"))
            if (pack.is_string())
                m_otherPacks.push_back(pack);
        for (const auto& animation : memberOf(json, "animations").items())
            readAnimation(animation.key(), animation.value());
        if (!hasTags)
            addSequenceOfAll();
        noteExtras(meta);
        return std::move(m_book);
    }

private:
    /// Aseprite writes some numbers as text.
    double number(const Json& json, const char* key, std::optional<double> fallback = {}) const
    {
        constexpr double largest = 1e7;
        const std::string text = textOf(json, key);
        const std::optional<double> value = text.empty() ? fallback : parseNumber(text);
        if (!value || std::abs(*value) > largest)
            Origin{m_file}.fail(fmt::format("{} needs a number for “{}”.", m_subject, key));
        return *value;
    }

    int whole(const Json& json, const char* key, std::optional<double> fallback = {}) const
    {
        return qRound(number(json, key, fallback));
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

    QImage readAtlas(const QString& named)
    {
        if (const QString found = findLinked(m_file, named); !found.isEmpty())
            return readPixels(found);
        const QString stem = QFileInfo(m_file).completeBaseName();
        for (const char* suffix : {".png", ".webp", ".jpg", ".jpeg", ".gif", ".bmp"}) {
            const QString found = findLinked(m_file, stem + suffix);
            if (found.isEmpty())
                continue;
            if (!named.isEmpty())
                m_job.note({m_file}, fmt::format("“{}” is missing, so “{}” was used.", fromQt(named),
                                                 fromQt(QFileInfo(found).fileName())));
            return readPixels(found);
        }
        return readPixels(needLinked({m_file}, named.isEmpty() ? stem + ".png" : named));
    }

    void readFrames(const Json& holder, const std::string& image)
    {
        const QImage atlas = readAtlas(toQt(image));
        for (const auto& [name, frame] : namedFrames(memberOf(holder, "frames"))) {
            m_subject = fmt::format("The frame “{}”", name);
            m_book.frames.push_back(readFrame(*frame, atlas));
            m_names.push_back(name);
            m_isTimed = m_isTimed || frame->contains("duration");
            m_seconds.push_back(std::max(1.0, number(*frame, "duration", Flipbook::usualSeconds * 1000)) / 1000);
        }
    }

    Flipbook::Frame readFrame(const Json& json, const QImage& atlas)
    {
        const Json& frame = memberOf(json, "frame");
        const QSize size(whole(frame, "w"), whole(frame, "h"));
        // A rotated frame lies a quarter turn clockwise, and gives its size as it was before.
        const bool isRotated = memberOf(json, "rotated") == true;
        const QRect stored({whole(frame, "x"), whole(frame, "y")}, isRotated ? size.transposed() : size);
        if (!size.isValid() || (!size.isEmpty() && !atlas.rect().contains(stored)))
            Origin{m_file}.fail(fmt::format("{} lies outside the image, which is {} × {} pixels.", m_subject,
                                            atlas.width(), atlas.height()));
        const Json& source = memberOf(json, "sourceSize");
        const QSize full =
            QSize(whole(source, "w", size.width()), whole(source, "h", size.height())).expandedTo({1, 1});
        m_pixels += qint64{size.width()} * size.height();
        if (std::max(full.width(), full.height()) > limits::imageSide || m_pixels > Flipbook::mostPixels)
            Origin{m_file}.fail(m_subject + " takes the sheet past the limit of its size.");

        const Json& anchor = memberOf(json, json.contains("pivot") ? "pivot" : "anchor");
        const QPointF pivot(std::clamp(number(anchor, "x", 0.5), -8.0, 8.0),
                            std::clamp(number(anchor, "y", 0.5), -8.0, 8.0));
        if (pivot != QPointF(0.5, 0.5))
            m_job.note("Pivots line the frames up, but a sprite's position is the middle of its drawing.");
        if (json.contains("vertices") || json.contains("borders") || json.contains("scale9Borders"))
            m_job.note("Polygon outlines and nine-patch borders were left out.");
        const Json& trim = memberOf(json, "spriteSourceSize");
        const QImage pixels = size.isEmpty() ? QImage() : atlas.copy(stored);
        return {isRotated ? pixels.transformed(QTransform().rotate(-90)) : pixels,
                {-QPointF(full.width() * pivot.x(), full.height() * pivot.y()).toPoint(), full},
                {whole(trim, "x", 0), whole(trim, "y", 0)}};
    }

    Flipbook::Step stepOf(int frame) const { return {frame, m_seconds[frame]}; }

    void readTag(const Json& tag)
    {
        Flipbook::Sequence sequence{usableName(toQt(textOf(tag, "name")), "Tag")};
        m_subject = fmt::format("The tag “{}”", sequence.name);
        const int from = whole(tag, "from");
        const int to = whole(tag, "to");
        if (from < 0 || to < from || to >= std::ssize(m_book.frames)) {
            m_job.note(m_subject + " names frames that the sheet lacks, and was left out.");
            return;
        }
        std::vector<Flipbook::Step>& steps = sequence.steps;
        for (int frame = from; frame <= to; ++frame)
            steps.push_back(stepOf(frame));
        const std::string direction = textOf(tag, "direction");
        if (direction.ends_with("reverse"))
            std::ranges::reverse(steps);
        sequence.plays = std::max(0, whole(tag, "repeat", 0));
        if (direction.starts_with("pingpong") && to > from)
            bounce(sequence);
        m_book.sequences.push_back(std::move(sequence));
    }

    /// The frames at the turns show once. Aseprite counts each way as one play.
    static void bounce(Flipbook::Sequence& sequence)
    {
        constexpr int mostWays = 100;
        const std::vector<Flipbook::Step> way = sequence.steps;
        const auto last = static_cast<int>(way.size()) - 1;
        const int count = sequence.plays == 0 ? 2 * last : std::min(sequence.plays, mostWays) * last + 1;
        sequence.steps.clear();
        for (int step = 0; step < count; ++step)
            sequence.steps.push_back(way[last - std::abs(step % (2 * last) - last)]);
        sequence.plays = std::min(sequence.plays, 1);
    }

    /// Reads the other files of a multipack until the frame turns up. -1 when it does not.
    int findFrame(const std::string& name)
    {
        while (!contains(m_names, name) && !m_otherPacks.empty()) {
            const QString file = needLinked({m_job.path}, toQt(m_otherPacks.front()));
            m_otherPacks.erase(m_otherPacks.begin());
            readPack(file, readJson(file));
        }
        return indexOf(m_names, name);
    }

    void readAnimation(const std::string& name, const Json& frames)
    {
        Flipbook::Sequence sequence{usableName(toQt(name), "Animation")};
        for (const Json& frame : frames) {
            if (const int index = frame.is_string() ? findFrame(frame) : -1; index >= 0)
                sequence.steps.push_back(stepOf(index));
            else
                m_job.note(fmt::format("“{}” names frames that the sheet lacks, and plays without them.", name));
        }
        if (!sequence.steps.empty())
            m_book.sequences.push_back(std::move(sequence));
    }

    /// Unless the animations show every frame already.
    void addSequenceOfAll()
    {
        std::set<int> shown;
        for (const Flipbook::Sequence& sequence : m_book.sequences)
            for (const Flipbook::Step& step : sequence.steps)
                shown.insert(step.frame);
        if (shown.size() == m_book.frames.size())
            return;
        Flipbook::Sequence& all = m_book.sequences.emplace_back(Flipbook::Sequence{"All frames"});
        for (int frame = 0; frame < std::ssize(m_book.frames); ++frame)
            all.steps.push_back(stepOf(frame));
    }

    void noteExtras(const Json& meta)
    {
        if (!m_isTimed && m_book.frames.size() > 1)
            m_job.note("The sheet gives no durations, so each frame lasts 0.1 s.");
        if (!memberOf(meta, "slices").empty())
            m_job.note("Slices were left out.");
        if (const std::string scale = textOf(meta, "scale"); parseNumber(scale).value_or(1) != 1)
            m_job.note(fmt::format("The sheet was packed at scale {}; its frames keep that size.", scale));
        for (const std::string& pack : m_otherPacks)
            m_job.note(fmt::format("The other pack “{}” was left out; import it too.", pack));
    }

    ImportJob& m_job;
    Flipbook m_book;
    /// One of each for every frame.
    Names m_names;
    std::vector<double> m_seconds;
    bool m_isTimed = false;
    qint64 m_pixels = 0;
    Names m_otherPacks;
    /// The file and the frame or tag being read, for messages.
    QString m_file;
    std::string m_subject;
};

} // namespace

bool isSheet(const Json& json)
{
    return json.contains("frames") || json.contains("textures");
}

void importSheet(ImportJob& job, const Json& json)
{
    Drawing drawing = drawFlipbook(job, job.name, SheetReader(job).read(json));
    const std::string first = drawing.storyboards.front().name;
    job.addSprite(std::move(drawing), first);
}

} // namespace brickloop

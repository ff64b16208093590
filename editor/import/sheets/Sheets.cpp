#include "editor/import/sheets/Sheets.h"

#include "editor/import/common/Format.h"
#include "editor/import/sheets/FrameNames.h"
#include "gamecore/paint/QtTypes.h"

#include <numeric>

namespace brickloop {

namespace {

struct SheetSprite {
    QString name;
    /// Their steps hold indexes of the sheet's frames. The first plays on the sprite.
    std::vector<Flipbook::Sequence> sequences;
    /// In the order that they get in the drawing, which shows the first at rest.
    std::vector<int> frames;
};

Flipbook::Sequence sequenceOf(const Sheet& sheet, const QString& name, std::span<const int> frames)
{
    Flipbook::Sequence sequence{usableName(name, allFramesName)};
    for (const int frame : frames)
        sequence.steps.push_back({frame, sheet.frames[frame].seconds.value_or(Flipbook::usualSeconds)});
    return sequence;
}

/// The frames at the turns show once. Aseprite counts each way as one play.
void unrollPingPong(Flipbook::Sequence& sequence)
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

void playAsTagged(Flipbook::Sequence& sequence, const Sheet::Tag& tag)
{
    if (tag.direction.endsWith("reverse"))
        std::ranges::reverse(sequence.steps);
    sequence.plays = tag.repeat;
    if (tag.direction.startsWith("pingpong") && sequence.steps.size() > 1)
        unrollPingPong(sequence);
}

SheetSprite spriteOfAllFrames(const Sheet& sheet)
{
    SheetSprite sprite{.frames = std::vector<int>(sheet.frames.size())};
    std::iota(sprite.frames.begin(), sprite.frames.end(), 0);
    return sprite;
}

/// One for each Aseprite file that went into the sheet, as yet with no sequences.
std::vector<SheetSprite> spritesOfFiles(const Sheet& sheet)
{
    std::vector<SheetSprite> sprites;
    std::size_t longest = 0;
    for (int index = 0; index < std::ssize(sheet.frames); ++index) {
        const FrameName name(sheet.frames[index].name);
        if (!name.isOfAseprite)
            return {spriteOfAllFrames(sheet)};
        if (sprites.empty() || sprites.back().name != name.stem)
            sprites.push_back({name.stem});
        sprites.back().frames.push_back(index);
        longest = std::max(longest, sprites.back().frames.size());
    }
    // The names of one file's frames differ too if they hold the tag's, but then the tags count through all of them.
    if (std::ranges::any_of(sheet.tags, [&](const Sheet::Tag& tag) { return std::cmp_greater_equal(tag.to, longest); }))
        return {spriteOfAllFrames(sheet)};
    return sprites;
}

/// Tags count the frames of their own file. They are listed file by file, and within one by their first frame.
std::vector<SheetSprite> spritesByTags(ImportJob& job, const Sheet& sheet)
{
    std::vector<SheetSprite> sprites = spritesOfFiles(sheet);
    if (sprites.size() > 1)
        job.note(
            localized("The sheet does not say which file each tag is of, so the tags were dealt out in their order."));
    auto sprite = sprites.begin();
    const Sheet::Tag* last = nullptr;
    std::size_t steps = 0;
    for (const Sheet::Tag& tag : sheet.tags) {
        job.checkCancelled();
        const auto fits = [&](const SheetSprite& each) { return tag.to < std::ssize(each.frames); };
        const bool startsOver = last && tag.from <= last->from;
        if (const auto next = std::find_if(sprite + (startsOver ? 1 : 0), sprites.end(), fits); next != sprites.end())
            sprite = next;
        if (tag.from < 0 || tag.to < tag.from || !fits(*sprite)) {
            job.note(localized("The tag “{}” names frames that the sheet lacks, and was left out.", fromQt(tag.name)));
            continue;
        }
        sprite->sequences.push_back(
            sequenceOf(sheet, tag.name, std::span(sprite->frames).subspan(tag.from, tag.to - tag.from + 1)));
        playAsTagged(sprite->sequences.back(), tag);
        steps += sprite->sequences.back().steps.size();
        if (constexpr std::size_t mostSteps = 200'000; steps > mostSteps)
            Origin{job.path}.fail(localized("The tags play more than the limit of {} frames in all.", mostSteps));
        last = &tag;
    }
    for (SheetSprite& each : sprites)
        if (each.sequences.empty())
            each.sequences.push_back(sequenceOf(sheet, {}, each.frames));
    for (const SheetClip& animation : sprites.size() == 1 ? sheet.animations : std::vector<SheetClip>())
        sprites.front().sequences.push_back(sequenceOf(sheet, animation.name, animation.frames));
    return sprites;
}

std::vector<SheetSprite> spritesByNames(const ImportJob& job, const Sheet& sheet)
{
    std::vector<SheetSprite> sprites;
    for (SheetSubject& subject : groupByNames(job, sheet)) {
        if (sheet.tags.empty())
            std::ranges::stable_partition(subject.clips, isRestingClip, &SheetClip::name);
        SheetSprite& sprite = sprites.emplace_back(SheetSprite{subject.name});
        std::set<int> taken;
        for (const SheetClip& clip : subject.clips) {
            job.checkCancelled();
            const bool isStill = clip.name.isEmpty() && clip.frames.size() == 1 && subject.clips.size() > 1;
            sprite.sequences.push_back(sequenceOf(sheet, isStill ? "Still" : clip.name, clip.frames));
            if (const auto tag = std::ranges::find(sheet.tags, clip.name, &Sheet::Tag::name); tag != sheet.tags.end())
                playAsTagged(sprite.sequences.back(), *tag);
            std::ranges::copy_if(clip.frames, std::back_inserter(sprite.frames),
                                 [&](int frame) { return taken.insert(frame).second; });
        }
    }
    return sprites;
}

std::vector<SheetSprite> spritesOf(ImportJob& job, const Sheet& sheet)
{
    // Aseprite's Split Tags lists the frames tag by tag, with the tag in their names, so that ranges do not apply.
    const auto namesATag = [](const Sheet::Frame& frame) { return frame.name.contains(" #"); };
    const auto isNamed = [&](const Sheet::Tag& tag) { return sheet.frames.front().name.contains(" #" + tag.name); };
    if (!sheet.tags.empty() &&
        !(std::ranges::all_of(sheet.frames, namesATag) && std::ranges::any_of(sheet.tags, isNamed)))
        return spritesByTags(job, sheet);
    std::vector<SheetSprite> sprites = spritesByNames(job, sheet);
    // The only animation of a sheet needs no name, unless the sheet gives it one.
    if (sprites.size() == 1 && sprites.front().sequences.size() == 1 && sheet.tags.empty() && sheet.animations.empty())
        sprites.front().sequences.front().name = allFramesName;
    // Frames with durations are an animation even if their names do not show it.
    const Sheet::Frame& first = sheet.frames.front();
    if (sprites.size() == sheet.frames.size() && first.seconds && !FrameName(first.name).isOfAseprite) {
        sprites = {spriteOfAllFrames(sheet)};
        sprites.front().sequences = {sequenceOf(sheet, {}, sprites.front().frames)};
    }
    return sprites;
}

Flipbook flipbookOf(const Sheet& sheet, SheetSprite sprite)
{
    Flipbook book{.sequences = std::move(sprite.sequences)};
    std::map<int, int> places;
    for (const int frame : sprite.frames) {
        places[frame] = static_cast<int>(book.frames.size());
        book.frames.push_back(sheet.frames[frame].picture);
    }
    for (Flipbook::Sequence& sequence : book.sequences)
        for (Flipbook::Step& step : sequence.steps)
            step.frame = places.at(step.frame);
    return book;
}

/// Each is named by the last folder of its frames, or by all of them where that alone would be ambiguous.
void shortenNames(std::vector<SheetSprite>& sprites)
{
    std::map<QString, int> uses;
    for (const SheetSprite& sprite : sprites)
        ++uses[sprite.name.section('/', -1)];
    for (SheetSprite& sprite : sprites)
        sprite.name =
            uses[sprite.name.section('/', -1)] == 1 ? sprite.name.section('/', -1) : sprite.name.replace('/', ' ');
}

void checkRoomFor(const ImportJob& job, const Sheet& sheet, const std::vector<SheetSprite>& sprites)
{
    if (std::ssize(job.game.types) + std::ssize(sprites) > limits::itemsOfAKind)
        Origin{job.path}.fail(localized("Its {} pictures would take the game past the limit of {} sprite types.",
                                        sprites.size(), limits::itemsOfAKind));
    // Listed animations may share frames, which each sprite then holds a copy of.
    qint64 pixels = 0;
    for (const SheetSprite& sprite : sprites)
        for (const int frame : sprite.frames)
            pixels += pixelsIn(sheet.frames[frame].picture.box.size());
    Origin{job.path}.require(checkFramePixels(pixels));
}

void addSprites(ImportJob& job, const Sheet& sheet, std::vector<SheetSprite> sprites)
{
    constexpr std::size_t mostListed = 8;
    shortenNames(sprites);
    Names listed;
    Imported first;
    for (int index = 0; index < std::ssize(sprites); ++index) {
        job.advance(index, static_cast<int>(sprites.size()));
        const std::string name = usableName(sprites[index].name, job.name);
        Flipbook book = flipbookOf(sheet, std::move(sprites[index]));
        if (book.frames.size() == 1 && book.sequences.front().name == allFramesName)
            book.sequences.clear();
        job.addType(name, drawFlipbook(job, name, book), book.sequences.empty() ? "" : book.sequences.front().name);
        if (index == 0)
            first = job.imported;
        if (listed.size() < mostListed)
            listed.push_back("“" + job.imported.type + "”");
    }
    // The studio selects the type that `imported` names.
    job.imported = first;
    job.finish(
        sprites.size() > mostListed
            ? localized("Added {}: {} and more.", counted(sprites.size(), Countable::SpriteType), join(listed, ", "))
            : localized("Added {}: {}.", counted(sprites.size(), Countable::SpriteType), join(listed, ", ")));
}

bool isSheet(ImportSource& source)
{
    if (source.isJson())
        return source.json().contains("frames") || source.json().contains("textures");
    return source.isXml() && source.xml().name == "TextureAtlas";
}

/// Each thing that the sheet shows becomes a sprite type, with a storyboard for each of its animations.
void importSheet(ImportSource& source)
{
    ImportJob& job = source.job;
    Sheet sheet = source.isJson() ? readJsonSheet(job, source.json()) : readXmlSheet(job, source.xml());
    if (sheet.frames.empty())
        Origin{job.path}.fail(localized("The sheet has no frames."));
    mergeSplitLayers(job, sheet);
    std::vector<SheetSprite> sprites = spritesOf(job, sheet);
    checkRoomFor(job, sheet, sprites);
    const auto moves = [](const SheetSprite& sprite) { return sprite.frames.size() > sprite.sequences.size(); };
    if (!sheet.frames.front().seconds && std::ranges::any_of(sprites, moves))
        job.note(localized("The sheet gives no durations, so each frame lasts 0.1 s."));
    if (sprites.size() > 1) {
        addSprites(job, sheet, std::move(sprites));
        return;
    }
    const Flipbook book = flipbookOf(sheet, std::move(sprites.front()));
    job.addSprite(drawFlipbook(job, job.name, book), book.sequences.front().name);
}

const ImportFormatRegistration sheetFormat({
    .title = translatable("Sprite sheets and atlases"),
    .suffixes = {"json", "xml"},
    .import = importSheet,
    .recognizes = isSheet,
});

} // namespace

void addTaggedSprite(ImportJob& job, const Sheet& sheet)
{
    Flipbook book = flipbookOf(sheet, std::move(spritesByTags(job, sheet).front()));
    if (book.frames.size() == 1 && sheet.tags.empty())
        book.sequences.clear();
    job.addSprite(drawFlipbook(job, job.name, book), book.sequences.empty() ? "" : book.sequences.front().name);
}

} // namespace brickloop

#include "editor/import/update/Merge.h"
#include "gamecore/format/GameJson.h"

namespace brickloop {

namespace {

Digest digestOfFile(const AssetFile& file)
{
    return file.bytes ? digestOfAll(*file.bytes) : 0;
}

/// A file that the game has lost is always taken.
void mergeFile(const Merge& merge, AssetFile& ours, const AssetFile& theirs, const std::string& what)
{
    if (merge.takesTheirs("file", digestOfFile(ours), digestOfFile(theirs), Winner::File, what) || !ours.bytes)
        ours = theirs;
}

/// Digests the saved form, which unlike the form in memory survives saving and loading.
Digest digestOfDrawing(Drawing drawing)
{
    return digestOfAll(writeGameJson({.drawings = {std::move(drawing)}}));
}

Digest digestOfPiece(Part part)
{
    part.name.clear();
    return digestOfDrawing({.parts = {std::move(part)}});
}

Digest digestOfPiece(Storyboard storyboard)
{
    storyboard.name.clear();
    return digestOfDrawing({.storyboards = {std::move(storyboard)}});
}

/// The outermost parts of a drawing, or its storyboards. Each is one value, known by its name.
template <class T>
void mergePieces(const Merge& merge, std::vector<T>& ours, const std::vector<T>& theirs, RefKind kind)
{
    const auto title = [&](const T& piece) {
        return kind == RefKind::Storyboard ? localized("storyboard “{}”", piece.name)
                                           : localized("part “{}”", piece.name);
    };
    std::erase_if(ours, [&](const T& piece) {
        return indexByName(theirs, piece.name) < 0 && !merge.isNeeded(kind, piece.name) &&
               merge.baseHas(piece.name, digestOfPiece(piece));
    });
    int previous = -1;
    for (const T& piece : theirs) {
        const int index = indexByName(ours, piece.name);
        const Digest digest = digestOfPiece(piece);
        const Digest own = index < 0 ? 0 : ours[index] == piece ? digest : digestOfPiece(ours[index]);
        previous = index < 0 ? previous : index;
        if (!merge.takesTheirs(piece.name, own, digest, Winner::File, title(piece)))
            continue;
        if (index < 0)
            ours.insert(ours.begin() + ++previous, piece);
        else
            ours[index] = piece;
    }
    std::vector<int> rank;
    for (const T& piece : ours) {
        const int place = indexByName(theirs, piece.name);
        rank.push_back(std::ranges::count(rank, place) > 0 ? -1 : place);
    }
    merge.order(ours, rank, namesOf(theirs));
}

} // namespace

void mergeItem(const Merge& merge, Image& ours, const Image& theirs)
{
    merge.fields(ours, theirs);
    mergeFile(merge, ours.file, theirs.file, localizedIn("what was edited", "pixels"));
}

void mergeItem(const Merge& merge, Sound& ours, const Sound& theirs)
{
    const auto digest = [](const Sound& sound) {
        return sound.recipe ? digestOfFields(*sound.recipe) : digestOfFile(sound.file);
    };
    if (merge.takesTheirs("file", digest(ours), digest(theirs), Winner::File,
                          localizedIn("what was edited", "sound")) ||
        digest(ours) == 0)
        ours = {ours.name, theirs.file, theirs.recipe};
}

void mergeItem(const Merge& merge, Font& ours, const Font& theirs)
{
    mergeFile(merge, ours.file, theirs.file, localizedIn("what was edited", "letters"));
}

void mergeItem(const Merge& merge, Drawing& ours, const Drawing& theirs)
{
    merge.fields(ours, theirs, {"width", "height"});
    const std::vector<Part> partsBefore = ours.parts;
    mergePieces(merge.within(1), ours.parts, theirs.parts, RefKind::None);
    mergePieces(merge.within(2), ours.storyboards, theirs.storyboards, RefKind::Storyboard);
    if (ours.parts == partsBefore && ours.storyboards == theirs.storyboards)
        return;

    // The designer's parts and tracks must still fit among the file's.
    std::set<std::string> names;
    forEachPart(ours.parts, [&](Part& part) {
        part.name = unusedName(part.name, [&](const std::string& name) { return names.contains(name); });
        names.insert(part.name);
    });
    for (Storyboard& storyboard : ours.storyboards)
        if (std::erase_if(storyboard.tracks, [&](const Track& track) { return !names.contains(track.part); }) > 0)
            merge.noteConflict(Winner::File, localized("tracks of “{}” whose parts are gone", storyboard.name));
}

void mergeItem(const Merge& merge, SpriteType& ours, const SpriteType& theirs)
{
    merge.fields(ours, theirs);
    merge.tags(ours.tags, theirs.tags);
    merge.variables(ours.variables, theirs.variables, true);
    if (merge.takesTheirs("shape", digestOfFields(ours.shape), digestOfFields(theirs.shape), Winner::Designer,
                          localizedIn("what was edited", "shape")))
        ours.shape = theirs.shape;
}

} // namespace brickloop

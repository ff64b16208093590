#include "editor/import/update/Records.h"

#include "gamecore/paint/QtTypes.h"
#include "gamecore/references/References.h"

#include <QCryptographicHash>
#include <QDir>

namespace brickloop {

namespace {

std::string hashOfPlace(const QString& place)
{
    constexpr int bytesKept = 8;
    return QCryptographicHash::hash(place.toUtf8(), QCryptographicHash::Sha256).left(bytesKept).toHex().toStdString();
}

/// The path with its links resolved. Its last components need not exist yet.
QString realPath(const QString& path)
{
    const QFileInfo file(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    if (file.exists() || file.isRoot())
        return file.canonicalFilePath();
    return QDir(realPath(file.path())).filePath(file.fileName());
}

bool hasLevel(const ImportRecord& record)
{
    return std::ranges::count(record.names, RefKind::Level, &ImportedName::refKind) > 0;
}

} // namespace

ImportRecord recordFor(const QString& path, const QString& gamePath)
{
    const QString file = realPath(path);
    ImportRecord record{fromQt(QFileInfo(file).fileName()), hashOfPlace(file)};
    if (gamePath.isEmpty())
        return record;
    const QString game = realPath(gamePath);
    const QString way = QDir(game).relativeFilePath(file);
    // A game saved under another name has not moved with its sources, so what lies beside it is other files.
    record.placeFromGame = hashOfPlace(way.startsWith("../") ? QFileInfo(game).fileName() + '/' + way : way);
    return record;
}

int findRecord(const Game& game, const ImportRecord& wanted)
{
    for (const auto place : {&ImportRecord::place, &ImportRecord::placeFromGame})
        for (int index = 0; index < std::ssize(game.imports) && !(wanted.*place).empty(); ++index)
            if ((*game.imports[index]).*place == wanted.*place)
                return index;
    return -1;
}

const Tileset* tilesetFrom(const Game& game, const QString& path, const QString& gamePath)
{
    if (const int index = findRecord(game, recordFor(path, gamePath)); index >= 0)
        for (const ImportedName& each : game.imports[index]->names)
            if (each.refKind() == RefKind::Tileset)
                return game.tileset(each.name);
    return nullptr;
}

bool handOverImage(Game& game, const std::string& image, const std::string& digests)
{
    const auto isImage = [&](const ImportedName& each) {
        return each.name == image && each.refKind() == RefKind::Image;
    };
    for (Shared<ImportRecord>& other : game.imports) {
        if (!hasLevel(*other) && std::ranges::any_of(other->names, isImage)) {
            std::ranges::find_if(other.edit().names, isImage)->digests = digests;
            return true;
        }
    }
    return false;
}

OriginalNames::OriginalNames(Game& game, int record) : m_game(game)
{
    // By index, since each rename changes the record.
    for (std::size_t index = 0; record >= 0 && index < game.imports[record]->names.size(); ++index)
        if (const ImportedName each = game.imports[record]->names[index]; !each.original.empty())
            renameFreely({each.refKind(), each.name, each.original}, m_takenBack);
}

void OriginalNames::putBack()
{
    for (auto each = m_takenBack.rbegin(); each != m_takenBack.rend(); ++each)
        renameFreely({each->kind, each->to, each->from}, m_putBack);
}

std::string OriginalNames::nameNow(RefKind kind, std::string name) const
{
    for (const Rename& each : m_putBack)
        if (each.kind == kind && each.from == name)
            name = each.to;
    return name;
}

void OriginalNames::renameFreely(const Rename& wanted, std::vector<Rename>& done)
{
    const auto apply = [&](const Rename& each) {
        rename(m_game, each.kind, each.from, each.to);
        done.push_back(each);
    };
    const Names taken = m_game.declared(wanted.kind);
    const auto isTaken = [&](const std::string& name) {
        return contains(taken, name) ||
               std::ranges::any_of(m_takenBack, [&](const Rename& each) { return each.from == name; });
    };
    const bool isVariable = wanted.kind == RefKind::SpriteValue || wanted.kind == RefKind::GameVariable;
    if (wanted.from != wanted.to && contains(taken, wanted.to))
        apply({wanted.kind, wanted.to, unusedName(wanted.to, isTaken, isVariable ? "_" : " ")});
    apply(wanted);
}

} // namespace brickloop

#include "editor/import/update/Update.h"

#include "editor/import/update/Repairs.h"
#include "editor/import/update/Report.h"
#include "editor/import/update/Twins.h"
#include "gamecore/model/Inheritance.h"
#include "gamecore/model/ItemKinds.h"
#include "gamecore/references/References.h"
#include "gamecore/references/Walker.h"

namespace brickloop {

namespace {

template <class Stored> using ItemOf = std::remove_cvref_t<decltype(unshared(std::declval<const Stored&>()))>;

ImportRecord newRecord(const ImportRequest& request)
{
    return recordFor(request.series.isEmpty() ? request.path : request.series, request.options.gamePath);
}

class Update {
public:
    Update(Game& game, const ImportRequest& request, int recordIndex)
        : m_game(game),
          m_request(request),
          m_record(newRecord(request)),
          m_recordIndex(recordIndex < 0 ? static_cast<int>(game.imports.size()) : recordIndex)
    {
        if (recordIndex < 0)
            return;
        m_earlier = *game.imports[recordIndex];
        game.imports.erase(game.imports.begin() + recordIndex);
        for (const ImportedName& each : m_earlier.names)
            m_known.emplace(each.refKind(), each.name);
        if (m_record.placeFromGame.empty())
            m_record.placeFromGame = m_earlier.placeFromGame;
    }

    bool isRepeat() const { return std::ranges::any_of(m_earlier.names, &ImportedName::isMade); }
    const UpdateReport& report() const { return m_report; }

    /// `outcome` names things as the game does afterwards.
    void run(Imported& outcome, const std::function<void(ImportJob&)>& import)
    {
        const Game before = m_game;
        takeOutEarlier(before);
        const Game rest = m_game;
        ImportJob job(m_game, m_request.path, outcome, m_request.progress);
        job.options = m_request.options;
        job.isRepeat = isRepeat();
        job.isLinked = m_request.isLinked;
        import(job);
        if (!job.isUpdatable && !isRepeat())
            return;

        m_keys = std::move(job.itemKeys);
        separateArrivals(before, rest);
        m_needed = isRepeat() ? namesInRules(m_game) : NamedItems();
        forEachItemKind([&](const auto& items) { placeArrivals(items); });
        placeVariables();
        propagateBaseEdits(m_game, before);
        if (isRepeat()) {
            dropStaleSettings(m_game);
            removeDropped();
        }
        outcome.type = placedAs(RefKind::Type, outcome.type);
        outcome.drawing = placedAs(RefKind::Drawing, outcome.drawing);
        outcome.sound = placedAs(RefKind::Sound, outcome.sound);
        outcome.tileset = placedAs(RefKind::Tileset, outcome.tileset);
        if (outcome.firstLevel >= std::ssize(rest.levels))
            outcome.firstLevel = m_levelIndexes.at(outcome.firstLevel - rest.levels.size());
        if (!m_request.options.asNew)
            keepRecord(outcome);
    }

private:
    void takeOutEarlier(const Game& before)
    {
        forEachItemKind([&]<class Stored>(const ItemKind<Stored>& items) {
            if constexpr (Mergeable<ItemOf<Stored>>) {
                std::vector<Stored>& list = m_game.*items.list;
                std::map<int, EarlierItem> byIndex;
                for (const ImportedName& each : m_earlier.names) {
                    if (!each.isMade() || each.refKind() != items.kind)
                        continue;
                    EarlierItem item{each.name, Digests(each.digests)};
                    item.index = indexOfEarlier(before, list, item);
                    if (const int index = item.index; index >= 0)
                        byIndex.emplace(index, std::move(item));
                }
                for (auto each = byIndex.rbegin(); each != byIndex.rend(); ++each)
                    list.erase(list.begin() + each->first);
                for (auto& [index, item] : byIndex)
                    m_earlierItems[items.kind].push_back(std::move(item));
            }
        });
        for (const ImportedName& each : m_earlier.names)
            if (each.isMade() && each.refKind() == RefKind::GameVariable)
                m_game.variables.erase(each.name);
    }

    /// Moves what the importer has appended to `m_made`, and puts the earlier items where they were.
    void separateArrivals(const Game& before, const Game& rest)
    {
        forEachItemKind([&](const auto& items) {
            auto& list = m_game.*items.list;
            const auto first = list.begin() + std::min(std::ssize(list), std::ssize(rest.*items.list));
            (m_made.*items.list).assign(first, list.end());
            list.erase(first, list.end());
            for (const EarlierItem& each : m_earlierItems[items.kind])
                list.insert(list.begin() + each.index, (before.*items.list)[each.index]);
        });
        for (const auto& variable : m_game.variables)
            if (!rest.variables.contains(variable.first))
                m_made.variables.insert(variable);
        std::erase_if(m_game.variables, [&](const auto& each) { return m_made.variables.contains(each.first); });
        m_game.variables.insert(before.variables.begin(), before.variables.end());
        if (isRepeat())
            for (const BoundField<Game>& each : Game::schema())
                each.set(m_game, each.get(before));
    }

    template <class Stored> Arrival arrivalOf(const ItemKind<Stored>& items, const Stored& item) const
    {
        Arrival arrival{unshared(item).name, identityOf(unshared(item), &m_fileTilesets),
                        twinOf(m_game, items, item, m_known, !m_made.levels.empty() || m_request.isLinked)};
        if (const auto given = m_keys.find({items.kind, arrival.name}); given != m_keys.end()) {
            std::ranges::transform(given->second.keys, std::back_inserter(arrival.keys), digestOfKey);
            arrival.isNamedByPlace = given->second.isNamedByPlace;
        }
        return arrival;
    }

    std::string placedAs(RefKind kind, const std::string& name) const
    {
        const auto found = m_placedAs.find({kind, name});
        return found == m_placedAs.end() ? name : found->second;
    }

    /// Gives each arrival the name that it has in the game, also where later arrivals use it.
    template <class Stored> void nameArrivals(const ItemKind<Stored>& items, const std::vector<Arrival>& arrivals)
    {
        std::vector<Stored>& made = m_made.*items.list;
        Names taken = namesOf(m_game.*items.list);
        const Names arriving = namesOf(made);
        bool isAnyRenamed = false;
        for (std::size_t index = 0; index < made.size(); ++index) {
            const Arrival& arrival = arrivals[index];
            const std::string name =
                arrival.isTwin ? arrival.twin
                : arrival.earlier >= 0
                    ? m_earlierItems[items.kind][arrival.earlier].name
                    : unusedName(arrival.name, [&](const std::string& each) {
                          return contains(taken, each) || (each != arrival.name && contains(arriving, each));
                      });
            taken.push_back(name);
            m_placedAs.emplace(NamedItem(items.kind, arrival.name), name);
            isAnyRenamed = isAnyRenamed || name != arrival.name;
            editable(made[index]).name = name;
        }
        if (isAnyRenamed)
            walkReferences(m_made, [&](RefKind kind, std::string& name, const Location&) {
                if (kind == items.kind)
                    name = placedAs(kind, name);
            });
        if (isAnyRenamed && items.kind == RefKind::Tileset)
            joinRepeatedSlots(m_made);
    }

    template <class Stored> void placeArrivals(const ItemKind<Stored>& items)
    {
        std::vector<Stored>& list = m_game.*items.list;
        const std::vector<Stored>& made = m_made.*items.list;
        if constexpr (!Mergeable<ItemOf<Stored>>) {
            list.insert(list.end(), made.begin(), made.end());
        } else {
            std::vector<EarlierItem>& earlier = m_earlierItems[items.kind];
            std::vector<Arrival> arrivals;
            arrivals.reserve(made.size());
            for (const Stored& item : made)
                arrivals.push_back(arrivalOf(items, item));
            matchArrivals(arrivals, earlier, items.kind, m_known, namesOf(list));
            for (Arrival& each : arrivals)
                if (items.kind == RefKind::Image && each.earlier >= 0 &&
                    !earlier[each.earlier].digests.contains(each.identity) &&
                    handOverImage(m_game, earlier[each.earlier].name, earlier[each.earlier].digests.text()))
                    each.earlier = -1;
            nameArrivals(items, arrivals);
            for (std::size_t index = 0; index < made.size(); ++index)
                placeArrival(items, arrivals[index], made[index]);
            if constexpr (std::is_same_v<ItemOf<Stored>, Tileset>) {
                m_fileTilesets.tilesets = made;
                m_fileTilesets.tilesets.insert(m_fileTilesets.tilesets.end(), list.begin(), list.end());
            }
        }
    }

    template <class Stored>
    void placeArrival(const ItemKind<Stored>& items, const Arrival& arrival, const Stored& given)
    {
        using Item = ItemOf<Stored>;
        std::vector<Stored>& list = m_game.*items.list;
        const NamedItem named(items.kind, unshared(given).name);
        if (arrival.isTwin) {
            if constexpr (std::is_same_v<Item, SpriteType>)
                list[indexByName(list, named.second)].edit().variables.merge(Variables(given->variables));
            return;
        }
        const EarlierItem* earlier = arrival.earlier < 0 ? nullptr : &m_earlierItems[items.kind][arrival.earlier];
        const int index = earlier ? earlier->index : static_cast<int>(list.size());
        MergeState state{earlier ? earlier->digests : Digests(), &m_needed, &m_known, &m_game, &m_fileTilesets};
        if (!earlier) {
            list.push_back(given);
            state.next = digestsOf(unshared(given), &m_fileTilesets);
            m_report.added.push_back(named);
        } else {
            const Stored before = list[index];
            Item merged = unshared(before);
            mergeItem(Merge(state), merged, unshared(given));
            if (merged != unshared(before)) {
                list[index] = std::move(merged);
                m_report.updated.push_back(named);
                if constexpr (std::is_same_v<Item, Tileset>)
                    followTileset(m_game, *before, *list[index]);
                if constexpr (std::is_same_v<Item, Level>)
                    renumberSharedSprites(m_game, index, *before);
            }
        }
        if (items.kind == RefKind::Level)
            m_levelIndexes.push_back(index);
        state.next.add(arrival.identity);
        for (const Digest key : arrival.keys)
            state.next.add(key);
        keep(named, state);
    }

    void keep(const NamedItem& item, const MergeState& state)
    {
        m_record.names.push_back({std::string(englishNoun(item.first)), item.second, {}, state.next.text()});
        if (!state.overwritten.empty() || !state.kept.empty())
            m_report.conflicts.push_back({item, state.overwritten, state.kept});
    }

    void placeVariables()
    {
        for (const auto& given : m_made.variables) {
            const NamedItem named(RefKind::GameVariable, given.first);
            const auto earlier = std::ranges::find_if(m_earlier.names, [&](const ImportedName& each) {
                return NamedItem(each.refKind(), each.name) == named;
            });
            MergeState state{earlier == m_earlier.names.end() ? Digests() : Digests(earlier->digests)};
            const auto [own, isNew] = m_game.variables.insert(given);
            Variables merged{{"value", own->second}};
            Merge(state).variables(merged, {{"value", given.second}});
            if (isNew || merged.at("value") != own->second)
                (isNew ? m_report.added : m_report.updated).push_back(named);
            own->second = merged.at("value");
            if (!state.overwritten.empty())
                state.overwritten = {localized("its value")};
            keep(named, state);
        }
    }

    template <class Item> bool canRemove(const Item& item, const EarlierItem& earlier) const
    {
        if constexpr (std::is_same_v<Item, SpriteType>) {
            const auto isTagNeeded = [&](const std::string& tag) { return m_needed.contains({RefKind::Tag, tag}); };
            const auto isNeeded = [&](const auto& each) {
                return m_needed.contains({RefKind::SpriteValue, each.first});
            };
            if (!item.rules.empty() || !item.behaviours.empty() || std::ranges::any_of(item.tags, isTagNeeded) ||
                std::ranges::any_of(item.variables, isNeeded))
                return false;
        }
        return !std::is_same_v<Item, Level> && earlier.digests.contains(identityOf(item));
    }

    /// Removes what the file no longer has, unless it is in use or was edited. Kinds that use others go first.
    void removeDropped()
    {
        using enum RefKind;
        for (const RefKind kind : {Level, Type, Tileset, Drawing, Sound, Image}) {
            if (std::ranges::all_of(m_earlierItems[kind], &EarlierItem::isMatched))
                continue;
            const NamedItems used = namesInUse(m_game);
            withItemKind(kind, [&]<class Stored>(const ItemKind<Stored>& items) {
                if constexpr (Mergeable<ItemOf<Stored>>)
                    removeDropped(m_game.*items.list, kind, used);
            });
        }
    }

    template <class Stored> void removeDropped(std::vector<Stored>& list, RefKind kind, const NamedItems& used)
    {
        const std::vector<EarlierItem>& earlier = m_earlierItems[kind];
        for (auto each = earlier.rbegin(); each != earlier.rend(); ++each) {
            const NamedItem named(kind, each->name);
            if (each->isMatched)
                continue;
            if (!used.contains(named) && canRemove(unshared(list[each->index]), *each)) {
                list.erase(list.begin() + each->index);
                m_report.removed.push_back(named);
                continue;
            }
            m_record.names.push_back({std::string(englishNoun(kind)), each->name, {}, each->digests.text()});
            if (kind != RefKind::Image && kind != RefKind::Drawing)
                m_report.leftOver.push_back(named);
        }
    }

    /// Adds the names that the items rely on, so that their renames are followed too.
    void keepRecord(const Imported& outcome)
    {
        NamedItems names{{RefKind::Tileset, outcome.tileset}};
        walkReferences(m_made,
                       [&](RefKind kind, const std::string& name, const Location&) { names.emplace(kind, name); });
        for (const RefKind kind :
             {RefKind::Tag, RefKind::SpriteValue, RefKind::Storyboard, RefKind::Terrain, RefKind::Layer})
            for (const std::string& name : m_made.declared(kind))
                names.emplace(kind, name);
        for (const ImportedName& each : m_record.names)
            names.erase({each.refKind(), each.name});
        for (const auto& [kind, name] : names)
            m_record.names.push_back({std::string(englishNoun(kind)), name});
        m_game.imports.insert(m_game.imports.begin() + m_recordIndex, m_record);
        forgetDeletedImports(m_game);
    }

    Game& m_game;
    const ImportRequest& m_request;
    ImportRecord m_earlier;
    /// The names in `m_earlier`.
    NamedItems m_known;
    ImportRecord m_record;
    int m_recordIndex;
    /// In the order of the game's lists.
    std::map<RefKind, std::vector<EarlierItem>> m_earlierItems;
    /// Only what the importer has added.
    Game m_made;
    /// By the names that the importer gave.
    std::map<NamedItem, ItemKeys> m_keys;
    /// The tilesets that number the file's cells: its own, and then the game's.
    Game m_fileTilesets;
    std::map<NamedItem, std::string> m_placedAs;
    /// Where each level of `m_made` went.
    std::vector<int> m_levelIndexes;
    NamedItems m_needed;
    UpdateReport m_report;
};

} // namespace

void importOrUpdate(Game& game, const ImportRequest& request, Imported& imported,
                    const std::function<void(ImportJob&)>& import)
{
    forgetDeletedImports(game);
    const ImportRecord wanted = newRecord(request);
    const int record = request.options.asNew ? -1 : findRecord(game, wanted);
    OriginalNames names(game, record);
    Update update(game, request, record);
    Imported outcome;
    update.run(outcome, import);
    names.putBack();

    const UpdateReport& report = update.report();
    if (update.isRepeat() && (!request.isLinked || report.hasChanges() || !report.conflicts.empty()))
        std::ranges::copy(report.notes(wanted.file, names), std::back_inserter(imported.notes));
    imported.notes.insert(imported.notes.end(), outcome.notes.begin(), outcome.notes.end());
    if (imported.firstLevel < 0)
        imported.firstLevel = outcome.firstLevel;
    for (const auto& [kind, name] :
         {std::pair(RefKind::Type, &Imported::type), std::pair(RefKind::Drawing, &Imported::drawing),
          std::pair(RefKind::Sound, &Imported::sound), std::pair(RefKind::Tileset, &Imported::tileset)})
        if (!(outcome.*name).empty())
            imported.*name = names.nameNow(kind, outcome.*name);
}

} // namespace brickloop

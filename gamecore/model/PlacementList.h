#pragma once

#include "gamecore/base/Shared.h"
#include "gamecore/model/Placement.h"

#include <algorithm>
#include <functional>
#include <set>
#include <span>

namespace brickloop {

/// The placements of a layer. Copies share storage in chunks, so that editing a few of a huge list copies little, and
/// each chunk has a summary, so that a search can skip it.
class PlacementList {
public:
    /// Never empty.
    struct Chunk {
        std::vector<Placement> items;
        int lowestId = 0;
        int highestId = 0;
        /// The bounding box of the positions.
        Rect area;
        /// Along either axis, and without its sign.
        double largestScale = 0;
        std::set<std::string> types;
        bool hasOwnValues = false;

        bool operator==(const Chunk& other) const { return items == other.items; }
    };

    class Iterator {
    public:
        using value_type = Placement;
        using difference_type = std::ptrdiff_t;

        Iterator() = default;
        explicit Iterator(const Shared<Chunk>* chunk) : m_chunk(chunk) {}

        const Placement& operator*() const { return (*m_chunk)->items[m_index]; }
        const Placement* operator->() const { return &**this; }
        Iterator& operator++()
        {
            if (++m_index == (*m_chunk)->items.size()) {
                ++m_chunk;
                m_index = 0;
            }
            return *this;
        }
        Iterator operator++(int)
        {
            const Iterator before = *this;
            ++*this;
            return before;
        }
        bool operator==(const Iterator&) const = default;

    private:
        friend PlacementList;

        const Shared<Chunk>* m_chunk = nullptr;
        std::size_t m_index = 0;
    };

    Iterator begin() const { return Iterator(m_chunks.data()); }
    Iterator end() const { return Iterator(m_chunks.data() + m_chunks.size()); }
    /// A chunk never changes while a copy of it is held, so its address can key a cache.
    const std::vector<Shared<Chunk>>& chunks() const { return m_chunks; }
    bool empty() const { return m_chunks.empty(); }
    std::size_t size() const;
    /// 0 when it is empty.
    int highestId() const;

    void append(Placement placement);

    /// Visits, in the list's order, all that may meet an area if a sprite of scale 1 extends as far as `reach`.
    template <class Visit> void forEachNear(const Rect& area, double reach, Visit visit) const
    {
        for (const Shared<Chunk>& chunk : m_chunks)
            if (chunk->area.grown(reach * chunk->largestScale).meets(area))
                std::ranges::for_each(chunk->items, std::ref(visit));
    }

    /// In the list's order. Here and below, `ids` must ascend.
    template <class Visit> void forEachOf(std::span<const int> ids, Visit visit) const
    {
        for (const Shared<Chunk>& chunk : m_chunks)
            if (IdFilter isWanted(ids, *chunk); isWanted.isPossible())
                for (const Placement& placement : chunk->items)
                    if (isWanted(placement))
                        visit(placement);
    }

    template <class Edit> void editEachOf(std::span<const int> ids, Edit edit)
    {
        for (Shared<Chunk>& chunk : m_chunks)
            if (IdFilter isWanted(ids, *chunk); isWanted.isPossible())
                editChunk(chunk, isWanted, edit);
    }

    /// Here and below, `matches` may be asked about a placement more than once.
    template <class Predicate, class Edit> void editIf(Predicate matches, const Edit& edit)
    {
        for (Shared<Chunk>& chunk : m_chunks)
            editChunk(chunk, matches, edit);
    }

    template <class Predicate> void eraseIf(Predicate matches)
    {
        for (Shared<Chunk>& chunk : m_chunks)
            eraseFrom(chunk, matches);
        dropEmptyChunks();
    }

    void eraseEachOf(std::span<const int> ids);

    /// Visits the placements of either list that must be removed for the two to be equal. It may visit more than the
    /// fewest possible.
    void forEachDifference(const PlacementList& other, const std::function<void(const Placement&)>& visit) const;
    bool operator==(const PlacementList& other) const;

private:
    /// Tests a chunk's placements against a sorted list of ids. It is fastest when their own ids ascend, as most do.
    class IdFilter {
    public:
        IdFilter(std::span<const int> ids, const Chunk& chunk)
            : m_ids(std::ranges::lower_bound(ids, chunk.lowestId), std::ranges::upper_bound(ids, chunk.highestId))
        {
        }
        bool isPossible() const { return !m_ids.empty(); }
        bool operator()(const Placement& placement)
        {
            const int id = placement.id;
            if ((m_next > 0 && m_ids[m_next - 1] >= id) || (m_next < m_ids.size() && m_ids[m_next] < id))
                m_next = std::ranges::lower_bound(m_ids, id) - m_ids.begin();
            const bool isAmong = m_next < m_ids.size() && m_ids[m_next] == id;
            m_next += isAmong ? 1 : 0;
            return isAmong;
        }

    private:
        std::span<const int> m_ids;
        std::size_t m_next = 0;
    };

    template <class Predicate, class Edit> static void editChunk(Shared<Chunk>& chunk, Predicate& matches, Edit& edit)
    {
        if (std::ranges::none_of(chunk->items, matches))
            return;
        for (Placement& placement : chunk.edit().items)
            if (matches(placement))
                edit(placement);
        summarise(chunk.edit());
    }

    template <class Predicate> static void eraseFrom(Shared<Chunk>& chunk, Predicate& matches)
    {
        if (std::ranges::none_of(chunk->items, matches))
            return;
        std::erase_if(chunk.edit().items, matches);
        summarise(chunk.edit());
    }

    static void summarise(Chunk& chunk);
    void dropEmptyChunks();

    std::vector<Shared<Chunk>> m_chunks;
};

} // namespace brickloop

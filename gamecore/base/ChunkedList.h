#pragma once

#include "gamecore/base/Shared.h"

#include <algorithm>
#include <span>
#include <vector>

namespace brickloop {

/// A list whose copies share storage in chunks, so that editing a few items of a huge one copies little.
/// Items have a whole number `id`, and finding some by it looks only at the chunks whose ids could match.
template <class T> class ChunkedList {
public:
    using Chunk = Shared<std::vector<T>>;

    class Iterator {
    public:
        using value_type = T;
        using difference_type = std::ptrdiff_t;

        Iterator() = default;
        explicit Iterator(const Chunk* chunk) : m_chunk(chunk) {}

        const T& operator*() const { return (**m_chunk)[m_index]; }
        const T* operator->() const { return &**this; }
        Iterator& operator++()
        {
            if (++m_index == (*m_chunk)->size()) {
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
        const Chunk* m_chunk = nullptr;
        std::size_t m_index = 0;
    };

    Iterator begin() const { return Iterator(m_chunks.data()); }
    Iterator end() const { return Iterator(m_chunks.data() + m_chunks.size()); }
    /// A chunk never changes while a copy of it is held, so what is worked out from one can be kept by its address.
    const std::vector<Chunk>& chunks() const { return m_chunks; }
    bool empty() const { return m_chunks.empty(); }

    std::size_t size() const
    {
        std::size_t total = 0;
        for (const Chunk& chunk : m_chunks)
            total += chunk->size();
        return total;
    }

    void append(T item)
    {
        if (m_chunks.empty() || m_chunks.back()->size() == chunkSize) {
            m_chunks.emplace_back();
            m_ids.push_back({item.id, item.id});
        }
        m_ids.back() = {std::min(m_ids.back().min, item.id), std::max(m_ids.back().max, item.id)};
        m_chunks.back().edit().push_back(std::move(item));
    }

    /// 0 when it is empty.
    int highestId() const { return empty() ? 0 : std::ranges::max(m_ids, {}, &IdRange::max).max; }

    /// In the list's order. Here and below, `ids` must ascend.
    template <class Visit> void forEachOf(std::span<const int> ids, Visit visit) const
    {
        for (std::size_t index = 0; index < m_chunks.size(); ++index)
            if (const std::span<const int> possible = within(ids, m_ids[index]); !possible.empty())
                for (const T& item : *m_chunks[index])
                    if (std::ranges::binary_search(possible, item.id))
                        visit(item);
    }

    template <class Edit> void editEachOf(std::span<const int> ids, Edit edit)
    {
        for (std::size_t index = 0; index < m_chunks.size(); ++index)
            if (const std::span<const int> possible = within(ids, m_ids[index]); !possible.empty())
                editChunk(index, [&](const T& item) { return std::ranges::binary_search(possible, item.id); }, edit);
    }

    /// `matches` may be asked about an item more than once.
    template <class Predicate, class Edit> void editIf(Predicate matches, const Edit& edit)
    {
        for (std::size_t index = 0; index < m_chunks.size(); ++index)
            editChunk(index, matches, edit);
    }

    template <class Predicate> void eraseIf(Predicate matches)
    {
        for (std::size_t index = 0; index < m_chunks.size(); ++index) {
            if (std::ranges::none_of(*m_chunks[index], matches))
                continue;
            std::erase_if(m_chunks[index].edit(), matches);
            measureIds(index);
        }
        std::erase_if(m_chunks, [](const Chunk& chunk) { return chunk->empty(); });
        std::erase_if(m_ids, [](IdRange range) { return range.min > range.max; });
    }

    bool operator==(const ChunkedList& other) const
    {
        return m_chunks == other.m_chunks || std::ranges::equal(*this, other);
    }

private:
    static constexpr std::size_t chunkSize = 512;
    using IdRange = std::ranges::minmax_result<int>;

    static std::span<const int> within(std::span<const int> ids, IdRange range)
    {
        return {std::ranges::lower_bound(ids, range.min), std::ranges::upper_bound(ids, range.max)};
    }

    void measureIds(std::size_t index)
    {
        if (m_chunks[index]->empty()) {
            m_ids[index] = {1, 0};
            return;
        }
        const auto [lowest, highest] = std::ranges::minmax_element(*m_chunks[index], {}, &T::id);
        m_ids[index] = {lowest->id, highest->id};
    }

    template <class Predicate, class Edit> void editChunk(std::size_t index, Predicate&& matches, Edit& edit)
    {
        if (std::ranges::none_of(*m_chunks[index], matches))
            return;
        for (T& item : m_chunks[index].edit())
            if (matches(item))
                edit(item);
        measureIds(index);
    }

    std::vector<Chunk> m_chunks; // none is empty
    std::vector<IdRange> m_ids;
};

} // namespace brickloop

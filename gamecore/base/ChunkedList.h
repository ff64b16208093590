#pragma once

#include "gamecore/base/Shared.h"

#include <algorithm>
#include <vector>

namespace brickloop {

/// A list whose copies share storage in chunks, so that editing a few items of a huge one copies little.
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
        if (m_chunks.empty() || m_chunks.back()->size() == chunkSize)
            m_chunks.emplace_back();
        m_chunks.back().edit().push_back(std::move(item));
    }

    /// `matches` may be asked about an item more than once.
    template <class Predicate, class Edit> void editIf(Predicate matches, Edit edit)
    {
        for (Chunk& chunk : m_chunks) {
            if (std::ranges::none_of(*chunk, matches))
                continue;
            for (T& item : chunk.edit())
                if (matches(item))
                    edit(item);
        }
    }

    template <class Predicate> void eraseIf(Predicate matches)
    {
        for (Chunk& chunk : m_chunks)
            if (std::ranges::any_of(*chunk, matches))
                std::erase_if(chunk.edit(), matches);
        std::erase_if(m_chunks, [](const Chunk& chunk) { return chunk->empty(); });
    }

    bool operator==(const ChunkedList& other) const
    {
        return m_chunks == other.m_chunks || std::ranges::equal(*this, other);
    }

private:
    static constexpr std::size_t chunkSize = 512;
    std::vector<Chunk> m_chunks; // none is empty
};

} // namespace brickloop
